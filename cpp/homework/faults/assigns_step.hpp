#pragma once

#include <algorithm>

#include "homework/fault.hpp"

namespace perceptron::homework {

/// The update has = where it needs +=: for w, and perhaps for b too.
template <bool AlsoB>
class AssignsStep : public Program, public FaultTraits {
 public:
  static constexpr Fault name = Fault::AssignsStep;

  using Program::Program;

  void update(Mistake mistake) override {
    std::ranges::fill(primal().w, 0);
    if (AlsoB && primal().learnsBias) primal().b = 0;
    Program::update(mistake);
  }
};

}  // namespace perceptron::homework
