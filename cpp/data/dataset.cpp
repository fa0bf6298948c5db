#include "data/dataset.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace perceptron {
namespace {

/// `narrow` gives the label that a number is, if it is one at all. The loop has no branch.
std::vector<std::int8_t> checkedLabels(std::span<const double> y, const char* code, auto narrow) {
  std::vector<std::int8_t> labels(y.size());
  std::int8_t* next = labels.data();
  bool allowed = true;
  for (const double value : y) {
    *next = narrow(value);
    allowed &= *next++ == value;
  }
  if (allowed) return labels;
  const auto bad = std::ranges::mismatch(y, labels).in1;
  throw Error(code, {{"point", bad - y.begin()}, {"value", *bad}});
}

constexpr auto asSign = [](double label) -> std::int8_t { return label < 0 ? -1 : 1; };
constexpr auto asClass = [](double label) {
  return static_cast<std::int8_t>(label >= 0 && label < limits::classes ? label : 0);
};

void refuseAbove(const char* code, std::uint64_t count, std::size_t limit) {
  if (count > limit) throw Error(code, {{"count", count}, {"limit", limit}});
}

}  // namespace

void Dataset::checkShape(std::size_t points, std::size_t dimensions) {
  if (points == 0) throw Error("no-points");
  if (dimensions == 0) throw Error("no-features");
  refuseAbove("too-many-points", points, limits::points);
  refuseAbove("too-many-features", dimensions, limits::features);
  refuseAbove("too-many-values", std::uint64_t{points} * dimensions, limits::values);
}

Dataset::Dataset(const std::vector<double>& x, std::size_t dimensions, std::span<const double> y,
                 std::optional<std::size_t> classes)
    : Dataset(
          x.size(),
          [&](Index first, std::span<double> rows) {
            std::copy_n(&x[first * dimensions], rows.size(), rows.begin());
          },
          dimensions, y, classes) {}

Dataset::Dataset(std::size_t values, const RowWriter& write, std::size_t dimensions,
                 std::span<const double> y, std::optional<std::size_t> classes) {
  const std::size_t points = dimensions == 0 ? y.size() : values / dimensions;
  checkShape(points, dimensions);
  if (values % dimensions != 0) {
    throw Error("partial-row", {{"values", values}, {"dimensions", dimensions}});
  }
  if (points != y.size()) throw Error("label-count", {{"points", points}, {"labels", y.size()}});
  store(points, dimensions, write);
  label(y, classes);
}

void Dataset::store(Index points, std::size_t dimensions, const RowWriter& write) {
  coordinates_ = std::make_shared<Coordinates>(points, dimensions, write);
  x_ = coordinates_->stored().data();
  sparse_ = coordinates_->sparse();
  size_ = coordinates_->size();
  dimensions_ = coordinates_->dimensions();
}

void Dataset::label(std::span<const double> y, std::optional<std::size_t> classes) {
  labels_ = std::make_shared<std::vector<std::int8_t>>(
      classes ? checkedLabels(y, "bad-class", asClass) : checkedLabels(y, "bad-label", asSign));
  y_ = labels_->data();
  classes_ = classes;
  if (!classes) return;
  refuseAbove("too-many-classes", *classes, limits::classes);
  classes_ = std::max<std::size_t>(*classes, std::ranges::max(*labels_) + 1);
}

void Dataset::writeRows(Index first, std::span<double> rows) const {
  if (!sparse_) {
    std::copy_n(denseX(first).data(), rows.size(), rows.begin());
    return;
  }
  for (; !rows.empty(); rows = rows.subspan(dimensions_))
    sparse_->write(first++, rows.first(dimensions_));
}

std::vector<double> Dataset::values() const {
  std::vector<double> values(valueCount());
  writeRows(0, values);
  return values;
}

std::vector<double> Dataset::mean() const {
  std::vector<double> mean(dimensions_);
  for (Index point = 0; point < size_; ++point) {
    withX(point, [&](const auto x) { addScaled(mean, 1.0 / size_, x); });
  }
  return mean;
}

std::vector<double> Dataset::signedSumOf(std::span<const Index> points) const {
  std::vector<double> sum(dimensions_);
  if (sparse_) {
    for (const Index point : points) addScaled(sum, y(point), (*sparse_)[point]);
    return sum;
  }
  // A few rows at a time stay in the cache, and a few columns' sums in registers.
  constexpr std::size_t batch = 128;
  for (std::size_t first = 0; first < points.size(); first += batch) {
    const std::span<const Index> rows =
        points.subspan(first, std::min(batch, points.size() - first));
    std::size_t j = 0;
    const auto addColumns = [&]<class Lanes>(Lanes part) {
      for (const Index point : rows)
        part += static_cast<double>(y(point)) * lanes::loadAs<Lanes>(&denseX(point)[j]);
      lanes::store(&sum[j], lanes::loadAs<Lanes>(&sum[j]) + part);
    };
    for (; j + 8 <= dimensions_; j += 8) addColumns(lanes::DoubleBlock{});
    for (; j + 2 <= dimensions_; j += 2) addColumns(lanes::Doubles{});
    if (j < dimensions_) addColumns(0.0);
  }
  return sum;
}

Dataset Dataset::subset(std::span<const Index> points) const {
  std::vector<double> labels(points.size());
  std::ranges::transform(points, labels.begin(), [&](Index point) { return y(point); });
  const auto write = [&](Index k, std::span<double> row) { writeRows(points[k], row); };
  return {points.size() * dimensions_, rowByRow(dimensions_, write), dimensions_, labels, classes_};
}

Dataset Dataset::followedBy(const Dataset& others, std::span<const Index> points) const {
  const auto write = [&](Index point, std::span<double> row) {
    point < size_ ? writeRows(point, row) : others.writeRows(points[point - size_], row);
  };
  std::vector<double> y = labels();
  for (const Index point : points) y.push_back(others.y(point));
  Dataset all = withLabels(y, classes_);
  all.store(y.size(), dimensions_, rowByRow(dimensions_, write));
  return all;
}

Dataset Dataset::withRows(std::size_t dimensions, const RowWriter& write) const {
  checkShape(size_, dimensions);
  Dataset others = *this;
  others.store(size_, dimensions, write);
  return others;
}

Dataset Dataset::withLabels(std::span<const double> y, std::optional<std::size_t> classes) const {
  Dataset others = *this;
  others.label(y, classes);
  return others;
}

}  // namespace perceptron
