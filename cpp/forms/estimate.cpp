#include "forms/estimate.hpp"

#include <cmath>
#include <utility>

namespace perceptron {

Estimate::Estimate(const Dataset& data, const Options& options, Hyperplane weights)
    : weights_(std::move(weights)),
      reach_(data.reach()),
      rate_(options.eta),
      biasRate_(options.bias ? options.eta : 0),
      growth_(rate_ * dot(reach_, reach_) + biasRate_),
      roundings_(static_cast<double>(data.dimensions()) + 3) {
  measure();
}

void Estimate::measure() {
  magnitude_ = std::abs(weights_.b);
  for (std::size_t j = 0; j < reach_.size(); ++j) magnitude_ += std::abs(weights_.w[j]) * reach_[j];
  updatesSinceMeasured_ = 0;
}

}  // namespace perceptron
