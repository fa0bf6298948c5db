#pragma once

#include <bit>
#include <cstdint>
#include <numbers>
#include <type_traits>

#include "numeric/floating.hpp"

namespace perceptron {

/// e^−t for t ≥ 0, of a double or a block. The platform's exp differs in the last bit between
/// builds, and so would runs.
template <class Number>
Number decay(Number t) {
  using Bits = std::conditional_t<std::is_same_v<Number, double>, std::int64_t, decltype(t < t)>;
  const auto halved = [](Number times) {
    return std::bit_cast<Number>(std::bit_cast<Bits>(rounder + 1023 - times) << 52);
  };
  // NOLINTNEXTLINE(modernize-use-std-numbers)
  constexpr double ln2High = 0x1.62e42feep-1;  // Short, so that its multiples are exact.
  constexpr double ln2Low = 0x1.a39ef35793c76p-33;

  t = t < 750 ? t : Number{} + 750;  // From there on the result is 0.
  const Number halvings = nearestWhole(t * std::numbers::log2e);
  const Number rest = (halvings * ln2High - t) + halvings * ln2Low;
  Number series = Number{} + 1;
  for (int k = 13; k > 0; --k) series = 1 + series * rest * (1.0 / k);
  // In two steps, since the whole power of two may be too small for a double.
  const Number half = nearestWhole(halvings * 0.5);
  return series * halved(half) * halved(halvings - half);
}

}  // namespace perceptron
