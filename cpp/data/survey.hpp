#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "numeric/lanes.hpp"

namespace perceptron {

/// Finds each feature's largest magnitude, and whether every value is allowed.
class Survey {
 public:
  static constexpr std::size_t block = sizeof(lanes::DoubleBlock) / sizeof(double);

  explicit Survey(std::size_t dimensions);

  /// Whole rows, and best a multiple of `block` of them.
  void add(std::span<const double> rows);
  void add(std::span<const double> values, std::span<const std::uint16_t> features);

  bool allowed() const { return allowed_; }
  std::vector<double> reach() const;

 private:
  void note(std::size_t place, double value);

  std::size_t dimensions_;
  /// Dense values come in strips of whole rows and whole blocks. Each place keeps its own maximum.
  std::vector<double> most_;
  bool allowed_ = true;
};

}  // namespace perceptron
