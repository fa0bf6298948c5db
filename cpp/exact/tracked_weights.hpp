#pragma once

#include <memory>

#include "exact/estimate.hpp"
#include "exact/exact_hyperplane.hpp"
#include "exact/tally.hpp"

namespace perceptron {

/// One exact (w, b), at nearly the cost of doubles. An update reaches the estimate at once, and the
/// exact weights only when someone asks for them: for a close call, or to report them.
class TrackedWeights {
 public:
  /// The data and the options must outlive this.
  TrackedWeights(const Dataset& data, const Options& options, const Hyperplane& start)
      : data_(data),
        options_(options),
        estimate_(data, options, start),
        weights_(exactWeightsOf(start, options)),
        pending_(data.size()) {}

  const Estimate& estimate() const { return estimate_; }

  void update(Index point, int y) { update(point, y, data_, point); }
  /// The same, given a copy of the point that is quicker to fetch.
  void update(Index point, int y, const Dataset& copy, Index row) {
    estimate_.update(copy, row, y);
    pend(point, y);
  }

  /// The same for each of many points, by their own labels.
  void update(std::span<const Mistake> mistakes) {
    estimate_.update(data_, mistakes);
    pending_.add(data_, mistakes);
    exact_.reset();
  }

  /// Notes an update, or takes one back, and leaves the estimate stale until `exact` is called.
  void pend(Index point, int y) {
    pending_.add(point, y);
    if (exact_) exact_.reset();
  }

  /// Also makes the estimate anew, which clears its drift.
  const std::shared_ptr<const ExactHyperplane>& exact() {
    if (exact_) return exact_;
    addUpdates(weights_, data_, pending_.take());
    exact_ = std::make_shared<ExactHyperplane>(weights_, options_);
    estimate_ = Estimate(data_, options_, exact_->plane());
    return exact_;
  }

 private:
  const Dataset& data_;
  const Options& options_;
  Estimate estimate_;
  ExactWeights weights_;
  /// The updates that `weights_` lacks.
  Tally pending_;
  /// Empty while there are any.
  std::shared_ptr<const ExactHyperplane> exact_;
};

}  // namespace perceptron
