#pragma once

#include "data/dataset.hpp"
#include "perceptron/descent_options.hpp"

namespace perceptron {

/// A round η that suits these points and cannot diverge on them. Links that name no η rely on it,
/// so it must not change.
double steadyRate(const Dataset& data, const DescentOptions& options);

}  // namespace perceptron
