#include "separability/coordinate_ascent.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "algorithm/primal.hpp"
#include "numeric/random.hpp"

namespace perceptron {

/// The shortest ŵ with z·ŵ ≥ 1 for every point is Σ α z, for some α ≥ 0. Each step gives one point
/// the α that makes its own z·ŵ = 1, or 0 if that would be negative.
Task proposeByAscent(const SignedPoints& points, Proposal& proposal) {
  const Dataset& data = points.data();
  std::vector<double> squares(data.size(), points.bias() ? 1 : 0);
  for (Index i = 0; i < data.size(); ++i) {
    squares[i] += data.squaredLengthOf(i);
    if (squares[i] == 0) co_return;
    co_yield points.valuesWork();
  }

  Primal<double> weights{std::vector<double>(data.dimensions()), 0, 1, points.bias()};
  std::vector<double> alpha(data.size());
  std::vector<Index> order(data.size());
  std::iota(order.begin(), order.end(), 0);
  Random random(0);

  constexpr double settled = 1e-8;
  constexpr int patience = 300;  // Sweeps in which the worst miss must halve.
  double worst = 1;
  double halved = HUGE_VAL;
  for (int waited = 0; worst > settled; ++waited) {
    if (waited == patience) co_return;
    worst = 0;
    random.shuffle(order);
    for (const Index i : order) {
      data.withX(i, [&](const auto x) {
        const double miss = 1 - data.y(i) * (quickDot(x, weights.w) + weights.b);
        const double step = std::max(miss / squares[i], -alpha[i]);
        if (step == 0) return;
        worst = std::max(worst, std::abs(step) * squares[i]);
        alpha[i] += step;
        weights.update(x, data.y(i) * step);
      });
      co_yield 2 * points.valuesWork();
    }
    if (worst < halved) {
      halved = worst / 2;
      waited = 0;
    }
  }

  const double total = std::accumulate(alpha.begin(), alpha.end(), 0.0);
  for (Index i = 0; i < data.size(); ++i) {
    if (alpha[i] == 0) continue;
    proposal.support.push_back(i);
    proposal.weights.push_back(alpha[i] / total);
  }
  proposal.normal = std::move(weights.w);
  if (points.bias()) proposal.normal.push_back(weights.b);
}

}  // namespace perceptron
