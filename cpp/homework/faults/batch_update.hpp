#pragma once

#include "homework/fault.hpp"

namespace perceptron::homework {

/// All the points are tested before any update, and their steps are added at once.
class BatchUpdate : public RightProgram, public FaultTraits {
 public:
  static constexpr Fault name = Fault::BatchUpdate;

  static void prepare(Options& options) { options.order = OrderKind::Batch; }

  using RightProgram::RightProgram;
};

}  // namespace perceptron::homework
