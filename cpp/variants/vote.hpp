#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "forms/learner.hpp"

namespace perceptron {

/// Freund and Schapire's voted perceptron: the weights after each visit have one vote each, for the
/// class that they predict. The votes on some points are counted as a run's updates go by.
class Vote {
 public:
  /// For a run with that many updates on each point. With a `stride` above 1, weights that last
  /// fewer visits hand their votes on to later ones, which is quicker, and near enough to draw.
  Vote(const Dataset& training, const Options& options, std::span<const std::uint32_t> counts,
       const Dataset& points, std::uint64_t stride = 1);

  /// An update on these mistakes, at that visit.
  void notice(std::span<const Mistake> mistakes, std::uint64_t visit);
  /// To be called once, with the run's count of visits.
  void close(std::uint64_t visits);

  /// A tied vote goes as a score of 0 does.
  std::vector<int> predictions() const;
  /// For each point, its votes for +1 less those for −1; or its votes for each of several classes.
  const std::vector<double>& scores() const { return scores_; }

 private:
  void castUpTo(std::uint64_t visits);

  Index points_;
  /// Where the voter has each training point that is updated on.
  std::vector<Index> places_;
  bool sweeps_;
  std::optional<std::size_t> classes_;
  Tie tie_;
  std::uint64_t stride_;
  /// Follows the run, on the points under vote and then the picked ones. The former have the
  /// label 1, or the class 0, so that a mistake is a vote for something else.
  std::unique_ptr<Learner> voter_;
  std::uint64_t cast_ = 0;
  std::vector<double> scores_;
};

}  // namespace perceptron
