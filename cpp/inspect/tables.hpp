#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "run/state.hpp"

/// The rows of a run's tables.
namespace perceptron {

/// The weights after some number of updates, and the update that led to them.
struct Row {
  Status status;
  std::size_t updates;
  std::uint64_t passes;
  std::vector<Weights> weights;
  /// Of the update: none at the start, and several only in batch descent.
  std::vector<Index> points = {};
  /// Of the first of those: its α and, among several classes, the one that it was taken for.
  std::optional<double> pointAlpha = {};
  std::optional<Index> predicted = {};
};

Row rowOf(Playhead& moment);

/// What the last update added to the weights, or what the nth of its points did.
std::vector<Weights> changeAt(Playhead& moment, std::optional<std::size_t> nth);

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
