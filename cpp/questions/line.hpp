#pragma once

#include <cstddef>

#include "homework/slip.hpp"
#include "questions/kit.hpp"

namespace perceptron::questions {

inline constexpr std::size_t pointColumn = 0;
inline constexpr std::size_t netColumn = 1;
inline constexpr std::size_t outputColumn = 2;
inline constexpr std::size_t firstWeight = 3;

inline std::size_t countUnlike(const Parameters& one, const Parameters& other) {
  std::size_t count = one.b == other.b ? 0 : 1;
  for (std::size_t j = 0; j < one.vector.size(); ++j)
    count += one.vector[j] == other.vector[j] ? 0 : 1;
  return count;
}

/// A line of a student's table.
struct Line {
  const Cells& cells;
  std::size_t first;
  std::size_t width;

  double operator[](std::size_t column) const { return cellAt(cells, first + column); }
  Lapse lapse(std::size_t column, Cause cause) const {
    return {first + column, cause, first / width + 1};
  }

  bool isEmpty() const {
    for (std::size_t column = 0; column < width; ++column) {
      if (!isBlank((*this)[column])) return false;
    }
    return true;
  }

  Parameters over(Parameters before) const {
    const auto take = [&](double& old, std::size_t column) {
      if (!isBlank((*this)[column])) old = (*this)[column];
    };
    for (std::size_t j = 0; j < before.vector.size(); ++j) take(before.vector[j], firstWeight + j);
    take(before.b, width - 1);
    return before;
  }

  bool changes(const Parameters& before) const { return countUnlike(over(before), before) > 0; }
};

}  // namespace perceptron::questions
