#include "data/checks.hpp"

#include <bit>

#include "data/limits.hpp"
#include "numeric/lanes.hpp"

namespace perceptron::checks {

std::size_t narrowLabels(std::span<const double> y, std::int8_t* labels) {
  for (std::size_t point = 0; point < y.size(); ++point) {
    // By the bits, which leaves no branch on the sign to be guessed wrong.
    const auto bits = std::bit_cast<std::int64_t>(y[point]);
    if (bits << 1 != std::bit_cast<std::int64_t>(1.0) << 1) return point;
    labels[point] = static_cast<std::int8_t>(bits >> 63 | 1);
  }
  return y.size();
}

bool raiseToLargest(std::span<double> most, std::span<const double> x) {
  using lanes::Doubles;
  auto allowed = Doubles{} == 0;
  for (; x.size() >= most.size(); x = x.subspan(most.size())) {
    for (std::size_t j = 0; j < most.size(); j += 2) {
      const Doubles size = __builtin_elementwise_abs(lanes::load(&x[j]));
      const Doubles before = lanes::load(&most[j]);
      allowed &= (size >= limits::smallestMagnitude) | (size == 0);
      lanes::store(&most[j], before < size ? size : before);
    }
  }
  return (allowed[0] & allowed[1]) != 0;
}

}  // namespace perceptron::checks
