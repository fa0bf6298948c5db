#include "numeric/decimal.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "base/error.hpp"

namespace perceptron {
namespace {

BigInt timesPowerOfTen(BigInt value, int exponent) {
  constexpr int stride = 9;  // 10^9 fits one limb, even in WebAssembly.
  for (; exponent > 0; exponent -= stride) {
    value *= static_cast<std::uint32_t>(powerOfTen(std::min(exponent, stride)));
  }
  return value;
}

struct Truncated {
  std::int64_t whole;
  bool exact;
};

/// ⌊dividend × 2^twos / divisor⌋, for positive numbers.
Truncated truncatedQuotient(BigInt dividend, BigInt divisor, int twos) {
  (twos >= 0 ? dividend : divisor) <<= std::abs(twos);
  BigInt quotient;
  BigInt remainder;
  divide_qr(dividend, divisor, quotient, remainder);
  return {static_cast<std::int64_t>(quotient), remainder.is_zero()};
}

/// Rounds (whole + a fraction, unless exact) × 2^twos to the nearest double, halves to even.
double rounded(Truncated value, int twos) {
  constexpr int smallestUlp = -1074;
  const int width = std::bit_width(static_cast<std::uint64_t>(value.whole));
  const int dropped = std::max(width - 53, smallestUlp - twos);
  if (dropped > width) return 0;
  const std::int64_t kept = value.whole >> dropped;
  const std::int64_t rest = value.whole - (kept << dropped);
  const std::int64_t half = std::int64_t{1} << (dropped - 1);
  const bool roundsUp = rest == half ? !value.exact || kept % 2 == 1 : rest > half;
  return std::ldexp(static_cast<double>(kept + (roundsUp ? 1 : 0)), twos + dropped);
}

}  // namespace

Decimal::Decimal(BigInt significand, int exponent)
    : significand_(std::move(significand)), exponent_(exponent) {}

Decimal Decimal::whole(Int128 value) {
  if (const auto narrow = static_cast<std::int64_t>(value); narrow == value) return {narrow, 0};
  const BigInt high = static_cast<std::int64_t>(value >> 64);
  return {high * (BigInt(1) << 64) + BigInt(static_cast<std::uint64_t>(value)), 0};
}

BigInt Decimal::significandAt(int exponent) const {
  return timesPowerOfTen(significand_, exponent_ - exponent);
}

Decimal& Decimal::operator+=(const Decimal& other) {
  if (exponent_ == other.exponent_) {
    significand_ += other.significand_;
    return *this;
  }
  if (other.sign() == 0) return *this;
  if (sign() == 0) return *this = other;
  const int exponent = std::min(exponent_, other.exponent_);
  significand_ = significandAt(exponent) + other.significandAt(exponent);
  exponent_ = exponent;
  return *this;
}

Decimal operator*(const Decimal& left, const Decimal& right) {
  return {left.significand_ * right.significand_, left.exponent_ + right.exponent_};
}

Decimal Decimal::operator-() const {
  return {-significand_, exponent_};
}

double Decimal::toDouble() const {
  return nearestQuotient(*this, whole(1));
}

double nearestQuotient(const Decimal& dividend, const Decimal& divisor) {
  if (dividend.sign() == 0) return 0;
  // One operation on two exact doubles is correctly rounded.
  const int tens = dividend.exponent() - divisor.exponent();
  if (divisor.significand() == 1 && std::abs(tens) <= 22 &&
      abs(dividend.significand()) < std::int64_t{1} << 53) {
    const auto whole = static_cast<double>(static_cast<std::int64_t>(dividend.significand()));
    return tens < 0 ? whole / powerOfTen(-tens) : whole * powerOfTen(tens);
  }

  const int exponent = std::min(dividend.exponent(), divisor.exponent());
  const BigInt top = abs(dividend.significandAt(exponent));
  const BigInt bottom = divisor.significandAt(exponent);

  const int twos = 56 - bitsOf(top) + bitsOf(bottom);  // 53 bits, and more to round by.
  const double magnitude = rounded(truncatedQuotient(top, bottom, twos), -twos);
  if (magnitude == 0 || std::isinf(magnitude)) throw Error("unrepresentable");
  return dividend.sign() * magnitude;
}

void DecimalSum::widenTo(int exponent) {
  if (sums_.empty()) lowest_ = exponent;
  if (exponent < lowest_)
    sums_.insert(sums_.begin(), std::exchange(lowest_, exponent) - exponent, 0);
  sums_.resize(std::max<std::size_t>(sums_.size(), exponent - lowest_ + 1));
}

Decimal DecimalSum::total() const {
  Decimal total;
  for (int k = static_cast<int>(sums_.size()) - 1; k >= 0; --k) {
    if (sums_[k] != 0) total += Decimal(Decimal::whole(sums_[k]).significand(), lowest_ + k);
  }
  return total;
}

Decimal exactDot(std::span<const Digits> left, std::span<const Digits> right) {
  // A product of 17-digit numbers is below 2^113, so 5,000 of them fit.
  DecimalSum sum;
  for (std::size_t j = 0; j < left.size(); ++j) {
    sum.add(Int128{left[j].significand} * right[j].significand,
            left[j].exponent + right[j].exponent);
  }
  return sum.total();
}

}  // namespace perceptron
