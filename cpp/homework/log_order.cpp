#include "homework/log_order.hpp"

#include <algorithm>
#include <utility>

#include "homework/any_order.hpp"

namespace perceptron::homework {

LogOrder::LogOrder(std::span<const Row> rows, const Hypothesis& hypothesis, const Program& program,
                   const Printout& printout)
    : rows_(rows),
      hypothesis_(hypothesis),
      program_(program),
      printout_(printout),
      beginsAtStart_(hypothesis.picking != Picking::ByVisits && isOld(rows[0])) {}

bool LogOrder::isOld(const Row& row) const {
  return !row.weights.empty() && printout_.agrees(row.weights);
}

const Choice& LogOrder::choose(Form& form) {
  if (chosen_) return choice_;
  chosen_ = true;
  Cursor& after = choice_.after;
  if (plan_.empty()) {
    while (row_ < rows_.size() && isOld(rows_[row_])) ++row_;
    plan_ = planFor(form);
    // Each row is a visit, or a pass, whether or not it has an update.
    after.visits = std::max<std::uint64_t>(after.visits + 1, beginsAtStart_ ? row_ : row_ + 1);
  }
  ++after.updates;
  after.passes = hypothesis_.picking == Picking::ByPasses ? after.visits : after.updates;
  choice_.mistakes.clear();
  if (!plan_.empty()) choice_.mistakes.push_back({plan_.back()});
  return choice_;
}

void LogOrder::moveOn() {
  chosen_ = false;
  plan_.pop_back();
  if (plan_.empty()) row_ = std::min(row_ + 1, rows_.size());
}

std::vector<Index> LogOrder::planFor(Form& form) const {
  const std::vector<Mistake> mistakes = form.listMistakes();
  if (mistakes.empty()) return {};
  if (row_ == rows_.size()) return {mistakes[0].point};
  const Row& row = rows_[row_];
  if (hypothesis_.picking == Picking::ByPasses) {
    if (std::vector<Index> pass = passTo(row); !pass.empty()) return pass;
  }
  // Rows that begin with a point and the initial weights name each point a row early.
  const bool isLate = beginsAtStart_ && rows_[0].point;
  const std::optional<Index>& named = rows_[isLate && row_ > 0 ? row_ - 1 : row_].point;
  const auto unlikeliness = [&](Mistake mistake) {
    return std::pair(mistake.point != named, misfit(row.weights, mistake.point));
  };
  return {std::ranges::min(mistakes, {}, unlikeliness).point};
}

std::vector<Index> LogOrder::passTo(const Row& row) const {
  Program trial(program_.data(), program_.options());
  trial.resume(program_.state());
  Printout printout(trial, hypothesis_.printing);
  const auto givesRow = [&] {
    printout.refresh();
    return printout.agrees(row.weights);
  };
  const Picks picks = picksThatLeadTo(givesRow, trial, Repeats::NotInOnePass);
  if (!picks.points) return {};
  return {picks.points->rbegin(), picks.points->rend()};
}

/// How far the row is from an update on this point. The first update may be under any η.
double LogOrder::misfit(const PrintedWeights& weights, Index point) const {
  const Program::State& state = program_.state();
  const double step = state.primal.eta * program_.data().y(point);
  double moved = 0;
  double expected = 0;
  double product = 0;
  const auto add = [&](const Claim& claim, double now, double change) {
    moved += (claim.value - now) * (claim.value - now);
    expected += change * change;
    product += (claim.value - now) * change;
  };
  for (std::size_t j = 0; j < weights.w.size(); ++j) {
    add(weights.w[j], state.primal.w[j], step * program_.data().x(point)[j]);
  }
  if (!weights.alpha.empty()) add(weights.alpha[point], state.alpha(point), state.primal.eta);
  if (weights.b && state.primal.learnsBias) add(*weights.b, state.primal.b, step);

  const double misfit = expected - 2 * product;
  if (state.updates > 0 || product <= 0) return misfit;
  return -product * product / expected + 1e-6 * (moved + misfit);
}

}  // namespace perceptron::homework
