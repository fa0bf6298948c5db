#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "data/dataset.hpp"

namespace perceptron {

/// Some of the points, as a bit for each.
class PointSet {
 public:
  static constexpr Index blockSize = 16;
  static constexpr Index wordSize = 64;

  /// `bitsFrom(first)` gives the bits of the block of points that begins with `first`.
  static PointSet ofBlocks(Index points, const auto& bitsFrom) {
    PointSet set;
    set.words_.resize((points + wordSize - 1) / wordSize);
    Index first = 0;
    for (Word& word : set.words_) {
      Word bits = 0;
      for (Index shift = 0; shift < wordSize && first < points;
           shift += blockSize, first += blockSize) {
        bits |= Word{bitsFrom(first)} << shift;
      }
      word = bits;
      set.size_ += std::popcount(bits);
    }
    return set;
  }

  static PointSet where(Index points, const auto& holds) {
    return ofBlocks(points, [&](Index first) {
      unsigned bits = 0;
      for (Index k = 0; k < std::min(blockSize, points - first); ++k) {
        bits |= static_cast<unsigned>(holds(first + k)) << k;
      }
      return bits;
    });
  }

  std::size_t size() const { return size_; }

  /// The member that has `rank` smaller ones.
  Index operator[](std::size_t rank) const {
    const auto sizeOf = [](Word bits) { return static_cast<std::size_t>(std::popcount(bits)); };
    Index word = 0;
    for (; rank >= sizeOf(words_[word]); ++word) rank -= sizeOf(words_[word]);
    Word bits = words_[word];
    for (; rank > 0; --rank) bits &= bits - 1;
    return word * wordSize + std::countr_zero(bits);
  }

  /// By rising point.
  void forEach(auto use) const {
    Index first = 0;
    for (Word bits : words_) {
      for (; bits != 0; bits &= bits - 1) use(static_cast<Index>(first + std::countr_zero(bits)));
      first += wordSize;
    }
  }

  /// Adds `amount` to the total of each member. There must be whole words of totals.
  void addTo(std::span<double> totals, double amount) const {
    const lanes::WordBlock laneBits{1, 2, 4, 8, 16, 32, 64, 128};
    double* total = totals.data();
    for (const Word word : std::span(words_).first(totals.size() / wordSize)) {
      for (Index shift = 0; shift < wordSize; shift += 8, total += 8) {
        const auto member = ((word >> shift) & laneBits) == laneBits;
        lanes::store(total, lanes::loadAs<lanes::DoubleBlock>(total) + (member ? amount : 0.0));
      }
    }
  }

 private:
  using Word = std::uint64_t;

  std::vector<Word> words_;
  std::size_t size_ = 0;
};

}  // namespace perceptron
