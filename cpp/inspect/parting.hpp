#pragma once

#include <cstddef>
#include <optional>

#include "run/run.hpp"

namespace perceptron {

/// Where two runs on the same points go separate ways.
struct Parting {
  /// A point whose exact score was zero, and what doubles made of it.
  struct Rounding {
    Index point;
    double score;
  };

  /// The first update, from 1, that the two make on different points.
  std::size_t update;
  /// Set if rounding is the cause.
  std::optional<Rounding> rounding = {};
};

/// Nothing if they agree as far as both are recorded. Neither is moved.
std::optional<Parting> partingOf(Run& one, Run& other);

}  // namespace perceptron
