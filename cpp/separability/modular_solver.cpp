#include "separability/modular_solver.hpp"

#include <cmath>

#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

std::uint32_t primeBelow(std::uint32_t odd) {
  for (;;) {
    odd -= 2;
    std::uint32_t factor = 3;
    while (factor * factor <= odd && odd % factor != 0) factor += 2;
    if (factor * factor > odd) return odd;
  }
}

}  // namespace

double ModularSolver::reduced(double value) const {
  return value - std::rint(value / prime_) * prime_;
}

double ModularSolver::reduced(const BigInt& value) const {
  // By 32 bits at a time. Boost's own remainder divides 128 bits, which WebAssembly does in
  // software.
  const std::span limbs(value.backend().limbs(), value.backend().size());
  std::uint64_t rest = 0;
  for (std::size_t i = limbs.size(); i-- > 0;) {
    for (int shift = 8 * sizeof(limbs[i]) - 32; shift >= 0; shift -= 32) {
      rest = (rest << 32 | static_cast<std::uint32_t>(limbs[i] >> shift)) % prime_;
    }
  }
  return reduced(value.sign() * static_cast<double>(rest));
}

/// value^(prime − 2), by Fermat's little theorem.
double ModularSolver::inverse(double value) const {
  double power = 1;
  for (std::uint32_t bits = prime_ - 2; bits > 0; bits /= 2) {
    if (bits % 2 == 1) power = reduced(power * value);
    value = reduced(value * value);
  }
  return power;
}

/// Garner's step. With balanced digits, negative numbers come out as themselves.
void ModularSolver::join(Decimal& known, double residue, double inverseModulus) const {
  const double digit = reduced((residue - reduced(known.significand())) * inverseModulus);
  known = {known.significand() + modulus_ * BigInt(static_cast<std::int64_t>(digit)), 0};
}

bool ModularSolver::solved() const {
  // Hadamard: no cofactor exceeds the product of the diagonal. Each unknown sums under 2^13 of
  // them.
  int bits = 15;
  for (std::size_t i = 0; i < size_; ++i) bits += bitsOf(lower_[rowStart(i) + i].significand());
  return bitsOf(modulus_) > bits;
}

Task ModularSolver::takeNextPrime() {
  prime_ = primeBelow(prime_);
  co_yield 8000 + 800 * size_;

  std::vector<double> scaled(size_);  // The current row of L·D.
  double determinant = 1;
  for (row_ = 0;; ++row_) {
    const std::span<double> factors = row(row_);
    const auto entry = [&](std::size_t j) {
      return row_ < size_ ? reduced(lower_[rowStart(row_) + j].significand()) : 1;
    };
    for (std::size_t j = 0; j < row_; ++j) {
      scaled[j] = reduced(entry(j) - quickDot(row(j), scaled));
      factors[j] = reduced(scaled[j] * residues_[rowStart(j) + j]);
    }
    if (row_ == size_) break;

    const double pivot = reduced(entry(row_) - quickDot(factors, scaled));
    if (pivot == 0) co_return;
    residues_[rowStart(row_) + row_] = inverse(pivot);
    determinant = reduced(determinant * pivot);
    co_yield row_ * (60 + row_ / 4 + bitsOf(lower_[rowStart(row_) + row_].significand()) / 3);
  }

  const std::span<double> u = row(size_);
  const double inverseModulus = inverse(reduced(modulus_));
  const std::uint64_t joinWork = 400 + bitsOf(modulus_) / 2;
  for (std::size_t i = size_; i-- > 0;) {
    const double unknown = reduced(u[i]);
    addScaled(u.first(i), -unknown, row(i));
    join(solution_[i], reduced(unknown * determinant), inverseModulus);
    co_yield i + joinWork;
  }
  modulus_ *= prime_;
}

}  // namespace perceptron
