#include "run/history.hpp"

namespace perceptron {

History::History(const Options& options, Index points)
    : passes_(options, points),
      batch_(options.order == OrderKind::Batch),
      cursor_(passes_.beginning()),
      checkpoints_{cursor_} {}

void History::noteTheRest(const Choice& update) {
  picks_.insert(picks_.end(), update.mistakes.begin() + 1, update.mistakes.end());
  if (batch_) batchEnds_.push_back(picks_.size());
  if (update.byHand) byHand_.push_back(size() - 1);
  if (size() % checkpointInterval == 0) checkpoints_.push_back(cursor_);
}

void History::truncate(std::size_t updates) {
  cursor_ = cursorAfter(updates);
  picks_.resize(picksIn(updates));
  if (batch_) batchEnds_.resize(updates + 1);
  checkpoints_.resize(updates / checkpointInterval + 1);
  byHand_.erase(std::ranges::lower_bound(byHand_, updates), byHand_.end());
}

}  // namespace perceptron
