#include "exact/watch_list.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron {

WatchList::WatchList(const Directions& directions, Index points)
    : directions_(directions),
      heading_(directions),
      anchor_(directions.width()),
      clearances_(points),
      watched_(points + 1) {}

void WatchList::follow(const Estimate& estimate) {
  heading_.follow(estimate, 1e-4);
  const std::span<const lanes::Shorts> heading = heading_.rounded();

  const bool renewed = testsLeft_ <= 0;
  if (renewed) dropAnchor();
  const double squaredDistance = anchorSquare_ + lanes::dot(heading, heading.data()) -
                                 2.0 * lanes::dot(heading, anchor_.data());
  const double needed = std::sqrt(squaredDistance) * Directions::longest + heading_.tolerance();
  // A new list starts a little narrower than the last, so that it can shrink as the run settles.
  if (renewed || needed > radius_) list(std::max(1.15 * needed, 0.75 * radius_));
}

void WatchList::dropAnchor() {
  // The weights jitter about a mean, which is nearer to all of them than any one is.
  for (std::size_t j = 0; j < anchor_.size(); ++j) {
    const lanes::Shorts heading = heading_.rounded()[j];
    anchor_[j] = radius_ > 0 ? anchor_[j] / 2 + heading / 2 : heading;
  }
  const std::span<const lanes::Shorts> anchor = anchor_;
  anchorSquare_ = lanes::dot(anchor, anchor.data());
  const lanes::Shorts* direction = directions_[0];
  for (std::int32_t& clearance : clearances_) {
    clearance = lanes::dot(anchor, direction);
    direction += anchor.size();
  }
  testsLeft_ = 4 * std::ssize(clearances_);
}

void WatchList::list(double radius) {
  const auto limit =
      static_cast<std::int32_t>(std::min(radius, Directions::longest * Directions::longest));
  Index* end = watched_.data();
  Index position = 0;
  for (const std::int32_t clearance : clearances_) {
    *end = position++;
    end += clearance <= limit ? 1 : 0;
  }
  *end = position;
  radius_ = radius;
  resume_ = 0;
}

Suspect WatchList::nextSuspect(Index from, Index to) {
  const Index* next = &watched_[resume_ > 0 && watched_[resume_ - 1] < from ? resume_ : 0];
  while (*next < from) ++next;

  const Index* const first = next;
  const std::span<const lanes::Shorts> heading = heading_.rounded();
  const std::int32_t tolerance = heading_.tolerance();
  std::int32_t product = 0;
  for (; *next < to; ++next) {
    product = lanes::dot(heading, directions_[*next]);
    if (product <= tolerance) break;
  }
  testsLeft_ -= next - first + 1;
  resume_ = next - watched_.data();
  return {std::min(*next, to), product < -tolerance};
}

}  // namespace perceptron
