#include "homework/practice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "base/error.hpp"
#include "exact/gram_entries.hpp"
#include "numeric/decimal.hpp"
#include "run/state.hpp"

namespace perceptron {
namespace {

Parameters parametersOf(Run& run) {
  const Hyperplane weights = run.form().classifier()->weights().front();
  if (run.options().form == FormKind::Primal) return {weights.w, weights.b};
  std::vector<double> alpha(run.data().size());
  const auto [points, values] = alphaOf(run);
  for (std::size_t k = 0; k < points.size(); ++k) alpha[points[k]] = values[k];
  return {alpha, weights.b};
}

/// In decimals, so that 0.3 − 0.2 is 0.1.
double difference(double one, double other) {
  return (Decimal(one) - Decimal(other)).toDouble();
}

/// A number that can be written out must be right, but for a double's last bits. One with more
/// than six decimals, such as a third, may be off by a hundredth of `scale`.
bool agrees(double given, double right, double scale) {
  const double lastBits = 1e-12 * std::max(std::abs(right), std::abs(scale));
  const bool isShort = std::abs(right - std::round(right * 1e6) / 1e6) <= lastBits;
  return std::abs(given - right) <= (isShort ? 0 : std::abs(scale) / 100) + lastBits;
}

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

Visit stepOrThrow(std::optional<Visit> visit) {
  if (!visit) throw Error("run-over");
  return *visit;
}

}  // namespace

Judgement judgeAttempt(Run& run, const Attempt& attempt, bool keepsOrder) {
  const Options& options = run.options();
  const bool chooses = options.order != OrderKind::Batch;
  if (chooses && (attempt.point >= run.data().size() || !run.form().isMistake(attempt.point))) {
    return {Slip::NotMistake};
  }

  const Parameters before = parametersOf(run);
  const Index turn = stepOrThrow(run.step()).point;
  const bool inTurn = !chooses || attempt.point == turn;
  if (!inTurn) {
    if (keepsOrder) return {.slip = Slip::OutOfTurn, .inTurn = false};
    run.moveTo(run.updates() - 1);
    stepOrThrow(run.step(attempt.point));
  }
  const Parameters after = parametersOf(run);

  const Numbers vector{attempt.after.vector, before.vector, after.vector};
  if (const std::optional<std::size_t> entry = vector.firstUnlike(1, 1)) {
    const Slip slip = vector.slip(options);
    const bool strays =
        slip == Slip::Entry && options.form == FormKind::Dual && vector.step(*entry) == 0;
    return {strays ? Slip::OtherAlpha : slip, entry, inTurn};
  }
  const Numbers b{{&attempt.after.b, 1}, {&before.b, 1}, {&after.b, 1}};
  if (options.learnsBias() && !b.areRight()) return {.slip = b.slip(options), .inTurn = inTurn};
  return {.slip = std::nullopt, .inTurn = inTurn};
}

NextUpdate nextUpdate(Run& run) {
  const Parameters before = parametersOf(run);
  NextUpdate next;
  const Visit visit = stepOrThrow(run.step());
  for (const Mistake mistake : visit.mistakes) next.points.push_back(mistake.point);
  next.step = parametersOf(run);
  std::ranges::transform(next.step.vector, before.vector, next.step.vector.begin(), difference);
  next.step.b = difference(next.step.b, before.b);
  return next;
}

std::optional<std::size_t> firstWrongInGram(const Run& run, const std::vector<double>& given) {
  std::vector<Index> all(run.data().size());
  std::iota(all.begin(), all.end(), 0);
  const std::vector<double> right = gramEntries(run.data(), run.options().kernel, all, all);
  for (std::size_t k = 0; k < right.size(); ++k) {
    const double scale = std::max(std::abs(right[k]), 0.1);
    if (k >= given.size() || !agrees(given[k], right[k], scale)) return k;
  }
  return std::nullopt;
}

}  // namespace perceptron
