#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "exact/directions.hpp"
#include "exact/tracked_weights.hpp"

namespace perceptron {

/// Finds the class that scores highest from directions, unless that is a close call. The headings
/// share one c, so that their products compare as the scores do.
class ClassHeadings {
 public:
  /// The weights must outlive this.
  ClassHeadings(const Dataset& data, std::span<const TrackedWeights> classes);

  /// To be called whenever the weights of a class have changed.
  void follow(std::size_t ofClass);
  /// The same for them all.
  void followAll();

  std::optional<int> winner(Index point);

 private:
  Directions directions_;
  std::span<const TrackedWeights> classes_;
  std::vector<Heading> headings_;
  double c_ = 0;
  /// No heading has a larger one.
  std::int32_t tolerance_ = 0;
  /// The headings in fours, the last of them repeated to fill its group.
  std::vector<std::array<const lanes::Shorts*, 4>> groups_;
  std::vector<lanes::Ints> products_;
};

}  // namespace perceptron
