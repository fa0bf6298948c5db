#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithm/form.hpp"
#include "algorithm/options.hpp"

namespace perceptron {

/// How far a run has come.
struct Cursor {
  std::uint64_t visits = 0;
  std::uint64_t passes = 0;  ///< Begun.
  std::size_t updates = 0;
  Index position = 0;  ///< Visits made in the current pass.
};

/// The tours of an order, and how its visits and passes are counted.
class Passes {
 public:
  Passes(const Options& options, Index points);

  /// Whether the order goes point by point. The others jump straight to a mistake.
  bool scans() const { return scan_; }
  /// Whether it does so by the same tour in every pass.
  bool repeatsTour() const { return scan_ && kind_ != OrderKind::Reshuffled; }
  /// The visits in a full pass.
  Index length() const { return length_; }
  Cursor beginning() const { return {.position = length_}; }

  /// The pass of the visit after this cursor.
  std::uint64_t passAfter(const Cursor& cursor) const {
    return cursor.passes + (cursor.position == length_ ? 1 : 0);
  }

  /// The tour of a pass, counted from 1. Valid until that of another is asked for.
  Tour tour(std::uint64_t pass) const {
    if (kind_ == OrderKind::Shuffled) pass = 1;
    if (shuffles_ && pass != shuffledFor_) shuffle(pass);
    return {shuffled_, kind_ != OrderKind::Reshuffled};
  }

  /// Where in its tour a pass is after that many visits: a cyclic one may begin at any point.
  Index placeOf(Index position) const {
    return position + start_ - (position + start_ >= length_ ? length_ : 0);
  }

  /// The cursor after some visits that find no mistake.
  Cursor afterChecks(Cursor cursor, std::uint64_t checks) const {
    cursor.visits += checks;
    for (checks += cursor.position; checks > length_; checks -= length_) ++cursor.passes;
    cursor.position = static_cast<Index>(checks);
    return cursor;
  }

  /// The cursor after those, and one more that does.
  Cursor afterUpdate(const Cursor& cursor, std::uint64_t checks) const {
    Cursor after = afterChecks(cursor, checks + 1);
    ++after.updates;
    if (kind_ == OrderKind::First) after.position = length_;
    return after;
  }

  /// The cursor after going on to `point` and updating there. By hand, that is one visit.
  Cursor afterPick(const Cursor& cursor, Index point, bool byHand) const {
    Cursor after = afterUpdate(cursor, scan_ ? checksBefore(point, cursor) : 0);
    if (byHand) after.visits = cursor.visits + 1;
    return after;
  }

  /// The cursor once the current pass is finished or, if the order does not scan, given up.
  Cursor endOfPass(Cursor cursor) const;

  /// The point of the last visit.
  Index pointAt(const Cursor& cursor) const {
    return tour(cursor.passes)[placeOf(cursor.position - 1)];
  }

 private:
  void shuffle(std::uint64_t pass) const;
  Index checksBefore(Index point, const Cursor& cursor) const {
    const Index ahead = positionOf(point, passAfter(cursor));
    if (cursor.position == length_) return ahead;
    if (ahead >= cursor.position) return ahead - cursor.position;
    return length_ - cursor.position + positionOf(point, cursor.passes + 1);
  }
  Index positionOf(Index point, std::uint64_t pass) const {
    if (shuffles_) return shuffledPositionOf(point, pass);
    return point - start_ + (point < start_ ? length_ : 0);
  }
  Index shuffledPositionOf(Index point, std::uint64_t pass) const;

  OrderKind kind_;
  std::uint64_t seed_;
  Index length_;
  Index start_;
  bool shuffles_;
  bool scan_;

  // The last tour that was shuffled, and its inverse once that is asked for.
  mutable std::uint64_t shuffledFor_ = 0;
  mutable std::vector<Index> shuffled_;
  mutable std::vector<Index> positions_;
};

}  // namespace perceptron
