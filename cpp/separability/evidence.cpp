#include "separability/evidence.hpp"

#include <cmath>
#include <utility>

#include "numeric/floating.hpp"
#include "numeric/vectors.hpp"
#include "separability/exact_arithmetic.hpp"
#include "separability/scans.hpp"

namespace perceptron {
namespace {

Separator separator(const SignedPoints& points, std::vector<double> normal,
                    const Decimal& squaredRadius, double margin, double bound) {
  const double b = points.bias() ? normal.back() : 0;
  if (points.bias()) normal.pop_back();
  return {{std::move(normal), b}, nearestRoot(squaredRadius, Decimal(1.0)), margin, bound};
}

Separator exactSeparator(const SignedPoints& points, const NearestPoint& nearest,
                         const Decimal& squaredRadius) {
  const Decimal squaredTotal = nearest.total * nearest.total;
  double bound = nearestRatio(squaredRadius * squaredTotal, nearest.squaredLength);
  // From here on doubles skip whole numbers, so the nearest could promise too few updates.
  if (bound >= 0x1p53) bound *= 1 + epsilon;
  const double margin = nearestRoot(nearest.squaredLength, squaredTotal);
  return separator(points, nearest.direction, squaredRadius, margin, bound);
}

/// A margin below the rounding of the normal may not survive it. Multiples of the normal that are a
/// hair longer or shorter round in other ways, so this tries some, and falls back on the nearest.
Task keepSeparating(const SignedPoints& points, NearestPoint& nearest) {
  Interval enclosure{};
  co_yield encloseLowestScore(points, nearest.direction, enclosure);
  if (enclosure.low > 0) co_return;

  const std::size_t tries = points.data().valueCount() <= 10'000 ? 100 : 4;
  for (std::size_t tried = 1; tried <= tries; ++tried) {
    std::vector<Decimal> printed(points.width());
    for (std::size_t j = 0; j < printed.size(); ++j) printed[j] = Decimal(nearest.direction[j]);
    ScoredPoint lowest;
    co_yield findLowestScore(points, printed, nearest.direction, lowest);
    if (lowest.score.sign() > 0) break;
    const Decimal stretch(1 + static_cast<double>(tried % tries) * 3 * epsilon);
    co_yield roundDirection(nearest, nearest.squaredLength * stretch);
  }
}

Task reportWitness(const NearestPoint& nearest, Verdict& verdict) {
  Witness witness{std::vector<WitnessTerm>(nearest.support.size())};
  for (std::size_t i = 0; i < nearest.support.size(); ++i) {
    const Index point = nearest.support[i];
    std::size_t rank = 0;
    for (const Index other : nearest.support) rank += other < point ? 1 : 0;
    witness.terms[rank] = {point, nearestRatio(nearest.weights[i], nearest.total)};
    co_yield 5000 + 2 * bitsOf(nearest.total.significand());
  }
  verdict = std::move(witness);
}

}  // namespace

Task certify(const SignedPoints& points, const Proposal& proposal, Verdict& verdict) {
  const std::size_t width = points.width();
  const double rounding = static_cast<double>(width + proposal.support.size() + 8) * epsilon;

  // No margin exceeds the length of a point of the hull.
  std::vector<double> sum(width);
  std::vector<double> magnitude(width);
  double total = 0;
  for (std::size_t i = 0; i < proposal.support.size(); ++i) {
    const double weight = std::abs(proposal.weights[i]);
    points.forEachZ(proposal.support[i], [&](std::size_t j, double z) {
      sum[j] += weight * z;
      magnitude[j] += weight * std::abs(z);
    });
    total += weight;
    co_yield 5 * points.valuesWork();
  }
  const double length = normalize(sum) + rounding * normalize(magnitude);
  const double most = length / total * (1 + rounding);

  // The best margin is at least that of any one hyperplane.
  std::vector<double> normal = proposal.normal;
  normalize(normal);
  Interval lowest{};
  co_yield encloseLowestScore(points, normal, lowest);
  const double least = lowest.low * (1 - rounding);
  const bool agree = least > 0 && most <= least * (1 + 1e-7);
  if (!agree) co_return;

  Decimal squaredRadius;
  co_yield findSquaredRadius(points, squaredRadius);
  const double bound = squaredRadius.toDouble() / (least * least) * (1 + rounding);
  verdict = separator(points, std::move(normal), squaredRadius, least, bound);
}

Task report(const SignedPoints& points, NearestPoint& nearest, Verdict& verdict) {
  if (nearest.squaredLength.sign() == 0) {
    co_yield reportWitness(nearest, verdict);
    co_return;
  }
  Decimal squaredRadius;
  co_yield findSquaredRadius(points, squaredRadius);
  co_yield keepSeparating(points, nearest);
  verdict = exactSeparator(points, nearest, squaredRadius);
}

}  // namespace perceptron
