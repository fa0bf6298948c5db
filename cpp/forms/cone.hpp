#pragma once

#include <span>

namespace perceptron {

/// The directions within some angle of an axis. They are those of a sieve's weights: b, and then
/// each w_j times the reach of its feature.
struct Cone {
  /// An angle that covers all rounding. docs/arithmetic.md shows why.
  static constexpr double slack = 0.003;
  /// Weights must be this many times as long as their error, for the slack to cover it.
  static constexpr float leastLength = 1000;

  /// Of length 1.
  std::span<const double> axis;
  double sine;

  double squaredCosine() const { return 1 - sine * sine; }
};

}  // namespace perceptron
