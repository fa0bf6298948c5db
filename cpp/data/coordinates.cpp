#include "data/coordinates.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "numeric/digits.hpp"

namespace perceptron {
namespace {

/// Finds each feature's largest magnitude, and whether every value is allowed.
class Survey {
 public:
  /// Dense rows are taken in strips that hold whole rows and whole blocks. Each place of a strip
  /// keeps its own maximum.
  explicit Survey(std::size_t dimensions)
      : dimensions_(dimensions), most_(std::lcm(dimensions, block)) {}

  void add(std::span<const double> rows) {
    const std::size_t strip = most_.size();
    const std::size_t inStrips = rows.size() - rows.size() % strip;
    lanes::WordBlock strays{};
    for (std::size_t place = 0; place < strip; place += block) {
      auto most = lanes::loadAs<lanes::DoubleBlock>(&most_[place]);
      for (std::size_t at = place; at < inStrips; at += strip) {
        const auto size = lanes::abs(lanes::loadAs<lanes::DoubleBlock>(&rows[at]));
        // Zero is too small as well, but has no bits. NaN has some.
        strays |= std::bit_cast<lanes::WordBlock>(
            size >= limits::smallestMagnitude ? lanes::DoubleBlock{} : size);
        most = lanes::max(most, size);
      }
      strays |= std::bit_cast<lanes::WordBlock>(most > limits::largestMagnitude);
      lanes::store(&most_[place], most);
    }
    for (std::size_t lane = 0; lane < block; ++lane) allowed_ &= strays[lane] == 0;
    add(rows.subspan(inStrips), std::identity());
  }

  /// Single values, of which the kth is at `placeOf(k)`.
  void add(std::span<const double> values, const auto placeOf) {
    double* const most = most_.data();
    for (std::size_t k = 0; k < values.size(); ++k) {
      const double size = std::abs(values[k]);
      if (size >= limits::smallestMagnitude && size <= most[placeOf(k)]) continue;
      allowed_ &= limits::allows(size);
      most[placeOf(k)] = std::max(most[placeOf(k)], size);
    }
  }

  bool allowed() const { return allowed_; }

  std::vector<double> reach() const {
    std::vector<double> reach(dimensions_);
    for (std::size_t place = 0; place < most_.size(); ++place) {
      reach[place % dimensions_] = std::max(reach[place % dimensions_], most_[place]);
    }
    return reach;
  }

  static constexpr std::size_t block = sizeof(lanes::DoubleBlock) / sizeof(double);

 private:
  std::size_t dimensions_;
  std::vector<double> most_;
  bool allowed_ = true;
};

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

Coordinates::Coordinates(Index points, std::size_t dimensions, const RowWriter& write) {
  constexpr std::size_t valuesInCache = 16'384;
  const auto stride =
      static_cast<Index>(Survey::block * (1 + valuesInCache / Survey::block / dimensions));
  Survey survey(dimensions);

  for (Index first = 0; first < points; first += stride) {
    const std::size_t count = std::min(stride, points - first) * dimensions;
    // Sparse rows all pass through the room of the first.
    dense.resize((sparse ? 0 : dense.size()) + count);
    const std::span<double> rows = std::span(dense).last(count);
    write(first, rows);
    if (first == 0) sparse = sparseRowsFor(rows, points, dimensions);

    if (sparse) {
      const std::size_t known = sparse->values().size();
      sparse->append(rows);
      survey.add(sparse->values().subspan(known),
                 [places = sparse->places().subspan(known)](std::size_t k) { return places[k]; });
    } else {
      survey.add(rows);
    }
    if (!survey.allowed()) refuse(rows, first, dimensions);
    if (!sparse) dense.reserve(points * dimensions);
  }

  if (sparse) dense = std::vector<double>();
  reach = survey.reach();
  const std::span<const double> stored = sparse ? sparse->values() : dense;
  likelyExponent = commonExponent(stored.first(std::min(stored.size(), 4 * dimensions + 64)));
}

}  // namespace perceptron
