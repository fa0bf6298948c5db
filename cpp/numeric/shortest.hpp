#pragma once

#include <span>

#include "numeric/digits.hpp"

namespace perceptron {

/// A finite double, and its shortest decimal, perhaps with zeros after it.
struct Shortest {
  double value = 0;
  Digits digits;
};

/// Overwrites as many as there are values. One that is right already costs next to nothing.
void writeShortest(std::span<const double> values, Shortest* written);

}  // namespace perceptron
