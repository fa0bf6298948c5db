#include "descent/steady_rate.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "numeric/decimal.hpp"

namespace perceptron {
namespace {

/// The largest of 1, 0.5, 0.2, 0.1, … that is no larger.
double roundedDown(double value) {
  for (int exponent = 0;; --exponent) {
    for (const int digits : {10, 5, 2}) {
      const double round = Decimal(digits, exponent - 1).toDouble();
      if (round <= value || round == limits::smallestMagnitude) return round;
    }
  }
}

}  // namespace

/// An update moves a score by at most η·g·pull, where pull bounds Σ ‖(x, 1)‖² over a batch. The
/// squared loss overshoots once η·pull passes 1. The others have |g| ≤ 1, and can be bolder.
double steadyRate(const Dataset& data, const DescentOptions& options) {
  if (options.learner == Relative::PassiveAggressive) return options.rate();
  double largest = 0;
  double total = 0;
  for (Index point = 0; point < data.size(); ++point) {
    const double square = data.squaredLengthOf(point) + (options.bias == Bias::Learnt ? 1 : 0);
    largest = std::max(largest, square);
    total += square;
  }
  const double pull = std::min(total, static_cast<double>(options.batchSize.points) * largest);

  // Single points at a constant rate never let the weights settle, and many need no such haste.
  const bool jitters = options.batchSize == 1 && options.schedule == Schedule::Constant;
  double boldness = jitters ? std::clamp(5.0 / data.size(), 0.25, 1.0) : 1;
  if (options.learner != Relative::Adaline) {
    boldness *= options.learner == Relative::Logistic ? 16 : 4;
    if (options.schedule != Schedule::Constant) boldness *= 5;
  }
  return roundedDown(1 / (pull / boldness + options.lambda));
}

}  // namespace perceptron
