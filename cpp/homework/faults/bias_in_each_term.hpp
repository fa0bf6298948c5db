#pragma once

#include "homework/fault.hpp"

namespace perceptron::homework {

/// The score is Σ (w_j x_j + b), so it has b once for each feature.
class BiasInEachTerm : public Program, public FaultTraits {
 public:
  static constexpr Fault name = Fault::BiasInEachTerm;

  using Program::Program;

 protected:
  double score(Index point) const override {
    return Program::score(point) + static_cast<double>(data().dimensions() - 1) * state().primal.b;
  }
};

}  // namespace perceptron::homework
