#include "variants/class_headings.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace perceptron {

ClassHeadings::ClassHeadings(const Dataset& data, std::span<const TrackedWeights> classes)
    : directions_(data, {}, 0),
      classes_(classes),
      headings_(classes.size(), Heading(directions_)),
      groups_((classes.size() + 3) / 4),
      products_(groups_.size()) {
  for (std::size_t k = 0; k < 4 * groups_.size(); ++k) {
    groups_[k / 4][k % 4] = headings_[std::min(k, classes.size() - 1)].rounded().data();
  }
  followAll();
}

void ClassHeadings::follow(std::size_t ofClass) {
  Heading& heading = headings_[ofClass];
  const double squaredLength = heading.aim(classes_[ofClass].estimate(), c_);
  tolerance_ = std::max(tolerance_, heading.tolerance());
  if (c_ * std::sqrt(squaredLength) > Directions::length) followAll();
}

void ClassHeadings::followAll() {
  double longest = 0;
  for (std::size_t k = 0; k < classes_.size(); ++k) {
    longest = std::max(longest, headings_[k].aim(classes_[k].estimate(), 0));
  }
  c_ = 0.8 * Directions::length / std::sqrt(longest);  // With room to grow.
  tolerance_ = 0;
  for (std::size_t k = 0; k < classes_.size(); ++k) follow(k);
}

std::optional<int> ClassHeadings::winner(Index point) {
  const std::span z(directions_[point], directions_.width());
  lanes::Ints best = lanes::Ints{} + std::numeric_limits<std::int32_t>::min();
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    products_[group] = lanes::dots(z, groups_[group]);
    best = lanes::max(best, products_[group]);
  }
  best = lanes::max(best, __builtin_shufflevector(best, best, 2, 3, 0, 1));
  best = lanes::max(best, __builtin_shufflevector(best, best, 1, 0, 3, 2));

  // A product and a tolerance are both below 2^30.
  const lanes::Ints level = best - tolerance_;
  int contenders = 0;
  int winner = 0;
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    const unsigned present = (1U << std::min<std::size_t>(4, classes_.size() - 4 * group)) - 1;
    const unsigned near = lanes::bitsOf(products_[group] + tolerance_ >= level) & present;
    contenders += std::popcount(near);
    winner += near != 0 ? static_cast<int>(4 * group) + std::countr_zero(near) : 0;
  }
  return contenders == 1 ? std::optional(winner) : std::nullopt;
}

}  // namespace perceptron
