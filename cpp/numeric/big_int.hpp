#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace perceptron {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

/// The bits in a number's magnitude.
inline int bitsOf(const BigInt& value) {
  return value.is_zero() ? 0 : static_cast<int>(msb(abs(value))) + 1;
}

}  // namespace perceptron
