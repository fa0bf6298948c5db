#include "run/run.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace perceptron {
namespace {

FeatureMap featuresFor(const Dataset& data, const Options& options) {
  checkFit(options, outlineOf(data));
  return {data, options.lift, options.standardize};
}

Options fitting(const Options& options, const FeatureMap& features) {
  checkFit(options, outlineOf(features.given()));
  return options;
}

}  // namespace

Run::Run(const Dataset& data, const Options& options)
    : Playhead(featuresFor(data, options), options, &recorder_),
      recorder_(Playhead::data(), Playhead::options(), form()) {}

Run::Run(const FeatureMap& features, const Options& options)
    : Playhead(features, fitting(options, features), &recorder_),
      recorder_(Playhead::data(), Playhead::options(), form()) {}

bool Run::seek(std::size_t updates, Budget& budget) {
  moveTo(std::min(updates, history().size()));

  const auto arrived = [&] { return updates_ == updates || recorder_.ending() != Status::Running; };
  while (!arrived() && !budget.spent()) {
    const std::uint64_t unwatched = recorder_.limits().unwatchedWork(updates_);
    budget.spend(record(updates, std::min(budget.left(), unwatched)));
    endAtCycle();
  }
  return arrived();
}

void Run::seek(std::size_t updates) {
  Budget all = Budget::unlimited();
  seek(updates, all);
}

bool Run::explore(Budget& budget) {
  if (recorder_.ending() != Status::Running) return true;
  const auto goBack = [this, updates = updates_, checks = checks_] {
    moveTo(std::min(updates, history().size()));
    checks_ = checks;
  };
  try {
    const bool known = seek(end, budget);
    goBack();
    return known;
  } catch (...) {
    goBack();
    throw;
  }
}

/// The run must be at the end of its history, and is there afterwards, even after a failure.
std::uint64_t Run::record(std::size_t updates, std::uint64_t work) {
  try {
    work = recorder_.record(updates, work);
  } catch (...) {
    updates_ = history().size();
    throw;
  }
  updates_ = history().size();
  return work;
}

/// Ends the run where it first repeated itself, if it has. One that converged never did, so looking
/// afterwards and not after each update spares most runs the search.
void Run::endAtCycle() {
  if (recorder_.limits().given || recorder_.ending() == Status::Converged) return;
  if (!CycleFinder::suits(options())) return;
  if (!cycleFinder_) cycleFinder_.emplace(data(), options(), history());
  const std::optional<Cycle> cycle = cycleFinder_->catchUp();
  if (!cycle) return;
  moveTo(cycle->start + cycle->length);
  cutHere(Status::Cycle);
  cycle_ = cycle;
}

void Run::cutHere(Status ending) {
  forgetTheFuture();
  cycleFinder_.reset();
  cycle_.reset();
  recorder_.cut(updates_, ending);
}

Status Run::status() {
  if (updates_ == history().size()) record(updates_, 0);
  return Playhead::status();
}

std::optional<Visit> Run::step() {
  if (status() != Status::Running) return std::nullopt;
  const std::span<const Mistake> picks = updates_ < history().size()
                                             ? history().picksOf(updates_, updates_ + 1)
                                             : recorder_.upcoming().mistakes;
  const Index point = picks.front().point;
  Visit visit{point, form().classifier()->scores(data().x(point)), {picks.begin(), picks.end()}};
  seek(updates_ + 1);
  return visit;
}

std::optional<Visit> Run::step(Index point) {
  if (point >= data().size()) {
    throw Error("no-such-point", {{"option", "step"}, {"point", point}, {"points", data().size()}});
  }
  if (options().order == OrderKind::Batch) throw Error("batch-takes-all");
  if (!form().isMistake(point)) throw Error("not-misclassified", {{"point", point}});
  const Cursor after = history().passes().afterPick(history().cursorAfter(updates_), point, true);
  if (!recorder_.limits().allow(after)) return std::nullopt;

  Visit visit{point, form().classifier()->scores(data().x(point)), {form().mistakeAt(point)}};
  cutHere(Status::Running);
  recorder_.insistOn(visit.mistakes.front());
  checks_ = 0;
  record(updates_ + 1, 1);
  return visit;
}

/// The cursor after the next update, which there must be.
Cursor Run::nextUpdate() {
  return updates_ < history().size() ? history().next(history().cursorAfter(updates_))
                                     : recorder_.upcoming().after;
}

std::optional<Visit> Run::visit() {
  if (status() == Status::Running) {
    if (here().visits + 1 == nextUpdate().visits) return step();
  } else if (here().visits == recorder_.finalCursor().visits) {
    return std::nullopt;
  }
  ++checks_;
  const Index point = checked().value_or(0);
  return Visit{point, form().classifier()->scores(data().x(point))};
}

void Run::seekVisit(std::uint64_t visits) {
  moveToVisit(visits);
  const std::uint64_t most =
      status() == Status::Running ? nextUpdate().visits - 1 : cursor().visits;
  if (visits > most) checks_ -= visits - most;
}

}  // namespace perceptron
