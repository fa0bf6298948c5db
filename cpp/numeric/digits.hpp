#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "numeric/lanes.hpp"

namespace perceptron {

using Int128 = __int128_t;

/// significand × 10^exponent, with a significand below 2^58.
struct Digits {
  std::int64_t significand = 0;
  int exponent = 0;

  bool operator==(const Digits&) const = default;
};

Digits withoutTrailingZeros(Digits digits);

/// The shortest decimal that reads back as this finite double: what a person typed, and what the
/// number means here. A short multiple of 10^exponent is found quickest, and keeps that exponent,
/// trailing zeros or not. The exponent must be one that `commonExponent` can give.
Digits digitsOf(double value, int exponent = 0);
std::vector<Digits> digitsOf(std::span<const double> values);

/// Up to 15 digits, no two decimals share a double, so a candidate that reads back is the right
/// one.
inline constexpr double mostShortWhole = 1e15;

/// Two values times a power of ten, if as decimals that makes both of them short whole numbers.
inline std::optional<lanes::Doubles> shortWholes(lanes::Doubles values, double power) {
  const lanes::Doubles wholes = nearestWhole(values * power);
  const bool right =
      lanes::both((wholes / power == values) & (lanes::abs(wholes) < mostShortWhole));
  return right ? std::optional(wholes) : std::nullopt;
}

/// An exponent e ≤ 0 such that every value is a multiple of 10^e, if the values are short decimals.
std::optional<int> commonExponent(std::span<const double> values);

/// 10^exponent: exact from 0 to 22, and within a few roundings elsewhere.
double powerOfTen(int exponent);

}  // namespace perceptron
