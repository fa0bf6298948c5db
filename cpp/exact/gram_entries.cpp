#include "exact/gram_entries.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "algorithm/gram.hpp"
#include "base/error.hpp"
#include "data/blocks.hpp"
#include "numeric/decimal.hpp"

namespace perceptron {
namespace {

std::vector<double> inDoubles(const Kernel& kernel, const Dataset& rows, const Dataset& columns) {
  const Blocks<lanes::DoubleBlock> blocks(columns);
  const std::size_t width = columns.size();
  std::vector<double> entries(rows.size() * width);
  // A block of columns stays in the cache while the rows go by.
  for (std::size_t first = 0; first < width; first += Gram::blockSize) {
    const std::size_t count = std::min(Gram::blockSize, width - first);
    for (Index i = 0; i < rows.size(); ++i) {
      const lanes::DoubleBlock values = valueOf(kernel, rows.x(i), blocks[first / Gram::blockSize]);
      for (std::size_t lane = 0; lane < count; ++lane) {
        entries[i * width + first + lane] = values[lane];
      }
    }
  }
  return entries;
}

/// Short decimals times 10^places, if doubles can then multiply and add them exactly.
struct Wholes {
  Dataset points;
  int places;

  static std::optional<Wholes> of(const Dataset& points) {
    const std::optional<int> exponent = points.exponent();
    if (!exponent || *exponent < -11) return std::nullopt;
    const double unit = powerOfTen(-*exponent);
    if (squaredLength(points.reach()) * unit * unit >= 0x1p52) return std::nullopt;
    const auto write = [&](Index point, std::span<double> row) {
      points.writeRows(point, row);
      for (double& value : row) value = nearestWhole(value * unit);
    };
    return Wholes{points.withRows(points.dimensions(), rowByRow(points.dimensions(), write)),
                  -*exponent};
  }
};

std::vector<double> ofWholes(const Kernel& kernel, const Wholes& rows, const Wholes& columns) {
  std::vector<double> entries = inDoubles({}, rows.points, columns.points);
  const int places = rows.places + columns.places;
  const double unit = powerOfTen(places);
  for (double& entry : entries) {
    // One operation on two exact doubles is correctly rounded.
    const Digits product{static_cast<std::int64_t>(entry), -places};
    entry = kernel.isLinear() ? entry / unit : kernel.ofProduct(Decimal(product)).toDouble();
  }
  return entries;
}

std::vector<double> inDecimals(const Kernel& kernel, const Dataset& rows, const Dataset& columns) {
  std::vector<std::vector<Digits>> digits;
  digits.reserve(columns.size());
  for (Index j = 0; j < columns.size(); ++j) digits.push_back(digitsOf(columns.x(j)));

  std::vector<double> entries;
  entries.reserve(std::size_t{rows.size()} * columns.size());
  for (Index i = 0; i < rows.size(); ++i) {
    const std::vector<Digits> x = digitsOf(rows.x(i));
    for (const std::vector<Digits>& z : digits) {
      entries.push_back(kernel.ofProduct(exactDot(x, z)).toDouble());
    }
  }
  return entries;
}

}  // namespace

std::vector<double> gramEntries(const Dataset& data, const Kernel& kernel,
                                std::span<const Index> rows, std::span<const Index> columns) {
  const std::uint64_t count = std::uint64_t{rows.size()} * columns.size();
  if (count > gramEntryLimit || count * data.dimensions() > gramProductLimit) {
    throw Error("gram-too-large", {{"entries", gramEntryLimit}, {"products", gramProductLimit}});
  }
  if (count == 0) return {};
  const Dataset left = data.subset(rows);
  const Dataset right = data.subset(columns);
  if (!kernel.isRational()) return inDoubles(kernel, left, right);

  const std::optional<Wholes> wholeLeft = Wholes::of(left);
  const std::optional<Wholes> wholeRight = Wholes::of(right);
  return wholeLeft && wholeRight ? ofWholes(kernel, *wholeLeft, *wholeRight)
                                 : inDecimals(kernel, left, right);
}

}  // namespace perceptron
