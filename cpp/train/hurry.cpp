// The Trainer's short cut through long runs. It changes no trace.

#include <algorithm>
#include <array>

#include "train/trainer.hpp"

namespace perceptron {

/// Lets the form go on by itself for a while, and records its updates afterwards.
void Trainer::hurry(std::size_t target) {
  const auto allowed = static_cast<std::size_t>(std::min<std::uint64_t>(target, limits_.updates));
  if (updates_ == allowed || !history_.order().goesRound()) return;
  if (options_.keep == Keep::Pocket) return;  // It must see the weights after every update.

  // Only where passes are short does it pay not to come back after each.
  constexpr std::uint64_t mostWork = 100'000;
  const Cursor cursor = history_.cursor();
  const auto laps =
      static_cast<std::size_t>(std::min(mostWork / limits_.sweep, limits_.passes - cursor.passes));

  std::array<Index, 256> room;
  const std::span picks(room.data(), std::min(room.size(), allowed - updates_));
  history_.reserve(picks.size());
  const std::size_t made = form_->hurry(history_.order().tour(), cursor.position, laps, picks);
  history_.append(picks.first(made));
  updates_ += made;
}

}  // namespace perceptron
