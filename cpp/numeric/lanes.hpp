#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

/// SIMD through the compiler's vector types, so that every build runs the same inner loops.
namespace perceptron::lanes {

using Doubles = double __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

/// Doubles this large have no fraction, and end in the bits of whatever integer was added to them.
inline constexpr double rounder = 0x1.8p52;

template <class Vector>
[[gnu::always_inline]] inline Vector loadAs(const void* from) {
  Vector lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline Doubles load(const double* from) {
  return loadAs<Doubles>(from);
}

inline Floats load(const float* from) {
  return loadAs<Floats>(from);
}

inline Shorts load(const std::int16_t* from) {
  return loadAs<Shorts>(from);
}

inline void store(double* to, Doubles lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

inline void store(float* to, Floats lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

inline Floats splat(float value) {
  return Floats{value, value, value, value};
}

inline Floats narrowed(Doubles low, Doubles high) {
  return __builtin_convertvector(__builtin_shufflevector(low, high, 0, 1, 2, 3), Floats);
}

/// A bit for each lane of four comparisons.
inline unsigned bitsOf(Ints first, Ints second, Ints third, Ints fourth) {
#if __has_builtin(__builtin_wasm_bitmask_i8x16)
  return __builtin_wasm_bitmask_i8x16(
      __builtin_wasm_narrow_s_i8x16_i16x8(__builtin_wasm_narrow_s_i16x8_i32x4(first, second),
                                          __builtin_wasm_narrow_s_i16x8_i32x4(third, fourth)));
#else
  const Ints bits = (first & 1) | (second & 0x10) | (third & 0x100) | (fourth & 0x1000);
  return bits[0] | bits[1] << 1 | bits[2] << 2 | bits[3] << 3;
#endif
}

/// Not the order of a student's loop, but with no more roundings for any term.
inline double dot(std::span<const double> left, const double* right) {
  const double* next = left.data();
  const double* const lastPair = next + (left.size() & ~std::size_t{1});
  Doubles sums{};
  for (; next != lastPair; next += 2, right += 2) sums += load(next) * load(right);
  const double sum = sums[0] + sums[1];
  return left.size() % 2 == 0 ? sum : sum + *next * *right;
}

/// Stores the two nearest integers, which must fit.
inline void storeNearest(std::int16_t* to, Doubles values) {
  const auto bits = std::bit_cast<Shorts>(values + rounder);
  const auto pair = __builtin_shufflevector(bits, bits, 0, 4);
  std::memcpy(to, &pair, sizeof pair);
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

/// Exact, if the products' magnitudes add up to less than 2^31. The length is 8, 16, 24 or so on.
inline std::int32_t dot(std::span<const std::int16_t> left, const std::int16_t* right) {
  const std::int16_t* next = left.data();
  const std::int16_t* const end = next + left.size();
  Ints sums = multiplyPairs(load(next), load(right));
  while ((next += 8) != end) sums += multiplyPairs(load(next), load(right += 8));
  sums += __builtin_shufflevector(sums, sums, 2, 3, 2, 3);
  return sums[0] + sums[1];
}

/// to += factor × from, with the bits that one number at a time would give.
inline void addScaled(std::span<double> to, double factor, const double* from) {
  double* next = to.data();
  const double* const lastPair = next + (to.size() & ~std::size_t{1});
  for (; next != lastPair; next += 2, from += 2) store(next, load(next) + factor * load(from));
  if (to.size() % 2 == 1) *next += factor * *from;
}

}  // namespace perceptron::lanes
