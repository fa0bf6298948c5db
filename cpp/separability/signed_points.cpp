#include "separability/signed_points.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/floating.hpp"
#include "numeric/vectors.hpp"
#include "separability/scans.hpp"

namespace perceptron {

std::vector<double> SignedPoints::z(Index point) const {
  std::vector<double> values(width(), 1);
  data_.writeRows(point, std::span(values).first(data_.dimensions()));
  scale(values, data_.y(point));
  return values;
}

std::vector<double> SignedPoints::reach() const {
  std::vector<double> reach(width(), 1);
  std::ranges::copy(data_.reach(), reach.begin());
  return reach;
}

double SignedPoints::score(Index point, std::span<const double> normal) const {
  const double b = bias_ ? normal[data_.dimensions()] : 0;
  return data_.y(point) * (data_.dotOf(point, normal) + b);
}

double SignedPoints::doubt(Index point, std::span<const double> normal) const {
  // Covers components of the normal that are too small for a double, times the largest data.
  constexpr double underflow = 1e-250;
  const double b = bias_ ? normal[data_.dimensions()] : 0;
  // A rounding each for the point's decimal, the normal and the product, and one for each sum.
  const auto roundings = static_cast<double>(width() + 3);
  const double magnitude =
      data_.withX(point, [&](const auto x) { return absoluteDot(x, normal); }) + std::abs(b);
  return roundings * epsilon * magnitude + underflow;
}

/// On large data this takes the lowest of a stretch of points, and carries on from there next time.
Task SignedPoints::findBelow(double level, std::span<const double> normal, Search& search) const {
  std::size_t stretch = size();
  for (std::size_t seen = 0; seen < stretch; ++seen) {
    if (const double found = score(search.cursor, normal); found < level) {
      level = found;
      search.entering = search.cursor;
      stretch = std::min(stretch, 1000 + 8 * search.supportSize + 2 * seen);
    }
    if (++search.cursor == size()) search.cursor = 0;
    co_yield floatWork();
  }
}

Task SignedPoints::findLowest(const std::vector<Decimal>& normal, std::span<const double> rounded,
                              ScoredPoint& lowest) const {
  return findLowestScore(*this, normal, rounded, lowest);
}

}  // namespace perceptron
