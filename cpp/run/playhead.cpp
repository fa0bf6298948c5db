#include "run/playhead.hpp"

#include <algorithm>
#include <utility>

#include "variants/forms.hpp"

namespace perceptron {

Playhead::Playhead(FeatureMap features, Options options, const Recorder* recorder)
    : options_(std::move(options)),
      features_(std::move(features)),
      form_(makeForm(features_.training(), options_)),
      recorder_(recorder) {}

void Playhead::moveTo(std::size_t updates) {
  checks_ = 0;
  if (updates == updates_) return;
  form_->move(history().picks(), history().picksIn(updates_), history().picksIn(updates));
  updates_ = updates;
}

void Playhead::moveToVisit(std::uint64_t visits) {
  const Cursor last = history().lastWhere([&](const Cursor& at) { return at.visits <= visits; });
  moveTo(last.updates);
  checks_ = visits - last.visits;
}

Playhead& Playhead::reader() {
  status();  // A reader knows only what has been recorded, which must include how the run ends.
  if (!reader_) reader_ = std::make_unique<Playhead>(features_, options_, recorder_);
  return *reader_;
}

Playhead& Playhead::at(std::size_t updates) {
  updates = std::min(updates, history().size());
  if (updates == updates_) return *this;
  Playhead& other = reader();
  other.moveTo(updates);
  return other;
}

Status Playhead::status() {
  return updates_ < history().size() ? Status::Running : recorder().ending();
}

Cursor Playhead::here() const {
  const Passes& passes = history().passes();
  const Cursor last = history().cursorAfter(updates_);
  // An order that jumps to its mistakes makes other visits only in a clean pass of their own.
  return passes.afterChecks(checks_ > 0 && !passes.scans() ? passes.endOfPass(last) : last,
                            checks_);
}

std::optional<Index> Playhead::checked() const {
  const Passes& passes = history().passes();
  if (checks_ == 0) return std::nullopt;
  return passes.scans() ? passes.pointAt(here()) : static_cast<Index>(checks_ - 1);
}

const std::vector<std::uint32_t>& Playhead::counts() {
  counts_.resize(data().size());
  const std::size_t picks = history().picksIn(updates_);
  forEachBetween(history().picks(), std::exchange(counted_, picks), picks,
                 [&](Mistake pick, int times) { counts_[pick.point] += times; });
  return counts_;
}

void Playhead::forgetTheFuture() {
  if (counted_ > 0) counts();  // While the picks that it may have to take back are still there.
  reader_.reset();
}

}  // namespace perceptron
