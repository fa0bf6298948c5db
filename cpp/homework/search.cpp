#include "homework/search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithm/perceptron.hpp"
#include "homework/any_order.hpp"
#include "homework/last_weights.hpp"
#include "run/kept.hpp"
#include "run/run.hpp"

namespace perceptron::homework {
namespace {

/// For all the searches of one answer, in the units of a Budget.
constexpr std::uint64_t mostWork = 1'000'000'000;
constexpr std::size_t mostMatches = 6;

/// The student's own picks become a list, which the engine can run again.
Hypothesis replayable(Hypothesis hypothesis, const Attempt& attempt, std::size_t updates) {
  if (!hypothesis.followsLog()) return hypothesis;
  std::vector<Index> picks = attempt.picks();
  picks.resize(std::min(updates, picks.size()));
  hypothesis.options.order = std::move(picks);
  hypothesis.options.start = 0;
  return hypothesis;
}

/// Writes down the first updates of a run, as a log with a row for each.
struct Recorder {
  bool permits(const Choice& /*choice*/) const { return rows.size() < updates; }
  void notice(const Choice& /*choice*/) {
    printout.refresh();
    rows.emplace_back().weights = printout.all();
  }

  Printout& printout;
  std::size_t updates;
  std::vector<Row>& rows;
};

}  // namespace

Task finish(Run& run) {
  constexpr std::uint64_t slice = 50'000;
  for (Budget budget(slice); !run.seek(Run::end, budget); budget = Budget(slice)) co_yield slice;
}

Search::Search(const Question& question, const Reading& reading, std::uint64_t& work)
    : question_(question),
      reading_(reading),
      fromFirstRow_(fromFirstRow(reading)),
      work_(work),
      evidence_(reading),
      candidates_(question, reading, evidence_),
      wrongEntry_(firstWrongEntry(reading.gram, question.data(), question.shown().kernel, false)),
      cutGramFits_(!firstWrongEntry(reading.gram, question.data(), question.shown().kernel, true)) {
}

Task Search::tryUpTo(Cost most) {
  while (true) {
    // Past a match, only what is nearly as simple is worth a mention.
    if (!matches_.empty()) most = std::min(most, matches_[0].rank + small);
    std::optional<Hypothesis> hypothesis = candidates_.next(most);
    if (!hypothesis) co_return;
    if (work_ > mostWork && !hypothesis->isOnScreen()) break;
    // A log that begins as the run on screen does has no other start.
    const bool isIdle = hypothesis->start != Start::ByOptions && onScreen_.difference &&
                        onScreen_.difference->row > 0;
    if (!isIdle && !isCovered(*hypothesis, true)) co_yield tryOut(std::move(*hypothesis));
  }
  exhausted_ = true;
}

Task Search::run(Attempt& attempt, std::uint64_t until) {
  do {
    const std::uint64_t done = attempt.advance();
    work_ += done;
    co_yield done;
  } while (!attempt.isOver() && work_ < until);
}

Attempt Search::attemptAt(const Hypothesis& hypothesis, Forks& forks) const {
  const Reading& reading = hypothesis.start == Start::Joined ? fromFirstRow_ : reading_;
  return {question_, reading, evidence_, hypothesis, forks, termsFor(hypothesis)};
}

Task Search::tryOut(Hypothesis hypothesis) {
  Printing& printing = hypothesis.printing;
  printing.exactInBinary = isExactInBinary(question_.dataFor(hypothesis), hypothesis.options);
  if (hypothesis.start != Start::ByOptions) {
    // Digits as coarse as a step would bear any run out, and are more likely exact.
    const auto widen = [&](const Claim& claim) {
      printing.startSlack = std::max(printing.startSlack, claim.slack);
    };
    reading_.rows[0].weights.forEach(widen);
    printing.startSlack = std::min(printing.startSlack, hypothesis.options.rate() / 20);
  }
  if (hypothesis.picking == Picking::ByResult && !findPicks(hypothesis)) co_return;
  const std::uint64_t until = work_ + (hypothesis.isOnScreen() ? mostWork / 4 : mostWork / 8);
  std::optional<Hypothesis> rescaled;
  Forks forks;
  bool isOpen = true;
  while (isOpen && work_ < until) {
    Attempt attempt = attemptAt(hypothesis, forks);
    co_yield run(attempt, until);
    co_yield review(hypothesis, attempt);
    if (attempt.betterEta() && !rescaled)
      rescaled = candidates_.rescaled(hypothesis, *attempt.betterEta());
    isOpen = !attempt.isOver() ||
             (!isCovered(hypothesis, !reading_.result.empty()) && forks.backtrack());
  }
  exhausted_ = exhausted_ || isOpen;
  if (rescaled && !isCovered(*rescaled, true)) co_yield tryOut(std::move(*rescaled));
}

bool Search::findPicks(Hypothesis& hypothesis) {
  // Any order ends on weights that separate the data.
  const std::optional<LastWeights> last =
      lastWeightsOf(question_, reading_, {question_.shown()}, {});
  if (last && evidence_.hasB && last->mistakes > 0 && !evidence_.hasFractions) return false;
  Program program(question_.data(), hypothesis.options);
  Printout printout(program, hypothesis.printing);
  const auto givesResult = [&, &result = reading_.result] {
    const auto updates = static_cast<double>(program.state().updates);
    printout.refresh();
    return result.updates.value_or(updates) == updates && printout.agrees(result.weights) &&
           program.listMistakes().empty();
  };
  Picks picks = picksThatLeadTo(givesResult, program, Repeats::Allowed);
  work_ += picks.work;
  if (!picks.points) {
    exhausted_ = exhausted_ || picks.exhausted;
    return false;
  }
  hypothesis.options.order = std::move(*picks.points);
  hypothesis.options.start = 0;
  return true;
}

Attempt::Terms Search::termsFor(const Hypothesis& hypothesis) const {
  const bool goesOn = hypothesis.faults.empty() && hypothesis.cost <= small;
  if (hypothesis.isOnScreen()) return {std::numeric_limits<std::size_t>::max(), goesOn};
  // A log rules out all but a few runs, so those can be followed far.
  if (reading_.rows.size() > 2) return {100'000, goesOn};
  // Large weights took many updates.
  const double longestStep =
      hypothesis.options.rate() * std::max(std::ranges::max(question_.data().reach()), 1.0);
  const std::optional<Claim>& b = reading_.result.weights.b;
  const double least =
      b ? std::abs(b->value) / hypothesis.options.rate() : evidence_.largest / longestStep;
  const double needed = evidence_.isDistinctive() ? std::min(least, 1e4) : 0;
  return {4 * screenUpdates_.value_or(500) + 60 + 2 * static_cast<std::size_t>(needed), goesOn};
}

Task Search::review(const Hypothesis& hypothesis, const Attempt& attempt) {
  const bool gramFits = hypothesis.has(Fault::IntegerGram) ? cutGramFits_ : !wrongEntry_;
  const std::optional<Fit>& fit = attempt.fit();
  bool fits = fit && gramFits;
  if (fits) {
    const Hypothesis run = replayable(hypothesis, attempt, fit->updates);
    if (run.keepsOthers()) co_yield compareKept(run, fit->state, fits);
    if (fits && showsSteps(run)) accept(run, *fit);
  }
  if (!hypothesis.faults.empty()) co_return;
  Approach approach = approachOf(hypothesis, attempt);
  if (hypothesis.isOnScreen()) {
    if (attempt.hasEnded() && !screenUpdates_) screenUpdates_ = attempt.updates();
    if (attempt.fitsButForGaps() && gramFits && !nearMiss_) nearMiss_ = Doubt::Gaps;
    if (attempt.fitsButForCount() && gramFits) nearMiss_ = Doubt::Count;
    if (fits && !showsSteps(hypothesis)) nearMiss_ = Doubt::Digits;
    if (approach.merit > onScreen_.merit) onScreen_ = approach;
  }
  if (approach.merit > closest_.merit) closest_ = std::move(approach);
}

/// Holds the result against the pocket's weights or the average, which the engine's run has.
Task Search::compareKept(const Hypothesis& hypothesis, Program::State state, bool& agrees) const {
  if (reading_.result.weights.empty()) co_return;
  const Dataset& data = question_.dataFor(hypothesis);
  Options options = hypothesis.options;
  options.lift = {};
  options.standardize = false;
  Run run(data, options);
  co_yield finish(run);
  const Hyperplane kept = keptClassifier(run)->weights().front();
  state.primal.w = kept.w;
  state.primal.b = kept.b;

  Program program(data, options);
  program.resume(state);
  Printout printout(program, hypothesis.printing);
  printout.refresh();
  agrees = printout.agrees(reading_.result.weights);
}

/// Whether the digits are fine enough for an update to change them.
bool Search::showsSteps(const Hypothesis& hypothesis) const {
  const std::span<const double> reach = question_.dataFor(hypothesis).reach();
  const auto resolves = [&](const Claim& claim, double stride) {
    return stride > 0 && 2 * claim.slack <= 1.001 * hypothesis.options.rate() * stride;
  };
  const auto showsStep = [&](const PrintedWeights& weights) {
    for (std::size_t j = 0; j < weights.w.size(); ++j) {
      if (resolves(weights.w[j], reach[j])) return true;
    }
    return std::ranges::any_of(weights.alpha, [&](const Claim& a) { return resolves(a, 1); }) ||
           (!evidence_.hasW && weights.b && resolves(*weights.b, 1));
  };
  return !evidence_.hasWeights || showsStep(reading_.result.weights) ||
         std::ranges::any_of(reading_.rows, showsStep, &Row::weights);
}

Approach Search::approachOf(const Hypothesis& hypothesis, const Attempt& attempt) const {
  const Follower& follower = attempt.bestFollower();
  const std::optional<Difference>& difference = follower.difference();
  const std::size_t updates = difference ? difference->update : attempt.updates();
  Approach approach{replayable(hypothesis, attempt, updates), updates, difference,
                    follower.alignment(), follower.rowsThatAgree()};

  const auto cost = static_cast<double>(hypothesis.cost);
  if (!reading_.rows.empty()) {
    // Another convention must explain two more rows, or the point that the wrong row names.
    const bool hasRightPoint = difference && difference->hasRightPoint;
    approach.merit = small * static_cast<double>(follower.rowsBeforeDifference()) +
                     (hasRightPoint ? large - 2 : 0) + (difference ? 0 : large) - 1.5 * cost -
                     attempt.distance() / 4;
  } else if (hypothesis.isOnScreen() || (attempt.hasEnded() && hypothesis.cost <= small)) {
    approach.merit = -attempt.distance() * (1 + cost / 2);
  }
  return approach;
}

/// Whether a match has been found with only some of its departures.
bool Search::isCovered(const Hypothesis& hypothesis, bool byWholeRunsOnly) const {
  return std::ranges::any_of(found_, [&](const Match& match) {
    return (match.fit.isWhole || !byWholeRunsOnly) && hypothesis.includes(match.hypothesis);
  });
}

bool Search::hasOwnStart(const Hypothesis& hypothesis) const {
  return hypothesis.start != Start::ByOptions || hypothesis.options.b0 != question_.shown().b0;
}

/// A fault is named only on evidence that no correct program would leave by accident.
bool Search::couldBeChance(const Hypothesis& hypothesis, const Fit& fit) const {
  if (hypothesis.has(Fault::IntegerGram) && !reading_.gram.empty()) return false;
  if (reading_.rows.size() > 1) {
    // Whatever was taken from the log is no evidence.
    const bool isFitted =
        hypothesis.followsLog() || hypothesis.hasReadEta || hasOwnStart(hypothesis);
    const bool moves = evidence_.lastRepeats + 1 < reading_.rows.size();
    return isFitted && (fit.updates < 3 || !moves);
  }
  if (hasOwnStart(hypothesis)) return true;
  // Faulty and correct runs pass through many of the same short weights.
  return Evidence({.result = reading_.result}).digits < 6 && reading_.result.updates != 0 &&
         !hypothesis.has(Fault::SparseIntercept) && !hypothesis.has(Fault::StopsOnSameWeights);
}

/// Whether the run would fit nearly any answer of this kind.
bool Search::explainsNothing(const Hypothesis& hypothesis, const Fit& fit) const {
  if (hypothesis.isOnScreen()) return false;
  if (hypothesis.accuses() && couldBeChance(hypothesis, fit)) return true;
  // A dual printout of a primal fault is no program that anyone writes.
  if (hypothesis.faults.size() > 1 && !hypothesis.faults[0]->isOfDualForm &&
      !hypothesis.has(Fault::Rounding))
    return true;
  // The fault did nothing, or the initial weights are simply those of the answer.
  if (hypothesis.has(Fault::StopsOnSameWeights) && (fit.converged || !fit.isWhole)) return true;
  if (hypothesis.faults.empty() && fit.updates == 0 && !reading_.rows.empty()) return true;
  if (fit.isWhole) return false;
  if (hasOwnStart(hypothesis) && fit.updates < 2) return true;
  // In an order of its own, a program that has stopped learning could always be about to.
  const std::size_t round = fit.alignment.cadence == Cadence::Pass ? 1 : question_.data().size();
  if (hypothesis.followsLog() && hypothesis.faults.empty() && evidence_.lastRepeats >= round)
    return true;
  // Any long run can be cut off at the student's count.
  const Result& result = reading_.result;
  if (!result.empty() && result.weights.empty() && !onScreen_.difference) return true;
  // Runs under like conventions pass through many of the same weights.
  return reading_.rows.empty() && hypothesis.faults.empty() && hypothesis.cost > large;
}

void Search::accept(Hypothesis hypothesis, const Fit& fit) {
  if (isCovered(hypothesis, fit.isWhole) || explainsNothing(hypothesis, fit)) return;
  // Logs are often cut short. Weights alone are more likely the end of some other run.
  const Cost stoppingEarly = reading_.rows.empty() ? small + slight : small - 1;
  // To stop short and say that it has converged is a fault too, and any with a name comes first.
  const bool stopsFalsely = !fit.isWhole && reading_.result.converged;
  const Cost rank = hypothesis.cost + (fit.isWhole ? 0 : stoppingEarly) +
                    (hypothesis.accuses() ? accusation : 0) + (stopsFalsely ? 2 * accusation : 0);
  const Match& match = found_.emplace_back(Match{std::move(hypothesis), fit, rank});

  const auto alike = std::ranges::find_if(matches_, [&](const Match& other) {
    return other.fit.state.fingerprint == fit.state.fingerprint &&
           other.fit.isWhole == fit.isWhole &&
           std::ranges::equal(other.hypothesis.faults, match.hypothesis.faults, {},
                              &FaultPiece::name, &FaultPiece::name);
  });
  if (alike != matches_.end() && alike->rank <= rank) return;
  if (alike != matches_.end()) matches_.erase(alike);
  matches_.insert(std::ranges::upper_bound(matches_, rank, {}, &Match::rank), match);
  if (matches_.size() > mostMatches) matches_.pop_back();
}

Task Search::locate(const Match& faulty) {
  constexpr std::size_t mostRows = 2000;
  const Hypothesis& hypothesis = faulty.hypothesis;
  Hypothesis right{.options = question_.shown()};
  if (hypothesis.followsLog() || hypothesis.start != Start::ByOptions || !hypothesis.accuses()) {
    right = hypothesis;
    right.faults.clear();
    right.options.arithmetic = question_.shown().arithmetic;
    if (right.followsLog()) right.options.order = OrderKind::Cyclic;
  }
  Forks forks;
  Attempt attempt = attemptAt(right, forks);
  co_yield run(attempt, work_ + (mostWork / 8));
  closest_ = approachOf(right, attempt);
  const bool hasUpdates = closest_.alignment.cadence != Cadence::Pass &&
                          faulty.fit.alignment.cadence == Cadence::Update;
  if (hasUpdates || !closest_.difference || !hypothesis.accuses() || right.followsLog()) co_return;

  // The log does not show each update, but the faulty program can print them.
  const std::unique_ptr<Program> program =
      programOf(hypothesis, question_.dataFor(hypothesis), forks);
  const std::unique_ptr<Printout> printout = printoutOf(hypothesis, *program);
  Reading full;
  Order order(hypothesis.options, program->data().size());
  Recorder recorder{*printout, std::min(faulty.fit.updates, mostRows), full.rows};
  train(*program, order, recorder);
  Attempt again(question_, full, evidence_, right, forks, {mostRows});
  co_yield run(again, work_ + (mostWork / 8));
  const Follower& follower = again.bestFollower();
  if (follower.difference() && follower.alignment().cadence == Cadence::Update) {
    closest_.updates = closest_.difference->update = follower.difference()->update;
    closest_.alignment.cadence = Cadence::Update;
  }
}

}  // namespace perceptron::homework
