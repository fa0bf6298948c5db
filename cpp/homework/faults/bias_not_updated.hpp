#pragma once

#include "homework/fault.hpp"

namespace perceptron::homework {

/// b is printed, and never updated. With no b in the answer, that is simply a run with no bias.
class BiasNotUpdated : public Program, public FaultTraits {
 public:
  static constexpr Fault name = Fault::BiasNotUpdated;

  static bool matters(const Dataset& /*data*/, const Options& options, const Evidence& evidence) {
    return options.learnsBias() && evidence.hasB;
  }

  BiasNotUpdated(const Dataset& data, const Options& options) : Program(data, options) {
    primal().learnsBias = false;
  }
};

}  // namespace perceptron::homework
