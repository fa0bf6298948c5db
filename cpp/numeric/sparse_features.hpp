#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "numeric/vectors.hpp"

namespace perceptron {

/// A point's Features with the zeros left out, which changes no sum. The functions below are those
/// of vectors.hpp, so that code written for one kind of point serves the other.
struct SparseFeatures {
  std::span<const std::uint16_t> places;
  const double* values;
};

void forEachValue(SparseFeatures x, const auto& use) {
  for (std::size_t k = 0; k < x.places.size(); ++k) use(x.places[k], x.values[k]);
}

template <class Vector>
auto dot(const Vector& w, SparseFeatures x) {
  decltype(w[0] * x.values[0]) sum{};
  for (std::size_t k = 0; k < x.places.size(); ++k) sum += w[x.places[k]] * x.values[k];
  return sum;
}

inline double quickDot(SparseFeatures x, Features w) {
  const auto product = [&](std::size_t k) { return x.values[k] * w[x.places[k]]; };
  double even = 0;
  double odd = 0;
  std::size_t k = 0;
  for (; k + 2 <= x.places.size(); k += 2) {
    even += product(k);
    odd += product(k + 1);
  }
  return even + odd + (k < x.places.size() ? product(k) : 0);
}

inline double squaredLength(SparseFeatures x) {
  return squaredLength(Features(x.values, x.places.size()));
}

inline void addScaled(std::span<double> to, double factor, SparseFeatures x) {
  forEachValue(x, [&](std::size_t j, double value) { to[j] += factor * value; });
}

inline void writeRounded(SparseFeatures x, double scale, std::int16_t* to) {
  forEachValue(x, [&](std::size_t j, double value) {
    const auto rounded = static_cast<std::int16_t>(wholeOf(scale * value));
    std::memcpy(to + j, &rounded, sizeof rounded);
  });
}

}  // namespace perceptron
