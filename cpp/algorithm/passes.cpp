#include "algorithm/passes.hpp"

#include "numeric/random.hpp"

namespace perceptron {

Passes::Passes(const Options& options, Index points)
    : kind_(options.order.kind),
      seed_(options.seed),
      length_(kind_ == OrderKind::Batch ? 1 : points),
      start_(kind_ == OrderKind::Cyclic ? options.start : 0),
      shuffles_(kind_ == OrderKind::Shuffled || kind_ == OrderKind::Reshuffled),
      scan_(shuffles_ || kind_ == OrderKind::Cyclic || kind_ == OrderKind::First) {}

void Passes::shuffle(std::uint64_t pass) const {
  shuffled_ = Random(seed_, pass - 1).permutation(length_);
  shuffledFor_ = pass;
  positions_.clear();
}

Index Passes::shuffledPositionOf(Index point, std::uint64_t pass) const {
  const Tour order = tour(pass);
  if (positions_.empty()) {
    positions_.resize(length_);
    for (Index position = 0; position < length_; ++position) positions_[order[position]] = position;
  }
  return positions_[point];
}

Cursor Passes::endOfPass(Cursor cursor) const {
  if (scan_) cursor.visits += length_ - cursor.position;
  cursor.position = length_;
  return cursor;
}

}  // namespace perceptron
