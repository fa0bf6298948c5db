#include "homework/answer.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/digits.hpp"

namespace perceptron::homework {
namespace {

/// Whether its digits end in a run of 0s or 9s and a stray few, as 7.899999999999907 does.
bool hasTail(double value) {
  const double significand = significantDigits(value);
  const double leading =
      significand / powerOfTen(static_cast<int>(std::log10(significand + 1)) - 7);
  return significand > 1e12 && std::abs(leading - std::rint(leading)) < 1e-3;
}

std::size_t partsIn(const PrintedWeights& weights) {
  return (weights.w.empty() ? 0U : 1U) + (weights.b ? 1U : 0U) + (weights.alpha.empty() ? 0U : 1U);
}

}  // namespace

std::vector<double> numbersIn(const Claims& claims) {
  std::vector<double> values(claims.size());
  std::ranges::transform(claims, values.begin(), &Claim::value);
  return values;
}

Reading fromFirstRow(Reading reading) {
  reading.result = {.weights = reading.result.weights, .converged = reading.result.converged};
  if (reading.rows.empty()) return reading;
  const double first = reading.rows[0].count.value_or(0);
  for (Row& row : reading.rows) {
    if (row.count) *row.count -= first;
    row.pass.reset();
  }
  reading.rows[0].point.reset();
  return reading;
}

double significantDigits(double value) {
  return std::abs(static_cast<double>(withoutTrailingZeros(digitsOf(value)).significand));
}

Evidence::Evidence(const Reading& reading)
    : isOfDualForm(!reading.gram.empty()), claimsConvergence(reading.result.converged) {
  const auto add = [&](const PrintedWeights& weights) {
    hasWeights = hasWeights || !weights.empty();
    hasW = hasW || !weights.w.empty();
    hasB = hasB || weights.b;
    isOfDualForm = isOfDualForm || !weights.alpha.empty();
    const Claim b = weights.b.value_or(Claim{});
    hasFineB = hasFineB || (b.value != 0 && b.slack > 0 && b.slack < 0.01);
    items += partsIn(weights);
    weights.forEach([&](const Claim& claim) {
      const double size = std::abs(claim.value);
      const bool isWhole = size == std::rint(size);
      ++numbers;
      digits += std::log10(1 + (isWhole ? size : significantDigits(size)));
      largest = std::max(largest, size);
      hasFractions = hasFractions || !isWhole;
      showsRounding = showsRounding || (!isWhole && hasTail(size));
    });
  };
  const PrintedWeights* before = nullptr;
  for (const Row& row : reading.rows) {
    add(row.weights);
    lastRepeats = before && *before == row.weights && !before->empty() ? lastRepeats + 1 : 0;
    before = &row.weights;
    items += row.point ? 1 : 0;
  }
  const Result& result = reading.result;
  add(result.weights);
  for (const auto& count : {result.updates, result.iterations, result.passes, result.lastPoint}) {
    items += count ? 1 : 0;
  }
  items += reading.gram.size();
}

}  // namespace perceptron::homework
