#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "data/coordinates.hpp"
#include "numeric/decimal.hpp"
#include "numeric/digits.hpp"
#include "separability/task.hpp"

namespace perceptron {

struct ScoredPoint {
  Index point = 0;
  Decimal score;
  /// Every point that has this score.
  std::vector<Index> ties = {};
};

/// What Wolfe's algorithm asks of a convex hull. Its corners z are numbered from 0.
class Hull {
 public:
  /// Where a search for low corners stands.
  struct Search {
    Index entering = 0;
    Index cursor = 0;
    std::size_t supportSize = 0;
  };

  virtual ~Hull() = default;

  virtual std::size_t width() const = 0;
  virtual std::vector<double> z(Index corner) const = 0;
  /// Exactly: one vector or several, end to end, whose sum is z.
  virtual std::vector<Digits> digits(Index corner) const = 0;
  /// A bound on the magnitude of each coordinate.
  virtual std::vector<double> reach() const = 0;
  /// z·normal, in floating point.
  virtual double score(Index corner, std::span<const double> normal) const = 0;

  /// Makes some corner that scores below `level` the entering one, if there is any.
  virtual Task findBelow(double level, std::span<const double> normal, Search& search) const = 0;
  /// The smallest z·normal. `rounded` holds the doubles nearest to a positive multiple of `normal`.
  virtual Task findLowest(const std::vector<Decimal>& normal, std::span<const double> rounded,
                          ScoredPoint& lowest) const = 0;

  /// The cost of one pass over a corner's doubles, and of working on its digits.
  std::uint64_t floatWork() const { return 10 + width(); }
  std::uint64_t digitsWork() const { return 1000 + 200 * width(); }
};

}  // namespace perceptron
