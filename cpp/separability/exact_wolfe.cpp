#include "separability/exact_wolfe.hpp"

#include <algorithm>

#include "separability/exact_arithmetic.hpp"
#include "separability/modular_solver.hpp"

namespace perceptron {
namespace {

void enter(Index point, double weight, NearestPoint& nearest) {
  nearest.support.push_back(point);
  nearest.weights.emplace_back(weight);
}

void dropZeroWeights(NearestPoint& nearest) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < nearest.support.size(); ++i) {
    if (nearest.weights[i].sign() == 0) continue;
    nearest.support[kept] = nearest.support[i];
    nearest.weights[kept++] = nearest.weights[i];
  }
  nearest.support.resize(kept);
  while (nearest.weights.size() > kept) nearest.weights.pop_back();
}

/// The inner product of two corners, each given as its terms.
Decimal dotOfSums(std::span<const Digits> left, std::span<const Digits> right, std::size_t width) {
  Decimal product;
  for (std::size_t i = 0; i < left.size(); i += width) {
    for (std::size_t j = 0; j < right.size(); j += width)
      product += exactDot(left.subspan(i, width), right.subspan(j, width));
  }
  return product;
}

/// The lower triangle of the support's Gram matrix, scaled to whole numbers, plus 1 in every entry.
/// Solved for a right-hand side of ones, it gives the nearest point of the support's affine hull.
Task buildSystem(const Hull& hull, const std::vector<Index>& support, std::vector<Decimal>& lower) {
  std::vector<std::vector<Digits>> z;
  lower.reserve(support.size() * (support.size() + 1) / 2);
  int exponent = 0;
  for (std::size_t i = 0; i < support.size(); ++i) {
    z.push_back(hull.digits(support[i]));
    for (std::size_t j = 0; j <= i; ++j) {
      lower.push_back(dotOfSums(z[i], z[j], hull.width()));
      exponent = std::min(exponent, lower.back().exponent());
      co_yield hull.digitsWork();
    }
  }
  for (Decimal& entry : lower) {
    entry = {entry.significandAt(exponent) + BigInt(1), 0};
    co_yield 500 + bitsOf(entry.significand());
  }
}

/// Moves the weights towards `target` until one of them is zero, or else all the way. Weights
/// matter only up to a factor, which spares every division.
Task moveTowards(const std::vector<Decimal>& target, std::vector<Decimal>& weights, bool& arrived) {
  // The first to reach zero has the smallest weight / −target. The ratio starts as 1 / 0.
  Decimal room(1.0);
  Decimal speed;
  for (std::size_t i = 0; i < target.size(); ++i) {
    if (target[i].sign() >= 0) continue;
    Decimal lead;
    co_yield addProduct(lead, weights[i], speed);
    co_yield addProduct(lead, room, target[i]);
    if (lead.sign() >= 0) continue;
    room = weights[i];
    speed = -target[i];
  }
  arrived = speed.sign() == 0;
  for (std::size_t i = 0; i < target.size(); ++i) {
    Decimal moved;
    co_yield addProduct(moved, weights[i], speed);
    co_yield addProduct(moved, room, target[i]);
    weights[i] = moved;
  }
}

/// Wolfe's minor cycle: ends at the nearest point of the affine hull of a part of the support.
/// The algorithm keeps its points affinely independent, but points that were `guessed` may not be.
Task settle(const Hull& hull, NearestPoint& nearest, bool guessed) {
  for (bool arrived = false; !arrived; dropZeroWeights(nearest)) {
    std::vector<Decimal> lower;
    co_yield buildSystem(hull, nearest.support, lower);
    ModularSolver solver(lower, nearest.support.size());
    while (!solver.solved()) {
      co_yield solver.takeNextPrime();
      if (solver.failedRow() == nearest.support.size()) guessed = false;
      if (guessed && solver.failedRow() > 0) break;
    }
    if (guessed) {
      nearest.weights[solver.failedRow()] = {};
    } else {
      co_yield moveTowards(solver.solution(), nearest.weights, arrived);
    }
  }
}

Task addUp(const Hull& hull, NearestPoint& nearest) {
  nearest.sum = std::vector<Decimal>(hull.width());
  nearest.total = nearest.squaredLength = {};
  for (std::size_t i = 0; i < nearest.support.size(); ++i) {
    const std::vector<Digits> z = hull.digits(nearest.support[i]);
    nearest.total += nearest.weights[i];
    co_yield hull.digitsWork();
    for (std::size_t j = 0; j < z.size(); ++j) {
      co_yield addProduct(nearest.sum[j % hull.width()], nearest.weights[i], z[j]);
    }
  }
  for (const Decimal& part : nearest.sum) co_yield addProduct(nearest.squaredLength, part, part);
}

void startFrom(const Proposal& start, NearestPoint& nearest) {
  // At the origin, tiny weights are what rounding made of zeros. Any that is real will come back.
  const double noise = start.normal.empty() ? 1e-12 : 0;
  for (std::size_t i = 0; i < start.support.size(); ++i) {
    if (start.weights[i] > noise) enter(start.support[i], std::min(start.weights[i], 1.0), nearest);
  }
  // The start must be a point of the hull even if the proposal is nonsense.
  if (nearest.support.empty()) enter(0, 1, nearest);
}

}  // namespace

Task roundDirection(NearestPoint& nearest, const Decimal& squaredLength) {
  nearest.direction = std::vector<double>(nearest.sum.size());
  for (std::size_t j = 0; j < nearest.sum.size(); ++j) {
    const Decimal& part = nearest.sum[j];
    if (part.sign() == 0) continue;
    nearest.direction[j] = part.sign() * nearestRoot(part * part, squaredLength);
    co_yield workOn(part);
  }
}

Task findNearestPoint(const Hull& hull, const Proposal& start, NearestPoint& nearest) {
  startFrom(start, nearest);
  for (bool guessed = true;; guessed = false) {
    co_yield settle(hull, nearest, guessed);
    // The verdict rests on the rest of this loop alone, whatever the weights came from.
    co_yield addUp(hull, nearest);
    if (nearest.squaredLength.sign() == 0) break;

    co_yield roundDirection(nearest, nearest.squaredLength);
    ScoredPoint lowest;
    co_yield hull.findLowest(nearest.sum, nearest.direction, lowest);
    // p is the nearest point just when z·p ≥ p·p for every z.
    Decimal level;
    co_yield addProduct(level, lowest.score, nearest.total);
    if (!isLess(level, nearest.squaredLength)) break;
    enter(lowest.point, 0, nearest);
  }
}

}  // namespace perceptron
