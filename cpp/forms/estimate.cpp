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

[[gnu::always_inline]] void Estimate::update(const Dataset& data, std::span<const Index> points) {
  // In locals, or each store to w would have them read again.
  const std::span<double> w = weights_.w;
  const double* const x = data.values().data();
  const double rate = rate_;
  int labels = 0;
  for (const Index point : points) {
    const int y = data.y(point);
    lanes::addScaled(w, rate * y, x + point * w.size());  // w ← w + η y x
    labels += y;
  }
  weights_.b += biasRate_ * labels;  // b ← b + η y

  const auto count = static_cast<double>(points.size());
  magnitude_ += count * growth_;
  drift_ += count * epsilon * (3 * growth_ + magnitude_);
  // The running magnitude only grows, while the weights often shrink.
  if ((updatesSinceMeasured_ += points.size()) >= 32) measure();
}

void Estimate::measure() {
  magnitude_ = std::abs(weights_.b);
  for (std::size_t j = 0; j < reach_.size(); ++j) magnitude_ += std::abs(weights_.w[j]) * reach_[j];
  updatesSinceMeasured_ = 0;
}

}  // namespace perceptron
