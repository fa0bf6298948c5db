#include "exact/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace perceptron {

Estimate::Estimate(const Dataset& data, const Options& options, Hyperplane start)
    : weights_{std::move(start.w), start.b, options.rate(), options.learnsBias()},
      reach_(data.reach()),
      b0_(start.b),
      growth_(weights_.eta * squaredLength(reach_)),
      roundings_((static_cast<double>(data.dimensions()) + 5) * epsilon),
      magnitude_(absoluteDot(reach_, weights_.w)),
      bound_(roundings_ * (magnitude_ + 2 * std::abs(b0_))) {
  weights_.w.resize(paddedSize(data.dimensions()));
}

void Estimate::update(const Dataset& data, Index point, int y) {
  data.withX(point, [this, y](const auto x) { weights_.update(x, y); });
  account(1, y);
}

/// Their steps add up to one with Σ y x for x.
void Estimate::update(const Dataset& data, std::span<const Mistake> mistakes) {
  std::vector<Index> points(mistakes.size());
  int ys = 0;
  std::ranges::transform(mistakes, points.begin(), [&](Mistake mistake) -> Index {
    ys += data.y(mistake.point);
    return mistake.point;
  });
  weights_.update(Features(data.signedSumOf(points)), 1);
  account(static_cast<double>(mistakes.size()), ys);
}

void Estimate::account(double updates, double ys) {
  ys_ += ys;
  if (weights_.learnsBias) weights_.b = b0_ + weights_.eta * ys_;

  magnitude_ += updates * growth_;
  drift_ += updates * epsilon * (3 * growth_ + magnitude_);
  // The running magnitude only grows, while the weights often shrink.
  if (updates > 1 || ++updates_ % 64 == 0) magnitude_ = absoluteDot(reach_, weights_.w);
  bound_ = drift_ + roundings_ * (magnitude_ + std::abs(b0_) + std::abs(weights_.b));
}

}  // namespace perceptron
