#pragma once

#include <span>

#include "numeric/digits.hpp"

namespace perceptron {

/// Writes each finite double's shortest decimal, perhaps with zeros after it.
void writeShortest(std::span<const double> values, Digits* digits);

}  // namespace perceptron
