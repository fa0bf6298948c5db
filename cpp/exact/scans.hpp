#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "exact/directions.hpp"
#include "exact/estimate.hpp"

/// \file
/// The plain ways to find the first position in [from, to) whose point may be a mistake. `rowAt`
/// gives the row of a position. Four points at a time leave fewer branches to be guessed wrong, and
/// any that are left over are suspects.
namespace perceptron {

/// Given a bit for each of the four points from a position on, of which `suspects` has one at
/// least.
inline Suspect firstOf(Index from, unsigned suspects, unsigned mistakes) {
  const Index first = std::countr_zero(suspects);
  return {from + first, (mistakes >> first & 1) != 0};
}

Suspect scanDoubles(const Estimate& estimate, double margin, const Dataset& data, const auto rowAt,
                    Index from, Index to) {
  const double bound = estimate.boundAround(margin);
  for (; from + 4 <= to; from += 4) {
    const std::array points{rowAt(from), rowAt(from + 1), rowAt(from + 2), rowAt(from + 3)};
    const auto y = [&](Index k) { return static_cast<double>(data.y(points[k])); };
    const lanes::FourDoubles scores = lanes::FourDoubles{y(0), y(1), y(2), y(3)} *
                                      (data.dotsOf(points, estimate.w()) + estimate.b());
    if (const unsigned suspects = lanes::fourBitsOf(scores <= margin + bound); suspects != 0) {
      return firstOf(from, suspects, lanes::fourBitsOf(scores < margin - bound));
    }
  }
  return {from, false};
}

Suspect scanDirections(const Heading& heading, const Directions& directions, const auto rowAt,
                       Index from, Index to) {
  const std::int32_t tolerance = heading.tolerance();
  for (; from + 4 <= to; from += 4) {
    const auto z = [&](Index k) { return directions[rowAt(from + k)]; };
    const lanes::Ints products = lanes::dots(heading.rounded(), {z(0), z(1), z(2), z(3)});
    if (const unsigned suspects = lanes::bitsOf(products <= tolerance); suspects != 0) {
      return firstOf(from, suspects, lanes::bitsOf(products < -tolerance));
    }
  }
  return {from, false};
}

}  // namespace perceptron
