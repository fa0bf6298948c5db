#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "algorithm/options.hpp"
#include "homework/fault.hpp"

namespace perceptron::grading {

/// Which of its numbers a program's own step multiplies, where a variant leaves the step open.
enum class Scaling : std::uint8_t { None, W, All };

constexpr auto namesOf(Scaling /*unused*/) {
  return std::array{"none", "w", "all"};
}

/// A program that a student may have written, right or wrong.
struct Variant {
  Options options;
  Scaling scaling = Scaling::All;
  /// It may take its mistakes in any order, as a program that shuffles does.
  bool anyOrder = false;
  bool onePass = false;
  const homework::FaultPiece* fault = nullptr;
  /// The place in the list of the right variant that it would be without its fault.
  std::size_t twin = 0;

  bool isRight() const { return fault == nullptr && !onePass; }
  bool has(homework::Fault name) const { return fault != nullptr && fault->name == name; }
  /// Its run depends on η, which is unknown. So it is known only by its first update or two.
  bool isKnownByProbes() const { return anyOrder && fault != nullptr && !fault->scalesWithEta; }
  std::optional<homework::Fault> faultName() const {
    return fault != nullptr ? std::optional(fault->name) : std::nullopt;
  }
};

/// The course's own program comes first, and every right one before any that is wrong.
std::vector<Variant> variantsFor(const Options& course);

}  // namespace perceptron::grading
