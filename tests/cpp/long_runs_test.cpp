#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "exact/exact_hyperplane.hpp"
#include "exact/moment_scores.hpp"
#include "exact/rbf_scores.hpp"
#include "experiments/trials.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"
#include "support/reference.hpp"

using namespace perceptron;
using namespace perceptron::testing;

namespace {

/// Coordinates are whole multiples of 1/unit, so a plain loop over integers is exact.
constexpr std::int64_t unit = 10'000'000'000'000;

struct Grid {
  std::vector<std::vector<std::int64_t>> x;
  std::vector<double> y;

  Dataset dataset() const {
    std::vector<double> values;
    for (const auto& row : x) {
      for (const std::int64_t value : row) values.push_back(static_cast<double>(value) / unit);
    }
    return {values, x.front().size(), y};
  }
};

std::int64_t wholeWithin(Random& random, std::size_t reach) {
  return static_cast<std::int64_t>(random.below(2 * reach + 1)) - static_cast<std::int64_t>(reach);
}

/// Tenths, whose scores tie all the time. A nudge in the 13th decimal puts such a score within the
/// estimate's error bound of zero, on either side.
Grid tenths(Random& random, std::size_t dimensions, std::size_t nudge, double flipped) {
  std::vector<double> plane(dimensions);
  for (double& weight : plane) weight = random.between(-1, 1);
  Grid grid;
  for (std::size_t left = 300 + random.below(300); left > 0; --left) {
    double score = 0.1;
    auto& row = grid.x.emplace_back();
    for (const double weight : plane) {
      const std::int64_t steps = wholeWithin(random, 20);
      score += weight * static_cast<double>(steps) / 10;
      row.push_back(steps * (unit / 10) + wholeWithin(random, nudge));
    }
    grid.y.push_back((score > 0) == (random.between(0, 1) >= flipped) ? 1 : -1);
  }
  return grid;
}

std::vector<Index> picksOfPlainLoop(const Grid& grid, const Options& options) {
  const Passes passes(options, grid.y.size());
  std::vector<Int128> w(grid.x.front().size());
  Int128 b = 0;
  std::vector<Index> picks;
  for (std::uint64_t pass = 0; pass < *options.maxPasses; ++pass) {
    for (Index position = 0; position < grid.y.size(); ++position) {
      const Index point = passes.tour(pass + 1)[passes.placeOf(position)];
      const std::vector<std::int64_t>& x = grid.x[point];
      const int y = static_cast<int>(grid.y[point]);
      const Int128 score = std::inner_product(w.begin(), w.end(), x.begin(), b * unit * unit);
      if (!misclassified(options.tie, y, signOf(score))) continue;
      for (std::size_t j = 0; j < w.size(); ++j) w[j] += Int128{y} * x[j];
      b += options.learnsBias() ? y : 0;
      picks.push_back(point);
      if (options.order == OrderKind::First) break;
    }
  }
  return picks;
}

}  // namespace

TEST_CASE("long runs on ties and near ties make the updates of a plain loop") {
  int longAndSparse = 0;
  for (int seed = 0; seed < 90; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Grid grid = tenths(random, 1 + seed % 20, random.below(2), seed % 7 == 0 ? 0.1 : 0);
    Options options{.eta = seed % 2 == 0 ? 1 : 0.3, .seed = random.next(), .maxPasses = 500};
    options.order = std::array{OrderKind::Cyclic, OrderKind::Shuffled, OrderKind::First}[seed % 3];
    options.start = random.below(grid.y.size());
    options.tie = static_cast<Tie>(random.below(3));
    options.bias = random.below(5) > 0 ? Bias::Learnt : Bias::None;

    Run run(grid.dataset(), options);
    // Going back on the way leaves the watch list with an anchor from the future.
    for (bool done = false; !done;) {
      if (random.below(4) == 0) run.seek(random.below(run.updates() + 1));
      Budget budget(random.below(100'000));
      done = run.seek(Run::end, budget);
    }
    REQUIRE(std::ranges::equal(picksOf(run), picksOfPlainLoop(grid, options)));
    const std::uint64_t visits = run.cursor().visits;
    longAndSparse += visits > 110'000 && visits > 20 * run.updates() ? 1 : 0;
  }
  CHECK(longAndSparse > 15);
}

TEST_CASE("long runs on few features make the updates of a plain loop") {
  std::size_t passes = 0;
  for (int seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::size_t narrowing = seed % 3 == 0 ? 5 : 1;
    Grid grid;
    Hyperplane plane{std::vector<double>(1 + seed % 8), random.between(-1, 1)};
    for (double& weight : plane.w) weight = random.between(0.5, 1.5);
    for (std::size_t left = 14 + random.below(seed % 6 == 0 ? 8 : 1200); left > 0; --left) {
      double score = plane.b / 4;
      auto& row = grid.x.emplace_back();
      for (const double weight : plane.w) {
        row.push_back(wholeWithin(random, unit / (row.empty() ? 1 : narrowing)));
        score += weight * static_cast<double>(row.back()) / unit;
      }
      grid.y.push_back(score > 0 ? 1 : -1);
    }
    const Options options{.order = seed % 2 == 0 ? OrderKind::Cyclic : OrderKind::Shuffled,
                          .maxPasses = 100 + random.below(400)};
    Run run(grid.dataset(), options);
    run.seek(random.below(3000));
    run.seek(random.below(run.updates() + 1));
    run.finish();
    REQUIRE(std::ranges::equal(picksOf(run), picksOfPlainLoop(grid, options)));
    passes += run.cursor().passes;
  }
  CHECK(passes > 9600);
}

TEST_CASE("a run in one go ends as it does step by step, even if it cycles in mid-pass") {
  int cycles = 0;
  for (int seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<double> x(8 + random.below(12));
    std::vector<double> y(x.size());
    for (double& value : x) value = static_cast<double>(wholeWithin(random, 3));
    for (double& label : y) label = random.below(2) == 0 ? 1 : -1;
    const Dataset data(x, 1, y);

    // The run goes past its first repeat and comes back, which must leave no trace in any form.
    const Options options{.form = seed % 3 == 1 ? FormKind::Dual : FormKind::Primal,
                          .arithmetic = seed % 3 == 2 ? Arithmetic::Float64 : Arithmetic::Exact,
                          .keep = seed % 4 == 3 ? Keep::Pocket : Keep::Last};
    Run stepper(data, options);
    while (stepper.status() == Status::Running) stepper.step();
    const State expected = stateOf(stepper);
    Run run(data, options);
    run.finish();
    const State state = stateOf(run);
    REQUIRE(std::ranges::equal(picksOf(run), picksOf(stepper)));
    REQUIRE(state.status == expected.status);
    REQUIRE(state.alpha == expected.alpha);
    REQUIRE(state.mistakes == expected.mistakes);
    REQUIRE(state.cycle == expected.cycle);
    REQUIRE(state.passes == expected.passes);
    REQUIRE(planesOf(state.weights) == planesOf(expected.weights));
    cycles += state.cycle ? 1 : 0;
  }
  CHECK(cycles > 150);
}

TEST_CASE("mostly zeros, in any form and order, make the updates of a plain loop") {
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Grid grid = tenths(random, 32 + seed, random.below(2), 0.05);
    for (auto& row : grid.x) {
      for (std::int64_t& value : row) value *= random.below(seed % 2 == 0 ? 5 : 20) == 0 ? 1 : 0;
    }
    const Dataset data = grid.dataset();
    REQUIRE(data.valuesPerPoint() < data.dimensions());
    const Options options{.form = seed % 4 == 0 ? FormKind::Dual : FormKind::Primal,
                          .order = seed % 3 == 0 ? OrderKind::Shuffled : OrderKind::Reshuffled,
                          .maxPasses = 8};
    Run run(data, options);
    run.finish();
    REQUIRE(picksOf(run) == picksOfPlainLoop(grid, options));
  }
}

TEST_CASE("hundreds of points give the reference's run in every variant, standardised or not") {
  for (int seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Dataset data = tenths(random, 1 + seed % 13, random.below(2), 0.1).dataset();
    Options options{.eta = 0.3, .seed = random.next(), .maxUpdates = 12};
    options.order =
        std::array{OrderKind::Batch, OrderKind::Random, OrderKind::Reshuffled}[seed % 3];
    if (options.order == OrderKind::Reshuffled) options.maxUpdates = 400;
    if (seed % 4 == 0) {
      std::vector<double> classes = data.labels();
      for (double& label : classes)
        label = label > 0 ? 0 : static_cast<double>(1 + random.below(5));
      data = data.withLabels(classes, 6);
    } else {
      options.margin = seed % 2 * 0.5;
    }
    options.standardize = seed % 5 < 2;
    Run run(data, options);
    run.finish();

    options.standardize = false;
    const Trace expected = reference(run.data(), options);
    REQUIRE(picksOf(run) == expected.picks);
    REQUIRE(planesOf(stateOf(run).weights) == expected.weights);
  }
}

TEST_CASE(
    "the dual form settles ties among thirds as the primal does, in any order and after a seek") {
  for (int seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    // A third has too many digits for the proof of zero, so every tie goes to exact weights.
    const std::size_t dimensions = 2 + seed % 5;
    std::vector<double> y(seed % 8 < 4 ? 40 : 800);
    std::vector<double> x(y.size() * dimensions);
    for (double& label : y) label = random.below(2) == 0 ? 1 : -1;
    for (double& value : x) value = (static_cast<double>(random.below(3)) - 1) / 3;
    const Dataset data(x, dimensions, y);
    Options options{
        .eta = 0.1, .bias = seed % 2 == 0 ? Bias::None : Bias::Learnt, .maxUpdates = 60};
    options.order = std::array{OrderKind::Batch, OrderKind::Random, OrderKind::Cyclic}[seed % 3];
    Run primal(data, options);
    primal.finish();

    options.form = FormKind::Dual;
    Run dual(data, options);
    dual.seek(random.below(40));
    dual.seek(random.below(10));
    dual.finish();
    REQUIRE(picksOf(dual) == picksOf(primal));
    REQUIRE(planesOf(stateOf(dual).weights) == planesOf(stateOf(primal).weights));
  }
}

TEST_CASE("a polynomial kernel's batches by moments are the mistakes of its exact scores") {
  for (int seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset half = tenths(random, 2, random.below(2), 0.1).dataset();
    const Dataset rest = tenths(random, 2, 0, 0.1).dataset();
    const Dataset data = half.followedBy(rest, random.permutation(rest.size()));
    const Options options{.form = FormKind::Dual,
                          .order = OrderKind::Batch,
                          .maxUpdates = 8,
                          .kernel = Kernel::polynomial(2, seed % 2)};
    REQUIRE(MomentScores::suits(data, options));
    Run run(data, options);
    std::vector<Index> expected;
    while (run.status() == Status::Running) {
      run.form().classifier()->mistakes(data).forEach([&](Index i) { expected.push_back(i); });
      run.step();
    }
    REQUIRE(picksOf(run) == expected);
  }
}

TEST_CASE("an RBF run in floats is the one that stored rows of doubles give") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = tenths(random, 1 + seed % 6, random.below(2), 0.1).dataset();
    Options options{.form = FormKind::Dual,
                    .eta = 0.7,
                    .maxUpdates = 300,
                    .kernel = Kernel::rbf(0.2 + seed % 3)};
    Run byRows(data, options);
    options.gramBytes = 0;
    REQUIRE(RbfScores::ifSuited(data, options));
    Run byFloats(data, options);
    byRows.finish();
    byFloats.seek(random.below(200));
    byFloats.seek(random.below(5));
    byFloats.finish();
    REQUIRE(picksOf(byFloats) == picksOf(byRows));
    REQUIRE(stateOf(byFloats).mistakes == stateOf(byRows).mistakes);
  }
}

TEST_CASE("a bad value is named wherever it is among many, dense or sparse") {
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::size_t dimensions = 1 + random.below(70);
    std::vector<double> x(dimensions * (1 + 40'000 / dimensions));
    for (double& value : x)
      value = random.below(seed % 2 == 0 ? 1 : 9) == 0 ? random.between(-9, 9) : 0;
    const std::vector<double> y(x.size() / dimensions, 1);
    const Dataset data(x, dimensions, y);
    REQUIRE(data.values() == x);
    std::vector<double> reach(dimensions);
    for (std::size_t at = 0; at < x.size(); ++at)
      reach[at % dimensions] = std::max(reach[at % dimensions], std::abs(x[at]));
    REQUIRE(std::ranges::equal(data.reach(), reach));

    const std::size_t at = seed % 7 == 0 ? x.size() - 1 : random.below(x.size());
    x[at] = std::array<double, 5>{NAN, -HUGE_VAL, 2e60, -9e-61, 5e-324}[seed % 5];
    std::size_t named = x.size();
    try {
      Dataset(x, dimensions, y).size();
    } catch (const Error& error) {
      const auto detail = [&](int k) {
        return static_cast<std::size_t>(std::get<double>(error.details()[k].value));
      };
      named = detail(0) * dimensions + detail(1);
    }
    REQUIRE(named == at);
  }
}

TEST_CASE("sums in doubles are the sums of the decimals, up to and past the last exact digit") {
  for (int seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::size_t dimensions = 1 + random.below(4);
    const double scale = powerOfTen(static_cast<int>(random.below(18)));
    const double reach = powerOfTen(static_cast<int>(wholeWithin(random, 8)));
    std::vector<double> x(3 * dimensions);
    for (double& value : x) value = std::rint(random.between(-reach, reach) * scale) / scale;
    const Dataset data(x, dimensions, std::array{1.0, -1.0, 1.0});

    std::vector<Term> terms(3);
    const auto bits = static_cast<int>(random.below(2) == 0 ? random.below(12) : random.below(58));
    for (Index point = 0; point < 3; ++point) {
      terms[point] = {point, wholeWithin(random, std::size_t{1} << bits)};
    }
    ExactWeights sum = exactWeightsOf({std::vector<double>(dimensions)}, {});
    addUpdates(sum, data, terms);
    for (std::size_t j = 0; j < dimensions; ++j) {
      Decimal difference = -sum.w[j];
      for (const auto& [point, times] : terms) {
        difference += Decimal::whole(times) * Decimal(data.x(point)[j]);
      }
      REQUIRE(difference.sign() == 0);
    }
  }
}

TEST_CASE("trials end as single runs do, whether or not an earlier one converged") {
  for (int seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<double> x(8);
    for (double& value : x) value = static_cast<double>(wholeWithin(random, 2));
    const Dataset data(x, 2, std::array{1.0, -1.0, 1.0, -1.0});
    Options options{.order = OrderKind::Shuffled, .tie = static_cast<Tie>(seed % 3)};
    options.bias = seed % 2 == 0 ? Bias::Learnt : Bias::None;

    Trials trials(Trials::Fixed{data}, options, {5, static_cast<std::uint64_t>(seed)});
    Budget all = Budget::unlimited();
    trials.advance(all);
    for (const Trials::Result& result : trials.results()) {
      options.seed = result.seed;
      const Trace single = traceOf(data, options);
      REQUIRE(result.status == single.status);
      REQUIRE(result.updates == single.picks.size());
    }
  }
}
