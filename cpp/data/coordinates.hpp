#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "data/sparse_rows.hpp"
#include "data/survey.hpp"

namespace perceptron {

/// A point's number, from 0.
using Index = std::uint32_t;

/// Fills `rows` with whole rows, from that of point `first` on.
using RowWriter = std::function<void(Index first, std::span<double> rows)>;

/// The RowWriter that calls `write(point, row)` for each row.
RowWriter rowByRow(std::size_t dimensions, auto write) {
  return [dimensions, write = std::move(write)](Index point, std::span<double> rows) {
    for (; !rows.empty(); rows = rows.subspan(dimensions)) write(point++, rows.first(dimensions));
  };
}

/// The values of some points, checked and stored. They come a few rows at a time, so that each is
/// fetched from memory once, and so that data which is mostly zeros is never held in full.
class Coordinates {
 public:
  /// Throws an Error that names the first value at fault.
  Coordinates(Index points, std::size_t dimensions, const RowWriter& write);

  Index size() const { return points_; }
  std::size_t dimensions() const { return dimensions_; }
  const SparseRows* sparse() const { return sparse_ ? &*sparse_ : nullptr; }
  /// All the values, row-major, or those of sparse rows.
  std::span<const double> stored() const { return sparse_ ? sparse_->values() : dense_; }

  /// The largest magnitude of each feature.
  std::span<const double> reach() const { return reach_; }
  /// The exponent of the values' last decimal place, if they are short. The first call reads them.
  std::optional<int> exponent() const;
  /// A guess at that, from the first values.
  std::optional<int> likelyExponent() const { return likelyExponent_; }

 private:
  void take(Index first, Index count, const RowWriter& write);

  Index points_;
  std::size_t dimensions_;
  Survey survey_;
  std::vector<double> dense_;
  std::optional<SparseRows> sparse_;
  std::vector<double> reach_;
  std::optional<int> likelyExponent_;
  mutable std::optional<std::optional<int>> exponent_;
};

}  // namespace perceptron
