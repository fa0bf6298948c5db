#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "algorithm/options.hpp"
#include "separability/verdict.hpp"

/// Novikoff's theorem, as it holds for each variant of the rule. A separator must be that of the
/// points as the run sees them, with a bias only if b is learnt.
namespace perceptron {

/// Why the theorem gives a run no bound.
enum class Obstacle : std::uint8_t { SeveralClasses, Kernel, FixedBias, Inexact, NonzeroStart };
constexpr auto namesOf(Obstacle /*unused*/) {
  return std::array{"several-classes", "kernel", "fixed-bias", "inexact", "nonzero-start"};
}

/// How a run may converge on points that no hyperplane separates.
enum class Loophole : std::uint8_t { Ties, Rounding };
constexpr auto namesOf(Loophole /*unused*/) {
  return std::array{"ties", "rounding"};
}

/// What can be said of a run from its options alone.
struct Theorem {
  /// Whether it matters to the run that one hyperplane separates the points.
  bool turnsOnSeparability = false;
  std::optional<Obstacle> obstacle;
  std::optional<Loophole> loophole;
  /// The formulas of `updateBound` and of `novikoffLimits`, where δ is the option `margin`. A batch
  /// adds many points, so there k alone does not limit the norm, and the last is empty.
  std::string bound;
  std::string leastAlignment;
  std::string greatestNorm;
};

Theorem theoremFor(const Options& options, bool severalClasses);

/// The most updates that a run on these points can make, unless there is an obstacle.
std::optional<double> updateBound(const Separator& separator, const Options& options, Index points);

/// What the proof promises of ŵ·ŵ_opt and of ‖ŵ‖ after k updates.
struct NovikoffLimits {
  double leastAlignment;
  double greatestNorm;
};

NovikoffLimits novikoffLimits(const Separator& separator, const Options& options, double k);

}  // namespace perceptron
