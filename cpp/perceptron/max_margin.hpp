#pragma once

#include <cstdint>
#include <vector>

namespace perceptron {

/// The hard-margin support vector machine, scaled so that the nearest points have y (w·x + b) = 1.
struct MaxMargin {
  std::vector<double> w;
  double b = 0;
  /// All of those points, in rising order.
  std::vector<std::uint32_t> support;
};

}  // namespace perceptron
