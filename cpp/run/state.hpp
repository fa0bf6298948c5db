#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "run/run.hpp"

namespace perceptron {

/// α_i = η n_i in the run's arithmetic, by rising point. Most are zero, and are left out.
struct Alpha {
  std::vector<Index> points;
  std::vector<double> values;

  bool operator==(const Alpha&) const = default;
};

Alpha alphaOf(Playhead& run);
double alphaOf(Playhead& run, Index point);

/// A hyperplane as it is reported. With a kernel, w is empty.
struct Weights : Hyperplane {
  /// In a standardised run, the same hyperplane in the data's own units.
  std::optional<Hyperplane> original = {};
};

/// One, or one for each of several classes.
std::vector<Weights> weightsOf(const Playhead& run, const Classifier& classifier);

/// The points that would call for an update.
std::vector<Mistake> mistakesAt(Playhead& run);

/// Everything that a run reports about one moment. docs/api.md describes each field.
struct State {
  struct Kept {
    std::vector<Weights> weights;
    std::size_t errors = 0;
  };

  Status status = Status::Running;
  std::size_t updates = 0;
  std::uint64_t passes = 0;
  std::vector<Weights> weights;
  Alpha alpha;
  std::vector<Index> mistakes;
  double loss = 0;
  std::optional<Cycle> cycle;
  std::optional<Kept> kept;
};

State stateOf(Run& run);

}  // namespace perceptron
