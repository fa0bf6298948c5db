#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "numeric/sparse_features.hpp"

namespace perceptron {

/// The values that are not zero, row by row, so that word counts and images cost what those cost.
class SparseRows {
 public:
  static constexpr std::size_t fewestDimensions = 32;

  /// With room for about that many values.
  SparseRows(std::size_t dimensions, std::size_t expected);

  /// Takes whole rows, zeros and all.
  void append(std::span<const double> rows);

  SparseFeatures operator[](std::size_t row) const {
    const std::size_t start = starts_[row];
    return {{places_.data() + start, starts_[row + 1] - start}, values_.data() + start};
  }
  /// Out of line, or the scans of dense rows would be too long to inline.
  lanes::FourDoubles dotsOf(const std::array<std::uint32_t, 4>& rows, Features w) const;
  /// Writes a row with its zeros.
  void write(std::size_t row, std::span<double> to) const;
  /// The same, kept for as long as this lives.
  Features dense(std::size_t row) const;

  std::span<const std::uint16_t> places() const { return places_; }
  std::span<const double> values() const { return values_; }

 private:
  std::size_t dimensions_;
  std::vector<std::size_t> starts_{0};
  std::vector<std::uint16_t> places_;
  std::vector<double> values_;
  mutable std::unordered_map<std::size_t, std::vector<double>> dense_;
};

}  // namespace perceptron
