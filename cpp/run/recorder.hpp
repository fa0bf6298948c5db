#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "algorithm/order.hpp"
#include "perceptron/status.hpp"
#include "run/history.hpp"
#include "run/limits.hpp"
#include "variants/pocket.hpp"

namespace perceptron {

/// The observer of a run's loop. It writes the history, fills the pocket, and stops the loop at a
/// limit, or when the caller has what it asked for.
class Recorder {
 public:
  /// The options and the form must outlive this.
  Recorder(const Dataset& data, const Options& options, Form& form);

  /// Runs the loop until the history has that many updates, the run ends, or the work is done, and
  /// returns the work that it did. The form must be at the end of the history, and stays there.
  std::uint64_t record(std::size_t updates, std::uint64_t work);

  /// The update that `record` stopped before.
  const Choice& upcoming() { return order_.choose(form_); }
  /// Makes the next update one on a mistake of the reader's choice.
  void insistOn(Mistake mistake) { order_.insistOn(mistake); }

  /// Drops the updates after that many. The run then goes on from there, unless told how it ends.
  void cut(std::size_t updates, Status ending = Status::Running);

  const History& history() const { return history_; }
  const Pocket& pocket() const { return pocket_; }
  const Limits& limits() const { return limits_; }
  /// Running until the end of the history is known to be the end of the run.
  Status ending() const { return ending_; }
  /// A loop learns that it has converged, or used its last pass, only by visiting more points.
  Cursor finalCursor() const;

  bool permits(const Choice& choice) {
    const bool routine = !watchful_ && isWanted() && limits_.allow(choice.after);
    return routine || examine(choice);
  }

  void notice(const Choice& update) {
    constexpr std::uint64_t bookkeeping = 50;
    const std::uint64_t visits = update.after.visits - history_.cursor().visits;
    work_ += bookkeeping * update.mistakes.size() +
             (limits_.sweepsEachUpdate ? limits_.sweep : visits * limits_.visit);
    history_.notice(update);
  }

 private:
  bool trainForm();
  bool isWanted() const { return history_.size() < wantedUpdates_ && work_ < allowedWork_; }
  bool examine(const Choice& choice);
  void offerToPocket(std::optional<std::size_t> errors);

  const Options& options_;
  Form& form_;
  /// Whether every choice is examined. Only where updates are quick is that worth sparing.
  bool watchful_;
  Order order_;
  Limits limits_;
  History history_;
  Pocket pocket_;
  Status ending_ = Status::Running;

  // Of the call to `record` that is under way.
  std::size_t wantedUpdates_ = 0;
  std::uint64_t allowedWork_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace perceptron
