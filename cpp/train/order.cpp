#include "train/order.hpp"

#include <numeric>

#include "core/zeros.hpp"
#include "numeric/random.hpp"

namespace perceptron {

Order::Order(const Options& options, Index points)
    : kind_(options.order),
      seed_(options.seed),
      points_(points),
      start_(kind_ == OrderKind::Cyclic ? options.start : 0),
      tour_(zeros<Index>(points)) {
  std::iota(tour_.begin(), tour_.end() - start_, start_);
  std::iota(tour_.end() - start_, tour_.end(), 0);
  if (kind_ != OrderKind::Shuffled) return;
  Random(seed_).shuffle(tour_);
  positions_ = zeros<Index>(points);
  for (Index position = 0; position < points; ++position) positions_[tour_[position]] = position;
}

std::optional<Index> Order::findMistake(Scanner& scanner, Cursor cursor,
                                        std::size_t updates) const {
  if (kind_ == OrderKind::Random) return draw(scanner.allMistakes(), updates);
  if (const auto found = scanner.nextMistake(tour_, cursor.position, points_); found < points_) {
    return tour_[found];
  }
  if (const auto found = scanner.nextMistake(tour_, 0, cursor.position); found < cursor.position) {
    return tour_[found];
  }
  return std::nullopt;
}

std::optional<Index> Order::draw(std::span<const Index> mistakes, std::size_t updates) const {
  if (mistakes.empty()) return std::nullopt;
  return mistakes[Random(seed_, updates).below(mistakes.size())];
}

Cursor Order::afterFinding(Cursor cursor, std::span<const Index> found) const {
  const bool shuffled = kind_ == OrderKind::Shuffled;
  std::uint32_t laps = 0;
  Index visited = cursor.position;
  for (const Index point : found) {
    const Index position =
        shuffled ? positions_[point] : point - start_ + (point < start_ ? points_ : 0);
    laps += position < visited ? 1 : 0;
    visited = position + 1;
  }
  return {cursor.visits + std::uint64_t{laps} * points_ + visited - cursor.position,
          cursor.passes + laps, visited};
}

Cursor Order::afterUpdate(Cursor cursor, Index point, bool chosen) const {
  if (!scans()) return afterChecks(cursor, 1);
  const Cursor found = afterFinding(cursor, {&point, 1});
  return {chosen ? cursor.visits + 1 : found.visits, found.passes,
          goesRound() ? found.position : points_};
}

Cursor Order::afterChecks(Cursor cursor, std::uint64_t checks) const {
  if (checks == 0) return cursor;
  const std::uint64_t before = cursor.position + checks - 1;
  return {cursor.visits + checks, cursor.passes + before / points_,
          static_cast<Index>(before % points_) + 1};
}

}  // namespace perceptron
