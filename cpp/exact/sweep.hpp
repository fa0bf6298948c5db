#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "data/blocks.hpp"
#include "exact/directions.hpp"

namespace perceptron {

/// Finds all the mistakes, by the directions of sixteen points at a time. A lane holds two
/// coordinates of one point, so that no sum has to cross lanes.
class Sweep {
 public:
  Sweep(const Dataset& data, double margin) : Sweep(data, Directions(data, {}, margin)) {}

  /// `isMistake` decides the close calls.
  PointSet allMistakes(const Estimate& estimate, const auto& isMistake) {
    heading_.follow(estimate, 0.1);
    for (std::size_t j = 0; j < pairs_.size(); ++j) pairs_[j] = pairOf(heading_.rounded(), j);
    const std::int32_t tolerance = heading_.tolerance();

    return PointSet::ofBlocks(
        points_, [&, pairs = std::span(pairs_), blocks = blocks_[0].data()](Index first) {
          const lanes::IntBlock products =
              productsOf(blocks + first / PointSet::blockSize * pairs.size(), pairs);
          unsigned wrong = lanes::bitsOf(products < -tolerance);
          unsigned close = lanes::bitsOf(products > tolerance) ^ wrong ^ 0xffff;
          for (; close != 0; close &= close - 1) {
            const Index point = first + std::countr_zero(close);
            if (point < points_ && isMistake(point)) wrong |= close & -close;
          }
          return wrong;
        });
  }

 private:
  Sweep(const Dataset& data, const Directions& directions)
      : points_(data.size()),
        heading_(directions),
        pairs_((data.dimensions() + 3) / 2),
        blocks_(points_, pairs_.size()) {
    for (Index point = 0; point < points_; ++point) {
      for (std::size_t j = 0; j < pairs_.size(); ++j) {
        blocks_.set(point, j, pairOf({directions[point], directions.width()}, j));
      }
    }
  }

  /// Two coordinates. The padding before the last two is left out.
  std::int32_t pairOf(std::span<const lanes::Shorts> direction, std::size_t j) const {
    const std::size_t place = j + 1 < pairs_.size() ? j : 4 * direction.size() - 1;
    return lanes::loadAs<std::int32_t>(&std::as_bytes(direction)[4 * place]);
  }

  static lanes::IntBlock productsOf(const lanes::IntBlock* block,
                                    std::span<const std::int32_t> pairs) {
    std::array<lanes::Ints, 4> sums{};
    for (const std::int32_t pair : pairs) {
      const auto u = std::bit_cast<lanes::Shorts>(lanes::Ints{} + pair);
      const auto z = std::bit_cast<std::array<lanes::Shorts, 4>>(*block++);
      for (std::size_t k = 0; k < 4; ++k) sums[k] += lanes::multiplyPairs(u, z[k]);
    }
    return std::bit_cast<lanes::IntBlock>(sums);
  }

  Index points_;
  Heading heading_;
  /// Of the heading.
  std::vector<std::int32_t> pairs_;
  Blocks<lanes::IntBlock> blocks_;
};

}  // namespace perceptron
