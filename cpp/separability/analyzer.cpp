#include "separability/analyzer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/vectors.hpp"
#include "separability/coordinate_ascent.hpp"
#include "separability/evidence.hpp"
#include "separability/exact_wolfe.hpp"
#include "separability/float_wolfe.hpp"
#include "separability/signed_points.hpp"
#include "separability/task.hpp"

namespace perceptron {
namespace {

/// Gives features that are always zero a unit, and says whether the units differ widely.
bool completeUnits(std::vector<double>& reach, double longest) {
  bool uneven = false;
  for (double& unit : reach) {
    if (unit == 0) unit = longest;
    uneven = uneven || unit < 1e-6 * longest;
  }
  return uneven;
}

/// Whether exact figures would take no more than milliseconds.
bool isSmall(const SignedPoints& points, const Proposal& proposal) {
  return proposal.support.size() <= 16 && points.data().valueCount() <= 20'000;
}

Task decide(const SignedPoints& points, Verdict& verdict) {
  if (std::min<std::size_t>(points.size(), points.width()) > 500) {
    Proposal ascended;
    co_yield proposeByAscent(points, ascended);
    if (!ascended.normal.empty()) co_yield certify(points, ascended, verdict);
    if (std::holds_alternative<Separator>(verdict)) co_return;
  }

  // The margin is a length, so all coordinates share one unit.
  std::vector<double> reach = points.reach();
  const double longest = std::max(std::sqrt(quickDot(reach, reach)), 1e-60);
  const std::vector<double> sameUnit(reach.size(), longest);
  Proposal proposal;
  co_yield propose(points, sameUnit, proposal);

  if (proposal.normal.empty()) {
    // That may have hidden the small features. Separability is the same in any units.
    if (completeUnits(reach, longest)) co_yield propose(points, reach, proposal);
  } else if (!isSmall(points, proposal)) {
    co_yield certify(points, proposal, verdict);
    if (std::holds_alternative<Separator>(verdict)) co_return;
  }

  NearestPoint nearest;
  co_yield findNearestPoint(points, proposal, nearest);
  co_yield report(points, nearest, verdict);
}

}  // namespace

/// On the heap, because the task refers to its neighbours and an Analyzer can move.
struct Analyzer::State {
  State(Dataset data, bool bias, std::uint64_t work)
      : points(std::move(data), bias), allowed(work) {}

  SignedPoints points;
  std::uint64_t allowed;
  std::uint64_t used = 0;
  bool done = false;
  Verdict verdict = Undecided{"running"};
  Task task = decide(points, verdict);
};

Analyzer::Analyzer(Dataset data, bool bias, std::uint64_t work)
    : state_(std::make_unique<State>(std::move(data), bias, work)) {}
Analyzer::Analyzer(Analyzer&&) noexcept = default;
Analyzer& Analyzer::operator=(Analyzer&&) noexcept = default;
Analyzer::~Analyzer() = default;

bool Analyzer::advance(Budget& budget) {
  State& state = *state_;
  // Done for the length of the call, so that a task which runs out of memory is never resumed.
  if (std::exchange(state.done, true)) return true;

  const std::uint64_t granted = std::min(budget.left(), state.allowed - state.used);
  Budget slice(granted);
  const bool ended = state.task.advance(slice);
  budget.spend(granted - slice.left());
  state.used += granted - slice.left();

  state.done = ended || state.used == state.allowed;
  if (state.done && !ended) state.verdict = Undecided{"budget"};
  return state.done;
}

double Analyzer::progress() const {
  const State& state = *state_;
  if (state.done) return 1;
  if (state.used == 0) return 0;
  // The number of rounds is not known beforehand, so this is half way at a typical cost.
  const auto used = static_cast<double>(state.used);
  const auto pass = static_cast<double>(state.points.size() * state.points.floatWork());
  const auto support =
      static_cast<double>(std::min<std::size_t>(state.points.size(), state.points.width()));
  const double typical = pass * (10 + support) + 10 * support * support * support * support;
  return std::max(used / (used + typical), used / static_cast<double>(state.allowed));
}

const Verdict& Analyzer::verdict() const {
  return state_->verdict;
}

Verdict analyze(const Dataset& data, bool bias) {
  Analyzer analyzer(data, bias);
  Budget budget = Budget::unlimited();
  analyzer.advance(budget);
  return analyzer.verdict();
}

}  // namespace perceptron
