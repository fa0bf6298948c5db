#include "separability/theorem.hpp"

#include <cmath>

namespace perceptron {
namespace {

std::optional<Obstacle> obstacleTo(const Options& options, bool severalClasses) {
  if (severalClasses) return Obstacle::SeveralClasses;
  if (!options.kernel.isLinear()) return Obstacle::Kernel;
  if (options.bias == Bias::Fixed && options.b0 != 0) return Obstacle::FixedBias;
  if (!options.isExact()) return Obstacle::Inexact;
  if (!options.startsFromZero()) return Obstacle::NonzeroStart;
  return std::nullopt;
}

}  // namespace

Theorem theoremFor(const Options& options, bool severalClasses) {
  Theorem theorem;
  theorem.obstacle = obstacleTo(options, severalClasses);
  theorem.turnsOnSeparability = !theorem.obstacle || theorem.obstacle == Obstacle::Inexact ||
                                theorem.obstacle == Obstacle::NonzeroStart;
  if (!options.isExact()) theorem.loophole = Loophole::Rounding;
  if (predicts(options.tie)) theorem.loophole = Loophole::Ties;

  const bool batch = options.order == OrderKind::Batch;
  const std::string steps = batch ? "N " : "";
  const std::string twice = options.rule == Rule::Difference ? "2" : "";
  theorem.bound = options.margin > 0 ? "(" + steps + "R² + 2δ/η)/γ²" : steps + "(R/γ)²";
  theorem.leastAlignment = twice + "k η γ";
  if (!batch) theorem.greatestNorm = options.margin > 0 ? "√(k (η² R² + 2η δ))" : twice + "η R √k";
  return theorem;
}

/// Each of T steps raises ŵ·ŵ_opt by at least ηγ, and ‖ŵ‖² by at most η²R² + 2ηδ. A batch of m ≤ N
/// steps raises ‖ŵ‖² by at most η²m²R² + 2ηmδ. So T ≤ (N R² + 2δ/η) / γ², with N = 1 unless there
/// are batches, and no run has more updates than steps.
std::optional<double> updateBound(const Separator& separator, const Options& options,
                                  Index points) {
  if (obstacleTo(options, false)) return std::nullopt;
  const double steps = options.order == OrderKind::Batch ? points : 1;
  if (options.margin == 0) return steps * separator.bound;
  const double forMargin =
      2 * options.margin / options.rate() / separator.margin / separator.margin;
  return (steps * separator.bound + forMargin) * (1 + 4 * epsilon);
}

NovikoffLimits novikoffLimits(const Separator& separator, const Options& options, double k) {
  const double eta = options.rate();
  const double growth = std::hypot(eta * separator.radius, std::sqrt(2 * eta * options.margin));
  return {k * eta * separator.margin, std::sqrt(k) * growth};
}

}  // namespace perceptron
