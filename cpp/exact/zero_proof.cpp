#include "exact/zero_proof.hpp"

#include <algorithm>

#include "numeric/digits.hpp"

namespace perceptron {

double ZeroProof::spacingOfScores(const Dataset& data, const Options& options) {
  const std::optional<int> ofX = data.exponent();
  if (!ofX) return 0;
  const auto exponentOf = [](double value) { return digitsOf(value).exponent; };

  // score − margin = η Σ n y (K + 1) + w₀·x + b₀ − margin
  const Kernel& kernel = options.kernel;
  const int ofKernel = kernel.degree * std::min(2 * *ofX, exponentOf(kernel.constant));
  int exponent = exponentOf(options.eta) + ofKernel;
  const auto allowFor = [&](double factor, int ofOther) {
    if (factor != 0) exponent = std::min(exponent, exponentOf(factor) + ofOther);
  };
  allowFor(options.margin, 0);
  for (std::size_t k = 0; k < data.classes().value_or(1); ++k) {
    const Hyperplane start = options.initialWeights(data.dimensions(), k);
    allowFor(start.b, 0);
    for (const double weight : start.w) allowFor(weight, *ofX);
  }
  return powerOfTen(exponent);
}

}  // namespace perceptron
