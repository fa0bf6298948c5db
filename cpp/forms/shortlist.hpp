#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "forms/sieve.hpp"

namespace perceptron {

/// Late in a run the weights only jitter, within a narrow cone. Most points are correct for every
/// direction in that cone, so this sends a sieve round and round the others alone.
class Shortlist {
 public:
  /// Form::hurry, on the tour of `whole`, which must fill a block. It updates the estimate, and
  /// proves nothing of the points after its last update.
  std::size_t hurry(const Sieve& whole, const Dataset& data, Estimate& estimate, std::size_t from,
                    std::size_t laps, std::span<Index> picks);

 private:
  using Direction = std::array<double, Sieve::mostDimensions + 1>;

  void follow(const Sieve& whole, const Dataset& data, const Estimate& estimate);

  std::size_t lapsMade_ = 0;
  Direction axis_{};
  double sine_ = 1;
  /// That of the weights, when the cone was last narrowed.
  double length_ = 0;

  /// The rising positions of the listed points, and those points.
  std::vector<Index> positions_;
  std::vector<Index> points_;
  /// Empty while the cone is too wide to leave many out.
  std::optional<Sieve> sieve_;
};

}  // namespace perceptron
