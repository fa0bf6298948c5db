#include "run/recorder.hpp"

#include "algorithm/perceptron.hpp"
#include "base/error.hpp"
#include "forms/exact_primal.hpp"
#include "forms/plain_primal.hpp"

namespace perceptron {

Recorder::Recorder(const Dataset& data, const Options& options, Form& form)
    : options_(options),
      form_(form),
      watchful_(options.findsAllMistakes() || options.order == OrderKind::List),
      order_(options, data.size()),
      limits_(data, options),
      history_(options, data.size()) {}

std::uint64_t Recorder::record(std::size_t updates, std::uint64_t work) {
  if (ending_ != Status::Running) return 0;
  wantedUpdates_ = updates;
  allowedWork_ = work;
  work_ = 0;
  if (trainForm()) {
    offerToPocket(0);
    ending_ = Status::Converged;
  }
  return work_;
}

/// Where an update takes nanoseconds, the loop is compiled for the very form, with no call between.
bool Recorder::trainForm() {
  if (auto* exact = dynamic_cast<ExactPrimal*>(&form_)) return train(*exact, order_, *this);
  if (auto* plain = dynamic_cast<PlainPrimal*>(&form_)) return train(*plain, order_, *this);
  return train(form_, order_, *this);
}

bool Recorder::examine(const Choice& choice) {
  offerToPocket(choice.among);
  const bool listed = options_.order == OrderKind::List && !choice.byHand;
  if (!limits_.allow(choice.after) || (listed && history_.size() >= options_.order.list.size())) {
    ending_ = Status::Limit;
    return false;
  }
  if (!isWanted()) return false;

  const Index point = choice.mistakes.front().point;
  if (listed && !form_.isMistake(point)) {
    throw Error("listed-point-correct", {{"point", point}, {"update", choice.after.updates}});
  }
  return true;
}

/// Offers the present weights to any pocket. The order may have counted their errors already.
void Recorder::offerToPocket(std::optional<std::size_t> errors) {
  if (options_.keep != Keep::Pocket || !pocket_.awaits(history_.size())) return;
  pocket_.offer(errors ? *errors : form_.allMistakes().size());
}

void Recorder::cut(std::size_t updates, Status ending) {
  history_.truncate(updates);
  pocket_.truncate(updates);
  order_.resumeAt(history_.cursor());
  ending_ = ending;
}

Cursor Recorder::finalCursor() const {
  const Passes& passes = history_.passes();
  const Cursor finished = passes.endOfPass(history_.cursor());
  if (ending_ == Status::Converged) {
    return finished.passes < limits_.passes ? passes.afterChecks(finished, passes.length())
                                            : finished;
  }
  const bool outOfPasses = ending_ == Status::Limit && history_.size() < limits_.updates;
  return outOfPasses ? finished : history_.cursor();
}

}  // namespace perceptron
