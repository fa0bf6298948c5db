#pragma once

#include <algorithm>
#include <cstdint>

#include "homework/fault.hpp"

namespace perceptron::homework {

/// It stops once a pass ends with the weights that it began with, though its updates may only have
/// cancelled out. It may compare w alone.
template <bool ComparesB>
class StopsOnSameWeights : public RightProgram, public FaultTraits {
 public:
  static constexpr Fault name = Fault::StopsOnSameWeights;

  /// Unless the program says that it has converged, it may have stopped at a limit.
  static bool matters(const Dataset& /*data*/, const Options& /*options*/,
                      const Evidence& evidence) {
    return evidence.claimsConvergence;
  }

  using RightProgram::RightProgram;

  bool stopsBefore(const Choice& choice) override {
    if (choice.after.passes == pass_) return false;
    const Primal<double>& now = state().primal;
    const auto isSame = [&](double one, double other) { return onPaper(one - other) == 0; };
    if (pass_ > 0 && std::ranges::equal(now.w, before_.w, isSame) &&
        (!ComparesB || isSame(now.b, before_.b))) {
      return true;
    }
    before_ = {now.w, now.b};
    pass_ = choice.after.passes;
    return false;
  }

 private:
  std::uint64_t pass_ = 0;
  Hyperplane before_;
};

}  // namespace perceptron::homework
