#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "algorithm/dual.hpp"
#include "exact/gram_scores.hpp"
#include "exact/moment_scores.hpp"
#include "exact/rbf_scores.hpp"
#include "exact/tally.hpp"
#include "exact/tracked_weights.hpp"
#include "exact/zero_proof.hpp"
#include "forms/learner.hpp"
#include "numeric/decimal.hpp"

namespace perceptron {

/// The dual form, with or without a kernel, with α and b as Decimals or as doubles.
///
/// The running sums answer whenever they can prove their sign. A close call goes to
/// Σ α_j y_j G_ij + b itself, in the run's arithmetic, so the run is the one that sum would give.
/// Exactly, and with no kernel, that sum is w·x_i + b, which takes no look at the other points.
template <class Number, class Sums = GramScores>
class DualForm final : public Learner {
 public:
  DualForm(Dataset data, Options options, Sums scores);

  bool isMistake(Index point) override;
  void update(Mistake mistake) override;

  void updateOnAll(std::span<const Mistake> mistakes) override;
  Index nextMistake(const Tour& tour, Index from, Index to) override;
  PointSet allMistakes() override;
  void move(std::span<const Mistake> picks, std::size_t from, std::size_t to) override;
  SharedClassifier classifier() override { return scorer(); }

 private:
  bool isCloseMistake(Index point, double bound);
  void dualChanged();
  std::shared_ptr<const Scorer> scorer();

  Dual<Number> dual_;
  /// The double nearest to b.
  double b_;
  /// w = Σ α y x, in an exact run with no kernel.
  std::optional<TrackedWeights> weights_;
  /// Made on demand, in any other.
  std::shared_ptr<const Scorer> expansion_;

  Sums scores_;
  ZeroProof zeroProof_;
  Tally moved_;
  /// The moves that `scores_` lacks. Many are made only to read α, which needs no scores.
  Tally unscored_;
  bool hasMoved_ = false;
};

extern template class DualForm<double>;
extern template class DualForm<Decimal>;
extern template class DualForm<Decimal, MomentScores>;
extern template class DualForm<Decimal, RbfScores>;

}  // namespace perceptron
