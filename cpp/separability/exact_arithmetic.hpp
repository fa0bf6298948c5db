#pragma once

#include <cstdint>

#include "numeric/decimal.hpp"

namespace perceptron {

bool isLess(const Decimal& left, const Decimal& right);

/// sum += left × right. Returns the work that this took.
std::uint64_t addProduct(Decimal& sum, const Decimal& left, const Decimal& right);
std::uint64_t addProduct(Decimal& sum, const Decimal& left, Digits right);
/// The work of a few multiplications of numbers as long as this one.
std::uint64_t workOn(const Decimal& value);

/// The double nearest to a ratio of positive numbers. Past the range of doubles it is infinity or
/// the smallest positive double, so that no verdict is lost for the size of one of its figures.
double nearestRatio(const Decimal& dividend, const Decimal& divisor);
/// The same for the square root of the ratio.
double nearestRoot(const Decimal& dividend, const Decimal& divisor);

}  // namespace perceptron
