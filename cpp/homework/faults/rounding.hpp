#pragma once

#include "homework/fault.hpp"

namespace perceptron::homework {

/// A score that is exactly 0 on paper comes out a little above or below. This is what the plain
/// loop over doubles makes of it, and so likelier than any other tie rule.
class Rounding : public Program, public FaultTraits {
 public:
  static constexpr Fault name = Fault::Rounding;
  static constexpr bool scalesWithEta = false;

  static Cost cost(const Evidence& /*evidence*/) { return slight; }
  static bool matters(const Dataset& data, const Options& options, const Evidence& /*evidence*/) {
    return options.isExact() && !isExactInBinary(data, options);
  }

  using Program::Program;

 protected:
  double onPaper(double score) const override { return score; }
};

/// Another order of additions may take such a score either way.
class AnyRounding : public Program, public FaultTraits {
 public:
  static constexpr Fault name = Fault::Rounding;
  static constexpr bool scalesWithEta = false;

  /// It can stand in for a tie rule, which is the likelier if the weights show no sign of rounding.
  static Cost cost(const Evidence& evidence) {
    return evidence.showsRounding || !evidence.hasWeights ? slight : small + slight;
  }
  static constexpr auto matters = Rounding::matters;

  AnyRounding(const Dataset& data, const Options& options, Forks& forks) : Program(data, options) {
    forkWhereClose(forks, 0);
  }
};

}  // namespace perceptron::homework
