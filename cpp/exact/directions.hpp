#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "algorithm/form.hpp"
#include "exact/estimate.hpp"

/// \file
/// A sign depends only on two directions, and 16 bits a coordinate settle nearly all of them, at a
/// quarter of the cost of doubles.
///
/// y·score − margin is the product of z = (y x, y ρ, −ρ) and u = (w, b / ρ, margin / ρ), where ρ is
/// 1 unless every feature is smaller. Z is z at length S, and U is c·u for some c that makes it no
/// longer than that, both rounded to k integers. Rounding moves each by at most √k / 2, so neither
/// is longer than L = S + 40, and U·Z is exact in 32 bits. It has the sign of y·score − margin once
/// it is further from 0 than
///
///     t = √k L + c L · bound / min ‖z‖
///
/// where the first term covers the rounding of both vectors, and the second the estimate's bound.
/// With no margin, z ends in 0. Having L for S leaves enough to cover what the doubles here round
/// away.
namespace perceptron {

/// Z for each position of a tour. Among several classes there is no y in it.
class Directions {
 public:
  static constexpr double length = 32'000;        ///< S
  static constexpr double longest = length + 40;  ///< L

  /// Directions spell out every zero. With very few other values, going by those is quicker.
  static bool suits(const Dataset& data) { return 8 * data.valuesPerPoint() >= data.dimensions(); }

  /// Takes about two sweeps.
  Directions(const Dataset& data, const Tour& tour, double margin);

  /// In registers. The features come first, and the last two numbers are for the bias and margin.
  std::size_t width() const { return width_; }
  const lanes::Shorts* operator[](Index position) const { return &rows_[position * width_]; }

 private:
  friend class Heading;

  std::size_t width_;
  double margin_;
  double rho_;
  double shortest_;
  std::vector<lanes::Shorts> rows_;
};

/// U, for some points' directions.
class Heading {
 public:
  explicit Heading(const Directions& points)
      : rounded_(points.width()),
        perRho_(1 / points.rho_),
        margin_(points.margin_),
        rounding_(std::sqrt(8 * static_cast<double>(points.width())) * Directions::longest),
        perBound_(Directions::longest / points.shortest_) {}

  std::span<const lanes::Shorts> rounded() const { return rounded_; }
  /// U·Z above this proves the point correct, and below its negative, a mistake.
  std::int32_t tolerance() const { return tolerance_; }

  /// Rounds c·u and returns ‖u‖². The result is of no use unless c‖u‖ ≤ S.
  double aim(const Estimate& estimate, double c) {
    const double* w = estimate.paddedW();
    lanes::DoubleBlock squares{};
    for (lanes::Shorts& part : rounded_) {
      auto u = lanes::loadAs<lanes::DoubleBlock>(w);
      if (&part == &rounded_.back()) {
        u[6] = estimate.b() * perRho_;
        u[7] = margin_ * perRho_;
      }
      part = lanes::nearestShorts(c * u);
      squares += u * u;
      w += 8;
    }
    const double tolerance = rounding_ + c * perBound_ * estimate.bound();
    tolerance_ =
        static_cast<std::int32_t>(std::min(tolerance, Directions::longest * Directions::longest));
    // The floor turns a zero vector into zeros, which prove nothing, and no NaN.
    return lanes::total(squares) + 1e-300;
  }

  /// Aims at a length of (1 − slack) S. Within `slack` of that the last c will do, and then nothing
  /// has to wait for a square root.
  void follow(const Estimate& estimate, double slack) {
    const double squared = aim(estimate, c_);
    const double filled = squared * (c_ * c_) * (1 / (Directions::length * Directions::length));
    if (filled <= 1 && filled >= (1 - 2 * slack) * (1 - 2 * slack)) return;
    c_ = (1 - slack) * Directions::length / std::sqrt(squared);
    aim(estimate, c_);
  }

 private:
  std::vector<lanes::Shorts> rounded_;
  double perRho_;
  double margin_;
  double rounding_;
  double perBound_;
  double c_ = 0;
  std::int32_t tolerance_ = 0;
};

}  // namespace perceptron
