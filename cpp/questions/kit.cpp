#include "questions/kit.hpp"

#include <vector>

#include "separability/analyzer.hpp"

namespace perceptron::questions {

Random randomFor(Kind kind, const Setting& setting) {
  // Far from the streams of generated data and of a run's picks.
  constexpr std::uint64_t firstStream = 1ULL << 61;
  return Random(setting.points ? 0 : setting.seed, firstStream + static_cast<std::uint64_t>(kind));
}

Dataset pointsOnGrid(Index count, Random& random) {
  constexpr Index side = 7;
  constexpr Index origin = side * side / 2;
  std::vector<Index> places = random.permutation(std::size_t{side} * side);
  std::erase(places, origin);
  places.resize(count);

  std::vector<double> x;
  std::vector<double> y;
  for (const Index place : places) {
    const Index row = place / side;
    x.insert(x.end(), {place % side - 3.0, row - 3.0});
    y.push_back(y.size() % 2 == 0 ? 1 : -1);
  }
  random.shuffle(y);
  return {x, 2, y};
}

Options plainOptions(const Setting& setting) {
  const Options& all = setting.options;
  return {.tie = all.tie, .bias = all.bias == Bias::None ? Bias::None : Bias::Learnt};
}

Verdict separabilityOf(const Dataset& points, const Options& options) {
  Analyzer analyzer(points, options.learnsBias());
  Budget budget = Budget::unlimited();
  analyzer.advance(budget);
  return analyzer.verdict();
}

bool agreesRoughly(double given, double right) {
  if (right == 0) return given == 0;
  const double thirdFigure = std::pow(10, std::floor(std::log10(std::abs(right))) - 2);
  return std::abs(given - right) < thirdFigure * (1 - 1e-9);
}

}  // namespace perceptron::questions
