#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "exact/tracked_weights.hpp"
#include "exact/zero_proof.hpp"
#include "forms/learner.hpp"
#include "variants/class_headings.hpp"

namespace perceptron {

/// The multi-class perceptron: weights for each class, and the highest score wins.
class SeveralClasses final : public Learner {
 public:
  SeveralClasses(Dataset data, Options options);

  bool isMistake(Index point) override { return predict(point) != data_.y(point); }
  Mistake mistakeAt(Index point) override { return {point, static_cast<Index>(predict(point))}; }

  /// The true class gains η x and η, and the predicted one loses them.
  void update(Mistake mistake) override;

  Index nextMistake(const Tour& tour, Index from, Index to) override;
  std::vector<Mistake> listMistakes() override;
  void move(std::span<const Mistake> picks, std::size_t from, std::size_t to) override;
  SharedClassifier classifier() override;

 private:
  int predict(Index point);
  int predictClosely(Index point);

  std::vector<TrackedWeights> classes_;
  ZeroProof zeroProof_;
  std::vector<double> scores_;
  std::size_t predictions_ = 0;
  std::optional<ClassHeadings> headings_;
  /// The last prediction, which a mistake is asked for twice.
  std::optional<Mistake> last_;
};

/// Predicts the class whose hyperplane scores highest, and the lowest class on a tie. The
/// hyperplanes must have the same divisor.
SharedClassifier highestOf(std::vector<std::shared_ptr<const ExactHyperplane>> classes);

}  // namespace perceptron
