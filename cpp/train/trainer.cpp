#include "train/trainer.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace perceptron {
namespace {

std::optional<Standardizer> standardizerFor(const Dataset& data, const Options& options) {
  options.check(data);
  if (!options.standardize) return std::nullopt;
  return Standardizer(data);
}

}  // namespace

Trainer::Trainer(const Dataset& data, const Options& options)
    : standardizer_(standardizerFor(data, options)),
      data_(standardizer_ ? standardizer_->apply(data) : data),
      options_(options),
      limits_(data_, options_),
      form_(makeForm(data_, options_)),
      history_(Order(options_, data_.size())),
      counts_(data_.size()) {
  offerToPocket();
  watchForCycles();
}

/// Decides what follows the history. The trainer must be at its end.
void Trainer::lookAhead() {
  if (next_ || ending_) return;
  const Order& order = history_.order();
  const std::optional<Index> mistake =
      options_.order == OrderKind::Random && options_.keep == Keep::Pocket
          ? order.draw(lastMistakes_, updates_)
          : order.findMistake(*form_, history_.cursor(), updates_);
  const bool listed = options_.order == OrderKind::List;

  if (!mistake) {
    ending_ = Status::Converged;
  } else if (updates_ >= limits_.updates || (listed && updates_ >= options_.list.size()) ||
             order.afterUpdate(history_.cursor(), *mistake, false).passes > limits_.passes) {
    ending_ = Status::Limit;
  } else {
    next_ = listed ? options_.list[updates_] : *mistake;
  }
}

/// Makes a new update at the end of the history.
void Trainer::extend(Index point, bool chosen) {
  history_.append(point, chosen);
  form_->update(point);
  ++updates_;
  checks_ = 0;
  next_.reset();

  offerToPocket();
  // A chosen update is not one that the order would make again, so no cycle can pass through it.
  if (chosen) watchForCycles();
}

/// Drops what follows the trainer's place in its history.
void Trainer::cutHistory() {
  counts();  // While the picks that it may have to take back are still there.
  history_.truncate(updates_);
  pocket_.truncate(updates_);
  next_.reset();
  ending_.reset();
}

void Trainer::offerToPocket() {
  if (options_.keep != Keep::Pocket) return;
  lastMistakes_ = form_->allMistakes();
  pocket_.offer({updates_, lastMistakes_.size()});
}

void Trainer::watchForCycles() {
  cycle_.reset();
  if (limits_.given || !CycleFinder::suits(options_)) return;
  const Hyperplane weights = options_.isExact() ? Hyperplane{} : form_->classifier()->weights();
  cycleFinder_.emplace(data_, options_, history_, weights);
}

/// Ends the run where it first repeated itself, if it has. One that converged never did, so looking
/// afterwards and not after each update spares most runs the search.
void Trainer::endAtCycle() {
  if (!cycleFinder_ || cycle_ || ending_ == Status::Converged) return;
  cycle_ = cycleFinder_->catchUp(history_);
  if (!cycle_) return;
  moveTo(cycle_->start + cycle_->length);
  cutHistory();
  ending_ = Status::Cycle;
}

/// The point of the next update, if the run has one.
std::optional<Index> Trainer::upcoming() {
  if (updates_ < history_.size()) return history_.picks()[updates_];
  lookAhead();
  if (next_ && options_.order == OrderKind::List && !form_->isMistake(*next_)) {
    throw Error("listed-point-correct", {{"point", *next_}, {"update", updates_ + 1}});
  }
  return next_;
}

void Trainer::moveTo(std::size_t updates) {
  checks_ = 0;
  if (updates == updates_) return;
  form_->move(history_.picks(), updates_, updates);
  updates_ = updates;
}

bool Trainer::seek(std::size_t updates, Budget& budget) {
  moveTo(std::min(updates, history_.size()));
  if (!form_->catchUp(budget)) return false;

  const auto arrived = [&] { return updates_ == updates || ending_; };
  while (!arrived() && !budget.spent()) {
    const std::uint64_t allowed = std::min(budget.left(), limits_.unwatchedWork());
    std::uint64_t work = 0;
    while (!arrived() && work < allowed) work += advance(updates);
    budget.spend(work);
    endAtCycle();
  }
  return arrived();
}

/// Makes the next update, and any that come cheaply with it. Returns the work that this took.
std::uint64_t Trainer::advance(std::size_t target) {
  const std::optional<Index> point = upcoming();
  if (!point) return 0;
  const std::size_t updatesBefore = updates_;
  const std::uint64_t visitsBefore = history_.cursor().visits;
  extend(*point, false);
  hurry(target);

  constexpr std::uint64_t bookkeeping = 50;
  const std::uint64_t visits = history_.cursor().visits - visitsBefore;
  return bookkeeping * (updates_ - updatesBefore) +
         (limits_.sweepsEachUpdate ? limits_.sweep : visits * (data_.dimensions() + 1));
}

void Trainer::seek(std::size_t updates) {
  Budget all = Budget::unlimited();
  seek(updates, all);
}

std::optional<Visit> Trainer::step() {
  const std::optional<Index> point = upcoming();
  if (!point) return std::nullopt;
  const Visit visit{*point, form_->score(*point), true};
  seek(updates_ + 1);
  return visit;
}

std::optional<Visit> Trainer::step(Index point) {
  if (point >= data_.size()) {
    throw Error("no-such-point", {{"option", "step"}, {"point", point}, {"points", data_.size()}});
  }
  if (!form_->isMistake(point)) throw Error("not-misclassified", {{"point", point}});
  const Cursor after = history_.order().afterUpdate(history_.cursorAfter(updates_), point, true);
  if (updates_ >= limits_.updates || after.passes > limits_.passes) return std::nullopt;

  const Visit visit{point, form_->score(point), true};
  cutHistory();
  extend(point, true);
  return visit;
}

std::optional<Visit> Trainer::visit() {
  const Order& order = history_.order();
  const Cursor last = history_.cursorAfter(updates_);
  const Cursor now = order.afterChecks(last, checks_);

  if (const std::optional<Index> point = upcoming()) {
    const Cursor next = updates_ < history_.size() ? history_.next(last, updates_)
                                                   : order.afterUpdate(last, *point, false);
    if (now.visits + 1 == next.visits) return step();
  } else if (now.visits == finalCursor().visits) {
    return std::nullopt;
  }
  const Index point = order.scans() ? order.pointAt(now) : static_cast<Index>(checks_);
  const Visit visit{point, form_->score(point), false};
  ++checks_;
  return visit;
}

const Tally& Trainer::counts() {
  counts_.move(history_.picks(), std::exchange(counted_, updates_), updates_);
  return counts_;
}

Status Trainer::status() {
  if (updates_ < history_.size()) return Status::Running;
  lookAhead();
  return ending();
}

Cursor Trainer::cursor() {
  if (status() != Status::Running) return finalCursor();
  return history_.order().afterChecks(history_.cursorAfter(updates_), checks_);
}

/// A loop learns that it has converged, or used its last pass, only by visiting more points.
Cursor Trainer::finalCursor() const {
  const Order& order = history_.order();
  const Cursor finished = order.endOfPass(history_.cursor());
  if (ending_ == Status::Converged) {
    return finished.passes < limits_.passes ? order.afterChecks(finished, data_.size()) : finished;
  }
  const bool outOfPasses = ending_ == Status::Limit && updates_ < limits_.updates;
  return outOfPasses ? finished : history_.cursor();
}

}  // namespace perceptron
