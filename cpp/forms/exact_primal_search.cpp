// The inner loops of ExactPrimal, apart from the rest so that they alone are compiled for speed.

#include <algorithm>
#include <cmath>

#include "forms/exact_primal.hpp"

namespace perceptron {

void ExactPrimal::add(std::span<const Index> points) {
  estimate_.update(data_, points);
  for (const Index point : points) pending_.add(point, 1);
}

[[gnu::always_inline]] inline double ExactPrimal::marginOf(Index point) const {
  return data_.y(point) * estimate_.score(data_.x(point));
}

void ExactPrimal::update(Index point) {
  add({&point, 1});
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

/// Updates on the mistakes that the estimate proves, while `picks` has room for them. Points from
/// `to` on are left out only until the first update.
Stretch ExactPrimal::scan(Tour tour, std::size_t from, std::size_t to, std::span<Index> picks) {
  std::size_t made = 0;
  std::size_t cleanFrom = from;
  std::size_t position = from;
  for (; position < to; ++position) {
    bool certain = false;
    if (watching_) {
      if (position == cleanFrom) watchList_->follow(estimate_);
      const WatchList::Suspect suspect = watchList_->nextSuspect(position, to);
      position = suspect.position;
      certain = suspect.certain;
    } else if (sieve_) {
      const Stretch sifted = sieve_->scan(estimate_, position, to, picks.subspan(made));
      add(picks.subspan(made, sifted.updates));
      made += sifted.updates;
      position = sifted.end;
      if (sifted.updates > 0) {
        cleanFrom = sifted.cleanFrom;
        to = tour.size();
      }
    }
    if (position == to) break;

    const double margin = certain ? -HUGE_VAL : marginOf(tour[position]);
    if (margin > estimate_.bound()) {
      recentStops_ += watching_ ? 1 : 0;
      continue;
    }
    if (margin >= -estimate_.bound() || made == picks.size()) break;
    picks[made] = tour[position];
    add(picks.subspan(made++, 1));
    cleanFrom = position + 1;
    to = tour.size();
  }
  recentVisits_ += position - from + 1;
  return {made, cleanFrom, position};
}

std::size_t ExactPrimal::hurry(Tour tour, std::size_t from, std::size_t laps,
                               std::span<Index> picks) {
  for (std::size_t made = 0;; from = 0) {
    const Stretch stretch = scan(tour, from, std::max(from, cleanFrom_), picks.subspan(made));
    made += stretch.updates;
    if (stretch.updates > 0) noteUpdates(stretch.updates);
    if (stretch.end < cleanFrom_) return made;
    cleanFrom_ = std::min(cleanFrom_, stretch.cleanFrom);
    if (cleanFrom_ == 0 || laps-- == 0) return made;
  }
}

}  // namespace perceptron
