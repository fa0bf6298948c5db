#include "homework/slip.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "numeric/decimal.hpp"
#include "run/state.hpp"

namespace perceptron {
namespace {

/// Some numbers as the student gave them, and as they are on either side of the update.
struct Numbers {
  std::span<const double> given;
  std::span<const double> before;
  std::span<const double> after;

  double step(std::size_t j) const { return difference(after[j], before[j]); }

  /// The first entry that is not `old` times its old value, plus `steps` times its step.
  std::optional<std::size_t> firstUnlike(double old, double steps) const {
    for (std::size_t j = 0; j < after.size(); ++j) {
      // The page cuts a long number at its fifth decimal, and one that stays is copied from there.
      const double scale = step(j) == 0 ? 1e-3 : step(j);
      const double value = old * before[j] + steps * step(j);
      if (j >= given.size() || !agrees(given[j], value, scale)) return j;
    }
    return std::nullopt;
  }

  bool areRight() const { return !firstUnlike(1, 1); }

  Slip slip(const Options& options) const {
    if (!firstUnlike(1, 0)) return Slip::Unchanged;
    if (!firstUnlike(1, -1)) return Slip::Sign;
    if (!firstUnlike(1, 1 / options.eta)) return Slip::NoEta;
    if (options.rule == Rule::Difference && !firstUnlike(1, 0.5)) return Slip::HalfStep;
    return firstUnlike(0, 1) ? Slip::Entry : Slip::StepOnly;
  }
};

}  // namespace

Parameters parametersOf(Run& run) {
  const Hyperplane weights = run.form().classifier()->weights().front();
  if (run.options().form == FormKind::Primal) return {weights.w, weights.b};
  std::vector<double> alpha(run.data().size());
  const auto [points, values] = alphaOf(run);
  for (std::size_t k = 0; k < points.size(); ++k) alpha[points[k]] = values[k];
  return {alpha, weights.b};
}

double difference(double one, double other) {
  return (Decimal(one) - Decimal(other)).toDouble();
}

bool agrees(double given, double right, double scale) {
  const double lastBits = 1e-12 * std::max(std::abs(right), std::abs(scale));
  const bool isShort = std::abs(right - std::round(right * 1e6) / 1e6) <= lastBits;
  return std::abs(given - right) <= (isShort ? 0 : std::abs(scale) / 100) + lastBits;
}

Judgement judgeUpdate(const Parameters& given, const Parameters& before, const Parameters& after,
                      const Options& options) {
  const Numbers vector{given.vector, before.vector, after.vector};
  if (const std::optional<std::size_t> entry = vector.firstUnlike(1, 1)) {
    const Slip slip = vector.slip(options);
    const bool strays =
        slip == Slip::Entry && options.form == FormKind::Dual && vector.step(*entry) == 0;
    return {strays ? Slip::OtherAlpha : slip, entry};
  }
  const Numbers b{{&given.b, 1}, {&before.b, 1}, {&after.b, 1}};
  if (options.learnsBias() && !b.areRight()) return {b.slip(options)};
  return {};
}

}  // namespace perceptron
