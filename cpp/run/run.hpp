#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "data/feature_map.hpp"
#include "forms/learner.hpp"
#include "run/cycle_finder.hpp"
#include "run/recorder.hpp"

namespace perceptron {

/// One point, tested. In batch descent all are tested at once, and this is the first mistake.
struct Visit {
  Index point;
  /// Before any update: the score, or one for each of several classes.
  std::vector<double> scores;
  /// What was updated on, if anything.
  std::vector<Mistake> mistakes = {};
};

/// The points as a run with these options sees them, once those are checked.
FeatureMap featuresFor(const Dataset& data, const Options& options,
                       Budget budget = Budget::unlimited());

/// A tape recorder around the loop: a run that can be stepped, and moved to any of its moments.
/// New updates are made by the loop, and moments that it has been through come from the history.
class Run {
 public:
  static constexpr std::size_t end = std::numeric_limits<std::size_t>::max();

  Run(const Dataset& data, const Options& options);
  /// On points that are lifted and standardised already, as these options ask. They must fit.
  Run(FeatureMap features, Options options);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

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
  void finish() { seek(end); }
  /// Goes to just after that many visits, as far as the history leads.
  void seekVisit(std::uint64_t visits);
  /// Like seek, within the history, but puts off whatever only the search for mistakes needs.
  void moveTo(std::size_t updates);

  /// Calls `look`, which may move the run, and then puts the run back.
  auto excursion(const auto& look) {
    const auto goBack = [this, updates = updates_, checks = checks_] {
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

  Status status();
  std::size_t updates() const { return updates_; }
  /// After the last visit that was made.
  Cursor here() const;
  /// The same, but once the run is over, with the visits that finish it.
  Cursor cursor() { return status() == Status::Running ? here() : recorder_.finalCursor(); }
  /// The cycle that the history ends in, wherever the run now is.
  const std::optional<Cycle>& cycle() const { return cycle_; }
  /// The number of updates on each point so far.
  const std::vector<std::uint32_t>& counts();

  /// The points as the run sees them: lifted and standardised, if that was asked for.
  const Dataset& data() const { return features_.training(); }
  const FeatureMap& features() const { return features_; }
  const Options& options() const { return options_; }
  const Recorder& recorder() const { return recorder_; }
  const History& history() const { return recorder_.history(); }
  Learner& form() { return *form_; }

 private:
  std::uint64_t record(std::size_t updates, std::uint64_t work);
  void endAtCycle();
  void cutHere(Status ending);
  Cursor nextUpdate();

  Options options_;
  FeatureMap features_;
  std::unique_ptr<Learner> form_;
  Recorder recorder_;
  /// Made when a run that has no limit first fails to converge.
  std::optional<CycleFinder> cycleFinder_;
  std::optional<Cycle> cycle_;

  // Where the run is in its history.
  std::size_t updates_ = 0;
  std::uint64_t checks_ = 0;  ///< Visits since the last update.
  /// Brought up to date on demand: it counts the first `counted_` picks.
  std::vector<std::uint32_t> counts_;
  std::size_t counted_ = 0;
};

}  // namespace perceptron
