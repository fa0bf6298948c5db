#include "separability/analyzer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/vectors.hpp"
#include "separability/coordinate_ascent.hpp"
#include "separability/evidence.hpp"
#include "separability/exact_wolfe.hpp"
#include "separability/float_wolfe.hpp"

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
  const double longest = std::max(std::sqrt(squaredLength(reach)), 1e-60);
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

Analyzer::Analyzer(Dataset data, bool bias, std::uint64_t work)
    : points_(std::move(data), bias), allowed_(work), task_(decide(points_, verdict_)) {}

bool Analyzer::advance(Budget& budget) {
  // Done for the length of the call, so that a task which runs out of memory is never resumed.
  if (std::exchange(done_, true)) return true;

  const std::uint64_t granted = std::min(budget.left(), allowed_ - used_);
  Budget slice(granted);
  const bool ended = task_.advance(slice);
  budget.spend(granted - slice.left());
  used_ += granted - slice.left();

  done_ = ended || used_ == allowed_;
  if (done_ && !ended) verdict_ = Undecided{"budget"};
  return done_;
}

double Analyzer::progress() const {
  if (done_) return 1;
  if (used_ == 0) return 0;
  // The number of rounds is not known beforehand, so this is half way at a typical cost.
  const auto used = static_cast<double>(used_);
  const auto pass = static_cast<double>(points_.size() * points_.floatWork());
  const auto support = static_cast<double>(std::min<std::size_t>(points_.size(), points_.width()));
  const double typical = pass * (10 + support) + 10 * support * support * support * support;
  return std::max(used / (used + typical), used / static_cast<double>(allowed_));
}

}  // namespace perceptron
