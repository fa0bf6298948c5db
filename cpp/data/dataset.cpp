#include "data/dataset.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/zeros.hpp"
#include "data/checks.hpp"
#include "data/limits.hpp"

namespace perceptron {
namespace {

std::vector<std::int8_t> checkedLabels(std::span<const double> y) {
  std::vector<std::int8_t> labels = zeros<std::int8_t>(y.size());
  const std::size_t point = checks::narrowLabels(y, labels.data());
  if (point < y.size()) throw Error("bad-label", {{"point", point}, {"value", y[point]}});
  return labels;
}

void checkEachValue(std::span<const double> x, std::size_t dimensions) {
  for (std::size_t at = 0; at < x.size(); ++at) {
    if (limits::allows(x[at])) continue;
    throw Error(std::isfinite(x[at]) ? "out-of-range" : "not-finite",
                {{"point", at / dimensions}, {"feature", at % dimensions}, {"value", x[at]}});
  }
}

/// Goes through the values in strips of whole rows, whose places each keep their own maximum.
std::vector<double> checkedReach(std::span<const double> x, std::size_t dimensions) {
  // Even, for SIMD, and long enough that one strip does not wait for the last.
  const std::size_t strip = 2 * dimensions * (1 + 32 / dimensions);
  std::vector<double> most(strip);
  bool passed = checks::raiseToLargest(most, x);

  const std::span<const double> rest = x.last(x.size() % strip);
  std::vector<double> reach(dimensions);
  for (std::size_t j = 0; j < strip; ++j) {
    const double last = j < rest.size() ? std::abs(rest[j]) : 0;
    passed = passed && limits::allows(most[j]) && limits::allows(last);
    reach[j % dimensions] = std::max({reach[j % dimensions], most[j], last});
  }
  if (!passed) checkEachValue(x, dimensions);
  return reach;
}

}  // namespace

void Dataset::checkShape(std::size_t points, std::size_t dimensions) {
  const auto refuseAbove = [](const char* code, std::uint64_t count, std::size_t limit) {
    if (count > limit) throw Error(code, {{"count", count}, {"limit", limit}});
  };
  if (points == 0) throw Error("no-points");
  if (dimensions == 0) throw Error("no-features");
  refuseAbove("too-many-points", points, limits::points);
  refuseAbove("too-many-features", dimensions, limits::features);
  refuseAbove("too-many-values", std::uint64_t{points} * dimensions, limits::values);
}

Dataset::Dataset(std::vector<double> x, std::size_t dimensions, std::span<const double> y)
    : size_(static_cast<Index>(y.size())), dimensions_(dimensions) {
  const std::size_t points = dimensions == 0 ? y.size() : x.size() / dimensions;
  checkShape(points, dimensions);
  if (x.size() % dimensions != 0) {
    throw Error("partial-row", {{"values", x.size()}, {"dimensions", dimensions}});
  }
  if (points != y.size()) throw Error("label-count", {{"points", points}, {"labels", y.size()}});

  std::vector<double> reach = checkedReach(x, dimensions);
  storage_ = std::make_shared<Storage>(Storage{std::move(x), checkedLabels(y), std::move(reach)});
  x_ = storage_->x.data();
  y_ = storage_->y.data();
}

Dataset Dataset::subset(std::span<const Index> points) const {
  std::vector<double> values(points.size() * dimensions_);
  std::vector<double> labels(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    std::ranges::copy(x(points[i]), &values[i * dimensions_]);
    labels[i] = y(points[i]);
  }
  return {std::move(values), dimensions_, labels};
}

Dataset Dataset::withValues(std::vector<double> x) const {
  const std::size_t dimensions = x.size() / size_;
  return {std::move(x), dimensions, labels()};
}

}  // namespace perceptron
