#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "data/dataset.hpp"

namespace perceptron {

/// A table with a row for each point, stored so that the rows of a block are worked on at once:
/// a block is one vector of lanes for each column. The last block is padded with zeros.
template <class Lanes>
class Blocks {
 public:
  using Number = std::remove_cvref_t<decltype(Lanes{}[0])>;
  static constexpr std::size_t height = sizeof(Lanes) / sizeof(Number);

  Blocks(std::size_t rows, std::size_t columns)
      : columns_(columns), size_((rows + height - 1) / height), lanes_(size_ * columns) {}

  explicit Blocks(const Dataset& data) : Blocks(data.size(), data.dimensions()) {
    for (Index point = 0; point < data.size(); ++point) {
      data.forEachValueOf(point, [&](std::size_t j, double value) { set(point, j, value); });
    }
  }

  std::size_t size() const { return size_; }
  std::span<const Lanes> operator[](std::size_t block) const {
    return {lanes_.data() + block * columns_, columns_};
  }

  /// Block after block.
  std::span<Lanes> all() { return lanes_; }

  Number at(std::size_t row, std::size_t column) const {
    return reinterpret_cast<const Number*>(&lanes_[row / height * columns_ + column])[row % height];
  }
  void set(std::size_t row, std::size_t column, Number value) {
    reinterpret_cast<Number*>(&lanes_[row / height * columns_ + column])[row % height] = value;
  }

 private:
  std::size_t columns_;
  std::size_t size_;
  std::vector<Lanes> lanes_;
};

}  // namespace perceptron
