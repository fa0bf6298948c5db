#include "numeric/row_sums.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>

namespace perceptron {

RowSums::RowSums(std::size_t columns, double largest, std::optional<int> exponent)
    : exponent_(exponent.value_or(0)),
      scale_(powerOfTen(-exponent_)),
      largestWhole_(exponent ? largest * scale_ + 1 : 0x1p53),
      shortSums_(columns + columns % 2) {}

Digits RowSums::shortSum(std::size_t column) const {
  return {static_cast<std::int64_t>(shortSums_[column]), exponent_};
}

/// The factor as a double, if the short sums can take that multiple of a point. They are emptied if
/// that is what it takes.
std::optional<double> RowSums::makeRoomFor(Int128 factor) {
  constexpr double room = 0x1p52;
  const auto narrow = static_cast<std::int64_t>(factor);  // Converting all 128 bits is slow.
  const double needed = std::abs(static_cast<double>(narrow)) * largestWhole_;
  if (narrow != factor || needed >= room) return std::nullopt;
  if (filled_ + needed >= room) emptyShortSums();
  filled_ += needed;
  return static_cast<double>(narrow);
}

void RowSums::emptyShortSums() {
  longSums_.resize(shortSums_.size());
  for (std::size_t j = 0; j < shortSums_.size(); ++j)
    longSums_[j].add(shortSum(j).significand, exponent_);
  std::ranges::fill(shortSums_, 0);
  filled_ = 0;
}

/// The values from `first` on. `columnOf(k)` is the column of value k.
void RowSums::addLong(Int128 factor, std::span<const double> values, std::size_t first,
                      const auto columnOf) {
  longSums_.resize(shortSums_.size());
  last_.resize(shortSums_.size());
  writeShortest(values.subspan(first), &last_[first]);
  const auto addTimes = [=, sums = longSums_.data(), last = last_.data()](const auto times) {
    for (std::size_t k = first; k < values.size(); ++k) {
      const auto [significand, exponent] = last[k].digits;
      if (significand != 0) sums[columnOf(k)].add(times * significand, exponent);
    }
  };
  // Nearly every factor is small, and WebAssembly multiplies 128 bits slowly.
  if (factor > -32 && factor < 32) {
    addTimes(static_cast<std::int64_t>(factor));
  } else {
    addTimes(factor);
  }
}

/// `use(k, amounts)` takes what values k and k + 1 add to their short sums. Returns how many values
/// were short.
std::size_t RowSums::addShort(Int128 factor, std::span<const double> values, const auto use) {
  const std::optional<double> times = makeRoomFor(factor);
  if (!times) return 0;
  std::size_t k = 0;
  for (const double scale = scale_; k < values.size(); k += 2) {
    const auto wholes = shortWholes(
        k + 1 < values.size() ? lanes::load(&values[k]) : lanes::Doubles{values[k], 0}, scale);
    if (!wholes) break;
    use(k, *times * *wholes);
  }
  return k;
}

void addScaled(RowSums& sums, Int128 factor, Features x) {
  const std::size_t done = sums.addShort(
      factor, x, [to = sums.shortSums_.data()](std::size_t j, lanes::Doubles amounts) {
        lanes::store(to + j, lanes::load(to + j) + amounts);
      });
  if (done < x.size()) sums.addLong(factor, x, done, std::identity());
}

void addScaled(RowSums& sums, Int128 factor, SparseFeatures x) {
  const Features values(x.values, x.places.size());
  const std::size_t done =
      sums.addShort(factor, values, [&](std::size_t k, lanes::Doubles amounts) {
        sums.shortSums_[x.places[k]] += amounts[0];
        if (k + 1 < values.size()) sums.shortSums_[x.places[k + 1]] += amounts[1];
      });
  if (done < values.size())
    sums.addLong(factor, values, done, [&](std::size_t k) { return x.places[k]; });
}

Decimal RowSums::operator[](std::size_t column) const {
  const Decimal sum(shortSum(column));
  return longSums_.empty() ? sum : sum + longSums_[column].total();
}

}  // namespace perceptron
