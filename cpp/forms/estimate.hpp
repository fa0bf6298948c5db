#pragma once

#include <cstddef>

#include "core/hyperplane.hpp"
#include "core/options.hpp"
#include "data/dataset.hpp"
#include "numeric/lanes.hpp"

namespace perceptron {

/// The weights in doubles, with a proven bound on how far any training point's score can be from
/// its exact value. docs/arithmetic.md derives the bound.
class Estimate {
 public:
  /// `weights` must be the doubles nearest to the exact ones.
  Estimate(const Dataset& data, const Options& options, Hyperplane weights);

  const Hyperplane& weights() const { return weights_; }
  double score(Features x) const { return lanes::dot(x, weights_.w.data()) + weights_.b; }

  double magnitude() const { return magnitude_; }
  double bound() const { return drift_ + roundings_ * epsilon * magnitude_; }

  double rate() const { return rate_; }
  double biasRate() const { return biasRate_; }
  /// The most that an update can add to the magnitude.
  double growth() const { return growth_; }

  /// One update on each of these points, in turn.
  void update(const Dataset& data, std::span<const Index> points);

 private:
  void measure();

  Hyperplane weights_;
  std::span<const double> reach_;
  double rate_;
  double biasRate_;
  double growth_;
  double roundings_;
  /// At least Σ |w_j| reach_j + |b|, and so at least the size of the terms of any score.
  double magnitude_ = 0;
  /// What the roundings of past updates can add to a score.
  double drift_ = 0;
  std::size_t updatesSinceMeasured_ = 0;
};

}  // namespace perceptron
