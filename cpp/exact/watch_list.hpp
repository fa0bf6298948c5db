#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "exact/directions.hpp"

namespace perceptron {

/// Passes over the points that are certainly correct, most of them without a look.
///
/// In the terms of directions.hpp, Cauchy–Schwarz gives U·Z ≥ A·Z − L ‖U − A‖ for any anchor A. So
/// only the points with A·Z ≤ L ‖U − A‖ + t are listed, and tested. Late in a run U hardly moves,
/// and they are few.
class WatchList {
 public:
  /// The directions must outlive this.
  WatchList(const Directions& directions, Index points);

  /// The first position in [from, to) whose point may be a mistake, or `to`.
  Suspect nextSuspect(Index from, Index to);

  /// To be called before `nextSuspect` whenever the weights have changed.
  void follow(const Estimate& estimate);

 private:
  void dropAnchor();
  void list(double radius);

  const Directions& directions_;
  Heading heading_;
  std::vector<lanes::Shorts> anchor_;
  std::vector<std::int32_t> clearances_;  ///< A·Z, by position.
  double anchorSquare_ = 0;

  double radius_ = 0;
  /// The rising positions whose clearance is within the radius, and then one past the last.
  std::vector<Index> watched_;
  /// Where in `watched_` the last search ended, and so where the next one most likely begins.
  std::size_t resume_ = 0;
  /// How many more points may be tested before a new anchor is worth its sweep.
  std::ptrdiff_t testsLeft_ = 0;
};

}  // namespace perceptron
