#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace perceptron {

/// w·x + b = 0, in doubles.
struct Hyperplane {
  std::vector<double> w;
  double b = 0;

  double score(std::span<const double> x) const {
    return std::inner_product(x.begin(), x.end(), w.begin(), 0.0) + b;
  }
  bool operator==(const Hyperplane&) const = default;
};

}  // namespace perceptron
