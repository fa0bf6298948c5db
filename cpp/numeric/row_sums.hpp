#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "numeric/decimal.hpp"
#include "numeric/shortest.hpp"
#include "numeric/sparse_features.hpp"

namespace perceptron {

/// An exact vector, to which whole multiples of points are added. It is quickest for typed numbers:
/// scaled by a power of ten they are integers, and doubles add integers exactly up to 2^53.
class RowSums {
 public:
  /// No value may exceed `largest` in magnitude. `exponent` is a guess at the values' common one.
  RowSums(std::size_t columns, double largest, std::optional<int> exponent);

  friend void addScaled(RowSums& sums, Int128 factor, Features x);
  friend void addScaled(RowSums& sums, Int128 factor, SparseFeatures x);

  Decimal operator[](std::size_t column) const;

 private:
  std::optional<double> makeRoomFor(Int128 factor);
  void emptyShortSums();
  std::size_t addShort(Int128 factor, std::span<const double> values, auto use);
  void addLong(Int128 factor, std::span<const double> values, std::size_t first, auto columnOf);
  Digits shortSum(std::size_t column) const;

  int exponent_;
  /// 10^−exponent, and the largest integer that it can make of a value.
  double scale_;
  double largestWhole_;
  /// In whole pairs.
  std::vector<double> shortSums_;
  /// No short sum is larger.
  double filled_ = 0;
  /// For the other values, and for short sums that grew too large. Empty until there is one.
  std::vector<DecimalSum> longSums_;
  /// The last long values. Standardised zeros come again and again.
  std::vector<Shortest> last_;
};

}  // namespace perceptron
