#include "forms/shortlist.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/kernels.hpp"

namespace perceptron {
namespace {

// These decide only the speed.
constexpr std::size_t lapsBeforeListing = 12;
constexpr double usualJitter = 0.65;  // In steps.
constexpr double widestSine = 0.25;

}  // namespace

/// Keeps the cone about the weights.
void Shortlist::follow(const Sieve& whole, const Dataset& data, const Estimate& estimate) {
  if (lapsMade_ < lapsBeforeListing) return;
  const auto& [w, b] = estimate.weights();
  // Over the magnitude, so that no square overflows or underflows.
  const double magnitude = estimate.magnitude();
  Direction heading{b / magnitude};
  for (std::size_t j = 0; j < w.size(); ++j) heading[j + 1] = w[j] * data.reach()[j] / magnitude;
  const double length = kernels::normalize(heading) * magnitude;
  if (!(length > Cone::leastLength * estimate.bound())) {
    sieve_.reset();
    return;
  }
  const auto outside = [&] { return kernels::dot(heading, axis_) < std::sqrt(1 - sine_ * sine_); };

  // A cone widens each time the weights leave it, and narrows only once they have grown. So few
  // lists are ever made.
  if (length > 1.4 * length_) {
    length_ = length;
    sine_ = std::max(usualJitter * estimate.growth() / length, Cone::slack);
  } else if (sieve_ && outside()) {
    sine_ *= 1.3;
  } else {
    return;
  }

  sieve_.reset();
  if (sine_ > widestSine) return;
  // The weights jitter about a mean, which is nearer to all of them than any one is.
  kernels::addScaled(axis_, 1, heading);
  kernels::normalize(axis_);
  if (outside()) axis_ = heading;
  positions_ = whole.doubtfulIn({axis_, sine_});
  points_ = positions_;
  for (Index& point : points_) point = whole.tour()[point];
  sieve_.emplace(data, points_);
}

std::size_t Shortlist::hurry(const Sieve& whole, const Dataset& data, Estimate& estimate,
                             std::size_t from, std::size_t laps, std::span<Index> picks) {
  follow(whole, data, estimate);
  const Sieve& sieve = sieve_ ? *sieve_ : whole;
  const Cone cone{axis_, sine_};
  if (sieve_) from = std::ranges::lower_bound(positions_, from) - positions_.begin();
  const std::size_t points = sieve.tour().size();

  const std::size_t to = (laps + 1) * points;
  std::size_t made = 0;
  for (std::size_t last = Sieve::mostUpdates; last == Sieve::mostUpdates; made += last) {
    const std::span room = picks.subspan(made);
    const Stretch sifted = sieve.scan(estimate, from, to, room, sieve_ ? &cone : nullptr);
    last = sifted.updates;
    estimate.update(data, room.first(last));
    from = sifted.cleanFrom;
  }
  lapsMade_ += from / points;
  return made;
}

}  // namespace perceptron
