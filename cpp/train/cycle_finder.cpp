#include "train/cycle_finder.hpp"

#include "numeric/random.hpp"

namespace perceptron {

bool CycleFinder::suits(const Options& options) {
  const bool repeatable = options.order != OrderKind::Random && options.order != OrderKind::List;
  // An inexact dual run rounds its ever-growing α, so equal scores need not have equal futures.
  return repeatable && (options.isExact() || options.form == FormKind::Primal);
}

CycleFinder::CycleFinder(const Dataset& data, const Options& options, const History& history,
                         const Hyperplane& weights)
    : fingerprint_(makeFingerprint(data, options, weights)),
      points_(data.size()),
      origin_(history.size()),
      cursor_(history.cursor()),
      keys_{keyOf(cursor_)},
      slots_(256) {
  index(0);
}

std::uint64_t CycleFinder::keyOf(Cursor cursor) const {
  return Random::mix(Random::mix(fingerprint_->value()) + cursor.position % points_);
}

void CycleFinder::index(std::uint32_t state) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = keys_[state] & mask;
  while (slots_[slot] != 0) slot = (slot + 1) & mask;
  slots_[slot] = state + 1;
}

std::optional<Cycle> CycleFinder::catchUp(const History& history) {
  for (std::size_t seen = origin_ + keys_.size() - 1; seen < history.size(); ++seen) {
    cursor_ = history.next(cursor_, seen);
    if (const std::optional<Cycle> cycle = notice(history, seen + 1)) return cycle;
  }
  return std::nullopt;
}

/// Takes in the state after that many updates.
std::optional<Cycle> CycleFinder::notice(const History& history, std::size_t updates) {
  const std::span<const Index> picks = history.picks().first(updates).subspan(origin_);
  fingerprint_->update(picks.back());
  const std::uint64_t key = keyOf(cursor_);

  const std::size_t mask = slots_.size() - 1;
  for (std::size_t slot = key & mask; slots_[slot] != 0; slot = (slot + 1) & mask) {
    const std::size_t state = slots_[slot] - 1;
    if (keys_[state] != key) continue;
    const std::size_t start = origin_ + state;
    if (history.cursorAfter(start).position % points_ == cursor_.position % points_ &&
        fingerprint_->repeats(picks, state)) {
      return Cycle{start, updates - start};
    }
  }

  keys_.push_back(key);
  const auto states = static_cast<std::uint32_t>(keys_.size());
  if (2 * keys_.size() > slots_.size()) {
    slots_.assign(2 * slots_.size(), 0);
    for (std::uint32_t state = 0; state + 1 < states; ++state) index(state);
  }
  index(states - 1);
  return std::nullopt;
}

}  // namespace perceptron
