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

/// A bit for each lane of a comparison.
inline unsigned bitsOf(Ints all) {
#if __has_builtin(__builtin_wasm_bitmask_i32x4)
  return __builtin_wasm_bitmask_i32x4(all);
#else
  return (all[0] & 1) | (all[1] & 2) | (all[2] & 4) | (all[3] & 8);
#endif
}

/// The same for two comparisons of doubles.
inline unsigned bitsOf(auto low, auto high) {
  return bitsOf(
      __builtin_shufflevector(std::bit_cast<Ints>(low), std::bit_cast<Ints>(high), 0, 2, 4, 6));
}

/// The same for four comparisons of floats.
inline unsigned bitsOf(Ints first, Ints second, Ints third, Ints fourth) {
#if __has_builtin(__builtin_wasm_bitmask_i8x16)
  return __builtin_wasm_bitmask_i8x16(
      __builtin_wasm_narrow_s_i8x16_i16x8(__builtin_wasm_narrow_s_i16x8_i32x4(first, second),
                                          __builtin_wasm_narrow_s_i16x8_i32x4(third, fourth)));
#else
  return bitsOf(first) | bitsOf(second) << 4 | bitsOf(third) << 8 | bitsOf(fourth) << 12;
#endif
}

/// The sum of each one's two lanes.
inline Doubles totals(Doubles first, Doubles second) {
  return __builtin_shufflevector(first, second, 0, 2) +
         __builtin_shufflevector(first, second, 1, 3);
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
