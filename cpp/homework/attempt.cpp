#include "homework/attempt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithm/perceptron.hpp"

namespace perceptron::homework {
namespace {

constexpr std::uint64_t workOfASlice = 50'000;

}  // namespace

Attempt::Attempt(const Question& question, const Reading& reading, const Evidence& evidence,
                 const Hypothesis& hypothesis, Forks& forks, Terms terms)
    : reading_(reading),
      evidence_(evidence),
      hypothesis_(hypothesis),
      terms_(terms),
      program_(programOf(hypothesis, question.dataFor(hypothesis), forks)),
      printout_(printoutOf(hypothesis, *program_)),
      order_(hypothesis.options, program_->data().size()),
      last_{{}, order_.cursor()},
      work_(3000 + 4 * program_->data().storedValues().size()) {
  if (hypothesis.followsLog()) logOrder_.emplace(reading.rows, hypothesis, *program_, *printout_);
  const bool byPasses = hypothesis.picking == Picking::ByPasses;
  for (const Timing& timing : timingsFor(reading.rows)) {
    if (!logOrder_ || byPasses == (timing.cadence == Cadence::Pass))
      followers_.emplace_back(reading.rows, timing);
  }
  if (hypothesis.isOnScreen() && !logOrder_ && reading.rows.size() > 1 && evidence.hasWeights) {
    followers_.emplace_back(reading.rows, Timing{Cadence::Update, Timing::Spacing::Any, 0});
  }
}

std::uint64_t Attempt::advance() {
  const bool converged =
      logOrder_ ? train(*program_, *logOrder_, *this) : train(*program_, order_, *this);
  if (converged) see(nullptr, true);
  return std::exchange(work_, 0);
}

bool Attempt::endsBefore(const Choice& choice) {
  const Options& options = hypothesis_.options;
  if (updates() == options.maxUpdates) return true;
  // An order of the student's own has no passes, and no list.
  if (logOrder_) return program_->stopsBefore(choice);
  if (options.maxPasses && choice.after.passes > *options.maxPasses) return true;
  const bool leavesList =
      options.order == OrderKind::List &&
      (updates() == options.order.list.size() || !program_->isMistake(choice.mistakes[0].point));
  return leavesList || program_->stopsBefore(choice);
}

bool Attempt::permits(const Choice& choice) {
  if (work_ >= workOfASlice && updates() > 0) return false;
  see(endsBefore(choice) ? nullptr : &choice, false);
  over_ = over_ || !isWorthGoingOn();
  return !over_;
}

void Attempt::notice(const Choice& choice) {
  const Dataset& data = program_->data();
  const bool scans = !logOrder_ && order_.passes().scans() && !hypothesis_.has(Fault::IntegerGram);
  const std::uint64_t visits = scans ? choice.after.visits - last_.after.visits : data.size();
  // The engine's forms test several points at once.
  const std::uint64_t testing =
      visits * (data.dimensions() + 4) / (hypothesis_.faults.empty() ? 4 : 1);
  work_ += 100 + 10 * data.dimensions() + testing + reading_.result.weights.alpha.size();

  last_ = choice;
  printout_->refresh();
  if (logOrder_) picks_.push_back(choice.mistakes[0].point);
}

void Attempt::see(const Choice* next, bool converged) {
  ended_ = over_ = next == nullptr;
  const bool inTurn = !logOrder_ && order_.passes().scans();
  const Moment moment{*printout_, program_->data(), inTurn ? &order_.passes() : nullptr, last_,
                      next};
  for (Follower& follower : followers_) {
    if (!follower.difference() || hypothesis_.isOnScreen()) follow(follower, moment);
    if (follower.isDone() && !follower.difference()) settle(follower, moment, converged);
  }
}

void Attempt::follow(Follower& follower, const Moment& moment) {
  const bool agreed = !follower.difference();
  follower.see(moment);
  if (!agreed || !follower.difference() || betterEta_ || hypothesis_.hasReadEta) return;
  // Only the first weights that have moved can show a scale. A faulty b need not share it.
  const std::size_t row = follower.difference()->row;
  PrintedWeights weights = reading_.rows[row].weights;
  if (!weights.w.empty() && !hypothesis_.faults.empty()) weights.b.reset();
  if (row < 2 || updates() <= 2) betterEta_ = printout_->etaFor(weights);
}

bool Attempt::agreesOnUpdates() const {
  const Result& result = reading_.result;
  if (result.updates && *result.updates != static_cast<double>(updates())) return false;
  return !result.lastPoint || std::ranges::any_of(last_.mistakes, [&](Mistake mistake) {
    return *result.lastPoint == mistake.point || *result.lastPoint == mistake.point + 1;
  });
}

/// A program may count the last, clean pass or not, and may leave it once every point has passed.
bool Attempt::agreesOnIterations(const Moment& moment) const {
  // A log of updates in the program's own order does not show its visits or its passes.
  if (logOrder_ && hypothesis_.picking != Picking::ByPasses && !hypothesis_.isOnScreen())
    return true;
  const Cursor& now = last_.after;
  const auto isPasses = [&](double count) {
    return count == static_cast<double>(now.passes) || count == static_cast<double>(now.passes + 1);
  };
  const auto isVisits = [&](double count) {
    if (!moment.passes) return false;
    const double extra = count - static_cast<double>(now.visits);
    const auto rest = static_cast<double>(moment.passes->endOfPass(now).visits - now.visits);
    const double length = moment.passes->length();
    return extra == 0 || extra == rest || extra == length || extra == rest + length;
  };
  const auto& [weights, count, iterations, passes, lastPoint, converged] = reading_.result;
  return (!passes || isPasses(*passes)) &&
         (!iterations || *iterations == static_cast<double>(now.updates) || isPasses(*iterations) ||
          isVisits(*iterations));
}

/// A log shows its scale sooner. The end of a run says more than any moment before it.
void Attempt::readEtaOffResult(bool isWhole) {
  if (!hypothesis_.scalesWithEta() || reading_.rows.size() > 1) return;
  if (!isWhole && (betterEta_ || !evidence_.isDistinctive())) return;
  if (const auto eta = printout_->etaFor(reading_.result.weights)) betterEta_ = eta;
}

/// The log has been followed to its end, and the run may now give the result.
void Attempt::settle(const Follower& follower, const Moment& moment, bool converged) {
  const Result& result = reading_.result;
  std::optional<Fit>& kept = follower.allowsGaps() ? fitButForGaps_ : fit_;
  const bool isWhole = ended_ || (program_->mayBeStopped() && evidence_.hasWeights);
  // With no result, the answer ends where its log does.
  if (kept && (kept->isWhole || !isWhole || result.empty())) return;
  // Every run passes through every count, and short weights turn up in many.
  const bool isTelling = !reading_.rows.empty() || result.empty() ||
                         (updates() > 0 && evidence_.hasWeights &&
                          (evidence_.isDistinctive() || hypothesis_.isOnScreen()));
  if ((!isWhole && !isTelling) || !agreesOnUpdates()) return;

  // The pocket's weights and the average are held against the result once the run is over.
  const bool isOfKept = hypothesis_.keepsOthers() && !result.weights.empty();
  if (isOfKept ? !isWhole : !printout_->agrees(result.weights)) {
    readEtaOffResult(isWhole);
    return;
  }
  if (agreesOnIterations(moment)) {
    kept = Fit{updates(), isWhole, converged, follower.alignment(), program_->state()};
  } else if (evidence_.hasWeights && !follower.allowsGaps() &&
             (isWhole || !result.weights.empty())) {
    fitsButForCount_ = true;
  }
}

bool Attempt::isWorthGoingOn() const {
  const Result& result = reading_.result;
  if (fit_ && (fit_->isWhole || result.empty())) return false;
  const bool isPatient = updates() < terms_.patience;
  const bool wantsResult =
      result.updates ? static_cast<double>(updates()) < *result.updates : isPatient;
  return std::ranges::any_of(followers_, [&](const Follower& follower) {
    if (follower.difference())
      return hypothesis_.isOnScreen() && !follower.isDone() && !follower.isSearching() && isPatient;
    if (!follower.isDone()) return isPatient || !follower.isSearching();
    if (follower.allowsGaps() && result.empty()) return false;
    return wantsResult || (terms_.goesOn && isPatient);
  });
}

const Follower& Attempt::bestFollower() const {
  const auto merit = [](const Follower& follower) {
    return follower.allowsGaps() ? 0 : follower.rowsThatAgree();
  };
  return *std::ranges::max_element(followers_, {}, merit);
}

double Attempt::distance() const {
  const auto made = static_cast<double>(updates());
  const double given = reading_.result.updates.value_or(made);
  return printout_->distance(reading_.result.weights) + std::abs(made - given) / (made + given + 1);
}

}  // namespace perceptron::homework
