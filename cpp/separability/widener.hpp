#pragma once

#include <optional>

#include "base/budget.hpp"
#include "data/dataset.hpp"
#include "perceptron/max_margin.hpp"
#include "separability/task.hpp"

namespace perceptron {

/// Finds the hyperplane with the widest margin, a slice of work at a time. It bisects the shortest
/// segment between the classes' hulls. Unlike the Analyzer's best separator, it leaves b out of the
/// norm. The support is exact, and w and b are exact values rounded once.
class Widener {
 public:
  explicit Widener(Dataset data);

  /// True once the result is final.
  bool advance(Budget& budget) { return task_.advance(budget); }
  /// The number of rounds is not known beforehand.
  static double progress() { return 0; }
  /// Nothing if the hulls meet, or if a class has no points.
  const std::optional<MaxMargin>& result() const { return result_; }

 private:
  Dataset data_;
  std::optional<MaxMargin> result_;
  Task task_;
};

}  // namespace perceptron
