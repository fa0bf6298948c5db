// The inner loops of ExactPrimal, apart from the rest so that they alone are compiled for speed.

#include <algorithm>
#include <bit>
#include <cmath>

#include "forms/exact_primal.hpp"

namespace perceptron {

[[gnu::always_inline]] inline void ExactPrimal::add(Index point) {
  estimate_.update(data_.x(point), data_.y(point));
  pending_.add(point, 1);
}

[[gnu::always_inline]] inline double ExactPrimal::marginOf(Index point) const {
  return data_.y(point) * estimate_.score(data_.x(point));
}

void ExactPrimal::update(Index point) {
  add(point);
  noteUpdates(1);
}

bool ExactPrimal::isMistake(Index point) {
  const double margin = marginOf(point);
  return std::abs(margin) > estimate_.bound() ? margin < 0 : isCloseMistake(point);
}

std::vector<Index> ExactPrimal::allMistakes() {
  std::vector<Index> mistakes(data_.size());
  Index* end = mistakes.data();
  for (Index point = 0; point < data_.size(); ++point) {
    *end = point;
    [[clang::always_inline]] end += isMistake(point) ? 1 : 0;
  }
  mistakes.erase(mistakes.begin() + (end - mistakes.data()), mistakes.end());
  return mistakes;
}

/// Four at a time share their loads of w, and leave fewer branches to be guessed wrong. The last
/// few are all suspects.
[[gnu::always_inline]] inline Suspect ExactPrimal::nextSuspect(Tour tour, std::size_t from,
                                                               std::size_t to) const {
  const double bound = estimate_.bound();
  for (; from + 4 <= to; from += 4) {
    const auto [low, high] = estimate_.margins(data_, &tour[from]);
    const unsigned suspects = lanes::bitsOf(low <= bound, high <= bound);
    if (suspects == 0) continue;
    const int first = std::countr_zero(suspects);
    return {from + first, (lanes::bitsOf(low < -bound, high < -bound) >> first) % 2 == 1};
  }
  return {from, false};
}

/// Updates on the mistakes that it can prove, while `picks` has room for them.
Stretch ExactPrimal::scan(Tour tour, std::size_t from, std::size_t to, std::span<Index> picks) {
  std::size_t made = 0;
  std::size_t cleanFrom = from;
  std::size_t position = from;
  for (; position < to; ++position) {
    Suspect suspect{};
    if (watching_) {
      if (position == cleanFrom) watchList_->follow(estimate_);
      suspect = watchList_->nextSuspect(position, to);
    } else if (sieve_) {
      const Stretch sifted = sieve_->scan(estimate_, position, to, picks.subspan(made));
      if (sifted.updates > 0) {
        estimate_.update(data_, picks.subspan(made, sifted.updates));
        pending_.move(picks, made, made + sifted.updates);
        made += sifted.updates;
        cleanFrom = sifted.cleanFrom;
      }
      suspect = {sifted.end, false};
    } else {
      suspect = nextSuspect(tour, position, to);
    }
    position = suspect.position;
    if (position == to) break;

    const double margin = suspect.certain ? -HUGE_VAL : marginOf(tour[position]);
    if (margin > estimate_.bound()) {
      recentStops_ += watching_ ? 1 : 0;
      continue;
    }
    if (margin >= -estimate_.bound() || made == picks.size()) break;
    picks[made++] = tour[position];
    add(tour[position]);
    cleanFrom = position + 1;
  }
  recentVisits_ += position - from + 1;
  return {made, cleanFrom, position};
}

}  // namespace perceptron
