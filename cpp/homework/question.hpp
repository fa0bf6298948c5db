#pragma once

#include <array>
#include <optional>

#include "algorithm/options.hpp"
#include "data/dataset.hpp"
#include "homework/answer.hpp"
#include "homework/hypothesis.hpp"

namespace perceptron::homework {

/// The data and the options on screen: what the student was asked to run.
class Question {
 public:
  Question(const Dataset& data, Options shown);

  const Options& shown() const { return shown_; }
  /// The points as the run on screen sees them.
  const Dataset& data() const { return dataFor(shown_.standardize, false); }
  const Dataset& dataFor(const Hypothesis& hypothesis) const {
    return dataFor(hypothesis.options.standardize, hypothesis.swapped);
  }
  /// Whether the screen leaves the order to chance, so that any valid picks are right.
  bool isOrderFree() const { return shown_.usesSeed(); }

 private:
  const Dataset& dataFor(bool standardized, bool swapped) const;

  Dataset original_;
  Options shown_;
  /// Each is made when first asked for.
  mutable std::array<std::optional<Dataset>, 4> variants_;
};

/// An entry of the Gram matrix, with its right value.
struct GramEntry {
  Index row = 0;
  Index column = 0;
  double value = 0;
};

/// The first entry that is not that of the Gram matrix, whole or cut to integers.
std::optional<GramEntry> firstWrongEntry(const Claims& gram, const Dataset& data,
                                         const Kernel& kernel, bool cut);

}  // namespace perceptron::homework
