#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/dataset.hpp"

namespace perceptron {

/// The points in the order in which a pass visits them. It never changes during a run.
using Tour = std::span<const Index>;

/// A point of the tour that a quick test could not prove correct.
struct Suspect {
  std::size_t position;
  bool certain;  ///< Whether the test proved it a mistake.
};

/// What a scan of the tour did. From `cleanFrom` up to `end`, it found every point correct.
struct Stretch {
  std::size_t updates;
  std::size_t cleanFrom;
  std::size_t end;
};

/// The search for mistakes, where a run spends nearly all its time. No call does more than one
/// sweep over the data, so a caller that watches its budget between calls never blocks for long.
class Scanner {
 public:
  virtual ~Scanner() = default;

  virtual bool isMistake(Index point) = 0;

  /// The first position in [from, to) of the tour that holds a mistake, or `to`.
  virtual std::size_t nextMistake(Tour tour, std::size_t from, std::size_t to) = 0;

  /// Every mistake, by rising point.
  virtual std::vector<Index> allMistakes() = 0;
};

/// The plain ways to answer the last two questions, given an answer to the first.
std::size_t firstMistake(auto& scanner, Tour tour, std::size_t from, std::size_t to) {
  while (from < to && !scanner.isMistake(tour[from])) ++from;
  return from;
}

std::vector<Index> everyMistake(auto& scanner, Index points) {
  std::vector<Index> mistakes(points);
  std::size_t found = 0;
  for (Index point = 0; point < points; ++point) {
    mistakes[found] = point;
    found += scanner.isMistake(point) ? 1 : 0;
  }
  mistakes.resize(found);
  return mistakes;
}

}  // namespace perceptron
