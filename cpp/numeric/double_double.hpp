#pragma once

#include <array>

namespace perceptron {

/// high + low: about 32 digits, for results that must round to the nearest double and are too many
/// for big integers. Built on Knuth's and Dekker's error-free sum and product.
struct DoubleDouble {
  double high = 0;
  double low = 0;

  static constexpr DoubleDouble sum(double a, double b) {
    const double total = a + b;
    const double fromB = total - a;
    return {total, (a - (total - fromB)) + (b - fromB)};
  }

  static constexpr DoubleDouble product(double a, double b) {
    const auto halves = [](double value) {
      const double spread = value * (0x1p27 + 1);
      const double top = spread - (spread - value);
      return DoubleDouble{top, value - top};
    };
    const auto [aTop, aRest] = halves(a);
    const auto [bTop, bRest] = halves(b);
    return {a * b, ((aTop * bTop - a * b) + aTop * bRest + aRest * bTop) + aRest * bRest};
  }

  friend DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble top = sum(a.high, b.high);
    return sum(top.high, top.low + a.low + b.low);
  }

  friend DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
    return a + DoubleDouble{-b.high, -b.low};
  }

  friend constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble top = product(a.high, b.high);
    return sum(top.high, top.low + a.high * b.low + a.low * b.high);
  }
};

inline constexpr int widestTens = 180;

inline constexpr auto widePowersOfTen = [] {
  constexpr DoubleDouble tenth{0.1, -0x1.999999999999ap-58};
  std::array<DoubleDouble, 2 * widestTens + 1> table{};
  table[widestTens] = {1};
  for (int i = 1; i <= widestTens; ++i) {
    table[widestTens + i] = table[widestTens + i - 1] * DoubleDouble{10};
    table[widestTens - i] = table[widestTens - i + 1] * tenth;
  }
  return table;
}();

/// 10^exponent, up to that many tens either way.
constexpr DoubleDouble widePowerOfTen(int exponent) {
  return widePowersOfTen[exponent + widestTens];
}

}  // namespace perceptron
