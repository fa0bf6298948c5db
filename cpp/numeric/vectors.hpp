#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "numeric/lanes.hpp"

namespace perceptron {

/// A point's coordinates.
using Features = std::span<const double>;

/// Calls `use(j, x_j)` for every value that may not be zero.
void forEachValue(Features x, const auto& use) {
  for (std::size_t j = 0; j < x.size(); ++j) use(j, x[j]);
}

/// Products summed left to right, as in a student's own loop. `w` may hold doubles, exact decimals
/// or blocks of lanes.
template <class Vector>
auto dot(const Vector& w, Features x) {
  decltype(w[0] * x[0]) sum{};
  for (std::size_t j = 0; j < x.size(); ++j) sum += w[j] * x[j];
  return sum;
}

/// In whatever order is quickest, but the same on every platform, and with no more roundings for
/// any term. `w` may be the longer.
inline double quickDot(Features x, Features w) {
  const auto products = [&](std::size_t j) { return lanes::load(&x[j]) * lanes::load(&w[j]); };
  lanes::Doubles low{};
  lanes::Doubles high{};
  std::size_t j = 0;
  for (; j + 4 <= x.size(); j += 4) {
    low += products(j);
    high += products(j + 2);
  }
  if (j + 2 <= x.size()) low += products(j);
  low += high;
  const double sum = low[0] + low[1];
  return x.size() % 2 == 0 ? sum : sum + x.back() * w[x.size() - 1];
}

/// The same for four points, which share their loads of w.
inline lanes::FourDoubles quickDots(const std::array<const double*, 4>& x, Features w) {
  std::array<lanes::Doubles, 4> sums{};
  for (std::size_t j = 0; j + 2 <= w.size(); j += 2) {
    for (std::size_t k = 0; k < 4; ++k) sums[k] += lanes::load(&w[j]) * lanes::load(x[k] + j);
  }
  const auto totals = [](lanes::Doubles one, lanes::Doubles other) {
    return __builtin_shufflevector(one, other, 0, 2) + __builtin_shufflevector(one, other, 1, 3);
  };
  const auto dots = std::bit_cast<lanes::FourDoubles>(
      std::array{totals(sums[0], sums[1]), totals(sums[2], sums[3])});
  if (w.size() % 2 == 0) return dots;
  const std::size_t j = w.size() - 1;
  return dots + w[j] * lanes::FourDoubles{x[0][j], x[1][j], x[2][j], x[3][j]};
}

inline double squaredLength(Features x) {
  return quickDot(x, x);
}

/// Σ |x_j w_j|, which is what the rounding of a dot product is in proportion to.
template <class Point>
double absoluteDot(const Point& x, Features w) {
  double sum = 0;
  forEachValue(x, [&](std::size_t j, double value) { sum += std::abs(value * w[j]); });
  return sum;
}

/// to += factor × x, as far as the shorter goes.
inline void addScaled(std::span<double> to, double factor, Features x) {
  const std::size_t size = std::min(x.size(), to.size());
  std::size_t j = 0;
  for (; j + 2 <= size; j += 2) {
    lanes::store(&to[j], lanes::load(&to[j]) + factor * lanes::load(&x[j]));
  }
  if (j < size) to[j] += factor * x[j];
}

/// The nearest integers to scale × x, over zeros. They must fit, and come in whole pairs.
inline void writeRounded(Features x, double scale, std::int16_t* to) {
  std::size_t j = 0;
  for (; j + 2 <= x.size(); j += 2) lanes::storeNearest(to + j, scale * lanes::load(&x[j]));
  if (j < x.size()) lanes::storeNearest(to + j, lanes::Doubles{scale * x[j], 0});
}

inline void scale(std::span<double> values, double factor) {
  for (double& value : values) value *= factor;
}

/// Scales to unit length, unless that is zero, and returns the length before.
inline double normalize(std::span<double> values) {
  const double length = std::sqrt(squaredLength(values));
  if (length > 0) scale(values, 1 / length);
  return length;
}

}  // namespace perceptron
