#pragma once

#include <vector>

#include "numeric/decimal.hpp"
#include "separability/float_wolfe.hpp"
#include "separability/hull.hpp"
#include "separability/task.hpp"

namespace perceptron {

/// The point of the hull that is nearest to the origin: exactly sum / total.
struct NearestPoint {
  std::vector<Index> support;
  /// Positive, one for each point of the support.
  std::vector<Decimal> weights;
  /// Σ weight
  Decimal total;
  /// Σ weight·z, and its squared length.
  std::vector<Decimal> sum;
  Decimal squaredLength;
  /// The doubles nearest to sum / |sum|, unless that is zero.
  std::vector<double> direction;
};

/// Wolfe's algorithm in exact arithmetic, from wherever floating point got to. After a good
/// proposal the first round is the last, and serves as its check.
Task findNearestPoint(const Hull& hull, const Proposal& start, NearestPoint& nearest);

/// Sets `direction` to the doubles nearest to sum / √squaredLength.
Task roundDirection(NearestPoint& nearest, const Decimal& squaredLength);

}  // namespace perceptron
