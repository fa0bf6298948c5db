#include "descent/run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "descent/losses.hpp"
#include "descent/options.hpp"

namespace perceptron {
namespace {

/// A pass that ends with a loss above this, and above this many times the first, has diverged.
constexpr double blownUp = 1e6;
/// A million losses below this still have a finite sum.
constexpr double largestLoss = 1e300;
constexpr std::uint64_t workOfLeg = 100'000;

/// The options are checked before the points are lifted by them.
FeatureMap checkedFeatures(const Dataset& data, const DescentOptions& options) {
  checkDescent(options, outlineOf(data));
  return {data, options.lift, options.standardize};
}

DescentOptions checked(const DescentOptions& options, const FeatureMap& features) {
  checkDescent(options, outlineOf(features.given()));
  return options;
}

}  // namespace

DescentRun::DescentRun(const Dataset& data, const DescentOptions& options)
    : DescentRun(checkedFeatures(data, options), options) {}

DescentRun::DescentRun(FeatureMap features, const DescentOptions& options)
    : features_(std::move(features)),
      loop_(data(), checked(options, features_)),
      leg_(1 + workOfLeg / workOfUpdate()),
      spacing_(leg_),
      last_{0, sharedOptions(options).initialWeights(data().dimensions())},
      reading_(last_),
      checkpoints_{last_},
      ending_(options.maxPasses == 0 ? Status::Limit : Status::Running) {}

bool DescentRun::record(std::size_t updates, Budget& budget) {
  // Only a look beyond a moment tells whether it is the last.
  while (ending_ == Status::Running && recorded() <= updates) {
    if (budget.spent()) return false;
    recordLeg(budget);
  }
  return true;
}

/// Legs end at the same places however the run is asked for, and so it diverges at the same place.
void DescentRun::recordLeg(Budget& budget) {
  const std::size_t left = loop_.batchesPerPass() - recorded() % loop_.batchesPerPass();
  const std::size_t length = std::min(leg_, left);
  const std::size_t to = recorded() + length;
  budget.spend(100 + length * workOfUpdate());

  if (!descendTo(to)) {
    while (recorded() < to && descendTo(recorded() + 1)) {
    }
    ending_ = Status::Diverged;
  } else if (length == left && hasBlownUp()) {
    ending_ = Status::Diverged;
  } else if (length == left && passesAt(to) == options().maxPasses) {
    ending_ = Status::Limit;
  }
  keepCheckpoint();
}

/// Moves the last moment on, unless its weights or their loss would overflow.
bool DescentRun::descendTo(std::size_t updates) {
  reading_ = last_;
  loop_.descend(reading_.weights, recorded(), updates);
  reading_.updates = updates;
  const bool isFinite = ceilingOf(reading_.weights) < largestLoss;
  if (isFinite) {
    last_ = reading_;
  } else {
    reading_ = last_;
  }
  return isFinite;
}

bool DescentRun::hasBlownUp() {
  // The ceiling spares most runs a second pass over the points.
  if (ceilingOf(last_.weights) <= blownUp) return false;
  const double loss = lossOf(last_.weights);
  return loss > blownUp && loss > blownUp * lossOf(checkpoints_.front().weights);
}

void DescentRun::keepCheckpoint() {
  if (recorded() - checkpoints_.back().updates < spacing_) return;
  if (checkpoints_.size() == mostCheckpoints) {
    for (std::size_t k = 1; 2 * k < mostCheckpoints; ++k)
      checkpoints_[k] = std::move(checkpoints_[2 * k]);
    checkpoints_.resize(mostCheckpoints / 2);
    spacing_ *= 2;
  }
  checkpoints_.push_back(last_);
}

const Hyperplane& DescentRun::at(std::size_t updates) {
  if (updates >= recorded()) return last_.weights;
  const Moment& before =
      *(std::ranges::upper_bound(checkpoints_, updates, {}, &Moment::updates) - 1);
  if (reading_.updates > updates || reading_.updates < before.updates) reading_ = before;
  loop_.descend(reading_.weights, reading_.updates, updates);
  reading_.updates = updates;
  return reading_.weights;
}

Weights DescentRun::reportedAt(std::size_t updates) {
  Weights weights{at(updates)};
  if (const Standardizer* standardizer = features_.standardizer())
    weights.original = standardizer->inOriginalUnits(weights);
  return weights;
}

double DescentRun::penaltyOf(const Hyperplane& weights) const {
  return options().lambda * squaredLength(weights.w) / 2;
}

double DescentRun::lossOf(const Hyperplane& weights) const {
  const double total = withLoss(options(), [&](const auto loss) {
    double sum = 0;
    for (Index point = 0; point < data().size(); ++point)
      sum += loss.loss(data().y(point), data().dotOf(point, weights.w) + weights.b);
    return sum;
  });
  return total / data().size() + penaltyOf(weights);
}

/// The loss if every point had the worst score that these weights can give. NaN if ‖w‖² overflows.
double DescentRun::ceilingOf(const Hyperplane& weights) const {
  const double worst = absoluteDot(data().reach(), weights.w) + std::abs(weights.b);
  return withLoss(options(), [&](const auto loss) { return loss.loss(1, -worst); }) +
         penaltyOf(weights);
}

}  // namespace perceptron
