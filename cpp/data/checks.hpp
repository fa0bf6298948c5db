#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

/// The two sweeps that every new Dataset takes, apart so that they alone are compiled for speed.
namespace perceptron::checks {

/// Writes the labels as bytes up to the first that is not 1 or −1, and returns how many it wrote.
std::size_t narrowLabels(std::span<const double> y, std::int8_t* labels);

/// Raises each of `most` to the largest magnitude in its place, with `x` cut into strips of that
/// even length. Returns false if a value is NaN or too small. A last, short strip is left out.
bool raiseToLargest(std::span<double> most, std::span<const double> x);

}  // namespace perceptron::checks
