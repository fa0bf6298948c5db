#include "forms/estimate.hpp"

#include <algorithm>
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

[[gnu::always_inline]] void Estimate::update(Features x, double y) {
  lanes::addScaled(weights_.w, rate_ * y, x.data());  // w ← w + η y x
  weights_.b += biasRate_ * y;                        // b ← b + η y
  account(1);
}

/// Two features at a time, whose sums then stay in a register.
void Estimate::update(const Dataset& data, std::span<const Index> points) {
  const std::size_t dimensions = weights_.w.size();
  const double* const x = data.values().data();
  int labels = 0;
  for (std::size_t j = 0; j < dimensions; j += 2) {
    const std::size_t k = std::min(j + 1, dimensions - 1);
    lanes::Doubles sums{};
    labels = 0;
    for (const Index point : points) {
      const double* const row = x + point * dimensions;
      sums += static_cast<double>(data.y(point)) * lanes::Doubles{row[j], row[k]};
      labels += data.y(point);
    }
    weights_.w[j] += rate_ * sums[0];
    if (k > j) weights_.w[k] += rate_ * sums[1];
  }
  weights_.b += biasRate_ * labels;
  account(points.size());
}

[[gnu::always_inline]] void Estimate::account(std::size_t updates) {
  const auto count = static_cast<double>(updates);
  magnitude_ += count * growth_;
  drift_ += count * epsilon * (3 * growth_ + magnitude_);
  // The running magnitude only grows, while the weights often shrink.
  updatesSinceMeasured_ += updates;
  if (updatesSinceMeasured_ >= 32) measure();
}

void Estimate::measure() {
  magnitude_ = std::abs(weights_.b);
  for (std::size_t j = 0; j < reach_.size(); ++j) magnitude_ += std::abs(weights_.w[j]) * reach_[j];
  updatesSinceMeasured_ = 0;
}

}  // namespace perceptron
