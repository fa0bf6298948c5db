#include "data/sparse_rows.hpp"

#include <algorithm>
#include <bit>

namespace perceptron {
namespace {

/// Writes the places of the values that are not zero, and returns the end of that list.
std::uint16_t* findValues(Features x, std::uint16_t* found) {
  const auto fourAt = [&](std::size_t j) {
    return lanes::fourBitsOf(lanes::loadAs<lanes::FourDoubles>(&x[j]) != 0);
  };
  constexpr std::size_t group = SparseRows::fewestDimensions;
  for (std::size_t first = 0; first < x.size(); first += group) {
    // The last group overlaps the one before it.
    const std::size_t start = std::min(first, x.size() - group);
    std::uint32_t bits = 0;
    for (std::size_t k = 0; k < group; k += 4) bits |= fourAt(start + k) << k;
    for (bits >>= first - start; bits != 0; bits &= bits - 1) {
      *found++ = static_cast<std::uint16_t>(first + std::countr_zero(bits));
    }
  }
  return found;
}

}  // namespace

SparseRows::SparseRows(std::size_t dimensions, std::size_t expected) : dimensions_(dimensions) {
  places_.reserve(expected);
  values_.reserve(expected);
}

void SparseRows::append(std::span<const double> rows) {
  std::vector<std::uint16_t> found(dimensions_);
  for (; !rows.empty(); rows = rows.subspan(dimensions_)) {
    places_.insert(places_.end(), found.data(), findValues(rows.first(dimensions_), found.data()));
    values_.resize(places_.size());
    std::transform(places_.begin() + static_cast<std::ptrdiff_t>(starts_.back()), places_.end(),
                   values_.data() + starts_.back(), [&](std::size_t j) { return rows[j]; });
    starts_.push_back(places_.size());
  }
}

lanes::FourDoubles SparseRows::dotsOf(const std::array<std::uint32_t, 4>& rows, Features w) const {
  const auto one = [&](int k) { return quickDot((*this)[rows[k]], w); };
  return lanes::FourDoubles{one(0), one(1), one(2), one(3)};
}

void SparseRows::write(std::size_t row, std::span<double> to) const {
  std::ranges::fill(to, 0);
  forEachValue((*this)[row], [&](std::size_t j, double value) { to[j] = value; });
}

Features SparseRows::dense(std::size_t row) const {
  const auto [entry, isNew] = dense_.try_emplace(row, dimensions_);
  if (isNew) write(row, entry->second);
  return entry->second;
}

}  // namespace perceptron
