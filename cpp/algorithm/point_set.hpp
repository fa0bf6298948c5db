#pragma once

#include <algorithm>
#include <array>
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

  static std::size_t inWholeWords(std::size_t points) {
    return (points + wordSize - 1) / wordSize * wordSize;
  }

  /// `bitsFrom(first)` gives the bits of the block of points that begins with `first`.
  static PointSet ofBlocks(Index points, const auto& bitsFrom) {
    PointSet set;
    set.words_.resize(inWholeWords(points) / wordSize);
    for (Index first = 0; first < points; first += blockSize) {
      set.words_[first / wordSize] |= Word{bitsFrom(first)} << first % wordSize;
    }
    for (const Word word : set.words_) set.size_ += std::popcount(word);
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
    // For each four bits, what they add to their four totals.
    std::array<lanes::FourDoubles, 16> amounts;
    for (unsigned bits = 0; bits < amounts.size(); ++bits) {
      for (int lane = 0; lane < 4; ++lane) amounts[bits][lane] = (bits >> lane & 1) * amount;
    }
    double* total = totals.data();
    for (const Word word : std::span(words_).first(totals.size() / wordSize)) {
      for (Index shift = 0; shift < wordSize; shift += 4, total += 4) {
        lanes::store(total, lanes::loadAs<lanes::FourDoubles>(total) + amounts[word >> shift & 15]);
      }
    }
  }

 private:
  using Word = std::uint64_t;

  std::vector<Word> words_;
  std::size_t size_ = 0;
};

}  // namespace perceptron
