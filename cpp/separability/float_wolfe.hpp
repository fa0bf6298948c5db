#pragma once

#include <vector>

#include "separability/hull.hpp"
#include "separability/task.hpp"

namespace perceptron {

/// A guess at the point of the hull that is nearest to the origin. Nothing in it is trusted.
struct Proposal {
  /// Points, with weights that sum to 1 at most.
  std::vector<Index> support;
  std::vector<double> weights;
  /// The direction of that point, or empty if rounding cannot tell the point from the origin.
  std::vector<double> normal;
};

/// Wolfe's minimum-norm-point algorithm in floating point, with each coordinate measured in its
/// own unit. The units should bring every point within about 1 of the origin.
Task propose(const Hull& hull, const std::vector<double>& units, Proposal& proposal);

}  // namespace perceptron
