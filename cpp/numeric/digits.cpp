#include "numeric/digits.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "numeric/decimal.hpp"

namespace perceptron {
namespace {

template <class Number, std::size_t Count>
constexpr std::array<Number, Count> powersOf(Number base) {
  std::array<Number, Count> powers{1};
  for (std::size_t i = 1; i < Count; ++i) powers[i] = powers[i - 1] * base;
  return powers;
}

constexpr int lastExactPower = 22;
constexpr auto powersOfTen = powersOf<double, lastExactPower + 1>(10);
constexpr auto powersOfFive = powersOf<std::uint64_t, 28>(5);

/// The integer value × 10^places, if `value` is a decimal with that many places. Up to 15 digits,
/// no two decimals share a double, so a candidate that reads back is the right one.
[[gnu::always_inline]] inline std::optional<double> wholeAt(double value, int places) {
  const double whole = std::rint(value * powersOfTen[places]);
  if (std::abs(whole) < 1e15 && whole / powersOfTen[places] == value) return whole;
  return std::nullopt;
}

Digits withoutTrailingZeros(std::int64_t significand, int exponent) {
  const auto strip = [&](std::int64_t power, int zeros) {
    if (significand % power != 0) return;
    significand /= power;
    exponent += zeros;
  };
  strip(100'000'000, 8);
  strip(10'000, 4);
  strip(100, 2);
  strip(10, 1);
  return {significand, exponent};
}

/// ⌊n × 2^twos × 10^tens⌋, in 128 bits where they are enough.
Truncated scaled(std::uint64_t n, int twos, int tens) {
  if (tens < 0 || tens >= std::ssize(powersOfFive)) return truncatedProduct(n, twos, tens);
  const Int128 product = Int128{n} * powersOfFive[tens];
  const int shift = twos + tens;
  if (shift >= 0) return {static_cast<std::int64_t>(product << shift), true};
  const Int128 whole = product >> -shift;
  return {static_cast<std::int64_t>(whole), whole << -shift == product};
}

/// Finds the roundest integer among the reals that read back as `magnitude`, scaled by 10^places.
Digits shortestInInterval(double magnitude, int places) {
  constexpr std::uint64_t hiddenBit = 1ULL << 52;
  const auto bits = std::bit_cast<std::uint64_t>(magnitude);
  const auto biased = static_cast<int>(bits >> 52);
  const std::uint64_t mantissa = bits % hiddenBit + (biased == 0 ? 0 : hiddenBit);
  const int quarterUlp = std::max(biased, 1) - 1077;

  // Below a power of two the doubles lie twice as close.
  const std::uint64_t reachDown = mantissa == hiddenBit && biased > 1 ? 1 : 2;
  const Truncated lower = scaled(4 * mantissa - reachDown, quarterUlp, places);
  const Truncated centre = scaled(4 * mantissa, quarterUlp, places);
  const Truncated upper = scaled(4 * mantissa + 2, quarterUlp, places);

  const bool ownsEnds = mantissa % 2 == 0;  // Reading rounds a half to even.
  std::int64_t low = lower.whole + (lower.exact && ownsEnds ? 0 : 1);
  std::int64_t high = upper.whole - (upper.exact && !ownsEnds ? 1 : 0);
  std::int64_t unit = 1;
  int exponent = -places;
  for (; (low + 9) / 10 <= high / 10; unit *= 10, ++exponent) {
    low = (low + 9) / 10;
    high /= 10;
  }

  const std::int64_t below = centre.whole / unit;
  const std::int64_t rest = centre.whole % unit;
  const bool roundsUp = rest == unit / 2 ? !centre.exact || below % 2 == 1 : rest > unit / 2;
  return {std::clamp(below + (roundsUp ? 1 : 0), low, high), exponent};
}

}  // namespace

Digits digitsOf(double value) {
  if (value == 0) return {};
  // 78913 / 2^18 is log10(2), so |value| × 10^-decade lies in [1, 20).
  const int decade = (std::ilogb(value) * 78913) >> 18;

  if (const int places = 13 - decade; places >= 0 && places <= lastExactPower) {
    if (const auto whole = wholeAt(value, places)) {
      return withoutTrailingZeros(static_cast<std::int64_t>(*whole), -places);
    }
  }
  Digits digits = shortestInInterval(std::abs(value), 17 - decade);
  if (value < 0) digits.significand = -digits.significand;
  return digits;
}

Digits digitsOf(double value, int exponent) {
  const std::optional<double> whole = wholeAt(value, -exponent);
  return whole ? Digits{static_cast<std::int64_t>(*whole), exponent} : digitsOf(value);
}

std::vector<Digits> digitsOf(std::span<const double> values) {
  std::vector<Digits> digits(values.size());
  std::ranges::transform(values, digits.begin(), [](double value) { return digitsOf(value); });
  return digits;
}

std::optional<int> commonExponent(std::span<const double> values) {
  int places = 0;
  for (const double value : values) {
    while (!wholeAt(value, places)) {
      if (++places > lastExactPower) return std::nullopt;
    }
  }
  return -places;
}

double powerOfTen(int exponent) {
  int left = std::abs(exponent);
  double power = 1;
  for (; left > lastExactPower; left -= lastExactPower) power *= powersOfTen.back();
  power *= powersOfTen[left];
  return exponent < 0 ? 1 / power : power;
}

}  // namespace perceptron
