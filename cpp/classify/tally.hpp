#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "data/dataset.hpp"
#include "numeric/digits.hpp"

namespace perceptron {

/// `times` updates on one point. Exact weights are nothing more than a list of these:
/// w = w₀ + η Σ times·y·x. The count is wide because an average weighs each update by its visits.
struct Term {
  Index point;
  Int128 times;
};

/// Counts updates by point, and lists the points with a count without looking at the others.
class Tally {
 public:
  explicit Tally(Index points);

  [[gnu::always_inline]] void add(Index point, std::int32_t times) {
    times_[point] += times;
    touched_[point / 32] |= 1U << point % 32;
  }

  Term of(Index point) const { return {point, times_[point]}; }

  /// Adds the updates that lead from the first `from` picks to the first `to`, in either direction.
  void move(std::span<const Index> picks, std::size_t from, std::size_t to);

  /// The counts that are not zero, by rising point.
  std::vector<Term> terms() const;
  /// The same, and starts again from nothing.
  std::vector<Term> take();

 private:
  std::vector<std::int32_t> times_;
  /// A bit for each point that may have a count.
  std::vector<std::uint32_t> touched_;
};

}  // namespace perceptron
