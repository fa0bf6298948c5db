#include "homework/practice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "exact/gram_entries.hpp"

namespace perceptron {
namespace {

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
  Judgement judgement = judgeUpdate(attempt.after, before, parametersOf(run), options);
  judgement.inTurn = inTurn;
  return judgement;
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
