#pragma once

#include "exact/search.hpp"
#include "exact/tracked_weights.hpp"
#include "exact/zero_proof.hpp"
#include "forms/learner.hpp"

namespace perceptron {

/// The primal form, with every sign decided as it is on paper: by the estimate where that can prove
/// its answer, then by the proof of zero, and otherwise by the exact weights.
class ExactPrimal final : public Learner {
 public:
  ExactPrimal(Dataset data, Options options);

  bool isMistake(Index point) override;

  void update(Mistake mistake) override {
    const auto [copy, row] = search_.placeOf(mistake.point);
    weights_.update(mistake.point, copy.y(row), copy, row);
    search_.weightsChanged();
  }

  void updateOnAll(std::span<const Mistake> mistakes) override;

  Index nextMistake(const Tour& tour, Index from, Index to) override {
    for (; from < to; ++from) {
      const Suspect suspect = search_.nextSuspect(weights_.estimate(), tour, from, to);
      from = suspect.position;
      if (from == to || suspect.certain || isMistake(tour[from])) break;
    }
    return from;
  }

  PointSet allMistakes() override;
  void move(std::span<const Mistake> picks, std::size_t from, std::size_t to) override;
  SharedClassifier classifier() override { return weights_.exact(); }

 private:
  TrackedWeights weights_;
  ZeroProof zeroProof_;
  Search search_;
};

}  // namespace perceptron
