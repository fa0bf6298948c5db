#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "numeric/big_int.hpp"
#include "numeric/digits.hpp"

namespace perceptron {

/// An exact decimal of any length. The perceptron only adds and multiplies, so decimals are closed
/// under everything it does and no fraction ever needs reducing.
class Decimal {
 public:
  Decimal() = default;
  Decimal(BigInt significand, int exponent);
  explicit Decimal(Digits digits) : Decimal(digits.significand, digits.exponent) {}
  /// The shortest decimal that prints `value`: 0.1 is one tenth.
  explicit Decimal(double value) : Decimal(digitsOf(value)) {}
  static Decimal whole(Int128 value);

  const BigInt& significand() const { return significand_; }
  int exponent() const { return exponent_; }
  int sign() const { return significand_.sign(); }

  /// The integer this × 10^-exponent, for an exponent no larger than this number's own.
  BigInt significandAt(int exponent) const;

  Decimal& operator+=(const Decimal& other);
  Decimal& operator*=(Digits factor) {
    significand_ *= factor.significand;
    exponent_ += factor.exponent;
    return *this;
  }
  friend Decimal operator+(Decimal left, const Decimal& right) { return left += right; }
  friend Decimal operator+(Decimal left, double right) { return left += Decimal(right); }
  friend Decimal operator-(Decimal left, const Decimal& right) { return left += -right; }
  friend Decimal operator*(const Decimal& left, const Decimal& right);
  friend Decimal operator*(Decimal left, double right) { return left *= digitsOf(right); }
  Decimal operator-() const;
  friend bool operator==(const Decimal& left, const Decimal& right) {
    return (left - right).sign() == 0;
  }

  /// The nearest double. Throws "unrepresentable" if that is infinite, or zero when this is not.
  double toDouble() const;
  explicit operator double() const { return toDouble(); }

 private:
  BigInt significand_;
  int exponent_ = 0;
};

/// The double nearest to dividend / divisor, for a positive divisor. Throws as toDouble does.
double nearestQuotient(const Decimal& dividend, const Decimal& divisor);

/// Adds up many short terms without touching a big integer: one machine sum for each exponent.
/// The caller keeps the total of the significands' magnitudes below 2^127.
class DecimalSum {
 public:
  void add(Int128 significand, int exponent) {
    if (static_cast<std::size_t>(exponent - lowest_) >= sums_.size()) widenTo(exponent);
    sums_[exponent - lowest_] += significand;
  }

  Decimal total() const;

 private:
  void widenTo(int exponent);

  /// By exponent, from the lowest.
  std::vector<Int128> sums_;
  int lowest_ = 0;
};

/// The exact inner product of two points.
Decimal exactDot(std::span<const Digits> left, std::span<const Digits> right);

}  // namespace perceptron
