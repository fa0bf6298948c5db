#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "run/cycle_finder.hpp"
#include "run/playhead.hpp"

namespace perceptron {

/// One point, tested. In batch descent all are tested at once, and this is the first mistake.
struct Visit {
  Index point;
  /// Before any update: the score, or one for each of several classes.
  std::vector<double> scores;
  /// What was updated on, if anything.
  std::vector<Mistake> mistakes = {};
};

/// A tape recorder around the loop: a run that can be stepped, and moved to any of its moments.
/// New updates are made by the loop, and moments that it has been through come from the history.
class Run final : public Playhead {
 public:
  static constexpr std::size_t end = std::numeric_limits<std::size_t>::max();

  Run(const Dataset& data, const Options& options);
  /// On points that are lifted and standardised already, as these options ask.
  Run(const FeatureMap& features, const Options& options);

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
  /// Records more of the run, and stays where it is. Returns true once its end is known.
  bool explore(Budget& budget);

  Status status() override;
  /// The cycle that the history ends in, wherever the run now is.
  const std::optional<Cycle>& cycle() const { return cycle_; }

 private:
  std::uint64_t record(std::size_t updates, std::uint64_t work);
  void endAtCycle();
  void cutHere(Status ending);
  Cursor nextUpdate();

  Recorder recorder_;
  /// Made when a run that has no limit first fails to converge.
  std::optional<CycleFinder> cycleFinder_;
  std::optional<Cycle> cycle_;
};

}  // namespace perceptron
