#include "inspect/projection.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/random.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

/// Points spread through the data, less their mean, row after row.
std::vector<double> centredSample(const Dataset& data) {
  constexpr std::size_t values = 20'000;
  const std::size_t width = data.dimensions();
  const std::size_t count =
      std::min<std::size_t>(data.size(), std::max<std::size_t>(values / (width + 10), 32));
  std::vector<double> sample(count * width);
  const auto row = [&](std::size_t i) { return std::span(sample).subspan(i * width, width); };

  std::vector<double> mean(width);
  Random random(1);
  for (std::size_t i = 0; i < count; ++i) {
    // One point from each stretch, at random, since a fixed stride could meet only one class.
    const auto first = static_cast<Index>(std::uint64_t{i} * data.size() / count);
    const auto end = static_cast<Index>((std::uint64_t{i} + 1) * data.size() / count);
    data.writeRows(first + random.below(end - first), row(i));
    // Measured from a point, a constant feature is exactly zero.
    addScaled(row(i), -1, data.x(0));
    addScaled(mean, 1 / static_cast<double>(count), row(i));
  }
  for (std::size_t i = 0; i < count; ++i) addScaled(row(i), -1, mean);
  return sample;
}

/// Makes `vector` a unit vector perpendicular to `unit`. False if only rounding would be left.
bool turnAwayFrom(std::span<const double> unit, std::span<double> vector) {
  // By the largest component first, so that the squares stay in range.
  double largest = 0;
  for (const double part : vector) largest = std::max(largest, std::abs(part));
  if (largest == 0) return false;
  for (double& part : vector) part /= largest;

  for (int round = 0; round < 2; ++round) {
    addScaled(vector, -quickDot(vector, unit), unit);
  }
  return normalize(vector) > 1e-14;
}

/// Power iteration on the covariance, perpendicular to `unit`. It stays on the side of its start.
std::vector<double> widestFrom(std::vector<double> direction, std::span<const double> sample,
                               std::span<const double> unit) {
  const std::size_t width = direction.size();
  for (std::size_t axis = 0; !turnAwayFrom(unit, direction); ++axis) {
    direction = std::vector<double>(width);
    if (axis == width) return direction;
    direction[axis] = 1;
  }

  // Where the rounds run out, the widest directions are so alike that any of them shows the data.
  const std::size_t roundWork = sample.size() / width * (width + 10);
  for (std::size_t rounds = 12 + 500'000 / roundWork; rounds > 0; --rounds) {
    std::vector<double> next(width);
    for (std::size_t start = 0; start < sample.size(); start += width) {
      const Features row = sample.subspan(start, width);
      addScaled(next, quickDot(row, direction), row);
    }
    if (!turnAwayFrom(unit, next)) break;
    direction.swap(next);
    if (quickDot(direction, next) > 1 - 1e-14) break;
  }
  return direction;
}

}  // namespace

std::vector<double> widestDirection(const Dataset& data, std::span<const double> normal) {
  const std::size_t width = data.dimensions();
  const std::vector<double> nothing(width);
  std::vector<double> unit(width);
  std::ranges::copy(normal, unit.begin());
  turnAwayFrom(nothing, unit);

  // Uneven components keep symmetric data from hiding its widest direction from the iteration.
  std::vector<double> uneven(width);
  Random random(2);
  for (double& part : uneven) part = random.between(1, 2);

  // The answer is usually near the first principal axis or, when the normal is, near the second.
  // Starting between them gives it the sign of either, so it does not flip as the normal wavers.
  const std::vector<double> sample = centredSample(data);
  std::vector<double> start = widestFrom(uneven, sample, nothing);
  addScaled(start, 1, widestFrom(uneven, sample, start));
  addScaled(start, 1e-3, uneven);
  return widestFrom(start, sample, unit);
}

std::vector<double> project(const Dataset& data, std::span<const double> across,
                            std::span<const double> up) {
  std::vector<double> coordinates = std::vector<double>(2 * std::size_t{data.size()});
  auto next = coordinates.begin();
  for (Index point = 0; point < data.size(); ++point) {
    data.withX(point, [&](const auto x) {
      *next++ = quickDot(x, across);
      *next++ = quickDot(x, up);
    });
  }
  return coordinates;
}

}  // namespace perceptron
