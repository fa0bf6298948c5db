#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "forms/estimate.hpp"
#include "forms/scanner.hpp"
#include "numeric/lanes.hpp"

namespace perceptron {

/// Goes through the points sixteen at a time, in floats, and updates weights of its own for as long
/// as it can prove each sign. It is for points with few features, where fetching them one by one
/// costs more than the arithmetic.
///
/// Each feature is divided by its reach, and the weights by the most that their magnitude can grow
/// to, so that the terms of a score add up to at most 1. No float can then overflow, and one
/// tolerance fits all.
class Sieve {
 public:
  static constexpr std::size_t mostDimensions = 8;

  /// Takes about one sweep.
  Sieve(const Dataset& data, Tour tour);

  /// Starts from the estimate's weights, and writes the points that it updates on to `picks`.
  /// Ends at `to`, or at a point that may be a mistake.
  Stretch scan(const Estimate& estimate, std::size_t from, std::size_t to,
               std::span<Index> picks) const;

 private:
  static constexpr std::size_t blockSize = 16;
  /// In one scan. Each widens the tolerance.
  static constexpr std::size_t mostUpdates = 32;

  /// The same in every lane. An update adds the rate times the point's entry.
  struct Weight {
    lanes::Floats value;
    lanes::Floats rate;
  };
  using Block = std::array<lanes::Floats, blockSize / 4>;

  lanes::Floats scale(const Estimate& estimate, std::size_t updates,
                      std::span<Weight> weights) const;
  static Block marginsOf(std::span<const Weight> weights, const float* entries, std::size_t height);

  Tour tour_;
  std::span<const double> reach_;
  /// Of a column. A block may begin at any position, so there is room for one past the end.
  std::size_t height_;
  /// The labels in the order of the tour, and then each feature of y·x.
  std::vector<float> columns_;
};

}  // namespace perceptron
