#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "algorithm/kernel.hpp"
#include "algorithm/tie.hpp"
#include "data/dataset.hpp"
#include "perceptron/options.hpp"

namespace perceptron {

/// All that options need to know of the data, to tell whether they fit it.
struct Outline {
  Index points;
  std::size_t dimensions;
  /// Nothing for labels of 1 and −1.
  std::optional<std::size_t> classes;
};

inline Outline outlineOf(const Dataset& data) {
  return {data.size(), data.dimensions(), data.classes()};
}

/// Throws an Error that names the option which does not fit the others or the data.
void checkFit(const Options& options, const Outline& data);
void checkMagnitude(const char* option, double value);
void checkRange(const char* option, double value, double low, double high);

/// Options that make no sense together, and the code of the Error that refuses them.
struct Conflict {
  const char* code;
  bool (*holds)(const Options&);
};

inline constexpr std::array conflicts{
    Conflict{"b0-without-bias",
             [](const Options& options) {
               bool offset = options.b0 != 0;
               for (const Hyperplane& row : options.classWeights) offset = offset || row.b != 0;
               return options.bias == Bias::None && offset;
             }},
    Conflict{"dual-needs-zero-start",
             [](const Options& options) {
               // A fixed b is no weight: α can stand for all that is learnt.
               const Options learnt{.w0 = options.w0, .b0 = options.learnsBias() ? options.b0 : 0};
               return options.form == FormKind::Dual && !learnt.startsFromZero();
             }},
    Conflict{"kernel-needs-dual",
             [](const Options& options) {
               return options.form == FormKind::Primal && !options.kernel.isLinear();
             }},
    Conflict{"margin-needs-tie-mistake",
             [](const Options& options) { return options.margin > 0 && predicts(options.tie); }},
    Conflict{"difference-needs-prediction",
             [](const Options& options) {
               return options.rule == Rule::Difference && !predicts(options.tie);
             }},
};

/// Throws for the first conflict, whatever the points are.
void checkConflicts(const Options& options, bool severalClasses);

}  // namespace perceptron
