#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "numeric/floating.hpp"

/// SIMD through the compiler's vector types, so that every build runs the same inner loops.
namespace perceptron::lanes {

// One register each.
using Doubles = double __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

/// One number from each of four points.
using FourDoubles = double __attribute__((vector_size(32)));

// One number from each point of a block. Four registers, so that no sum waits for the one before.
using DoubleBlock = double __attribute__((vector_size(64)));
using WordBlock = std::uint64_t __attribute__((vector_size(64)));
using IntBlock = std::int32_t __attribute__((vector_size(64)));
using FloatBlock = float __attribute__((vector_size(64)));

template <class Vector>
Vector loadAs(const void* from) {
  Vector lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline Doubles load(const double* from) {
  return loadAs<Doubles>(from);
}

void store(void* to, auto lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

/// Whether a comparison of Doubles holds in both lanes.
inline bool both(auto comparison) {
  return (comparison[0] & comparison[1]) != 0;
}

template <class Vector>
Vector abs(Vector values) {
  using Bits = decltype(values < 0);
  return std::bit_cast<Vector>(std::bit_cast<Bits>(values) & ~std::bit_cast<Bits>(-Vector{}));
}

template <class Vector>
Vector max(Vector one, Vector other) {
  return one < other ? other : one;
}

/// A bit for each lane of a comparison.
inline unsigned bitsOf(Ints comparison) {
#if __has_builtin(__builtin_wasm_bitmask_i32x4)
  return __builtin_wasm_bitmask_i32x4(comparison);
#else
  return (comparison[0] & 1) | (comparison[1] & 2) | (comparison[2] & 4) | (comparison[3] & 8);
#endif
}

/// The same for IntBlocks.
inline unsigned bitsOf(IntBlock comparison) {
  const auto [first, second, third, fourth] = std::bit_cast<std::array<Ints, 4>>(comparison);
#if __has_builtin(__builtin_wasm_bitmask_i8x16)
  return __builtin_wasm_bitmask_i8x16(
      __builtin_wasm_narrow_s_i8x16_i16x8(__builtin_wasm_narrow_s_i16x8_i32x4(first, second),
                                          __builtin_wasm_narrow_s_i16x8_i32x4(third, fourth)));
#else
  return bitsOf(first) | bitsOf(second) << 4 | bitsOf(third) << 8 | bitsOf(fourth) << 12;
#endif
}

/// A comparison of FourDoubles, as one of Ints.
Ints narrowed(auto comparison) {
  const auto [low, high] = std::bit_cast<std::array<Ints, 2>>(comparison);
  return __builtin_shufflevector(low, high, 0, 2, 4, 6);
}

unsigned fourBitsOf(auto comparison) {
  return bitsOf(narrowed(comparison));
}

inline double total(DoubleBlock values) {
  const auto [first, second, third, fourth] = std::bit_cast<std::array<Doubles, 4>>(values);
  const Doubles pair = (first + second) + (third + fourth);
  return pair[0] + pair[1];
}

/// Stores the two nearest integers, which must fit.
inline void storeNearest(std::int16_t* to, Doubles values) {
  const auto bits = std::bit_cast<Shorts>(values + rounder);
  const auto pair = __builtin_shufflevector(bits, bits, 0, 4);
  std::memcpy(to, &pair, sizeof pair);
}

/// The eight nearest integers, which must fit.
inline Shorts nearestShorts(DoubleBlock values) {
  const auto [first, second, third, fourth] = std::bit_cast<std::array<Ints, 4>>(values + rounder);
  const Ints low = __builtin_shufflevector(first, second, 0, 2, 4, 6);
  const Ints high = __builtin_shufflevector(third, fourth, 0, 2, 4, 6);
#if __has_builtin(__builtin_wasm_narrow_s_i16x8_i32x4)
  return __builtin_wasm_narrow_s_i16x8_i32x4(low, high);
#else
  return __builtin_shufflevector(std::bit_cast<Shorts>(low), std::bit_cast<Shorts>(high), 0, 2, 4,
                                 6, 8, 10, 12, 14);
#endif
}

/// Eight products, added in pairs.
inline Ints multiplyPairs(Shorts left, Shorts right) {
#if __has_builtin(__builtin_wasm_dot_s_i32x4_i16x8)
  return __builtin_wasm_dot_s_i32x4_i16x8(left, right);
#else
  Ints sums{};
  for (int k = 0; k < 8; ++k) sums[k / 2] += left[k] * right[k];
  return sums;
#endif
}

/// Exact, if the products' magnitudes add up to less than 2^31.
inline std::int32_t dot(std::span<const Shorts> left, const Shorts* right) {
  const Shorts* next = left.data();
  const Shorts* const end = next + left.size();
  Ints sums = multiplyPairs(*next, *right);
  while (++next != end) sums += multiplyPairs(*next, *++right);
  sums += __builtin_shufflevector(sums, sums, 2, 3, 2, 3);
  return sums[0] + sums[1];
}

/// The same for four vectors on the right, which share their loads of the left.
inline Ints dots(std::span<const Shorts> left, const std::array<const Shorts*, 4>& right) {
  std::array<Ints, 4> sums{};
  for (std::size_t k = 0; k < left.size(); ++k) {
    for (std::size_t lane = 0; lane < 4; ++lane)
      sums[lane] += multiplyPairs(left[k], right[lane][k]);
  }
  const auto halved = [](Ints one, Ints other) {
    return __builtin_shufflevector(one, other, 0, 2, 4, 6) +
           __builtin_shufflevector(one, other, 1, 3, 5, 7);
  };
  return halved(halved(sums[0], sums[1]), halved(sums[2], sums[3]));
}

}  // namespace perceptron::lanes
