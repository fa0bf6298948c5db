#include "homework/follower.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace perceptron::homework {
namespace {

constexpr double mostIdleChecks = 1e9;

/// A log that gives coordinates cannot tell equal points apart.
bool isAmong(Index point, const Choice& choice, const Dataset& data) {
  return std::ranges::any_of(choice.mistakes, [&](Mistake mistake) {
    return std::ranges::equal(data.x(point), data.x(mistake.point));
  });
}

}  // namespace

std::vector<Timing> timingsFor(std::span<const Row> rows) {
  if (rows.empty()) return {Timing{}};
  const bool isNumbered = rows.back().count.has_value();
  const bool hasPoints =
      std::ranges::any_of(rows, [](const Row& row) { return row.point.has_value(); });
  const bool hasWeights = !rows.front().weights.empty();
  std::vector<Timing> timings;
  for (const Cadence cadence : {Cadence::Update, Cadence::Visit, Cadence::Pass}) {
    // Points alone are the ones that were updated on, and a pass has no one point.
    if (cadence != Cadence::Update && (!hasWeights || (hasPoints && cadence == Cadence::Pass)))
      continue;
    if (isNumbered) {
      for (const int offset : {0, 1, -1})
        timings.push_back({cadence, Timing::Spacing::Numbered, offset});
    } else {
      timings.push_back({cadence, Timing::Spacing::Each, 1});
      if (hasWeights) timings.push_back({cadence, Timing::Spacing::Each, 0});
    }
  }
  return timings;
}

double Follower::clock(const Cursor& cursor) const {
  if (timing_.cadence == Cadence::Update) return static_cast<double>(cursor.updates);
  return static_cast<double>(timing_.cadence == Cadence::Visit ? cursor.visits : cursor.passes);
}

double Follower::timeOf(std::size_t row, double unnumbered) const {
  if (timing_.spacing != Timing::Spacing::Numbered) return unnumbered;
  return rows_[row].count ? std::max(*rows_[row].count + timing_.offset, 0.0) : 0;
}

bool Follower::isSearching() const {
  if (row_ == rows_.size() || timing_.spacing == Timing::Spacing::Numbered) return false;
  return allowsGaps() || rows_[row_].skips;
}

bool Follower::hasRightPoint(const Row& row, double time, const Moment& moment) const {
  if (!row.point) return true;
  const double visit = isLate() ? time + 1 : time;
  const Cursor& now = moment.last.after;
  if (visit == clock(now)) return isAmong(*row.point, moment.last, moment.data);
  if (moment.next && visit == clock(moment.next->after)) {
    return isAmong(*row.point, *moment.next, moment.data);
  }
  if (timing_.cadence == Cadence::Update) return false;
  if (!moment.passes) return true;
  // Long after the last update, only the place in the pass matters.
  const double length = moment.passes->length();
  const double checks = visit - clock(now);
  const double fewer = std::min(checks, (2 * length) + std::fmod(checks, length));
  const Cursor then = moment.passes->afterChecks(now, static_cast<std::uint64_t>(fewer));
  return std::ranges::equal(moment.data.x(*row.point), moment.data.x(moment.passes->pointAt(then)));
}

/// The first row that has a pass says whether they are numbered from 0 or from 1.
bool Follower::hasRightPass(const Row& row, double time, const Moment& moment) {
  const double visit = isLate() ? time + 1 : time;
  if (!row.pass || !moment.passes || visit == 0) return true;
  Cursor then = moment.last.after;
  const double checks = std::min<double>(visit - clock(then), mostIdleChecks);
  if (moment.next && visit == clock(moment.next->after)) {
    then = moment.next->after;
  } else if (checks > 0) {
    if (timing_.cadence != Cadence::Visit) return true;
    then = moment.passes->afterChecks(then, static_cast<std::uint64_t>(checks));
  }
  const auto pass = static_cast<double>(then.passes);
  if (!firstPass_) firstPass_ = *row.pass < pass ? 0 : 1;
  return *row.pass + 1 == pass + *firstPass_;
}

void Follower::see(const Moment& moment) {
  const Cursor& now = moment.last.after;
  const double until =
      moment.next ? clock(moment.next->after) : std::numeric_limits<double>::infinity();
  // If a row has already shown these weights, the next one to differ makes an update too many.
  bool shown = now.updates == 0;
  awaitsUpdate_ = false;

  for (; row_ < rows_.size(); ++row_) {
    const Row& row = rows_[row_];
    const bool searching = isSearching();
    const double time = searching ? std::max(due_, clock(now)) : timeOf(row_, due_);
    if (time >= until) return;
    const bool rightPoint = hasRightPoint(row, time, moment);
    // Past the last update, a row can only repeat the one before.
    const bool isOverdue = timing_.cadence == Cadence::Update && time > clock(now) && !shown;
    const bool agrees = rightPoint && !isOverdue && moment.printout.agrees(row.weights) &&
                        hasRightPass(row, time, moment);
    if (!agrees && searching && moment.next) return;

    if (agrees) ++agreeing_;
    if (!agrees && !difference_) {
      const bool isPickWrong = isLate() && !rightPoint;
      difference_ = {row_, now.updates + (shown || isPickWrong ? 1 : 0), row.point && rightPoint};
    }
    shown = true;
    due_ = time + 1;
    awaitsUpdate_ = isLate() && due_ == until;
  }
}

}  // namespace perceptron::homework
