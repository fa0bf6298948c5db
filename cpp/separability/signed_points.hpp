#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "data/dataset.hpp"
#include "separability/hull.hpp"

namespace perceptron {

/// The vectors z = y·(x, 1), or y·x with no bias. A normal separates the data when z·normal > 0
/// for all of them, and the best margin is the distance from the origin to their convex hull.
class SignedPoints final : public Hull {
 public:
  SignedPoints(Dataset data, bool bias) : data_(std::move(data)), bias_(bias) {}

  const Dataset& data() const { return data_; }
  bool bias() const { return bias_; }
  Index size() const { return data_.size(); }
  std::size_t width() const override { return data_.dimensions() + (bias_ ? 1 : 0); }

  std::vector<double> z(Index point) const override;
  std::vector<Digits> digits(Index point) const override { return digitsOf(z(point)); }
  /// Calls `use(j, z_j)` for every coordinate that may not be zero.
  void forEachZ(Index point, const auto& use) const {
    const double y = data_.y(point);
    data_.forEachValueOf(point, [&](std::size_t j, double value) { use(j, y * value); });
    if (bias_) use(data_.dimensions(), y);
  }
  std::vector<double> reach() const override;

  double score(Index point, std::span<const double> normal) const override;
  /// A bound on the error of score(), if each component of `normal` was rounded once.
  double doubt(Index point, std::span<const double> normal) const;

  Task findBelow(double level, std::span<const double> normal, Search& search) const override;
  Task findLowest(const std::vector<Decimal>& normal, std::span<const double> rounded,
                  ScoredPoint& lowest) const override;

  /// The cost of forEachZ.
  std::uint64_t valuesWork() const { return 10 + data_.valuesPerPoint(); }

 private:
  Dataset data_;
  bool bias_;
};

}  // namespace perceptron
