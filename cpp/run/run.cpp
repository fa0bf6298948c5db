#include "run/run.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "variants/forms.hpp"

namespace perceptron {

FeatureMap featuresFor(const Dataset& data, const Options& options, Budget budget) {
  checkFit(options, outlineOf(data));
  return {data, options.lift, options.standardize, budget};
}

Run::Run(const Dataset& data, const Options& options) : Run(featuresFor(data, options), options) {}

Run::Run(FeatureMap features, Options options)
    : options_(std::move(options)),
      features_(std::move(features)),
      form_(makeForm(features_.training(), options_)),
      recorder_(features_.training(), options_, *form_) {}

bool Run::seek(std::size_t updates, Budget& budget) {
  moveTo(std::min(updates, history().size()));
  if (!form_->catchUp(budget)) return false;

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

void Run::moveTo(std::size_t updates) {
  checks_ = 0;
  if (updates == updates_) return;
  form_->move(history().picks(), history().picksIn(updates_), history().picksIn(updates));
  updates_ = updates;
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
  if (!CycleFinder::suits(options_)) return;
  if (!cycleFinder_) cycleFinder_.emplace(data(), options_, history());
  const std::optional<Cycle> cycle = cycleFinder_->catchUp();
  if (!cycle) return;
  moveTo(cycle->start + cycle->length);
  cutHere(Status::Cycle);
  cycle_ = cycle;
}

void Run::cutHere(Status ending) {
  if (counted_ > 0) counts();  // While the picks that it may have to take back are still there.
  cycleFinder_.reset();
  cycle_.reset();
  recorder_.cut(updates_, ending);
}

Status Run::status() {
  if (updates_ < history().size()) return Status::Running;
  record(updates_, 0);
  return recorder_.ending();
}

std::optional<Visit> Run::step() {
  if (status() != Status::Running) return std::nullopt;
  const std::span<const Mistake> picks = updates_ < history().size()
                                             ? history().picksOf(updates_, updates_ + 1)
                                             : recorder_.upcoming().mistakes;
  const Index point = picks.front().point;
  Visit visit{point, form_->classifier()->scores(data().x(point)), {picks.begin(), picks.end()}};
  seek(updates_ + 1);
  return visit;
}

std::optional<Visit> Run::step(Index point) {
  if (point >= data().size()) {
    throw Error("no-such-point", {{"option", "step"}, {"point", point}, {"points", data().size()}});
  }
  if (options_.order == OrderKind::Batch) throw Error("batch-takes-all");
  if (!form_->isMistake(point)) throw Error("not-misclassified", {{"point", point}});
  const Cursor after = history().passes().afterPick(history().cursorAfter(updates_), point, true);
  if (!recorder_.limits().allow(after)) return std::nullopt;

  Visit visit{point, form_->classifier()->scores(data().x(point)), {form_->mistakeAt(point)}};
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
  const Passes& passes = history().passes();
  const Index point =
      passes.scans() ? passes.pointAt(passes.afterChecks(here(), 1)) : static_cast<Index>(checks_);
  Visit visit{point, form_->classifier()->scores(data().x(point))};
  ++checks_;
  return visit;
}

void Run::seekVisit(std::uint64_t visits) {
  const Cursor last = history().lastWhere([&](const Cursor& at) { return at.visits <= visits; });
  moveTo(last.updates);
  const bool running = status() == Status::Running;
  checks_ = std::min(visits, running ? nextUpdate().visits - 1 : cursor().visits) - last.visits;
}

Cursor Run::here() const {
  const Passes& passes = history().passes();
  const Cursor last = history().cursorAfter(updates_);
  // An order that jumps to its mistakes makes other visits only in a clean pass of their own.
  return passes.afterChecks(checks_ > 0 && !passes.scans() ? passes.endOfPass(last) : last,
                            checks_);
}

const std::vector<std::uint32_t>& Run::counts() {
  counts_.resize(data().size());
  const std::size_t picks = history().picksIn(updates_);
  forEachBetween(history().picks(), std::exchange(counted_, picks), picks,
                 [&](Mistake pick, int times) { counts_[pick.point] += times; });
  return counts_;
}

}  // namespace perceptron
