#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "algorithm/form.hpp"
#include "numeric/digits.hpp"

namespace perceptron {

/// Σ y over some updates on one point. Exact weights are nothing more than a list of these:
/// w = w₀ + η Σ times·x. The number is wide because an average weighs each update by its visits.
struct Term {
  Index point;
  Int128 times;
};

/// Gathers updates into a term for each point.
class Tally {
 public:
  explicit Tally(Index points)
      : times_((std::size_t{points} / 64 + 1) * 64), touched_(times_.size() / 64) {}

  void add(Index point, std::int32_t times) {
    times_[point] += times;
    touched_[point / 64] |= std::uint64_t{1} << point % 64;
  }

  /// Each of many points, by its own label. There are then too many to keep track of.
  void add(const Dataset& data, std::span<const Mistake> mistakes) {
    std::int32_t* const times = times_.data();
    for (const Mistake mistake : mistakes) times[mistake.point] += data.y(mistake.point);
    std::ranges::fill(touched_, ~std::uint64_t{0});
  }

  /// The terms that are not zero, by rising point. The tally starts again from nothing.
  std::vector<Term> take() {
    std::vector<Term> terms;
    for (std::uint64_t& bits : touched_) {
      for (; bits != 0; bits &= bits - 1) {
        const auto point =
            static_cast<Index>(64 * (&bits - touched_.data()) + std::countr_zero(bits));
        if (times_[point] != 0) terms.push_back({point, std::exchange(times_[point], 0)});
      }
    }
    return terms;
  }

 private:
  std::vector<std::int32_t> times_;
  /// A bit for each point that may have a term.
  std::vector<std::uint64_t> touched_;
};

/// The way from the first `from` picks to the first `to`: calls `use(pick, 1)` for each that is to
/// be made, or `use(pick, −1)` for each that is to be taken back.
void forEachBetween(std::span<const Mistake> picks, std::size_t from, std::size_t to,
                    const auto& use) {
  const auto [first, last] = std::minmax(from, to);
  for (const Mistake pick : picks.subspan(first, last - first)) use(pick, from < to ? 1 : -1);
}

/// What these updates add to the weights of a class.
inline std::vector<Term> termsOf(const Dataset& data, std::span<const Mistake> mistakes,
                                 std::size_t ofClass = 0) {
  std::vector<Term> terms;
  terms.reserve(mistakes.size());
  for (const Mistake mistake : mistakes) {
    const int times = direction(data, mistake, ofClass);
    if (times != 0) terms.push_back({mistake.point, times});
  }
  return terms;
}

}  // namespace perceptron
