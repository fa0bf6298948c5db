#include "run/cycle_finder.hpp"

#include <algorithm>
#include <ranges>

#include "numeric/random.hpp"

namespace perceptron {

bool CycleFinder::suits(const Options& options) {
  const bool repeatable = options.order != OrderKind::Random &&
                          options.order != OrderKind::Reshuffled &&
                          options.order != OrderKind::List;
  // An inexact dual run rounds its ever-growing α, so equal scores need not have equal futures.
  return repeatable && (options.isExact() || options.form == FormKind::Primal);
}

CycleFinder::CycleFinder(const Dataset& data, const Options& options, const History& history)
    : history_(history),
      fingerprint_(makeFingerprint(data, options)),
      // An update by hand is not one that the order would make again, so no cycle passes through
      // it.
      origin_(history.byHand().empty() ? 0 : history.byHand().back() + 1),
      cursor_(history.cursorAfter(origin_)) {
  for (const Mistake pick : history.picksOf(0, origin_)) fingerprint_->update(pick);
  remember();
}

std::vector<CycleFinder::Visited>& CycleFinder::remember() {
  const std::uint64_t key = Random::mix(Random::mix(fingerprint_->value()) + cursor_.position);
  std::vector<Visited>& alike = visited_[key >> 56];
  alike.push_back({static_cast<std::uint32_t>(key), static_cast<std::uint32_t>(cursor_.updates)});
  return alike;
}

std::optional<Cycle> CycleFinder::catchUp() {
  std::span<const Visited> alike;
  while (cursor_.updates < history_.size()) {
    for (const Mistake pick : history_.picksOf(cursor_.updates, cursor_.updates + 1)) {
      fingerprint_->update(pick);
    }
    cursor_ = history_.next(cursor_);
    alike = remember();
  }
  if (alike.empty()) return std::nullopt;

  // The latest match is one round back.
  for (auto earlier = alike.rbegin() + 1; earlier != alike.rend(); ++earlier) {
    if (earlier->key != alike.back().key || !same(earlier->updates, cursor_.updates)) continue;
    return firstCycle(cursor_.updates - earlier->updates);
  }
  return std::nullopt;
}

bool CycleFinder::same(std::size_t earlier, std::size_t later) {
  return history_.cursorAfter(earlier).position == history_.cursorAfter(later).position &&
         fingerprint_->same(history_.picks(), history_.picksIn(earlier), history_.picksIn(later));
}

/// A state comes again `length` updates later from some update on, which bisection finds.
Cycle CycleFinder::firstCycle(std::size_t length) {
  const auto starts = std::views::iota(origin_, cursor_.updates - length + 1);
  const auto isTooEarly = [&](std::size_t start) { return !same(start, start + length); };
  return {*std::ranges::partition_point(starts, isTooEarly), length};
}

}  // namespace perceptron
