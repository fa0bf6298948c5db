#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "run/run.hpp"

/// One update as a student wrote it down, and what went wrong in it.
namespace perceptron {

/// What a form learns.
struct Parameters {
  /// w in the primal form, and α in the dual.
  std::vector<double> vector;
  double b = 0;
};

Parameters parametersOf(Run& run);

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

/// In decimals, so that 0.3 − 0.2 is 0.1.
double difference(double one, double other);

/// A number that can be written out must be right, but for a double's last bits. One with more
/// than six decimals, such as a third, may be off by a hundredth of `scale`.
bool agrees(double given, double right, double scale);

/// Judges the numbers that were given for an update from `before` to `after`.
Judgement judgeUpdate(const Parameters& given, const Parameters& before, const Parameters& after,
                      const Options& options);

}  // namespace perceptron
