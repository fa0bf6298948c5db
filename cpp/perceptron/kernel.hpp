#pragma once

#include <array>
#include <cstdint>

namespace perceptron {

/// What stands for x·z in the dual form.
struct Kernel {
  enum class Type : std::uint8_t {
    Linear,      ///< x·z
    Polynomial,  ///< (x·z + constant)^degree
    Rbf,         ///< exp(−gamma ‖x − z‖²)
  };

  static constexpr int highestDegree = 20;

  Type type = Type::Linear;
  int degree = 1;
  double constant = 0;
  double gamma = 0;

  static Kernel polynomial(int degree = 2, double constant = 1) {
    return {Type::Polynomial, degree, constant};
  }
  static Kernel rbf(double gamma = 1) { return {Type::Rbf, 1, 0, gamma}; }

  bool isLinear() const { return type == Type::Linear; }
  /// Whether decimals go to a decimal, which is what an exact run needs.
  bool isRational() const { return type != Type::Rbf; }

  /// A rational kernel's value, given x·z in doubles or in exact decimals.
  template <class Number>
  Number ofProduct(Number product) const {
    if (isLinear()) return product;
    const Number base = product + constant;
    Number power = base;
    for (int k = 1; k < degree; ++k) power = power * base;
    return power;
  }

  bool operator==(const Kernel&) const = default;
};

constexpr auto namesOf(Kernel::Type /*unused*/) {
  return std::array{"linear", "polynomial", "rbf"};
}

}  // namespace perceptron
