#include "separability/scans.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/floating.hpp"
#include "numeric/vectors.hpp"
#include "separability/exact_arithmetic.hpp"

namespace perceptron {

Task encloseLowestScore(const SignedPoints& points, std::span<const double> normal,
                        Interval& lowest) {
  lowest = {HUGE_VAL, HUGE_VAL};
  for (Index point = 0; point < points.size(); ++point) {
    const double score = points.score(point, normal);
    const double doubt = points.doubt(point, normal);
    lowest = {std::min(lowest.low, score - doubt), std::min(lowest.high, score + doubt)};
    co_yield 2 * points.floatWork();
  }
}

Task findLowestScore(const SignedPoints& points, const std::vector<Decimal>& normal,
                     std::span<const double> rounded, ScoredPoint& lowest) {
  Interval enclosure{};
  co_yield encloseLowestScore(points, rounded, enclosure);

  bool found = false;
  for (Index point = 0; point < points.size(); ++point) {
    co_yield 2 * points.floatWork();
    if (points.score(point, rounded) - points.doubt(point, rounded) > enclosure.high) continue;

    const std::vector<Digits> z = points.digits(point);
    co_yield points.digitsWork();
    Decimal score;
    for (std::size_t j = 0; j < z.size(); ++j) co_yield addProduct(score, normal[j], z[j]);
    if (!found || isLess(score, lowest.score)) lowest = {point, score};
    if (score == lowest.score) lowest.ties.push_back(point);
    found = true;
  }
}

Task findSquaredRadius(const SignedPoints& points, Decimal& squaredRadius) {
  double largest = 0;
  for (Index point = 0; point < points.size(); ++point) {
    largest = std::max(largest, points.data().squaredLengthOf(point));
    co_yield points.floatWork();
  }

  const double contender = largest * (1 - 2 * static_cast<double>(points.width() + 3) * epsilon);
  for (Index point = 0; point < points.size(); ++point) {
    co_yield points.floatWork();
    if (points.data().squaredLengthOf(point) < contender) continue;
    const std::vector<Digits> z = points.digits(point);
    if (const Decimal square = exactDot(z, z); isLess(squaredRadius, square))
      squaredRadius = square;
    co_yield 2 * points.digitsWork();
  }
}

}  // namespace perceptron
