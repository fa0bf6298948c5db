#pragma once

#include <span>
#include <vector>

#include "numeric/decimal.hpp"
#include "separability/signed_points.hpp"
#include "separability/task.hpp"

/// Passes over all the points. Floating point, with a proven bound on its error, rules most of them
/// out, and the rest are worked out exactly.
namespace perceptron {

struct Interval {
  double low;
  double high;
};

/// Encloses the smallest z·normal.
Task encloseLowestScore(const SignedPoints& points, std::span<const double> normal,
                        Interval& lowest);

/// The smallest z·normal. `rounded` holds the doubles nearest to a positive multiple of `normal`.
Task findLowestScore(const SignedPoints& points, const std::vector<Decimal>& normal,
                     std::span<const double> rounded, ScoredPoint& lowest);

/// R², the largest z·z.
Task findSquaredRadius(const SignedPoints& points, Decimal& squaredRadius);

}  // namespace perceptron
