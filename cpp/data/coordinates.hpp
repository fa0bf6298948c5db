#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "data/sparse_rows.hpp"

namespace perceptron {

/// A point's number, from 0.
using Index = std::uint32_t;

/// Fills `rows` with whole rows, from that of point `first` on.
using RowWriter = std::function<void(Index first, std::span<double> rows)>;

/// The values of some points, checked and stored. They come a few rows at a time, so that each is
/// fetched from memory once, and so that data which is mostly zeros is never held in full.
struct Coordinates {
  /// Throws an Error that names the first value at fault.
  Coordinates(Index points, std::size_t dimensions, const RowWriter& write);

  /// Row-major. Empty if the rows are sparse.
  std::vector<double> dense;
  std::optional<SparseRows> sparse;
  /// The largest magnitude of each feature.
  std::vector<double> reach;
  /// The common exponent of the first values, which is likely that of the rest.
  std::optional<int> likelyExponent;
  /// That of them all, once it has been asked for.
  mutable std::optional<std::optional<int>> exponent;
};

}  // namespace perceptron
