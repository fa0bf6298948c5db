#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "algorithm/order.hpp"

namespace perceptron {

/// A run as the list of points that it updated on: four bytes a pick. Weights, tables and exports
/// all follow from the list, and the visit numbers from a checkpoint now and then.
class History {
 public:
  History(const Options& options, Index points);

  const Passes& passes() const { return passes_; }
  /// The number of updates.
  std::size_t size() const { return cursor_.updates; }

  /// One for each update, except in batch descent.
  std::span<const Mistake> picks() const { return picks_; }
  /// How many picks that many updates made.
  std::size_t picksIn(std::size_t updates) const { return batch_ ? batchEnds_[updates] : updates; }
  /// The picks of the updates [from, to), counted from 0.
  std::span<const Mistake> picksOf(std::size_t from, std::size_t to) const {
    return picks().subspan(picksIn(from), picksIn(to) - picksIn(from));
  }
  /// The updates, counted from 0, whose point the reader chose.
  std::span<const std::size_t> byHand() const { return byHand_; }

  const Cursor& cursor() const { return cursor_; }
  Cursor cursorAfter(std::size_t updates) const {
    if (updates == size()) return cursor_;
    return lastWhere([&](const Cursor& cursor) { return cursor.updates <= updates; });
  }
  /// The cursor after the update that follows this one's.
  Cursor next(const Cursor& cursor) const {
    return passes_.afterPick(cursor, picks_[picksIn(cursor.updates)].point,
                             std::ranges::binary_search(byHand_, cursor.updates));
  }

  /// The cursor after the last update for which a condition still holds. It must hold at the start.
  Cursor lastWhere(const auto& holds) const {
    Cursor cursor = *(std::ranges::partition_point(checkpoints_, holds) - 1);
    while (cursor.updates < size()) {
      const Cursor later = next(cursor);
      if (!holds(later)) break;
      cursor = later;
    }
    return cursor;
  }

  /// Shows the first so many updates to an observer: the picks of each, and the visits by then.
  void replay(std::size_t updates, auto& observer) const {
    Cursor cursor = checkpoints_.front();
    for (std::size_t k = 0; k < updates; ++k) {
      cursor = next(cursor);
      observer.notice(picksOf(k, k + 1), cursor.visits);
    }
  }

  void notice(const Choice& update) {
    cursor_ = update.after;
    picks_.push_back(update.mistakes.front());
    if (update.byHand || batch_ || size() % checkpointInterval == 0) noteTheRest(update);
  }

  void truncate(std::size_t updates);

 private:
  static constexpr std::size_t checkpointInterval = 256;

  void noteTheRest(const Choice& update);

  Passes passes_;
  bool batch_;
  std::vector<Mistake> picks_;
  std::vector<std::size_t> batchEnds_{0};
  std::vector<std::size_t> byHand_;
  Cursor cursor_;
  std::vector<Cursor> checkpoints_;
};

}  // namespace perceptron
