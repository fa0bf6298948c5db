#pragma once

#include "algorithm/options.hpp"
#include "perceptron/descent_options.hpp"

namespace perceptron {

/// The options that mean the same to a perceptron.
Options sharedOptions(const DescentOptions& options);

/// Throws an Error that names the option which the learner has no use for, whatever the points are.
void checkApplies(const DescentOptions& options, bool severalClasses);
/// The same, and for one that does not fit the data.
void checkDescent(const DescentOptions& options, const Outline& data);

}  // namespace perceptron
