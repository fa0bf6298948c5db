#include "train/history.hpp"

#include <algorithm>
#include <utility>

namespace perceptron {

History::History(Order order)
    : order_(std::move(order)), cursor_(order_.beginning()), checkpoints_{cursor_} {}

Cursor History::next(Cursor cursor, std::size_t updates) const {
  return order_.afterUpdate(cursor, picks_[updates], std::ranges::binary_search(chosen_, updates));
}

Cursor History::cursorAfter(std::size_t updates) const {
  if (updates == size()) return cursor_;
  Cursor cursor = checkpoints_[updates / checkpointInterval];
  for (std::size_t k = updates - updates % checkpointInterval; k < updates; ++k) {
    cursor = next(cursor, k);
  }
  return cursor;
}

std::size_t History::updatesWithin(std::uint64_t passes) const {
  const auto within = [&](const Cursor& cursor) { return cursor.passes <= passes; };
  const auto checkpoint = std::ranges::partition_point(checkpoints_, within) - 1;
  std::size_t updates = (checkpoint - checkpoints_.begin()) * checkpointInterval;
  for (Cursor cursor = *checkpoint; updates < size(); ++updates) {
    cursor = next(cursor, updates);
    if (!within(cursor)) break;
  }
  return updates;
}

void History::append(Index point, bool chosen) {
  if (chosen) chosen_.push_back(picks_.size());
  picks_.push_back(point);
  cursor_ = order_.afterUpdate(cursor_, point, chosen);
  if (size() % checkpointInterval == 0) checkpoints_.push_back(cursor_);
}

void History::append(std::span<const Index> found) {
  while (!found.empty()) {
    const auto part =
        found.first(std::min(found.size(), checkpointInterval - size() % checkpointInterval));
    found = found.subspan(part.size());
    picks_.insert(picks_.end(), part.begin(), part.end());
    cursor_ = order_.afterFinding(cursor_, part);
    if (size() % checkpointInterval == 0) checkpoints_.push_back(cursor_);
  }
}

void History::reserve(std::size_t updates) {
  if (size() + updates <= picks_.capacity()) return;
  const std::size_t room = 2 * size() + updates;
  checkpoints_.reserve(room / checkpointInterval + 1);
  picks_.reserve(room);
}

void History::truncate(std::size_t updates) {
  cursor_ = cursorAfter(updates);
  picks_.resize(updates);
  checkpoints_.resize(updates / checkpointInterval + 1);
  chosen_.erase(std::ranges::lower_bound(chosen_, updates), chosen_.end());
}

}  // namespace perceptron
