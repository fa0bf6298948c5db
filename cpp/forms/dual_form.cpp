#include "forms/dual_form.hpp"

#include <cmath>
#include <type_traits>
#include <utility>

#include "exact/expansion.hpp"

namespace perceptron {

template <class Number, class Sums>
DualForm<Number, Sums>::DualForm(Dataset data, Options options, Sums scores)
    : Learner(std::move(data), std::move(options)),
      dual_(dualAtStart<Number>(options_)),
      b_(options_.b0),
      scores_(std::move(scores)),
      moved_(data_.size()),
      unscored_(data_.size()) {
  if (options_.isExact() && options_.kernel.isLinear()) {
    weights_.emplace(data_, options_, options_.initialWeights(data_.dimensions()));
  }
}

template <class Number, class Sums>
bool DualForm<Number, Sums>::isMistake(Index point) {
  if (std::exchange(hasMoved_, false)) {
    for (const auto& [j, times] : unscored_.take())
      scores_.add(j, static_cast<std::int32_t>(times) * data_.y(j));
  }
  const double excess = data_.y(point) * (scores_.sum(point) + b_) - options_.margin;
  const double bound = scores_.bound(point) + 2 * epsilon * (std::abs(b_) + options_.margin);
  return std::abs(excess) > bound ? excess < 0 : isCloseMistake(point, bound);
}

template <class Number, class Sums>
bool DualForm<Number, Sums>::isCloseMistake(Index point, double bound) {
  const int y = data_.y(point);
  if constexpr (std::is_same_v<Sums, RbfScores>) {
    const double sum = scorer()->net(data_.x(point));
    scores_.settle(point, sum);
    return misclassified(options_.tie, y, signOf(sum + b_ - y * options_.margin));
  }
  const bool tied = options_.isExact() && zeroProof_.holds(bound, data_, options_);
  const int side = tied ? 0 : scorer()->side(data_.x(point), y * options_.margin);
  return misclassified(options_.tie, y, side);
}

template <class Number, class Sums>
void DualForm<Number, Sums>::update(Mistake mistake) {
  updateOnAll({&mistake, 1});
}

template <class Number, class Sums>
void DualForm<Number, Sums>::updateOnAll(std::span<const Mistake> mistakes) {
  for (const Mistake mistake : mistakes) {
    const int y = data_.y(mistake.point);
    dual_.update(mistake.point, y);
    scores_.add(mistake.point, y);
    if (weights_) weights_->pend(mistake.point, y);
  }
  dualChanged();
}

template <class Number, class Sums>
void DualForm<Number, Sums>::dualChanged() {
  b_ = static_cast<double>(dual_.b);
  expansion_.reset();
}

template <class Number, class Sums>
Index DualForm<Number, Sums>::nextMistake(const Tour& tour, Index from, Index to) {
  return firstMistake(*this, tour, from, to);
}

template <class Number, class Sums>
PointSet DualForm<Number, Sums>::allMistakes() {
  return PointSet::where(data_.size(), [&](Index point) { return isMistake(point); });
}

template <class Number, class Sums>
void DualForm<Number, Sums>::move(std::span<const Mistake> picks, std::size_t from,
                                  std::size_t to) {
  forEachBetween(picks, from, to, [&](Mistake pick, int times) { moved_.add(pick.point, times); });
  const std::vector<Term> moves = moved_.take();
  for (const auto& [j, times] : moves) unscored_.add(j, static_cast<std::int32_t>(times));
  hasMoved_ = true;

  if constexpr (std::is_same_v<Number, Decimal>) {
    for (const auto& [j, times] : moves) {
      dual_.update(j, data_.y(j), Decimal::whole(times));
      if (dual_.alpha[j].sign() == 0) dual_.alpha.erase(j);
      if (weights_) weights_->pend(j, static_cast<int>(times) * data_.y(j));
    }
  } else {
    // Rounding cannot be undone, but replaying costs only two additions an update.
    if (to < from) dual_ = dualAtStart<Number>(options_);
    forEachBetween(picks, to < from ? 0 : from, to,
                   [&](Mistake pick, int) { dual_.update(pick.point, data_.y(pick.point)); });
  }
  dualChanged();
}

template <class Number, class Sums>
std::shared_ptr<const Scorer> DualForm<Number, Sums>::scorer() {
  if (weights_) return weights_->exact();
  if (!expansion_) expansion_ = expansionOf(data_, options_, dual_);
  return expansion_;
}

template class DualForm<double>;
template class DualForm<Decimal>;
template class DualForm<Decimal, MomentScores>;
template class DualForm<Decimal, RbfScores>;

}  // namespace perceptron
