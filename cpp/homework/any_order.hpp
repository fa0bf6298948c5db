#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "homework/program.hpp"

namespace perceptron::homework {

/// Up to this many points, every order of updates can be tried.
inline constexpr Index mostPointsForAnyOrder = 8;

struct Picks {
  /// Mistakes to update on, one after another.
  std::optional<std::vector<Index>> points;
  /// Some orders were left untried.
  bool exhausted = false;
  std::uint64_t work = 0;
};

enum class Repeats : std::uint8_t { Allowed, NotInOnePass };

/// The fewest updates that take the program from where it is to where `hasArrived` holds of it.
Picks picksThatLeadTo(const std::function<bool()>& hasArrived, Program& program, Repeats repeats);

}  // namespace perceptron::homework
