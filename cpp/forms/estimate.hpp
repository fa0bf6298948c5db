#pragma once

#include <array>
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
  /// y × score, for four points.
  [[gnu::always_inline]] std::array<lanes::Doubles, 2> margins(const Dataset& data,
                                                               const Index* points) const {
    using lanes::Doubles;
    const double* const w = weights_.w.data();
    const std::array x{data.x(points[0]).data(), data.x(points[1]).data(), data.x(points[2]).data(),
                       data.x(points[3]).data()};
    std::array<Doubles, 4> sums{};
    std::size_t j = 0;
    for (; j + 1 < data.dimensions(); j += 2) {
#pragma unroll
      for (int k = 0; k < 4; ++k) sums[k] += lanes::load(w + j) * lanes::load(x[k] + j);
    }
    Doubles low = lanes::totals(sums[0], sums[1]) + weights_.b;
    Doubles high = lanes::totals(sums[2], sums[3]) + weights_.b;
    if (j < data.dimensions()) {
      low += w[j] * Doubles{x[0][j], x[1][j]};
      high += w[j] * Doubles{x[2][j], x[3][j]};
    }
    const auto y = [&](int k) { return static_cast<double>(data.y(points[k])); };
    return {low * Doubles{y(0), y(1)}, high * Doubles{y(2), y(3)}};
  }

  double magnitude() const { return magnitude_; }
  double bound() const { return drift_ + roundings_ * epsilon * magnitude_; }

  double rate() const { return rate_; }
  double biasRate() const { return biasRate_; }
  /// The most that an update can add to the magnitude.
  double growth() const { return growth_; }

  void update(Features x, double y);
  /// One update on each of these points, which have few features.
  void update(const Dataset& data, std::span<const Index> points);

 private:
  void account(std::size_t updates);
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
