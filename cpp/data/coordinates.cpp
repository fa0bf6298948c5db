#include "data/coordinates.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "numeric/digits.hpp"

namespace perceptron {
namespace {

[[noreturn]] void refuse(std::span<const double> rows, Index first, std::size_t dimensions) {
  const std::size_t at = std::ranges::find_if_not(rows, limits::allows) - rows.begin();
  throw Error(
      std::isfinite(rows[at]) ? "out-of-range" : "not-finite",
      {{"point", first + at / dimensions}, {"feature", at % dimensions}, {"value", rows[at]}});
}

/// Empty sparse rows, if the first rows look empty enough to gain by them. Only the speed rests on
/// the answer.
std::optional<SparseRows> sparseRowsFor(std::span<const double> first, Index points,
                                        std::size_t dimensions) {
  if (dimensions < SparseRows::fewestDimensions) return std::nullopt;
  const auto zeros = static_cast<double>(std::ranges::count(first, 0));
  const double filled = 1 - zeros / static_cast<double>(first.size());
  if (filled >= 0.3) return std::nullopt;
  return SparseRows(dimensions, static_cast<std::size_t>(1.25 * filled * points) * dimensions);
}

}  // namespace

Coordinates::Coordinates(Index points, std::size_t dimensions, const RowWriter& write)
    : points_(points), dimensions_(dimensions), survey_(dimensions) {
  constexpr std::size_t valuesInCache = 16'384;
  const auto stride =
      static_cast<Index>(Survey::block * (1 + valuesInCache / Survey::block / dimensions_));
  for (Index first = 0; first < points_; first += stride)
    take(first, std::min(stride, points_ - first), write);
  if (sparse_) dense_ = std::vector<double>();
  reach_ = survey_.reach();
  likelyExponent_ = commonExponent(stored().first(std::min(stored().size(), 4 * dimensions_ + 64)));
}

void Coordinates::take(Index first, Index count, const RowWriter& write) {
  // Sparse rows all pass through the room of the first.
  dense_.resize((sparse_ ? 0 : dense_.size()) + count * dimensions_);
  const std::span<double> rows = std::span(dense_).last(count * dimensions_);
  write(first, rows);
  if (first == 0) sparse_ = sparseRowsFor(rows, points_, dimensions_);

  if (sparse_) {
    const std::size_t known = sparse_->values().size();
    sparse_->append(rows);
    survey_.add(sparse_->values().subspan(known), sparse_->places().subspan(known));
  } else {
    survey_.add(rows);
  }
  if (!survey_.allowed()) refuse(rows, first, dimensions_);
  if (!sparse_) dense_.reserve(points_ * dimensions_);
}

std::optional<int> Coordinates::exponent() const {
  if (!exponent_) exponent_.emplace(commonExponent(stored()));
  return *exponent_;
}

}  // namespace perceptron
