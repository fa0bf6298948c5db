#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithm/passes.hpp"
#include "data/dataset.hpp"
#include "perceptron/descent_options.hpp"

namespace perceptron {

/// One update, term by term.
struct Working {
  std::vector<Index> points;
  /// Of each point, at the weights from before the update.
  std::vector<double> scores;
  std::vector<double> g;
  /// η_t, and 1 − η_t λ.
  double eta = 0;
  double shrink = 1;
  /// Σ g x and Σ g.
  Hyperplane sum;
};

/// Gradient descent. With s = w·x + b, batch t makes one update:
///
///     w ← (1 − η_t λ) w + η_t Σ g x        b ← b + η_t Σ g
class DescentLoop {
 public:
  DescentLoop(Dataset data, DescentOptions options);

  const DescentOptions& options() const { return options_; }
  std::size_t batchSize() const { return batchSize_; }
  std::size_t batchesPerPass() const { return batchesPerPass_; }

  /// Takes the weights after `from` updates to those after `to`.
  void descend(Hyperplane& weights, std::size_t from, std::size_t to) const;
  /// What update t does to these weights.
  Working working(const Hyperplane& before, std::size_t t) const;

 private:
  /// Some places of a tour.
  struct Batch {
    Tour tour;
    Index first;
    Index end;
  };

  Batch batch(std::size_t t) const;
  double score(const Hyperplane& weights, Index point) const {
    return data_.dotOf(point, weights.w) + weights.b;
  }
  double scheduled(std::size_t t) const;
  double rate(std::size_t t, Index point, double s) const;
  void add(Hyperplane& weights, double factor, Index point) const;
  void shrink(Hyperplane& weights, double eta) const;
  void onPoint(const auto& loss, Hyperplane& weights, std::size_t t, Index point) const;
  void onBatch(const auto& loss, Hyperplane& weights, std::size_t t, const Batch& batch) const;

  Dataset data_;
  DescentOptions options_;
  Passes passes_;
  double eta_;
  Index batchSize_;
  Index batchesPerPass_;
};

}  // namespace perceptron
