#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "train/trainer.hpp"

namespace perceptron {

/// α_i = η n_i in the run's arithmetic, by rising point. Most are zero, and are left out.
struct Alpha {
  Alpha(std::span<const Term> counts, const Options& options);

  std::vector<Index> points;
  std::vector<double> values;

  bool operator==(const Alpha&) const = default;
};

/// Everything that a run reports about one moment. docs/api.md describes each field.
struct State {
  struct Kept {
    Hyperplane weights;
    std::size_t errors;
  };

  Status status;
  std::size_t updates;
  std::uint64_t passes;
  Hyperplane weights;
  Alpha alpha;
  std::vector<Index> mistakes;
  std::optional<double> loss;
  std::optional<Cycle> cycle;
  std::optional<Kept> kept;
};

/// With a kernel the exact loss costs more than all the rest, so a caller can do without it.
State stateOf(Trainer& trainer, bool withLoss = true);

}  // namespace perceptron
