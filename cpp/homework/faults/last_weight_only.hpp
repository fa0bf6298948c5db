#pragma once

#include <vector>

#include "homework/fault.hpp"

namespace perceptron::homework {

/// The update stands after the loop over the features, and so reaches only the last of them.
class LastWeightOnly : public Program, public FaultTraits {
 public:
  static constexpr Fault name = Fault::LastWeightOnly;

  using Program::Program;

  void update(Mistake mistake) override {
    std::vector<double> w = primal().w;
    Program::update(mistake);
    w.back() = primal().w.back();
    primal().w = w;
  }
};

}  // namespace perceptron::homework
