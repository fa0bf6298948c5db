#include "experiments/exercise.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "base/error.hpp"
#include "run/run.hpp"

// Sheets that are already printed hold seeds, so no draw or test below may ever change.
namespace perceptron {
namespace {

constexpr std::size_t fewestUpdates = 4;
constexpr std::size_t mostUpdates = 10;
/// Two pages of a table with a row for each visit.
constexpr std::uint64_t mostVisits = 36;
constexpr Index mostPoints = 6;
constexpr int mostTries = 5000;

Dataset labelled(const std::vector<double>& x, Random& random) {
  std::vector<double> y{1, 1, -1, -1};
  while (2 * y.size() < x.size()) y.push_back(random.below(2) == 0 ? 1 : -1);
  random.shuffle(y);
  return {x, 2, y};
}

Dataset pointsOnGrid(Random& random) {
  constexpr Index side = 7;  // Coordinates from −2 to 4.
  std::vector<Index> cells = random.permutation(std::size_t{side} * side);
  cells.resize(4 + random.below(3));

  std::vector<double> x;
  for (const Index cell : cells) {
    const Index row = cell / side;
    const Index column = cell % side;
    x.insert(x.end(), {column - 2.0, row - 2.0});
  }
  return labelled(x, random);
}

/// Whether each (x − mean) / deviation, which is (n·x − Σx) / √(n·Σx² − (Σx)²), has two decimals.
bool standardizesNeatly(const std::vector<int>& values) {
  const auto n = static_cast<int>(values.size());
  const int sum = std::reduce(values.begin(), values.end());
  const int squares = std::inner_product(values.begin(), values.end(), values.begin(), 0);
  const int spread = n * squares - sum * sum;
  const auto root = static_cast<int>(std::sqrt(spread));
  return root > 0 && root * root == spread &&
         std::ranges::all_of(values, [&](int x) { return 100 * (n * x - sum) % root == 0; });
}

std::vector<int> neatFeature(std::size_t points, Random& random) {
  std::vector<int> values(points);
  while (!standardizesNeatly(values)) {
    for (int& value : values) value = static_cast<int>(random.below(10));
  }
  return values;
}

/// Hardly any points of the grid standardise neatly, so these are drawn a feature at a time.
Dataset pointsToStandardize(Random& random) {
  const std::size_t points = 5 + random.below(2);
  const std::vector<int> across = neatFeature(points, random);
  const std::vector<int> up = neatFeature(points, random);
  std::vector<double> x;
  for (std::size_t i = 0; i < points; ++i) x.insert(x.end(), {1.0 * across[i], 1.0 * up[i]});
  return labelled(x, random);
}

bool areDistinct(const Dataset& data) {
  for (Index i = 0; i < data.size(); ++i) {
    for (Index j = 0; j < i; ++j) {
      if (std::ranges::equal(data.x(i), data.x(j))) return false;
    }
  }
  return true;
}

bool fits(const Dataset& data, Options options) {
  // A start beyond every exercise is the options' own fault, which the run will name.
  if (options.start >= data.size() && options.start < mostPoints) return false;
  if (options.order == OrderKind::List) options.order = OrderKind::Cyclic;
  options.maxUpdates = mostUpdates;
  options.maxPasses.reset();
  Run run(data, options);
  run.finish();
  // The courses that work out an output, or have a margin, write every visit down.
  const bool listsVisits =
      (predicts(options.tie) || options.margin > 0) && options.order == OrderKind::Cyclic;
  return run.status() == Status::Converged && run.updates() >= fewestUpdates &&
         (!listsVisits || run.cursor().visits <= mostVisits);
}

}  // namespace

Dataset exercise(Random random, const Options& options) {
  // Nobody works out an exponential, or the deviation of a product, by hand.
  if (!options.kernel.isRational() || (options.standardize && !options.lift.empty())) {
    throw Error("no-exercise");
  }
  const auto draw = options.standardize ? pointsToStandardize : pointsOnGrid;
  Dataset data = draw(random);
  while (!options.standardize && !fits(data, {})) data = draw(random);

  for (int tries = 0; tries < mostTries; ++tries) {
    if (areDistinct(data) && fits(data, options)) return data;
    data = draw(random);
  }
  throw Error("no-exercise");
}

}  // namespace perceptron
