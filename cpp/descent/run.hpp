#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/budget.hpp"
#include "data/feature_map.hpp"
#include "descent/loop.hpp"
#include "run/state.hpp"

namespace perceptron {

/// A descent, as far as it has been recorded. It keeps a few checkpoints, and gives the weights at
/// any moment by descending again from the last one before it.
class DescentRun {
 public:
  static constexpr std::size_t end = std::numeric_limits<std::size_t>::max();
  static constexpr std::size_t mostCheckpoints = 256;

  DescentRun(const Dataset& data, const DescentOptions& options);
  /// On points that are lifted and standardised already, as these options ask.
  DescentRun(FeatureMap features, const DescentOptions& options);

  /// Records beyond that many updates, or to the end. False if the budget ran out on the way.
  bool record(std::size_t updates, Budget& budget);
  std::size_t recorded() const { return last_.updates; }
  std::size_t checkpoints() const { return checkpoints_.size(); }

  // Of a moment that has been recorded.
  Status statusAt(std::size_t updates) const {
    return updates < recorded() ? Status::Running : ending_;
  }
  /// Passes begun.
  std::size_t passesAt(std::size_t updates) const {
    return updates == 0 ? 0 : 1 + (updates - 1) / loop_.batchesPerPass();
  }
  /// Valid until another moment is asked for.
  const Hyperplane& at(std::size_t updates);
  Weights reportedAt(std::size_t updates);
  /// Of the update that led there.
  Working workingAt(std::size_t updates) { return loop_.working(at(updates - 1), updates); }

  /// The mean over the points, plus λ‖w‖²/2.
  double lossOf(const Hyperplane& weights) const;

  const FeatureMap& features() const { return features_; }
  const Dataset& data() const { return features_.training(); }
  const DescentOptions& options() const { return loop_.options(); }

 private:
  struct Moment {
    std::size_t updates;
    Hyperplane weights;
  };

  std::uint64_t workOfUpdate() const {
    return std::uint64_t{loop_.batchSize()} * (10 + 2 * data().dimensions());
  }
  double penaltyOf(const Hyperplane& weights) const;
  double ceilingOf(const Hyperplane& weights) const;
  bool descendTo(std::size_t updates);
  bool hasBlownUp();
  void recordLeg(Budget& budget);
  void keepCheckpoint();

  FeatureMap features_;
  DescentLoop loop_;
  /// In updates: the most that are made at a stretch, and the least between two checkpoints.
  std::size_t leg_;
  std::size_t spacing_;
  Moment last_;
  Moment reading_;
  std::vector<Moment> checkpoints_;
  Status ending_;
};

}  // namespace perceptron
