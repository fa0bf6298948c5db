#pragma once

#include <span>

#include "algorithm/form.hpp"
#include "algorithm/options.hpp"
#include "algorithm/primal.hpp"
#include "data/dataset.hpp"

namespace perceptron {

/// A point that a quick test could not prove correct.
struct Suspect {
  Index position;
  bool certain;  ///< Whether the test proved it a mistake.
};

/// The weights in doubles, with a proven bound on how far any training point's score can be from
/// its exact value.
///
/// Let r_j be the reach of feature j, and M ≥ Σ |w_j| r_j, so that the terms of any w·x add up to
/// at most M in magnitude. Each is rounded for w, x and their product, and at most d times in the
/// sum, in whatever order that is taken. b is worked out afresh as b₀ + η Σ y, which with the sum
/// makes at most d + 5 roundings of |b₀| + |b|. So the bound is drift + (d + 5) ε (M + |b₀| + |b|).
///
/// The drift is what past updates have left in w. One changes a w·x by at most g = η Σ r_j². It
/// adds g to M, and ε (3g + M) to the drift: three roundings for η, x and their product, and one
/// for the addition. Were b to drift too, the scores of very small features would drown in that.
class Estimate {
 public:
  /// `start` must be the doubles nearest to the exact weights.
  Estimate(const Dataset& data, const Options& options, Hyperplane start);

  /// Whole blocks of lanes, with room for two more numbers.
  static std::size_t paddedSize(std::size_t dimensions) { return (dimensions + 9) / 8 * 8; }

  Features w() const { return {weights_.w.data(), reach_.size()}; }
  /// The same, and then zeros up to that size.
  const double* paddedW() const { return weights_.w.data(); }
  double b() const { return weights_.b; }
  double score(const Dataset& data, Index point) const { return data.dotOf(point, w()) + b(); }

  double bound() const { return bound_; }
  /// The same for y·score − margin, which rounds the margin and the difference too.
  double boundAround(double margin) const { return bound() + 2 * epsilon * margin; }

  void update(const Dataset& data, Index point, int y);
  /// The same for each of many points, by their own labels.
  void update(const Dataset& data, std::span<const Mistake> mistakes);

 private:
  void account(double updates, double ys);

  Primal<double> weights_;
  Features reach_;
  double b0_;
  double growth_;
  /// (d + 5) ε
  double roundings_;
  /// Σ y
  double ys_ = 0;
  double magnitude_ = 0;
  double drift_ = 0;
  double bound_ = 0;
  unsigned updates_ = 0;
};

}  // namespace perceptron
