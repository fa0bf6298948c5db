#pragma once

#include <array>
#include <vector>

#include "separability/signed_points.hpp"

namespace perceptron {

/// The hull of x⁺ − x⁻, over every pair of a positive point and a negative one. Its point nearest
/// to the origin joins the nearest points of the two classes' hulls. There are too many pairs to
/// list, so each gets its number when a search finds it.
class Differences final : public Hull {
 public:
  /// The points of each class, as y·x. Neither is empty.
  Differences(SignedPoints positives, SignedPoints negatives)
      : classes_{std::move(positives), std::move(negatives)} {}

  std::size_t width() const override { return classes_[0].width(); }
  std::vector<double> z(Index corner) const override;
  std::vector<Digits> digits(Index corner) const override;
  std::vector<double> reach() const override;
  double score(Index corner, std::span<const double> normal) const override;

  Task findBelow(double level, std::span<const double> normal, Search& search) const override;
  Task findLowest(const std::vector<Decimal>& normal, std::span<const double> rounded,
                  ScoredPoint& lowest) const override;
  /// The same within each class.
  Task findLowestOfEach(const std::vector<Decimal>& normal, std::span<const double> rounded,
                        std::array<ScoredPoint, 2>& lowest) const;

 private:
  using Pair = std::array<Index, 2>;

  Index numberOf(Pair pair) const;

  std::array<SignedPoints, 2> classes_;
  mutable std::vector<Pair> pairs_{Pair{}};
};

}  // namespace perceptron
