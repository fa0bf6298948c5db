#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "data/feature_map.hpp"
#include "forms/learner.hpp"
#include "run/recorder.hpp"

namespace perceptron {

/// A place in what a recorder has recorded, with the weights as they were there. It makes no new
/// updates.
class Playhead {
 public:
  /// At the start. The recorder must outlive it.
  Playhead(FeatureMap features, Options options, const Recorder* recorder);
  Playhead(const Playhead&) = delete;
  Playhead& operator=(const Playhead&) = delete;
  virtual ~Playhead() = default;

  /// Goes to just after that many updates, or visits, which must have been recorded.
  void moveTo(std::size_t updates);
  void moveToVisit(std::uint64_t visits);

  /// Another playhead, for looking at other moments while this one stays where it is.
  Playhead& reader();
  /// This playhead if it is there already, and otherwise its reader.
  Playhead& at(std::size_t updates);

  virtual Status status();
  std::size_t updates() const { return updates_; }
  /// After the last visit that was made.
  Cursor here() const;
  /// The same, but once the run is over, with the visits that finish it.
  Cursor cursor() { return status() == Status::Running ? here() : recorder().finalCursor(); }
  /// The picks of the last update. None at the start.
  std::span<const Mistake> lastUpdate() const {
    return history().picksOf(updates_ > 0 ? updates_ - 1 : 0, updates_);
  }
  /// The point of the last visit, if that found no mistake.
  std::optional<Index> checked() const;
  /// The number of updates on each point so far.
  const std::vector<std::uint32_t>& counts();

  /// The points as the run sees them: lifted and standardised, if that was asked for.
  const Dataset& data() const { return features_.training(); }
  const FeatureMap& features() const { return features_; }
  const Options& options() const { return options_; }
  const Recorder& recorder() const { return *recorder_; }
  const History& history() const { return recorder_->history(); }
  Learner& form() { return *form_; }

 protected:
  /// To be called before the history after this place is dropped.
  void forgetTheFuture();

  std::size_t updates_ = 0;
  std::uint64_t checks_ = 0;  ///< Visits since the last update.

 private:
  Options options_;
  FeatureMap features_;
  std::unique_ptr<Learner> form_;
  const Recorder* recorder_;
  std::unique_ptr<Playhead> reader_;
  /// Brought up to date on demand: it counts the first `counted_` picks.
  std::vector<std::uint32_t> counts_;
  std::size_t counted_ = 0;
};

}  // namespace perceptron
