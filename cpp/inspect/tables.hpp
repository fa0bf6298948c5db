#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "run/state.hpp"

/// The rows of a run's tables. Reading them leaves the run where it was.
namespace perceptron {

/// Calls `look` at each of these moments of the history.
auto atEach(Run& run, std::span<const Index> moments, const auto& look) {
  return run.excursion([&] {
    std::vector<decltype(look())> seen;
    for (const Index updates : moments) {
      run.moveTo(std::min<std::size_t>(updates, run.history().size()));
      seen.push_back(look());
    }
    return seen;
  });
}

/// The parts of a row that cost more than its weights.
struct RowDetails {
  bool alpha = false;
  bool nextScore = false;
  bool change = false;
  bool kept = false;
};

/// The weights after some number of updates, and the update that led to them.
struct Row {
  std::size_t updates = 0;
  std::vector<Weights> weights;
  /// Empty at the start.
  std::vector<Mistake> mistakes;
  /// The α of the first of those.
  std::optional<double> pointAlpha;
  std::optional<Alpha> alpha;
  /// What the update added.
  std::vector<Weights> change;
  /// What the run would hand over if it stopped here.
  std::vector<Weights> kept;

  /// The next update, which is listed up to its first hundred points.
  std::vector<Mistake> nextMistakes;
  /// The score of each of those or, among several classes, all the scores of the first.
  std::vector<double> nextScores;
  /// The first score without b.
  std::optional<double> nextNet;
};

Row rowOf(Run& run, const RowDetails& details);

/// A training point's score after that many updates, for two classes.
double scoreAt(Run& run, Index updates, Index point);

struct VisitRow {
  Visit visit;
  /// The score without b, for two classes.
  std::optional<double> net;
  /// After the visit.
  Cursor cursor;
};

/// The visits from the one after `from`, as many as there are within the history and its last pass.
std::vector<VisitRow> visitRows(Run& run, std::uint64_t from, std::size_t count);

/// How many visits those are in all.
std::uint64_t knownVisits(const Run& run);

}  // namespace perceptron
