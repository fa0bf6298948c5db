#pragma once

#include <cstddef>
#include <span>

#include "numeric/decay.hpp"
#include "numeric/vectors.hpp"
#include "perceptron/kernel.hpp"

namespace perceptron {

/// K(x, z). `z` is one point, or a block of points, each of which gets the bits that it would
/// alone.
template <class Number>
Number valueOf(const Kernel& kernel, Features x, std::span<const Number> z) {
  if (kernel.isRational()) return kernel.ofProduct(dot(z, x));
  Number squaredDistance{};
  for (std::size_t j = 0; j < x.size(); ++j) squaredDistance += (x[j] - z[j]) * (x[j] - z[j]);
  return decay(kernel.gamma * squaredDistance);
}

/// How many monomials a rational kernel has when it is multiplied out.
inline double monomialsOf(const Kernel& kernel, std::size_t dimensions) {
  double count = 1;
  for (int k = 1; k <= kernel.degree; ++k)
    count = count * (static_cast<double>(dimensions) + k) / k;
  return count;
}

/// How many roundings of √(K(x, x) K(z, z)) a value in doubles can be from the true one.
inline double roundingsOf(const Kernel& kernel, std::size_t dimensions) {
  return kernel.degree * (static_cast<double>(dimensions) + 5);
}

}  // namespace perceptron
