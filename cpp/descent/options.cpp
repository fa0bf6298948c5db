#include "descent/options.hpp"

#include "base/error.hpp"
#include "base/named.hpp"

namespace perceptron {

Options sharedOptions(const DescentOptions& options) {
  return {.eta = options.rate(),
          .order = options.order,
          .seed = options.seed,
          .margin = options.hinge().value_or(0),
          .bias = options.bias,
          .w0 = options.w0,
          .b0 = options.b0,
          .lift = options.lift,
          .standardize = options.standardize};
}

void checkApplies(const DescentOptions& options, bool severalClasses) {
  if (severalClasses) throw Error("option-needs-two-classes", {{"option", "learner"}});
  const auto refuse = [&](const char* option, bool isGiven) {
    if (!isGiven) return;
    throw Error("option-does-not-apply",
                {{"option", option}, {"learner", nameOf(options.learner)}});
  };
  const Visiting& order = options.order;
  // The other orders look for mistakes.
  refuse("order", order != OrderKind::Cyclic && order != OrderKind::Shuffled &&
                      order != OrderKind::Reshuffled);
  refuse("margin", options.margin && !options.hinge());
  if (options.learner == Relative::PassiveAggressive) {
    refuse("schedule", options.schedule != Schedule::Constant);
    refuse("lambda", options.lambda != 0);
    refuse("batchSize", options.batchSize != 1);
  }
  checkConflicts(sharedOptions(options), false);
}

void checkDescent(const DescentOptions& options, const Outline& data) {
  checkApplies(options, data.classes.has_value());
  checkFit(sharedOptions(options), data);
  if (options.lambda < 0)
    throw Error("option-negative", {{"option", "lambda"}, {"value", options.lambda}});
  checkMagnitude("lambda", options.lambda);
  if (options.batchSize == 0)
    throw Error("option-not-positive", {{"option", "batchSize"}, {"value", 0}});
}

}  // namespace perceptron
