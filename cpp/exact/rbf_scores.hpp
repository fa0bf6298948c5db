#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "algorithm/options.hpp"
#include "data/blocks.hpp"

namespace perceptron {

/// Stands in for GramScores in a short run, where an RBF kernel's rows are too many to store. It
/// makes them in floats, several times as fast.
///
/// Centred, and scaled by √(2γ log₂e), the points v have K = 2^t, with t = v_i·v_j − h_i − h_j and
/// h = ‖v‖² / 2. The terms of t add up to at most 4 max h in magnitude, and each is rounded at most
/// d + 4 times. So in units of 2⁻²⁴, and with 80 for the power and the step, a term of a sum is off
/// by at most 4 (d + 4) max h + 80 of itself. An addition is off by 1 of its result, and a K that
/// is too small for a float by 2⁻¹¹⁹ in all. A point's doubt is the total, since it was last
/// settled.
class RbfScores {
 public:
  static std::optional<RbfScores> ifSuited(const Dataset& data, const Options& options);

  RbfScores(const Dataset& data, const Options& options);

  /// Hears that α_j y_j rose by η·times.
  void add(Index j, std::int32_t times);

  double sum(Index i) const { return eta_ * sums_.at(i, 0); }
  double bound(Index i) const { return eta_ * (unit_ * doubts_.at(i, 0) + updates_ * 0x1p-119); }

  /// Hears what a sum is in doubles. That clears its doubt, to which moves to and fro only add.
  void settle(Index i, double sum);

 private:
  using Floats = Blocks<lanes::FloatBlock>;

  double eta_;
  /// v, and then −h.
  Floats points_;
  double largestH_ = 0;
  float roundings_;
  /// t, for the row that is being added.
  std::vector<lanes::FloatBlock> exponents_;
  // In steps of η.
  Floats sums_;
  Floats doubts_;
  /// That of the doubts. It grows by as much as they can lose to rounding.
  double unit_ = 0x1p-24;
  double updates_ = 0;
};

}  // namespace perceptron
