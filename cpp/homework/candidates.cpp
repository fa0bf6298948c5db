#include "homework/candidates.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace perceptron::homework {
namespace {

Cost highestCostFor(const Reading& reading, const Evidence& evidence) {
  if (reading.rows.size() > 1) return 4 * small + slight;
  return evidence.hasWeights ? 4 * small + 1 : large + slight;
}

bool isUsual(double eta) {
  constexpr std::array others{0.025, 0.125, 0.15, 0.25, 0.75, 1.5, 2.0, 3.0, 4.0, 5.0, 10.0};

  return (eta <= 1 && eta >= 1e-6 && significantDigits(eta) < 10) ||
         std::ranges::find(others, eta) != others.end();
}

/// The usual few, and those of which the smallest move of b is one or two steps.
std::vector<double> etasFor(const Reading& reading) {
  std::vector<double> etas{1.0, 0.5, 0.1, 0.01};
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t row = 1; row < reading.rows.size(); ++row) {
    const std::optional<Claim>& before = reading.rows[row - 1].weights.b;
    const std::optional<Claim>& after = reading.rows[row].weights.b;
    const double move = before && after ? std::abs(after->value - before->value) : 0;
    if (move > 1e-9) least = std::min(least, move);
  }
  for (const double steps : {1, 2}) {
    const double eta = std::rint(least / steps * 1e6) / 1e6;
    if (eta > 0 && eta < 1e6 && std::ranges::count(etas, eta) == 0) etas.push_back(eta);
  }
  return etas;
}

}  // namespace

Candidates::Candidates(const Question& question, const Reading& reading, const Evidence& evidence)
    : question_(question),
      reading_(reading),
      evidence_(evidence),
      departures_(departuresFor(question, reading, evidence)),
      highestCost_(highestCostFor(reading, evidence)),
      etas_(etasFor(reading)),
      sets_(1) {
  for (std::size_t place = 0; place < departures_.size(); ++place) {
    if (departures_[place].cost == 0) sets_.push_back({{static_cast<std::uint16_t>(place)}});
  }
}

void Candidates::combine() {
  std::vector<Set> sets(1);
  for (std::size_t place = 0; place < departures_.size(); ++place) {
    const Departure& added = departures_[place];
    const auto excludes = [&](std::uint16_t other) {
      return departures_[other].aspect == added.aspect || departures_[other].standsAlone;
    };
    for (std::size_t k = 0, known = added.standsAlone ? 1 : sets.size(); k < known; ++k) {
      Set set{{},
              sets[k].cost + added.cost,
              sets[k].startsFromLog || added.startsFromLog,
              sets[k].accuses || added.accuses};
      if (set.cost > highestCost(set.startsFromLog) ||
          std::ranges::any_of(sets[k].departures, excludes))
        continue;
      set.departures = sets[k].departures;
      set.departures.push_back(static_cast<std::uint16_t>(place));
      sets.push_back(std::move(set));
    }
  }
  std::ranges::stable_sort(sets, {}, &Set::rank);
  // The free ones come first again, and have been taken.
  sets_ = std::move(sets);
  combined_ = true;
  if (!hypothesisOf({}).scalesWithEta()) addEtas({});
}

/// A start that the log gives is no guess, so it leaves as much room for other departures.
Cost Candidates::highestCost(bool startsFromLog) const {
  return highestCost_ + (startsFromLog ? fromTheLog : 0);
}

/// Where η changes the run and not only its scale, it cannot always be read off the answer.
void Candidates::addEtas(Set set) {
  set.cost += small;
  if (set.cost > highestCost(set.startsFromLog)) return;
  const bool isWhole = evidence_.hasWeights && !evidence_.hasFractions;
  for (const double eta : etas_) {
    if (eta == question_.shown().eta || (isWhole && eta < 0.5 && reading_.rows.empty())) continue;
    set.eta = eta;
    sets_.insert(std::ranges::upper_bound(sets_, set.rank(), {}, &Set::rank), set);
  }
}

Hypothesis Candidates::hypothesisOf(const Set& set) const {
  Hypothesis hypothesis{.options = question_.shown(),
                        .departures = set.departures,
                        .cost = set.cost,
                        .changesEta = set.eta.has_value()};
  for (const std::uint16_t place : set.departures) departures_[place].apply(hypothesis);
  hypothesis.options.eta = set.eta.value_or(hypothesis.options.eta);
  return hypothesis;
}

/// Free picks prove nothing where nearly any point counts as a mistake, or no w shows otherwise.
bool Candidates::explainsAnyPicks(const Hypothesis& hypothesis) const {
  const Options& shown = question_.shown();
  if (hypothesis.options.margin > shown.margin || hypothesis.has(Fault::ConstantPrediction))
    return true;
  return !evidence_.hasW &&
         (!hypothesis.faults.empty() || hypothesis.swapped || hypothesis.options.w0 != shown.w0);
}

/// With no log to rule runs out early, each is long and may match by chance. Everyday conventions
/// still combine freely.
bool Candidates::isFarFetched(const Hypothesis& hypothesis) const {
  const auto isEveryday = [&](std::uint16_t place) { return departures_[place].cost <= small + 1; };
  if (hypothesis.faults.empty() && std::ranges::all_of(hypothesis.departures, isEveryday))
    return false;
  if (evidence_.isWeak()) return hypothesis.cost > large + slight;
  return hypothesis.cost > 3 * small + (evidence_.isDistinctive() ? slight : 0);
}

/// From an unknown start ties hardly occur, and a step of 2η is only another η.
bool Candidates::isPlainLoop(const Hypothesis& hypothesis) const {
  const Options& options = hypothesis.options;
  const Options& shown = question_.shown();
  return options.rule <= shown.rule && options.margin <= shown.margin &&
         options.start <= shown.start && !hypothesis.printing.lateW &&
         !hypothesis.has(Fault::Rounding);
}

bool Candidates::makesSense(const Hypothesis& hypothesis) const {
  const Options& options = hypothesis.options;
  const auto holds = [&](const Conflict& conflict) { return conflict.holds(options); };
  if (std::ranges::any_of(conflicts, holds)) return false;
  const Options& shown = question_.shown();
  const bool picksFreely = hypothesis.picking != Picking::ByOptions;
  if (hypothesis.has(Fault::BatchUpdate) && (picksFreely || shown.order == OrderKind::Batch))
    return false;
  // Rounding has many runs of its own, and after the first update they cover the tie rules.
  const bool hasOtherTie = options.tie != shown.tie && reading_.rows.size() < 2;
  if (hypothesis.has(Fault::Rounding) &&
      (picksFreely || hasOtherTie || hypothesis.departures.size() > 2 ||
       hypothesis.cost > 3 * small))
    return false;
  if (hypothesis.faults.empty() && options.arithmetic != shown.arithmetic) return false;
  if (picksFreely && explainsAnyPicks(hypothesis)) return false;
  if (hypothesis.picking == Picking::ByPasses && !hypothesis.faults.empty()) return false;
  const bool startsFromLog = hypothesis.start != Start::ByOptions;
  if (!startsFromLog && reading_.rows.size() <= 1 && isFarFetched(hypothesis)) return false;
  // Only the engine's own runs have a pocket or an average.
  if (hypothesis.keepsOthers() && !reading_.result.weights.empty() &&
      (startsFromLog || !hypothesis.faults.empty()))
    return false;
  // Only a w that is worked out apart from the run can be late at the end of it.
  if (hypothesis.printing.lateW && reading_.rows.empty() && !hypothesis.has(Fault::WNotReset))
    return false;
  return std::ranges::all_of(hypothesis.faults, [&](const FaultPiece* fault) {
    return fault->matters(question_.dataFor(hypothesis), options, evidence_);
  });
}

std::optional<Hypothesis> Candidates::next(Cost most) {
  while (true) {
    if (taken_ == sets_.size() && !combined_ && most > 0) combine();
    if (taken_ == sets_.size() || sets_[taken_].rank() > most) return {};
    const Set set = sets_[taken_++];
    Hypothesis hypothesis = hypothesisOf(set);
    if (set.startsFromLog && !isPlainLoop(hypothesis)) continue;
    if (combined_ && !set.eta && !hypothesis.scalesWithEta()) addEtas(set);
    if (makesSense(hypothesis)) return hypothesis;
  }
}

std::optional<Hypothesis> Candidates::rescaled(Hypothesis hypothesis, double eta) const {
  // Some η fits any number or two. An odd one must explain more digits than it brings.
  const double brought = std::log10(1 + significantDigits(eta));
  const auto numbers = static_cast<double>(evidence_.numbers);
  const bool isProven = numbers >= 9 || (numbers >= 3 && evidence_.digits - numbers * brought >= 4);
  if (hypothesis.hasReadEta || eta == question_.shown().eta || !(isUsual(eta) || isProven))
    return {};
  hypothesis.options.eta = eta;
  hypothesis.cost += hypothesis.changesEta ? 0 : small;
  hypothesis.changesEta = hypothesis.hasReadEta = true;
  const Cost most = highestCost(hypothesis.start != Start::ByOptions);
  if (hypothesis.cost > most || !makesSense(hypothesis)) return {};
  return hypothesis;
}

}  // namespace perceptron::homework
