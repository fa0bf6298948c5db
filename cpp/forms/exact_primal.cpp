#include "forms/exact_primal.hpp"

#include <cmath>
#include <utility>

namespace perceptron {

ExactPrimal::ExactPrimal(Dataset data, Options options)
    : Learner(std::move(data), std::move(options)),
      weights_(data_, options_, options_.initialWeights(data_.dimensions())),
      search_(data_, options_) {}

bool ExactPrimal::isMistake(Index point) {
  const Estimate& estimate = weights_.estimate();
  const int y = data_.y(point);
  const double excess = y * estimate.score(data_, point) - options_.margin;
  const double bound = estimate.boundAround(options_.margin);
  if (std::abs(excess) > bound) return excess < 0;

  if (zeroProof_.holds(bound, data_, options_)) return misclassified(options_.tie, y, 0);
  search_.weightsChanged();  // The estimate is about to get sharper.
  return misclassified(options_.tie, y,
                       weights_.exact()->side(data_.x(point), y * options_.margin));
}

void ExactPrimal::updateOnAll(std::span<const Mistake> mistakes) {
  weights_.update(mistakes);
  search_.weightsChanged();
}

PointSet ExactPrimal::allMistakes() {
  return search_.allMistakes(weights_.estimate(), [&](Index point) { return isMistake(point); });
}

void ExactPrimal::move(std::span<const Mistake> picks, std::size_t from, std::size_t to) {
  forEachBetween(picks, from, to, [&](Mistake pick, int times) {
    weights_.pend(pick.point, times * data_.y(pick.point));
  });
  weights_.exact();
  search_.weightsChanged();
}

}  // namespace perceptron
