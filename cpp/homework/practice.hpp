#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "homework/slip.hpp"

/// Practice, in which a student works out one update at a time. Each function that takes a run
/// makes the update on it, so the run should not be the one on screen.
namespace perceptron {

struct Attempt {
  /// Batch descent has no point to choose, and ignores this.
  Index point = 0;
  Parameters after;
};

/// Judges an attempt at the run's next update. Unless `keepsOrder`, any mistake may be chosen.
Judgement judgeAttempt(Run& run, const Attempt& attempt, bool keepsOrder);

/// The update that the order makes next, for a hint.
struct NextUpdate {
  std::vector<Index> points;
  Parameters step;
};

NextUpdate nextUpdate(Run& run);

/// The first wrong entry of a Gram matrix, given row by row.
std::optional<std::size_t> firstWrongInGram(const Run& run, const std::vector<double>& given);

}  // namespace perceptron
