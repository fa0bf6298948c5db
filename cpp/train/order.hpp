#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/options.hpp"
#include "forms/scanner.hpp"

namespace perceptron {

/// How far a run has come through its visiting order.
struct Cursor {
  std::uint64_t visits = 0;
  std::uint64_t passes = 0;  ///< Begun.
  Index position = 0;        ///< Visits made in the current pass. A full pass has all the points.
};

/// Which mistake comes next, and how visits and passes are counted. It has no state: random picks
/// are drawn from the seed and the update's number, so any moment of a run can be resumed.
class Order {
 public:
  Order(const Options& options, Index points);

  Cursor beginning() const { return {0, 0, points_}; }

  /// The mistake for update number `updates` + 1, if any point is one. A list has no say here.
  std::optional<Index> findMistake(Scanner& scanner, Cursor cursor, std::size_t updates) const;

  /// The random order's choice among all the mistakes.
  std::optional<Index> draw(std::span<const Index> mistakes, std::size_t updates) const;

  Tour tour() const { return tour_; }

  /// The cursor after an update on `point`. One that the reader chose counts as one visit.
  Cursor afterUpdate(Cursor cursor, Index point, bool chosen) const;

  /// The cursor after going on round the tour, up to and through each of these points in turn.
  Cursor afterFinding(Cursor cursor, std::span<const Index> found) const;

  /// The cursor after some visits that find no mistake.
  Cursor afterChecks(Cursor cursor, std::uint64_t checks) const;

  /// The cursor once the current pass is given up or finished.
  Cursor endOfPass(Cursor cursor) const {
    return scans() ? afterChecks(cursor, points_ - cursor.position)
                   : Cursor{cursor.visits, cursor.passes, points_};
  }

  /// The point that the next visit tests.
  Index pointAt(Cursor cursor) const { return tour_[cursor.position % points_]; }

  /// Whether the order goes point by point. Random picks and lists jump straight to a mistake.
  bool scans() const { return kind_ != OrderKind::Random && kind_ != OrderKind::List; }
  /// Whether it then goes on from the mistake, and not from the first point.
  bool goesRound() const { return scans() && kind_ != OrderKind::First; }

 private:
  OrderKind kind_;
  std::uint64_t seed_;
  Index points_;
  Index start_;
  std::vector<Index> tour_;
  std::vector<Index> positions_;  ///< The inverse of a shuffled tour.
};

}  // namespace perceptron
