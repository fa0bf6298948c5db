#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "homework/answer.hpp"
#include "homework/question.hpp"
#include "perceptron/hyperplane.hpp"

namespace perceptron::homework {

/// The last weights of an answer, just as they were printed, and how they do on the data.
struct LastWeights {
  /// With a kernel there is no w, and it is empty.
  Hyperplane line;
  std::size_t mistakes = 0;
  /// The first few of those points.
  std::vector<Index> wrong = {};
  /// Whether they would get no point wrong with the classes swapped, or with b as a threshold.
  bool separatesSwapped = false;
  bool separatesAsThreshold = false;
};

/// Judged by the conventions of `run`. Nothing if the reading has neither w nor α. A b that it does
/// not give is worked out from α, or is `otherB`, or else the initial one.
std::optional<LastWeights> lastWeightsOf(const Question& question, const Reading& reading,
                                         const Hypothesis& run, std::optional<double> otherB);

}  // namespace perceptron::homework
