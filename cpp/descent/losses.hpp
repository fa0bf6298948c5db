#pragma once

#include <algorithm>
#include <cmath>

#include "perceptron/descent_options.hpp"

/// What a point with label y and score s costs, and g = −∂loss/∂s, which is how hard it pulls.
namespace perceptron {

struct SquaredLoss {
  static double loss(double y, double s) { return (y - s) * (y - s) / 2; }
  static double g(double y, double s) { return y - s; }
};

struct LogisticLoss {
  /// log(1 + e^(−y s)), in a form that cannot overflow.
  static double loss(double y, double s) {
    return std::max(-y * s, 0.0) + std::log1p(std::exp(-std::abs(s)));
  }
  static double g(double y, double s) { return y / (1 + std::exp(y * s)); }
};

/// With a margin of 0, this is the perceptron's.
struct HingeLoss {
  double margin;

  double loss(double y, double s) const { return std::max(margin - y * s, 0.0); }
  double g(double y, double s) const { return y * s <= margin ? y : 0; }
};

/// Calls `use` with the learner's loss, so that each loop is compiled for each.
auto withLoss(const DescentOptions& options, const auto& use) {
  if (const auto margin = options.hinge()) return use(HingeLoss{*margin});
  return options.learner == Relative::Logistic ? use(LogisticLoss{}) : use(SquaredLoss{});
}

}  // namespace perceptron
