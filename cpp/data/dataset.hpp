#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "data/coordinates.hpp"
#include "numeric/vectors.hpp"

namespace perceptron {

/// Labelled points that passed validation. Immutable, so copies share one storage and are cheap.
/// They are for one thread.
class Dataset {
 public:
  /// `x` is row-major. Labels are 1 and −1, unless `classes` is given: they then count from 0, and
  /// there are at least that many. Throws an Error that names the row at fault.
  Dataset(const std::vector<double>& x, std::size_t dimensions, std::span<const double> y,
          std::optional<std::size_t> classes = {});
  /// The same, for that many values that `write` gives.
  Dataset(std::size_t values, const RowWriter& write, std::size_t dimensions,
          std::span<const double> y, std::optional<std::size_t> classes = {});

  /// Throws if data of this shape would be refused, so that a caller need not build it first.
  static void checkShape(std::size_t points, std::size_t dimensions);

  Index size() const { return size_; }
  std::size_t dimensions() const { return dimensions_; }
  std::size_t valueCount() const { return size_ * dimensions_; }
  /// Nothing for labels of 1 and −1.
  std::optional<std::size_t> classes() const { return classes_; }

  /// A sparse row is kept in full from then on, so a sweep should use the functions below.
  Features x(Index point) const { return sparse_ ? sparse_->dense(point) : denseX(point); }
  int y(Index point) const { return y_[point]; }

  /// Calls `use` with the point's Features, or its SparseFeatures if the data is mostly zeros.
  auto withX(Index point, const auto& use) const {
    return sparse_ ? use((*sparse_)[point]) : use(denseX(point));
  }
  /// The same for a loop over points, which then asks only once: `use` gets the function x(point).
  auto withEachX(const auto& use) const {
    if (sparse_) return use([this](Index point) { return (*sparse_)[point]; });
    return use([this](Index point) { return denseX(point); });
  }
  /// Calls `use(j, x_j)` for every value of the point that may not be zero.
  void forEachValueOf(Index point, const auto& use) const {
    withX(point, [&](const auto x) { forEachValue(x, use); });
  }
  /// How many those are on average, and so what a look at a point costs.
  std::size_t valuesPerPoint() const { return storedValues().size() / size_; }

  // In floating point, and in whatever order is quickest.
  double squaredLengthOf(Index point) const {
    return withX(point, [](const auto x) { return squaredLength(x); });
  }
  double dotOf(Index point, Features w) const {
    return withX(point, [w](const auto x) { return quickDot(x, w); });
  }
  lanes::FourDoubles dotsOf(const std::array<Index, 4>& points, Features w) const {
    if (sparse_) [[unlikely]]
      return sparse_->dotsOf(points, w);
    const auto row = [&](int k) { return denseX(points[k]).data(); };
    return quickDots({row(0), row(1), row(2), row(3)}, w);
  }
  /// Σ y x
  std::vector<double> signedSumOf(std::span<const Index> points) const;

  /// Writes the points with `convert(j, x_j)` for each value.
  RowWriter converted(auto convert) const {
    std::vector<double> atZero(sparse_ ? dimensions_ : 0);
    for (std::size_t j = 0; j < atZero.size(); ++j) atZero[j] = convert(j, 0);
    return rowByRow(dimensions_, [*this, atZero, convert](Index point, std::span<double> z) {
      std::ranges::copy(atZero, z.begin());
      forEachValueOf(point, [&](std::size_t j, double x) { z[j] = convert(j, x); });
    });
  }
  /// As a RowWriter.
  void writeRows(Index first, std::span<double> rows) const;
  /// A copy of them all, row-major.
  std::vector<double> values() const;
  std::vector<double> labels() const { return {y_, y_ + size_}; }
  /// The values that a sweep goes through: all of them, or those that are not zero.
  std::span<const double> storedValues() const { return coordinates_->stored(); }
  // As for Coordinates.
  std::span<const double> reach() const { return coordinates_->reach(); }
  std::optional<int> exponent() const { return coordinates_->exponent(); }
  std::optional<int> likelyExponent() const { return coordinates_->likelyExponent(); }
  /// Of each feature, in floating point.
  std::vector<double> mean() const;

  Dataset subset(std::span<const Index> points) const;
  /// These points and then some others, however many that makes.
  Dataset followedBy(const Dataset& others, std::span<const Index> points) const;
  /// The same points with other labels.
  Dataset withLabels(std::span<const double> y, std::optional<std::size_t> classes = {}) const;
  /// The same labels on other coordinates.
  Dataset withRows(std::size_t dimensions, const RowWriter& write) const;

 private:
  Features denseX(Index point) const { return {x_ + point * dimensions_, dimensions_}; }
  void store(Index points, std::size_t dimensions, const RowWriter& write);
  void label(std::span<const double> y, std::optional<std::size_t> classes);

  std::shared_ptr<const Coordinates> coordinates_;
  std::shared_ptr<const std::vector<std::int8_t>> labels_;
  // Into those, to save the inner loops an indirection.
  const double* x_;
  const std::int8_t* y_;
  const SparseRows* sparse_;
  Index size_;
  std::size_t dimensions_;
  std::optional<std::size_t> classes_;
};

}  // namespace perceptron
