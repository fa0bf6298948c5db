#pragma once

#include <cstdint>
#include <vector>

#include "algorithm/gram.hpp"
#include "algorithm/options.hpp"

namespace perceptron {

/// Every training point's Σ α_j y_j G_ij, kept up to date one Gram row at a time, so that a visit
/// costs one comparison. Each sum comes with a proven bound on its error.
///
/// Let n_i = √K(x_i, x_i), so that |G_ij| ≤ n_i n_j. An update on point j adds
///
///     ε ((p (d + 5) + 4) η n_j n_i + |sum_i|)
///
/// to the bound of point i, where p is the kernel's degree. The first term covers the kernel's
/// value and the step, and the second the addition. A run that is not exact must match the sum as a
/// loop in doubles takes it, so after m updates its bound has ε (2m + 4) n_i Σ η n_j more.
class GramScores {
 public:
  GramScores(const Dataset& data, const Options& options);

  /// Hears that α_j y_j rose by η·times.
  void add(Index j, std::int32_t times);

  double sum(Index i) const { return at(sums_, i); }
  double bound(Index i) const {
    return epsilon * (at(additions_, i) + (terms_ + slack_) * norms_[i]) + underflow;
  }

 private:
  static constexpr double underflow = 1e-300;

  static double at(const Gram::Row& row, Index i) {
    return reinterpret_cast<const double*>(&row[i / Gram::blockSize])[i % Gram::blockSize];
  }

  Gram gram_;
  double eta_;
  double roundings_;
  bool exact_;
  std::vector<double> norms_;
  Gram::Row sums_;
  // The parts of the bound, in the order above.
  double terms_ = 0;
  Gram::Row additions_;
  double slack_ = 0;
  double updates_ = 0;
};

}  // namespace perceptron
