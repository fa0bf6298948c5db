#include "numeric/digits.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "numeric/shortest.hpp"

namespace perceptron {
namespace {

constexpr int lastExactPower = 22;
constexpr auto powersOfTen = [] {
  std::array<double, lastExactPower + 1> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

}  // namespace

Digits withoutTrailingZeros(Digits digits) {
  if (digits.significand == 0) return {};
  if (digits.significand % 10 != 0) return digits;
  const auto strip = [&](std::int64_t power, int zeros) {
    if (digits.significand % power != 0) return;
    digits = {digits.significand / power, digits.exponent + zeros};
  };
  strip(10'000'000'000'000'000, 16);
  strip(100'000'000, 8);
  strip(10'000, 4);
  strip(100, 2);
  strip(10, 1);
  return digits;
}

Digits digitsOf(double value, int exponent) {
  if (const auto wholes = shortWholes(lanes::Doubles{value, value}, powersOfTen[-exponent])) {
    return {wholeOf((*wholes)[0]), exponent};
  }
  Shortest shortest;
  writeShortest({&value, 1}, &shortest);
  return withoutTrailingZeros(shortest.digits);
}

std::vector<Digits> digitsOf(std::span<const double> values) {
  const int exponent = commonExponent(values).value_or(0);
  std::vector<Digits> digits(values.size());
  std::ranges::transform(values, digits.begin(), [&](double x) { return digitsOf(x, exponent); });
  return digits;
}

std::optional<int> commonExponent(std::span<const double> values) {
  int places = 0;
  for (std::size_t j = 0; j < values.size(); j += 2) {
    const lanes::Doubles pair{values[j], values[std::min(j + 1, values.size() - 1)]};
    if (shortWholes(pair, powersOfTen[places])) continue;
    for (const double value : {pair[0], pair[1]}) {
      while (!shortWholes(lanes::Doubles{value, value}, powersOfTen[places])) {
        if (++places > lastExactPower) return std::nullopt;
      }
    }
  }
  return -places;
}

double powerOfTen(int exponent) {
  if (exponent >= 0 && exponent <= lastExactPower) return powersOfTen[exponent];
  int left = std::abs(exponent);
  double power = 1;
  for (; left > lastExactPower; left -= lastExactPower) power *= powersOfTen.back();
  power *= powersOfTen[left];
  return exponent < 0 ? 1 / power : power;
}

}  // namespace perceptron
