#pragma once

#include <vector>

#include "algorithm/primal.hpp"
#include "forms/learner.hpp"

namespace perceptron {

/// The primal form in doubles, rounding as a student's own loop does.
class PlainPrimal final : public Learner {
 public:
  PlainPrimal(Dataset data, Options options);

  bool isMistake(Index point) override {
    return data_.withX(point, [&](const auto x) { return isWrong(x, data_.y(point)); });
  }

  void update(Mistake mistake) override {
    data_.withX(mistake.point,
                [this, y = data_.y(mistake.point)](const auto x) { weights_.update(x, y); });
    if (++picks_ % checkpointInterval == 0) saveCheckpoint();
  }

  Index nextMistake(const Tour& tour, Index from, Index to) override {
    return data_.withEachX([&](const auto x) {
      while (from < to && !isWrong(x(tour[from]), data_.y(tour[from]))) ++from;
      return from;
    });
  }
  PointSet allMistakes() override;
  void move(std::span<const Mistake> picks, std::size_t from, std::size_t to) override;
  SharedClassifier classifier() override;

  const Primal<double>& weights() const { return weights_; }

 private:
  static constexpr std::size_t checkpointInterval = 4096;

  bool isWrong(const auto x, int y) const {
    const double excess = y * weights_.score(x) - options_.margin;
    return excess == 0 ? misclassified(options_.tie, y, 0) : excess < 0;
  }
  void saveCheckpoint();

  Primal<double> weights_;
  std::size_t picks_ = 0;
  /// Rounding cannot be undone, so going back means replaying from one of these.
  std::vector<Primal<double>> checkpoints_;
};

}  // namespace perceptron
