#include "exact/exact_hyperplane.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/row_sums.hpp"

namespace perceptron {
namespace {

Hyperplane nearest(const ExactWeights& exact, const Decimal& divisor) {
  Hyperplane rounded{{}, nearestQuotient(exact.b, divisor)};
  rounded.w.reserve(exact.w.size());
  for (const Decimal& weight : exact.w) rounded.w.push_back(nearestQuotient(weight, divisor));
  return rounded;
}

/// Σ times·(x, 1): the weights that these updates give from zero, with η = 1.
Primal<Int128, RowSums> sumOf(const Dataset& data, std::span<const Term> terms) {
  Primal<Int128, RowSums> sum{
      {data.dimensions(), std::ranges::max(data.reach()), data.likelyExponent()}, 0, 1};
  for (const Term& term : terms) {
    data.withX(term.point, [&](const auto x) { sum.update(x, term.times); });
  }
  return sum;
}

}  // namespace

ExactWeights exactWeightsOf(const Hyperplane& weights, const Options& options,
                            const Decimal& scale) {
  ExactWeights exact{{}, scale * weights.b, options.rate<Decimal>(), options.learnsBias()};
  exact.w.reserve(weights.w.size());
  for (const double weight : weights.w) exact.w.push_back(scale * weight);
  return exact;
}

void addUpdates(ExactWeights& weights, const Dataset& data, std::span<const Term> terms) {
  const Primal<Int128, RowSums> sum = sumOf(data, terms);
  for (std::size_t j = 0; j < weights.w.size(); ++j) weights.w[j] += weights.eta * sum.w[j];
  if (weights.learnsBias) weights.b += weights.eta * Decimal::whole(sum.b);
}

ExactHyperplane::ExactHyperplane(ExactWeights weights, const Options& options, Decimal divisor)
    : Scorer(nearest(weights, divisor), options),
      exact_(std::move(weights)),
      divisor_(std::move(divisor)) {}

/// Each term has three roundings (w, x and their product), and the sum adds one for each term.
double ExactHyperplane::doubtAt(Features x) const {
  const double magnitude = absoluteDot(x, plane().w) + std::abs(plane().b);
  return (static_cast<double>(x.size()) + 3) * epsilon * magnitude;
}

int ExactHyperplane::side(Features x, double level) const {
  const double excess = quickDot(x, plane().w) + plane().b - level;
  const double bound = doubtAt(x) + 2 * epsilon * std::abs(level);
  if (std::abs(excess) > bound || bound == 0) return signOf(excess);
  return (undividedScore(x) - divisor_ * level).sign();
}

std::vector<double> ExactHyperplane::estimates(const Dataset& points) const {
  const Features w = plane().w;
  const double b = plane().b;
  std::vector<double> scores(points.size());
  Index point = 0;
  for (; point + 4 <= points.size(); point += 4) {
    lanes::store(&scores[point], points.dotsOf({point, point + 1, point + 2, point + 3}, w) + b);
  }
  for (; point < points.size(); ++point) scores[point] = points.dotOf(point, w) + b;
  return scores;
}

Decimal ExactHyperplane::undividedTotal(const Dataset& data, std::span<const Term> terms) const {
  const Primal<Int128, RowSums> sum = sumOf(data, terms);
  Decimal total = exact_.b * Decimal::whole(sum.b);
  for (std::size_t j = 0; j < exact_.w.size(); ++j) total += exact_.w[j] * sum.w[j];
  return total;
}

double ExactHyperplane::loss(const Dataset& data, std::span<const Mistake> mistakes) const {
  return divided(-undividedTotal(data, termsOf(data, mistakes)));
}

}  // namespace perceptron
