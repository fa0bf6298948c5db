#pragma once

#include "separability/float_wolfe.hpp"
#include "separability/signed_points.hpp"

namespace perceptron {

/// Hildreth's method: another way to a Proposal, whose sweeps cost only the values that are not
/// zero. It suits data with many features, where thousands of points may support the best margin.
/// The normal stays empty if the method does not settle, as on data that cannot be separated.
Task proposeByAscent(const SignedPoints& points, Proposal& proposal);

}  // namespace perceptron
