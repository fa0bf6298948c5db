#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "run/run.hpp"

/// Practice, in which a student works out one update at a time. Each function that takes a run
/// makes the update on it, so the run should not be the one on screen.
namespace perceptron {

/// What a form learns.
struct Parameters {
  /// w in the primal form, and α in the dual.
  std::vector<double> vector;
  double b = 0;
};

struct Attempt {
  /// Batch descent has no point to choose, and ignores this.
  Index point = 0;
  Parameters after;
};

/// The usual slips, each named for what the student did.
enum class Slip : std::uint8_t {
  NotMistake,  ///< Chose a point that needs no update.
  OutOfTurn,   ///< Chose a mistake, but not the one that the order reaches first.
  Unchanged,
  Sign,
  NoEta,
  HalfStep,  ///< Took y − ŷ for ±1.
  StepOnly,  ///< Gave the step, and not the sum.
  OtherAlpha,
  Entry,  ///< Anything else.
};
constexpr auto namesOf(Slip /*unused*/) {
  return std::array{"not-mistake", "out-of-turn", "unchanged",   "sign", "no-eta",
                    "half-step",   "step-only",   "other-alpha", "entry"};
}

struct Judgement {
  /// Nothing if the attempt is right.
  std::optional<Slip> slip;
  /// The first wrong entry of the vector. Nothing if the slip is in b, or in the choice of point.
  std::optional<std::size_t> entry = {};
  /// Whether the order would have chosen the same point.
  bool inTurn = true;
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
