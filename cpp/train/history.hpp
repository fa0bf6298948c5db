#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "train/order.hpp"

namespace perceptron {

/// A run as the list of points it updated on: four bytes an update. Weights, tables and exports
/// all follow from the list, and the visit numbers from a sparse set of checkpoints.
class History {
 public:
  explicit History(Order order);

  const Order& order() const { return order_; }
  std::size_t size() const { return picks_.size(); }
  std::span<const Index> picks() const { return picks_; }
  /// The updates, counted from 0, whose point the reader chose.
  std::span<const std::size_t> chosen() const { return chosen_; }

  Cursor cursor() const { return cursor_; }
  Cursor cursorAfter(std::size_t updates) const;
  /// The cursor after update number `updates` + 1, given the one before it.
  Cursor next(Cursor cursor, std::size_t updates) const;

  /// How many updates were made in the first `passes` passes.
  std::size_t updatesWithin(std::uint64_t passes) const;

  void append(Index point, bool chosen);
  /// The same, for mistakes that an order found as it went round. There must be room for them.
  void append(std::span<const Index> found);

  /// Makes room, so that appending this many cannot fail.
  void reserve(std::size_t updates);
  void truncate(std::size_t updates);

 private:
  static constexpr std::size_t checkpointInterval = 256;

  Order order_;
  std::vector<Index> picks_;
  std::vector<std::size_t> chosen_;
  Cursor cursor_;
  std::vector<Cursor> checkpoints_;
};

}  // namespace perceptron
