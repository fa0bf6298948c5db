#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithm/options.hpp"

namespace perceptron {

/// Stands in for GramScores where the kernel has few monomials, and the Gram matrix is too large to
/// store or to go through for each batch. Multiplied out, K(x, z) = Σ c_m m(x) m(z). So the sum for
/// x is Σ c_m u_m m(x), with the moments u_m = Σ α_j y_j m(x_j), and an update costs no sweep.
///
/// Let n_i = √K(x_i, x_i), and ‖u‖² = Σ c_m u_m². By Cauchy–Schwarz the terms of a sum add up to at
/// most ‖u‖ n_i in magnitude, and those of an update on point j to η n_j n_i. With degree p, a
/// monomial has at most 2p roundings and a coefficient 4p. So an update adds ε (‖u‖ + (2p + 3) η
/// n_j) n_i to the bound, and taking the sum over M monomials ε (6p + M + 2) ‖u‖ n_i.
class MomentScores {
 public:
  static bool suits(const Dataset& data, const Options& options);

  MomentScores(Dataset data, const Options& options);

  /// Hears that α_j y_j rose by η·times.
  void add(Index j, std::int32_t times);

  double sum(Index i) { return quickDot(valuesAt(i), weights_); }
  double bound(Index i) const {
    return epsilon * (drift_ + roundings_ * length_) * norms_[i] + underflow;
  }

 private:
  static constexpr double underflow = 1e-300;

  /// An earlier monomial times one feature. The first is 1.
  struct Monomial {
    std::size_t parent;
    std::size_t feature;
    double coefficient;
  };

  void list(std::size_t parent, int degreeLeft, int repeats, double ways);
  Features valuesAt(Index point);

  Dataset data_;
  Kernel kernel_;
  double eta_;
  std::vector<Monomial> monomials_;
  std::vector<double> norms_;
  std::vector<double> values_;
  std::vector<double> moments_;
  /// c_m u_m
  std::vector<double> weights_;
  double roundings_;
  double length_ = 0;
  double drift_ = 0;
};

}  // namespace perceptron
