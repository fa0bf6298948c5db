#pragma once

#include <cstdint>
#include <vector>

#include "data/dataset.hpp"
#include "grading/variant.hpp"

namespace perceptron::grading {

/// w, and then b.
using Weights = std::vector<double>;

/// A student may stop a program after ten passes, of which the last only finds no mistake.
inline constexpr std::uint64_t mostPasses = 9;

/// What a variant returns on some points, with a step of 1 wherever it leaves the step open.
struct Ending {
  /// Any one of these. None if that is unknown: it may turn on rounding, or on the limit of passes.
  std::vector<Weights> weights;
  /// Empty if it ends by itself. Otherwise only its limit stops it, at one of `weights` plus some
  /// multiple of this.
  Weights drift;
  /// The passes in which it updates. In any order, each update may take a pass.
  std::uint64_t passes = 0;

  bool isKnown() const { return !weights.empty(); }
  bool ends() const { return isKnown() && drift.empty(); }
};

Ending endingOf(const Variant& variant, const Dataset& data);

/// Whether both are known, and no choice of steps makes them the same.
bool differ(const Ending& one, const Ending& other);

}  // namespace perceptron::grading
