#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "algorithm/dual.hpp"
#include "exact/exact_hyperplane.hpp"
#include "homework/slip.hpp"
#include "inspect/supposition.hpp"
#include "questions/question.hpp"

namespace perceptron::questions {

/// Weights that a student wrote, and what the course's rule makes of them.
class Written {
 public:
  Written(const Dataset& data, const Options& options, Parameters parameters)
      : parameters_(std::move(parameters)), data_(data), options_(options) {
    const auto& [vector, b] = parameters_;
    classifier_ = options.form == FormKind::Dual ? supposedAlpha(data, options, vector, b)
                                                 : supposedWeights(data, options, {vector, b});
    classifier_->mistakes(data).forEach([&](Index point) { mistakes_.push_back(point); });
  }

  const Parameters& parameters() const { return parameters_; }
  const Hyperplane& plane() const { return classifier_->weights().front(); }
  const std::vector<Index>& mistakes() const { return mistakes_; }
  bool isMistake(Index point) const { return std::ranges::binary_search(mistakes_, point); }
  /// Whether only the tie rule decides that.
  bool isTied(Index point) const { return options_.margin == 0 && score(point) == 0; }

  /// The first mistake from a point on, going round. There must be one.
  Index nextMistake(Index from) const {
    const auto found = std::ranges::lower_bound(mistakes_, from);
    return found == mistakes_.end() ? mistakes_.front() : *found;
  }

  double net(Index point, const TableStyle& style) const {
    return style.hasThreshold ? difference(score(point), parameters_.b) : score(point);
  }

  /// Where a mistake does not go by the prediction, a score within the margin is undecided.
  double output(Index point) const {
    if (!predicts(options_.tie) && std::abs(score(point)) <= options_.margin) return 0;
    return predict(options_.tie, signOf(score(point)));
  }

  Parameters updatedOn(const std::vector<Index>& points) const {
    const auto& [vector, b] = parameters_;
    if (options_.form == FormKind::Primal) {
      ExactWeights primal = exactWeightsOf({vector, b}, options_);
      for (const Index point : points) addUpdates(primal, data_, {{Term{point, data_.y(point)}}});
      const Hyperplane after = ExactHyperplane(primal, options_).plane();
      return {after.w, after.b};
    }
    Dual<Decimal> dual{{}, Decimal(b), options_.rate<Decimal>(), options_.learnsBias()};
    for (const Index point : points) dual.update(point, data_.y(point));
    Parameters after{vector, dual.b.toDouble()};
    for (const auto& [point, gain] : dual.alpha)
      after.vector[point] = (gain + vector[point]).toDouble();
    return after;
  }

 private:
  double score(Index point) const { return classifier_->scores(data_.x(point)).front(); }

  Parameters parameters_;
  Dataset data_;
  Options options_;
  SharedClassifier classifier_;
  std::vector<Index> mistakes_;
};

}  // namespace perceptron::questions
