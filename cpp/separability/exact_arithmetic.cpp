#include "separability/exact_arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/error.hpp"

namespace perceptron {
namespace {

std::uint64_t wordsOf(const Decimal& value) {
  return 1 + bitsOf(value.significand()) / 32;
}

/// The operators / and >> would each add their own long routine to the page.
BigInt quotientOf(const BigInt& dividend, const BigInt& divisor) {
  BigInt quotient;
  BigInt remainder;
  divide_qr(dividend, divisor, quotient, remainder);
  return quotient;
}

}  // namespace

bool isLess(const Decimal& left, const Decimal& right) {
  return (left - right).sign() < 0;
}

std::uint64_t addProduct(Decimal& sum, const Decimal& left, const Decimal& right) {
  // Lining up the decimal points takes one pass for every nine places.
  const int places = std::abs(sum.exponent() - left.exponent() - right.exponent());
  sum += left * right;
  return 600 + 3 * wordsOf(left) * wordsOf(right) + wordsOf(sum) * (10 + places / 3);
}

std::uint64_t addProduct(Decimal& sum, const Decimal& left, Digits right) {
  return addProduct(sum, left, Decimal(right.significand, right.exponent));
}

std::uint64_t workOn(const Decimal& value) {
  const std::uint64_t words = wordsOf(value);
  return 20'000 + words * (200 + 4 * words);
}

double nearestRatio(const Decimal& dividend, const Decimal& divisor) {
  try {
    return nearestQuotient(dividend, divisor);
  } catch (const Error&) {
    return isLess(divisor, dividend) ? HUGE_VAL : std::numeric_limits<double>::denorm_min();
  }
}

double nearestRoot(const Decimal& dividend, const Decimal& divisor) {
  const int exponent = std::min(dividend.exponent(), divisor.exponent());
  BigInt top = dividend.significandAt(exponent);
  const BigInt bottom = divisor.significandAt(exponent);

  // Scaled by 4^twos, the ratio has a root of at least 56 bits.
  const int twos = std::max(0, 57 - (bitsOf(top) - bitsOf(bottom)) / 2);
  top <<= 2 * twos;
  const BigInt square = quotientOf(top, bottom);
  // Newton's steps fall to ⌊√square⌋ from above.
  BigInt root = BigInt(1) << (bitsOf(square) + 1) / 2;
  for (BigInt other; (other = quotientOf(square, root)) < root;) root = quotientOf(root + other, 2);

  // One more bit stands for the remainder, which settles a tie.
  const BigInt remainder = root * root * bottom < top ? 1 : 0;
  return nearestRatio({root + root + remainder, 0}, {BigInt(1) << (twos + 1), 0});
}

}  // namespace perceptron
