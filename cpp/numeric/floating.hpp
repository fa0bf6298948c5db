#pragma once

#include <bit>
#include <cstdint>

namespace perceptron {

/// Twice the largest relative error of one rounding. Error bounds count roundings in this unit, and
/// the spare factor of two covers their second-order terms and the rounding of the bound itself.
inline constexpr double epsilon = 0x1p-52;

/// Doubles this large have no fraction, and end in the bits of whatever integer was added to them.
inline constexpr double rounder = 0x1.8p52;

/// The nearest integer, to a double or to each of some lanes, for magnitudes below 2^51.
template <class Number>
Number nearestWhole(Number value) {
  return value + rounder - rounder;
}

/// The same as an integer, and sooner than a cast gives it.
inline std::int64_t wholeOf(double value) {
  return std::bit_cast<std::int64_t>(value + rounder) - std::bit_cast<std::int64_t>(rounder);
}

template <class Number>
constexpr int signOf(Number value) {
  return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

}  // namespace perceptron
