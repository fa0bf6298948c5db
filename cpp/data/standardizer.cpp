#include "data/standardizer.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron {
namespace {

DoubleDouble widened(Digits digits) {
  const auto [significand, exponent] = digits;
  const auto high = static_cast<double>(significand);
  const auto low = static_cast<double>(significand - static_cast<std::int64_t>(high));
  return DoubleDouble{high, low} * widePowerOfTen(exponent);
}

DoubleDouble widened(const Decimal& value) {
  const double nearest = value.toDouble();
  return widened(digitsOf(nearest)) + DoubleDouble{(value - Decimal(nearest)).toDouble()};
}

/// One step of Newton's method doubles the digits of the first guess.
DoubleDouble inverseRoot(DoubleDouble value) {
  const DoubleDouble guess{1 / std::sqrt(value.high)};
  return guess + guess * (DoubleDouble{1} - value * guess * guess) * DoubleDouble{0.5};
}

/// Below this, a square fits 62 bits, and a sum over a million points is exact in a double.
constexpr double smallWhole = 0x1p31;

/// Σ x and Σ x² of one feature.
struct Moments {
  Decimal sum;
  Decimal sumOfSquares;
};

std::vector<Moments> momentsOf(const Dataset& data, int exponent) {
  constexpr Index batch = 4096;  // More squares could overflow a DecimalSum.
  std::vector<Moments> moments(data.dimensions());
  for (Index first = 0; first < data.size(); first += batch) {
    std::vector<DecimalSum> values(moments.size());
    std::vector<DecimalSum> squares(moments.size());
    for (Index point = first; point < std::min(first + batch, data.size()); ++point) {
      data.forEachValueOf(point, [&](std::size_t j, double value) {
        const auto [significand, tens] = digitsOf(value, exponent);
        values[j].add(significand, tens);
        squares[j].add(Int128{significand} * significand, 2 * tens);
      });
    }
    for (std::size_t j = 0; j < moments.size(); ++j) {
      moments[j].sum += values[j].total();
      moments[j].sumOfSquares += squares[j].total();
    }
  }
  return moments;
}

/// The same, where every value is a small whole multiple of 10^exponent.
std::vector<Moments> momentsOfSmall(const Dataset& data, int exponent) {
  const double unit = powerOfTen(-exponent);
  std::vector<std::int64_t> sums(data.dimensions());
  std::vector<Int128> squares(data.dimensions());
  for (Index point = 0; point < data.size(); ++point) {
    data.forEachValueOf(point, [&](std::size_t j, double value) {
      const std::int64_t whole = wholeOf(value * unit);
      sums[j] += whole;
      squares[j] += static_cast<std::uint64_t>(whole * whole);
    });
  }
  std::vector<Moments> moments;
  moments.reserve(sums.size());
  for (std::size_t j = 0; j < sums.size(); ++j) {
    moments.push_back(
        {{sums[j], exponent}, {Decimal::whole(squares[j]).significand(), 2 * exponent}});
  }
  return moments;
}

/// Whether every value is a small whole multiple of 10^exponent.
bool isSmall(const Dataset& data, int exponent) {
  return data.exponent() >= exponent &&
         std::ranges::max(data.reach()) * powerOfTen(-exponent) < smallWhole;
}

}  // namespace

Standardizer::Standardizer(const Dataset& training)
    : points_(training.size()),
      exponent_(training.exponent().value_or(0)),
      small_(isSmall(training, exponent_)) {
  for (const auto& [sum, sumOfSquares] :
       small_ ? momentsOfSmall(training, exponent_) : momentsOf(training, exponent_)) {
    const Decimal spread = Decimal(points_) * sumOfSquares - sum * sum;
    features_.push_back(
        {sum, widened(sum), spread.sign() == 0 ? DoubleDouble{} : inverseRoot(widened(spread))});
  }
}

double Standardizer::standardized(double x, const Feature& feature) const {
  if (feature.scale.high == 0) return 0;
  DoubleDouble offset = widened(digitsOf(x, exponent_)) * DoubleDouble{points_} - feature.closeSum;
  // Next to the mean, the subtraction cancels the digits that rounding needs.
  if (std::abs(offset.high) < 1e-8 * std::abs(feature.closeSum.high)) {
    offset = widened(Decimal(x) * Decimal(points_) - feature.sum);
  }
  return (offset * feature.scale).high;
}

RowWriter Standardizer::rowsOf(const Dataset& points) const {
  if (small_ && isSmall(points, exponent_)) return rowsOfSmall(points);
  return points.converted(
      [this](std::size_t j, double x) { return standardized(x, features_[j]); });
}

/// In units of 10^exponent, n·x − sum is then exact in a double, and the compiler can use SIMD.
RowWriter Standardizer::rowsOfSmall(const Dataset& points) const {
  std::vector<double> sums;
  std::vector<DoubleDouble> scales;
  for (const Feature& feature : features_) {
    sums.push_back(static_cast<double>(feature.sum.significand()));
    scales.push_back(feature.scale * widened(Digits{1, exponent_}));
  }
  return points.converted(
      [sums, scales, unit = powerOfTen(-exponent_), n = points_](std::size_t j, double x) {
        return (DoubleDouble{nearestWhole(x * unit) * n - sums[j]} * scales[j]).high;
      });
}

Hyperplane Standardizer::inOriginalUnits(const Hyperplane& weights) const {
  Hyperplane original;
  DoubleDouble b{weights.b};
  for (std::size_t j = 0; j < weights.w.size(); ++j) {
    const DoubleDouble scaled = DoubleDouble{weights.w[j]} * features_[j].scale;
    original.w.push_back((scaled * DoubleDouble{points_}).high);
    b = b - scaled * features_[j].closeSum;
  }
  original.b = b.high;
  return original;
}

std::vector<double> Standardizer::means() const {
  std::vector<double> means;
  means.reserve(features_.size());
  for (const Feature& feature : features_) {
    means.push_back(nearestQuotient(feature.sum, Decimal(points_)));
  }
  return means;
}

std::vector<double> Standardizer::deviations() const {
  std::vector<double> deviations;
  deviations.reserve(features_.size());
  for (const Feature& feature : features_) {
    const double inverse = (feature.scale * DoubleDouble{points_}).high;
    deviations.push_back(inverse == 0 ? 0 : 1 / inverse);
  }
  return deviations;
}

}  // namespace perceptron
