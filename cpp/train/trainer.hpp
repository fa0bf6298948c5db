#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "classify/tally.hpp"
#include "core/budget.hpp"
#include "core/options.hpp"
#include "data/standardizer.hpp"
#include "forms/form.hpp"
#include "train/cycle_finder.hpp"
#include "train/history.hpp"
#include "train/limits.hpp"
#include "train/pocket.hpp"

namespace perceptron {

enum class Status : std::uint8_t { Running, Converged, Cycle, Limit };

/// One point, tested.
struct Visit {
  Index point;
  double score;  ///< Before any update.
  bool mistake;
};

/// The perceptron's loop: find a mistake, update on it, and go on until none is left.
/// It can be stepped, and moved to any earlier or later update.
class Trainer {
 public:
  static constexpr std::size_t end = std::numeric_limits<std::size_t>::max();

  Trainer(const Dataset& data, const Options& options);

  /// One update, or nothing if the run is over.
  std::optional<Visit> step();
  /// An update on a mistake of the caller's choice, dropping any later history.
  /// Nothing if a limit forbids it.
  std::optional<Visit> step(Index point);
  /// Tests the next point, and updates if it is a mistake. Goes on through the clean last pass.
  std::optional<Visit> visit();

  /// Goes to just after that many updates, or to the end if the run is shorter.
  /// Returns false if the budget ran out on the way; calling again goes on.
  bool seek(std::size_t updates, Budget& budget);
  void seek(std::size_t updates);
  void run() { seek(end); }

  /// Calls `look`, which may move the trainer, and then puts the trainer back.
  auto excursion(const auto& look) {
    const std::size_t updates = updates_;
    const std::uint64_t checks = checks_;
    const auto goBack = [&] {
      moveTo(updates);
      checks_ = checks;
    };
    try {
      auto seen = look();
      goBack();
      return seen;
    } catch (...) {
      goBack();
      throw;
    }
  }

  /// Like seek, within the history, but leaves for later whatever only the search for mistakes
  /// needs.
  void moveTo(std::size_t updates);

  Status status();
  std::size_t updates() const { return updates_; }
  /// Once the run is over, this includes the visits that finished it.
  Cursor cursor();
  /// How the history ends, wherever the trainer now is: Running if that is not known yet.
  Status ending() const { return ending_.value_or(Status::Running); }
  /// The cycle that the history ends in, wherever the trainer now is.
  const std::optional<Cycle>& cycle() const { return cycle_; }
  /// The number of updates on each point so far.
  const Tally& counts();

  /// The points as the run sees them: standardised, if that was asked for.
  const Dataset& data() const { return data_; }
  const std::optional<Standardizer>& standardizer() const { return standardizer_; }
  const Options& options() const { return options_; }
  const History& history() const { return history_; }
  const Pocket& pocket() const { return pocket_; }
  Form& form() { return *form_; }

 private:
  std::optional<Index> upcoming();
  void lookAhead();
  void extend(Index point, bool chosen);
  std::uint64_t advance(std::size_t target);
  void hurry(std::size_t target);
  void cutHistory();
  void offerToPocket();
  void watchForCycles();
  void endAtCycle();
  Cursor finalCursor() const;

  std::optional<Standardizer> standardizer_;
  Dataset data_;
  Options options_;
  Limits limits_;
  std::unique_ptr<Form> form_;
  History history_;
  std::optional<CycleFinder> cycleFinder_;
  Pocket pocket_;
  /// The mistakes at the end of the history, if the pocket has counted them.
  std::vector<Index> lastMistakes_;

  // Where the trainer is in its history.
  std::size_t updates_ = 0;
  std::uint64_t checks_ = 0;  ///< Visits since the last update.
  /// Brought up to date on demand: it counts the first `counted_` picks.
  Tally counts_;
  std::size_t counted_ = 0;

  // What follows the history: a mistake, an ending, or neither if nobody has looked.
  std::optional<Index> next_;
  std::optional<Status> ending_;
  std::optional<Cycle> cycle_;
};

}  // namespace perceptron
