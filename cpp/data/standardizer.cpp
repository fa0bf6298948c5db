#include "data/standardizer.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "core/zeros.hpp"

namespace perceptron {
namespace {

DoubleDouble widened(Digits digits) {
  constexpr int widest = 180;
  static const auto powers = [] {
    constexpr DoubleDouble tenth{0.1, -0x1.999999999999ap-58};
    std::array<DoubleDouble, 2 * widest + 1> table{};
    table[widest] = {1};
    for (int i = 1; i <= widest; ++i) {
      table[widest + i] = table[widest + i - 1] * DoubleDouble{10};
      table[widest - i] = table[widest - i + 1] * tenth;
    }
    return table;
  }();
  const auto [significand, exponent] = digits;
  const auto high = static_cast<double>(significand);
  const auto low = static_cast<double>(significand - static_cast<std::int64_t>(high));
  return DoubleDouble{high, low} * powers[exponent + widest];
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

}  // namespace

Standardizer::Standardizer(const Dataset& training)
    : points_(training.size()), exponent_(commonExponent(training.values()).value_or(0)) {
  constexpr Index batch = 4096;  // More squares could overflow a DecimalSum.
  for (std::size_t j = 0; j < training.dimensions(); ++j) {
    DecimalSum values;
    DecimalSum squares;
    Decimal sumOfSquares;
    for (Index point = 0; point < training.size(); ++point) {
      const auto [significand, exponent] = digitsOf(training.x(point)[j], exponent_);
      values.add(significand, exponent);
      squares.add(Int128{significand} * significand, 2 * exponent);
      if ((point + 1) % batch == 0) sumOfSquares += std::exchange(squares, {}).total();
    }
    const Decimal sum = values.total();
    const Decimal spread = Decimal(points_) * (sumOfSquares + squares.total()) - sum * sum;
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

Dataset Standardizer::apply(const Dataset& points) const {
  const std::span<const double> x = points.values();
  std::vector<double> z = zeros<double>(x.size());
  for (std::size_t i = 0; i < x.size();) {
    for (const Feature& feature : features_) {
      z[i] = standardized(x[i], feature);
      ++i;
    }
  }
  return points.withValues(std::move(z));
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
