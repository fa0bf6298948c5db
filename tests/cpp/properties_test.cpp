#include <algorithm>
#include <cmath>

#include "inspect/tables.hpp"
#include "numeric/decimal.hpp"
#include "run/kept.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"
#include "support/reference.hpp"

using namespace perceptron;
using namespace perceptron::testing;

namespace {

void forSeeds(int count, const auto& property) {
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = awkwardData(random);
    Options options = awkwardOptions(random, data);
    property(data, options, random);
  }
}

void requireSameRun(const Trace& actual, const Trace& expected) {
  REQUIRE(actual.picks == expected.picks);
  REQUIRE(actual.scores == expected.scores);
  REQUIRE(actual.status == expected.status);
  REQUIRE(actual.passes == expected.passes);
  REQUIRE(actual.weights == expected.weights);
  REQUIRE(actual.cycle == expected.cycle);
}

Dataset smallIntegers(Random& random) {
  std::vector<double> y(3 + random.below(4));
  std::vector<double> x(2 * y.size());
  for (double& label : y) label = random.below(2) == 0 ? 1 : -1;
  for (double& value : x) value = static_cast<double>(random.below(5)) - 2;
  return {x, 2, y};
}

}  // namespace

TEST_CASE("both forms give the rational reference's run") {
  forSeeds(400, [](const Dataset& data, Options& options, Random&) {
    const Trace expected = reference(data, options);
    requireSameRun(traceOf(data, options), expected);
    options.form = FormKind::Dual;
    requireSameRun(traceOf(data, options), expected);
    options.gramBytes = 2 * sizeof(double) * data.size();
    requireSameRun(traceOf(data, options), expected);
  });
}

TEST_CASE("running without looking gives the reference's run too") {
  // Each step reports a score, which refreshes the estimate. A plain run lets it drift.
  forSeeds(150, [](const Dataset& data, Options& options, Random& random) {
    options.maxPasses.reset();
    options.maxUpdates = 150;
    options.w0.emplace(data.dimensions(), static_cast<double>(random.below(3)) / 10);
    Run run(data, options);
    run.finish();
    const Trace expected = reference(data, options);
    REQUIRE(std::ranges::equal(picksOf(run), expected.picks));
    REQUIRE(planesOf(stateOf(run).weights) == expected.weights);
  });
}

TEST_CASE("a cycle is reported at its first repeat") {
  int cycles = 0;
  forSeeds(200, [&](const Dataset&, Options& options, Random& random) {
    const Dataset data = smallIntegers(random);
    Options unlimited{.eta = options.eta, .tie = options.tie, .bias = options.bias};
    if (options.order != OrderKind::Random && options.order != OrderKind::Reshuffled) {
      unlimited.order = options.order;
    }
    const Trace expected = reference(data, unlimited);
    requireSameRun(traceOf(data, unlimited), expected);
    unlimited.form = FormKind::Dual;
    requireSameRun(traceOf(data, unlimited), expected);
    cycles += expected.cycle ? 1 : 0;
  });
  CHECK(cycles > 50);
}

TEST_CASE("the pocket and the average are the reference's") {
  forSeeds(200, [](const Dataset& data, Options& options, Random& random) {
    const Trace expected = reference(data, options);
    if (random.below(2) == 0) options.form = FormKind::Dual;
    for (const Keep keep : {Keep::Pocket, Keep::Averaged}) {
      options.keep = keep;
      Run run(data, options);
      run.finish();
      REQUIRE(planesOf(stateOf(run).kept->weights) ==
              (keep == Keep::Pocket ? expected.pocket : expected.average));
    }
  });
}

TEST_CASE("the vote is the reference's") {
  forSeeds(200, [](const Dataset& data, Options& options, Random& random) {
    options.keep = Keep::Voted;
    const Trace expected = reference(data, options);
    if (random.below(2) == 0) options.form = FormKind::Dual;
    Run run(data, options);
    run.finish();
    REQUIRE(keptPredictions(run, data) == expected.voted);
  });
}

TEST_CASE("several classes give the reference's run, pocket, average and vote") {
  int cycles = 0;
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::size_t classes = 2 + random.below(3);
    Dataset data = awkwardData(random, classes);
    Options options = awkwardOptions(random, data);
    if (seed % 4 == 0 && options.order != OrderKind::Random &&
        options.order != OrderKind::Reshuffled) {
      std::vector<double> x(data.size());
      for (double& value : x) value = static_cast<double>(random.below(5)) - 2;
      data = {x, 1, data.labels(), data.classes()};
      options.maxUpdates = options.maxPasses = std::nullopt;
      options.b0 = 0;
    } else if (seed % 4 == 1 && options.bias != Bias::None) {
      for (std::size_t k = 0; k < classes; ++k) {
        const double weight = static_cast<double>(random.below(3)) / 10;
        options.classWeights.push_back({std::vector(data.dimensions(), weight), -weight});
      }
    }
    options.keep = Keep::Voted;
    const Trace expected = reference(data, options);
    requireSameRun(traceOf(data, options), expected);
    cycles += expected.cycle ? 1 : 0;

    for (const Keep keep : {Keep::Pocket, Keep::Averaged, Keep::Voted}) {
      options.keep = keep;
      Run run(data, options);
      run.finish();
      run.seek(random.below(run.updates() + 1));
      run.finish();
      if (keep == Keep::Voted) {
        REQUIRE(keptPredictions(run, data) == expected.voted);
      } else {
        REQUIRE(planesOf(stateOf(run).kept->weights) ==
                (keep == Keep::Pocket ? expected.pocket : expected.average));
      }
    }
  }
  CHECK(cycles > 10);
}

TEST_CASE("the table of visits, read from any visit on, is what visiting gives") {
  forSeeds(100, [](const Dataset& data, Options& options, Random& random) {
    Run visitor(data, options);
    std::vector<Visit> visits;
    while (const auto visit = visitor.visit()) visits.push_back(*visit);

    Run run(data, options);
    run.finish();
    REQUIRE(knownVisits(run) == visits.size());
    const std::size_t from = random.below(visits.size() + 1);
    const std::vector<VisitRow> rows = visitRows(run, from, visits.size());
    REQUIRE(from + rows.size() == visits.size());
    for (std::size_t k = 0; k < rows.size(); ++k) {
      REQUIRE(rows[k].cursor.visits == from + k + 1);
      REQUIRE(rows[k].visit.point == visits[from + k].point);
      REQUIRE(rows[k].visit.scores == visits[from + k].scores);
      REQUIRE(rows[k].visit.mistakes == visits[from + k].mistakes);
    }
    if (!rows.empty()) REQUIRE(rows.back().cursor.passes == stateOf(run).passes);
  });
}

TEST_CASE("from zero weights, eta only rescales") {
  forSeeds(200, [](const Dataset& data, Options& options, Random&) {
    options.margin = options.b0 = 0;
    const Trace scaled = traceOf(data, options);
    const double eta = std::exchange(options.eta, 1);
    const Trace unit = traceOf(data, options);
    REQUIRE(scaled.picks == unit.picks);
    REQUIRE(scaled.weights[0].b == (Decimal(eta) * Decimal(unit.weights[0].b)).toDouble());
  });
}

TEST_CASE("swapping the labels, and the tie rule with them, negates the weights") {
  forSeeds(200, [](const Dataset& data, Options& options, Random&) {
    Trace expected = traceOf(data, options);
    for (double& value : expected.weights[0].w) value = -value;
    for (double& value : expected.scores) value = -value;
    expected.weights[0].b = -expected.weights[0].b;
    options.b0 = -options.b0;

    std::vector<double> swapped = data.labels();
    for (double& label : swapped) label = -label;
    if (options.tie != Tie::Mistake) {
      options.tie = options.tie == Tie::Negative ? Tie::Positive : Tie::Negative;
    }
    requireSameRun(traceOf(data.withLabels(swapped), options), expected);
  });
}

TEST_CASE("seeking equals stepping, in every form and arithmetic") {
  forSeeds(200, [](const Dataset& data, Options& options, Random& random) {
    if (random.below(2) == 0) options.form = FormKind::Dual;
    if (random.below(2) == 0) options.arithmetic = Arithmetic::Float64;
    Run stepper(data, options);
    std::vector<State> states{stateOf(stepper)};
    while (stepper.step()) states.push_back(stateOf(stepper));

    Run seeker(data, options);
    for (int jump = 0; jump < 8; ++jump) {
      const State& expected = states[random.below(states.size())];
      Budget crumb(1);
      while (!seeker.seek(expected.updates, crumb)) crumb = Budget(1);
      const State found = stateOf(seeker);
      REQUIRE(planesOf(found.weights) == planesOf(expected.weights));
      REQUIRE(found.alpha == expected.alpha);
      REQUIRE(found.mistakes == expected.mistakes);
      REQUIRE(found.passes == expected.passes);
      REQUIRE(found.status == expected.status);
    }
  });
}

TEST_CASE("visiting every point makes the same updates as stepping") {
  forSeeds(200, [](const Dataset& data, Options& options, Random&) {
    Run run(data, options);
    std::vector<Index> picks;
    std::uint64_t visits = 0;
    for (; const auto visit = run.visit(); ++visits) {
      for (const Mistake mistake : visit->mistakes) picks.push_back(mistake.point);
      if (options.margin > 0) continue;  // Rounding a score can carry it onto the margin.
      REQUIRE(visit->mistakes.empty() !=
              misclassified(options.tie, data.y(visit->point), signOf(visit->scores[0])));
    }
    REQUIRE(picks == traceOf(data, options).picks);
    REQUIRE(visits == run.cursor().visits);
  });
}

TEST_CASE("the quadratic kernel gives the run of its explicit features") {
  // (x·z + 1)² is the inner product of every ordered pair from (x, 1).
  forSeeds(100, [](const Dataset&, Options& options, Random& random) {
    const Dataset data = smallIntegers(random);
    std::vector<double> lifted;
    for (Index point = 0; point < data.size(); ++point) {
      const std::vector<double> x{data.x(point)[0], data.x(point)[1], 1};
      for (const double a : x) {
        for (const double b : x) lifted.push_back(a * b);
      }
    }
    Options plain{.eta = options.eta, .tie = options.tie, .bias = options.bias};
    Trace expected = reference({lifted, 9, data.labels()}, plain);
    expected.weights[0].w.clear();
    plain.form = FormKind::Dual;
    plain.kernel = Kernel::polynomial(2, 1);
    requireSameRun(traceOf(data, plain), expected);
  });
}

TEST_CASE("a polynomial kernel's moments give the run that its Gram rows give") {
  forSeeds(200, [](const Dataset& data, Options& options, Random& random) {
    if (std::ranges::max(data.reach()) > 1e10) return;  // No double could hold the scores.
    options.form = FormKind::Dual;
    options.kernel = Kernel::polynomial(1 + static_cast<int>(random.below(4)),
                                        static_cast<double>(random.below(3)) / 2);
    Run byRows(data, options);
    options.gramBytes = 0;
    Run byMoments(data, options);
    byRows.finish();
    byMoments.seek(random.below(20));
    byMoments.seek(random.below(5));
    byMoments.finish();
    REQUIRE(picksOf(byMoments) == picksOf(byRows));
  });
}

TEST_CASE("a polynomial kernel's loss is the sum of its mistakes' exact scores") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    // Many points with few features are summed by monomials, and the others by pairs.
    const std::size_t dimensions = seed % 3 == 0 ? 12 : 2;
    std::vector<double> y(seed % 3 == 0 ? 30 : 150);
    std::vector<double> x(y.size() * dimensions);
    for (double& label : y) label = random.below(2) == 0 ? 1 : -1;
    for (double& value : x) value = static_cast<double>(random.below(5)) - 2;
    Run run({x, dimensions, y}, {.form = FormKind::Dual,
                                 .maxUpdates = 60,
                                 .kernel = Kernel::polynomial(1 + seed % 4, seed % 2 * 2)});
    run.finish();
    const State state = stateOf(run);
    double loss = 0;  // Whole numbers, which doubles add exactly.
    for (const Index i : state.mistakes)
      loss -= y[i] * run.form().classifier()->scores(run.data().x(i))[0];
    REQUIRE(state.loss == loss);
  }
}

TEST_CASE("an inexact dual run is the one that a plain sum over doubles gives") {
  forSeeds(200, [](const Dataset& data, Options& drawn, Random& random) {
    const Options options{.form = FormKind::Dual,
                          .eta = drawn.eta,
                          .maxPasses = 20,
                          .arithmetic = Arithmetic::Float64,
                          .kernel = random.below(2) == 0 ? Kernel{} : Kernel::rbf(0.5)};
    std::vector<double> alpha(data.size());
    double b = 0;
    std::vector<Index> picks;
    for (Index visit = 0; visit < 20 * data.size(); ++visit) {
      const Index i = visit % data.size();
      double sum = 0;
      for (Index j = 0; j < data.size(); ++j) {
        sum += alpha[j] * data.y(j) * valueOf(options.kernel, data.x(j), data.x(i));
      }
      if (data.y(i) * (sum + b) > 0) continue;
      alpha[i] += options.eta;
      b += options.eta * data.y(i);
      picks.push_back(i);
    }
    REQUIRE(traceOf(data, options).picks == picks);
  });
}

TEST_CASE("the RBF kernel agrees with the platform's exp") {
  Random random(1);
  const std::vector origin{0.0};
  for (int i = 0; i < 1000; ++i) {
    const std::vector<double> x{random.between(0, 26)};
    const double expected = std::exp(-x[0] * x[0]);
    REQUIRE(std::abs(valueOf(Kernel::rbf(1), x, Features(origin)) - expected) <=
            2 * epsilon * expected);
  }
}
