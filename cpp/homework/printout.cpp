#include "homework/printout.hpp"

#include <cmath>
#include <cstddef>

#include "numeric/digits.hpp"

namespace perceptron::homework {

Printout::Printout(const Program& program, Printing printing)
    : program_(program),
      printing_(printing),
      start_(program.options().initialWeights(program.data().dimensions())),
      w_(start_.w),
      earlierW_(start_.w) {}

void Printout::refresh() {
  if (printing_.lateW) earlierW_ = w_;
  recompute(w_);
}

bool Printout::allPairs(const PrintedWeights& given, const auto& holds) const {
  const Program::State& state = program_.state();
  const double sign = printing_.threshold ? -1 : 1;
  if (given.b && !holds(Pair{*given.b, sign * state.primal.b, sign * start_.b, 1})) return false;
  const std::vector<double>& w = printing_.lateW ? earlierW_ : w_;
  for (std::size_t j = 0; j < given.w.size(); ++j) {
    if (!holds(Pair{given.w[j], w[j], start_.w[j], program_.data().reach()[j]})) return false;
  }
  for (Index i = 0; i < given.alpha.size(); ++i) {
    if (!holds(Pair{given.alpha[i], state.alpha(i), 0, 1})) return false;
  }
  return true;
}

/// More than a loop over doubles can have added. A number with seven digits or more may also
/// come from a loop over floats, whose errors are larger, but mostly cancel.
double Printout::noise(const Pair& pair) const {
  const auto updates = static_cast<double>(program_.state().updates + 1);
  const double step = program_.options().rate() * pair.stride;
  const double size = std::abs(pair.claim.value) + step;
  const bool mayBeFloat = !printing_.exactInBinary && pair.claim.slack > 0 &&
                          pair.claim.slack <= 1e-6 * std::max(size / 10, 1.0);
  return 1e-11 * (size + step * updates) + (mayBeFloat ? 3e-7 * size * std::sqrt(updates) : 0);
}

bool Printout::agrees(const PrintedWeights& given, double scale) const {
  // With a kernel there is no w.
  if (!given.w.empty() && !program_.options().kernel.isLinear()) return false;
  return allPairs(given, [&](const Pair& pair) {
    const double scaled = pair.origin + scale * (pair.printed - pair.origin);
    return std::abs(scaled - pair.claim.value) <=
           pair.claim.slack + printing_.startSlack + noise(pair);
  });
}

std::optional<double> Printout::etaFor(const PrintedWeights& given) const {
  // The number that has moved furthest says the most about the scale.
  double moved = 0;
  double claimed = 0;
  allPairs(given, [&](const Pair& pair) {
    if (std::abs(pair.printed - pair.origin) > std::abs(moved)) {
      moved = pair.printed - pair.origin;
      claimed = pair.claim.value - pair.origin;
    }
    return true;
  });
  const double eta = program_.options().eta;
  for (int decimals = 0; claimed * moved > 0 && decimals < 10; ++decimals) {
    const double digits = std::rint(eta * claimed / moved * powerOfTen(decimals));
    if (digits >= 1e4) break;
    const double shorter = digits / powerOfTen(decimals);
    if (digits > 0 && shorter != eta && agrees(given, shorter / eta)) return shorter;
  }
  return {};
}

double Printout::distance(const PrintedWeights& given) const {
  double sum = 0;
  double count = 0;
  allPairs(given, [&](const Pair& pair) {
    const double gap = std::abs(pair.printed - pair.claim.value);
    if (gap > 0) sum += gap / (std::abs(pair.printed) + std::abs(pair.claim.value));
    ++count;
    return true;
  });
  return count > 0 ? sum / count : 0;
}

PrintedWeights Printout::all() const {
  PrintedWeights weights;
  weights.b = Claim{program_.state().primal.b};
  for (const double weight : w_) weights.w.push_back({weight});
  return weights;
}

}  // namespace perceptron::homework
