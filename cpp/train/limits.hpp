#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "core/options.hpp"

namespace perceptron {

/// Where a run must stop: the limits that were asked for, or else the default budget.
struct Limits {
  static constexpr std::uint64_t none = std::numeric_limits<std::uint64_t>::max();
  static constexpr std::uint64_t defaultUpdates = 1'000'000;
  /// Multiply-adds, which keeps the largest data to some tens of seconds.
  static constexpr std::uint64_t defaultWork = 20'000'000'000;

  Limits(const Dataset& data, const Options& options)
      : sweep(data.values().size() + data.size()),
        sweepsEachUpdate(options.form == FormKind::Dual || options.order == OrderKind::Random ||
                         options.keep == Keep::Pocket),
        given(options.maxUpdates || options.maxPasses),
        updates(options.maxUpdates.value_or(none)),
        passes(options.maxPasses.value_or(none)) {
    if (given) return;
    passes = defaultWork / sweep;
    updates = sweepsEachUpdate ? std::min(defaultUpdates, passes) : defaultUpdates;
  }

  /// How far a run may go before it is searched for a cycle, and so how much work one can waste.
  std::uint64_t unwatchedWork() const { return std::min(256 * sweep, defaultWork / 200); }

  /// The work of looking at every point once.
  std::uint64_t sweep;
  bool sweepsEachUpdate;
  bool given;
  std::uint64_t updates;
  std::uint64_t passes;
};

}  // namespace perceptron
