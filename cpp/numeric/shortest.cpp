// The standard library prints shortest decimals. But WebAssembly has no wide multiplication, which
// makes printing over ten times slower than foreseeing it, so it is left for the close calls.
// {fmt} has the same handicap: with its Dragonbox, standardised images fall behind scikit-learn.

#include "numeric/shortest.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <utility>

#include "numeric/double_double.hpp"

namespace perceptron {
namespace {

Digits printed(double value) {
  std::array<char, 32> text;  // Such as 1.25e-07.
  const char* const end =
      std::to_chars(text.begin(), text.end(), std::abs(value), std::chars_format::scientific).ptr;
  Digits digits{text[0] - '0', 0};
  const char* next = &text[text[1] == '.' ? 2 : 1];
  int places = 0;
  for (; *next != 'e'; ++next, ++places) digits.significand = 10 * digits.significand + *next - '0';
  std::from_chars(next + (next[1] == '+' ? 2 : 1), end, digits.exponent);
  return {signOf(value) * digits.significand, digits.exponent - places};
}

/// Fractions are counted in units of 2^−56.
constexpr std::int64_t one = std::int64_t{1} << 56;

/// The doubles between two powers of two, scaled by 10^places to between 10^14 and 2·10^15.
struct Binade {
  int places;
  double power;
  /// The gap from one to the next, in whole units.
  std::int64_t gap;
  /// What the rest of a unit adds up to over a number's gaps, in eights, per 1 of the number.
  double rest;
};

/// More than those of any data.
constexpr int widestTwos = 256;
constexpr auto binades = [] {
  std::array<Binade, 2 * widestTwos + 1> table{};
  double step = 0x1p-256 * 0x1p-52;  // Before scaling.
  for (int twos = -widestTwos; twos <= widestTwos; ++twos, step *= 2) {
    const int places = 14 - (twos * 78913 >> 18);  // 78913 / 2^18 is log10(2).
    const DoubleDouble power = widePowerOfTen(places);
    const auto [high, low] = power * DoubleDouble{step * 0x1p56};
    const auto gap = static_cast<std::int64_t>(high);
    table[twos + widestTwos] = {places, power.high, gap,
                                (high - static_cast<double>(gap) + low) / step / 8};
  }
  return table;
}();

/// The nearest whole number to some units, and how many units they are from it.
std::pair<std::int64_t, std::int64_t> rounded(std::int64_t units) {
  const std::int64_t whole = (units + one / 2) >> 56;
  return {whole, std::abs(units - whole * one)};
}

/// What `printed` gives, perhaps with zeros after it.
///
/// Scaled, a number is a whole one and a fraction, and all within half a gap reads back as it. Its
/// shortest decimal is the first of the nearest whole, tenth and hundredth that is that near.
Digits foreseen(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  const int twos = static_cast<int>(bits >> 52 & 0x7ff) - 1023;
  if (twos < -widestTwos || twos > widestTwos) return value == 0 ? Digits{} : printed(value);
  const auto [places, power, gap, rest] = binades[twos + widestTwos];

  // The number is so many gaps. Their whole part overflows, and leaves the fraction with a sign.
  const std::uint64_t gaps = (bits << 12 >> 12) + (std::uint64_t{1} << 52);
  const std::uint64_t units = gaps * gap + 8 * wholeOf(std::abs(value) * rest);
  const std::int64_t fraction = static_cast<std::int64_t>(units << 8) >> 8;
  const std::int64_t whole =
      wholeOf(std::abs(value) * power - static_cast<double>(fraction) * 0x1p-56);

  const std::int64_t toWhole = std::abs(fraction);
  const auto [tenths, toTenth] = rounded(10 * fraction);
  const auto [hundredths, toHundredth] = rounded(100 * fraction);

  constexpr std::int64_t doubt = 1 << 20;
  const auto near = [](std::int64_t a, std::int64_t b) {
    return static_cast<std::uint64_t>(a - b + doubt) < 2 * doubt;
  };
  const bool onEdge = near(2 * toWhole, gap) || near(toTenth, 5 * gap);
  const bool halfway = near(toTenth, one / 2) || near(toHundredth, one / 2);
  // Below a power of two, the gap is only half as wide.
  const bool lopsided = bits << 12 == 0 && toWhole > doubt;
  if (onEdge || halfway || lopsided) return printed(value);

  const std::int64_t ending = toTenth < 5 * gap ? 10 * tenths : hundredths;
  const std::int64_t significand = 100 * whole + (2 * toWhole < gap ? 0 : ending);
  return {value < 0 ? -significand : significand, -places - 2};
}

}  // namespace

void writeShortest(std::span<const double> values, Shortest* written) {
  for (const double value : values) {
    if (written->value != value) *written = {value, foreseen(value)};
    ++written;
  }
}

}  // namespace perceptron
