#include "classify/tally.hpp"

#include <algorithm>
#include <bit>

#include "core/zeros.hpp"

namespace perceptron {

Tally::Tally(Index points)
    : times_(zeros<std::int32_t>(points)), touched_(zeros<std::uint32_t>(points / 32 + 1)) {}

void Tally::move(std::span<const Index> picks, std::size_t from, std::size_t to) {
  const std::int32_t times = from < to ? 1 : -1;
  const auto [first, last] = std::minmax(from, to);
  for (const Index point : picks.subspan(first, last - first)) add(point, times);
}

std::vector<Term> Tally::terms() const {
  std::size_t most = 0;
  for (const std::uint32_t bits : touched_) most += std::popcount(bits);
  std::vector<Term> terms;
  terms.reserve(most);
  for (Index word = 0; word < touched_.size(); ++word) {
    for (std::uint32_t bits = touched_[word]; bits != 0; bits &= bits - 1) {
      const Index point = 32 * word + std::countr_zero(bits);
      if (times_[point] != 0) terms.push_back(of(point));
    }
  }
  return terms;
}

std::vector<Term> Tally::take() {
  std::vector<Term> taken = terms();
  for (const Term& term : taken) times_[term.point] = 0;
  std::ranges::fill(touched_, 0);
  return taken;
}

}  // namespace perceptron
