#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "forms/cone.hpp"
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
  static constexpr std::size_t blockSize = 16;
  /// In one scan. Each widens the tolerance.
  static constexpr std::size_t mostUpdates = 64;

  /// Takes about one sweep.
  Sieve(const Dataset& data, Tour tour);

  /// Starts from the estimate's weights, and writes the points that it updates on to `picks`.
  /// Ends at `to`, after a clean lap, at a point that may be a mistake, or at one whose update may
  /// leave the cone. If the tour fills a block, positions may count on into later laps.
  Stretch scan(const Estimate& estimate, std::size_t from, std::size_t to, std::span<Index> picks,
               const Cone* cone = nullptr) const;

  /// The rising positions of the points that weights in the cone may misclassify, and of enough
  /// others to fill a block.
  std::vector<Index> doubtfulIn(const Cone& cone) const;

  Tour tour() const { return tour_; }

 private:
  /// The same in every lane. An update adds the rate times the point's entry.
  struct Weight {
    lanes::Floats value;
    lanes::Floats rate;
    float axis;
  };
  /// The weights' component along the cone's axis, and their squared length.
  struct Bearing {
    float along;
    float square;
  };
  using Block = std::array<lanes::Floats, blockSize / 4>;

  lanes::Floats scale(const Estimate& estimate, std::size_t updates,
                      std::span<Weight> weights) const;
  static Block marginsOf(std::span<const Weight> weights, const float* entries, std::size_t height);
  static Bearing update(std::span<Weight> weights, const float* label, std::size_t height);

  Tour tour_;
  std::span<const double> reach_;
  /// Of a column. A block may begin at any position, so the first block comes again at the end.
  std::size_t height_;
  /// The labels in the order of the tour, and then each feature of y·x.
  std::vector<float> columns_;
};

}  // namespace perceptron
