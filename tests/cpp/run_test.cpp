#include <algorithm>
#include <cmath>

#include "base/named.hpp"
#include "inspect/measures.hpp"
#include "run/kept.hpp"
#include "run/state.hpp"
#include "separability/analyzer.hpp"
#include "separability/theorem.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"
#include "support/reference.hpp"

using namespace perceptron;
using namespace perceptron::testing;

TEST_CASE("choosing the points gives the book's other solution") {
  Run run(example("textbook"), {});
  run.finish();
  run.seek(4);
  run.step(1);
  CHECK(run.history().size() == 5);
  run.finish();
  CHECK(stateOf(run).weights[0] == Hyperplane{{2, 1}, -5});
  CHECK(std::ranges::equal(picksOf(run), std::vector{0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2}));
}

TEST_CASE("a refused choice changes nothing") {
  Run run(example("textbook"), {});
  run.finish();
  run.seek(1);
  CHECK(errorCode([&] { run.step(0); }) == "not-misclassified");
  CHECK(errorCode([&] { run.step(3); }) == "no-such-point");
  CHECK(run.history().size() == 7);
}

TEST_CASE("a choice cannot pass a limit") {
  Run run(example("textbook"), {.maxUpdates = 1});
  run.finish();
  CHECK_FALSE(run.step(2));
}

TEST_CASE("a cycle never passes through a chosen update") {
  Run run(example("xor"), {});
  run.step(0);
  run.finish();
  CHECK(run.cycle() == Cycle{1, 4});
}

TEST_CASE("a list that runs out is a limit, and one that names a correct point is an error") {
  Run cut(example("textbook"), {.order = std::vector<Index>{0, 2}});
  cut.finish();
  CHECK(cut.status() == Status::Limit);
  Run wrong(example("textbook"), {.order = std::vector<Index>{0, 1}});
  CHECK(errorCode([&] { wrong.finish(); }) == "listed-point-correct");
  CHECK(wrong.updates() == 1);
}

TEST_CASE("a long run can be rewound past its checkpoints and taken another way") {
  const Dataset data = points({{101.1, 0.3}, {100, 0.3}, {102.2, 0.3}}, {1, -1, 1});
  const Options options{.eta = 0.1, .maxUpdates = 12'000, .arithmetic = Arithmetic::Float64};
  const auto detour = [](Run& run) {
    run.seek(5000);
    run.step(run.form().listMistakes().back().point);
    run.seek(11'000);
    run.seek(9000);
    return stateOf(run);
  };
  Run fresh(data, options);
  Run rewound(data, options);
  rewound.finish();
  const State expected = detour(fresh);
  const State found = detour(rewound);
  CHECK(found.updates == 9000);
  CHECK(planesOf(found.weights) == planesOf(expected.weights));
  CHECK(found.passes == expected.passes);
}

TEST_CASE("updates are counted pass by pass") {
  Run run(example("iris"), {});
  run.finish();
  const auto updatesWithin = [&](std::uint64_t passes) {
    return run.history().lastWhere([&](const Cursor& at) { return at.passes <= passes; }).updates;
  };
  CHECK(updatesWithin(0) == 0);
  CHECK(updatesWithin(100) == 224);
  CHECK(updatesWithin(10'000) == 1518);
}

TEST_CASE("one class is legal") {
  Run run(points({{1, 2}, {-3, 1}}, {1, 1}), {});
  run.finish();
  CHECK(run.status() == Status::Converged);
}

TEST_CASE("bad data is refused with a code") {
  CHECK(errorCode([] { points({}, {}); }) == "no-points");
  CHECK(errorCode([] { points({{1}, {2}, {3}}, {1, -1}); }) == "label-count");
  CHECK(errorCode([] { points({{1}}, {0}); }) == "bad-label");
  CHECK(errorCode([] { points({{NAN}}, {1}); }) == "not-finite");
  CHECK(errorCode([] { points({{-INFINITY}}, {1}); }) == "not-finite");
  CHECK(errorCode([] { points({{1e61}}, {1}); }) == "out-of-range");
  CHECK(errorCode([] { points({{1e-61}}, {1}); }) == "out-of-range");
  CHECK(errorCode([] { Dataset::checkShape(1'000'000, 51); }) == "too-many-values");
}

TEST_CASE("every value is checked, and counts in its feature's reach") {
  for (std::size_t at = 0; at < 150; ++at) {
    std::vector<double> x(150);
    const std::vector<double> y(50, 1);
    x[at] = -7;
    const Dataset data(x, 3, y);
    CHECK(data.reach()[at % 3] == 7);
    CHECK(data.reach()[(at + 1) % 3] == 0);
    const auto refusalOf = [&](double value) {
      x[at] = value;
      return errorCode([&] { return Dataset(x, 3, y); });
    };
    CHECK(refusalOf(NAN) == "not-finite");
    CHECK(refusalOf(-INFINITY) == "not-finite");
    CHECK(refusalOf(1e61) == "out-of-range");
    CHECK(refusalOf(-1e-61) == "out-of-range");
  }
}

TEST_CASE("options that do not fit are refused with a code") {
  const auto refusal = [](const Options& options) {
    return errorCode([&] { checkFit(options, outlineOf(example("textbook"))); });
  };
  CHECK(refusal({.eta = 0}) == "option-not-positive");
  CHECK(refusal({.eta = NAN}) == "option-out-of-range");
  CHECK(refusal({.start = 3}) == "no-such-point");
  CHECK(refusal({.w0 = {{1}}}) == "w0-length");
  CHECK(refusal({.bias = Bias::None, .b0 = 1}) == "b0-without-bias");
  CHECK(refusal({.form = FormKind::Dual, .b0 = 1}) == "dual-needs-zero-start");
  CHECK(refusal({.kernel = Kernel::rbf(1)}) == "kernel-needs-dual");
  CHECK(refusal({.margin = -1}) == "option-negative");
  CHECK(refusal({.tie = Tie::Positive, .margin = 1}) == "margin-needs-tie-mistake");
  CHECK(refusal({.rule = Rule::Difference}) == "difference-needs-prediction");
  CHECK(refusal({.lift = {{0, 2}}}) == "bad-lift");
  CHECK(refusal({.w0 = {{1, 1}}, .lift = {{0, 1}}}) == "w0-length");
  CHECK(errorCode([] { checkConflicts({.margin = 1}, true); }) == "option-needs-two-classes");
  CHECK(errorCode([] { named<Tie>("zero"); }) == "unknown-name");
}

TEST_CASE("a kernel that overflows or underflows still runs exactly") {
  const double size = GENERATE(1e60, 1e-60);
  Run run(points({{size}, {-size}}, {1, -1}),
          {.form = FormKind::Dual, .bias = Bias::None, .kernel = Kernel::polynomial(5, 0)});
  run.finish();
  CHECK(run.status() == Status::Converged);
  CHECK(run.updates() == 1);
  CHECK(errorCode([&] { run.form().classifier()->scores(run.data().x(0)); }) == "unrepresentable");
}

TEST_CASE("standardising uses the exact mean, and a constant feature becomes 0") {
  const Dataset data = points({{0.1, 7, 0.1}, {0.2, 7, 0.1}, {0.3, 7, 0.4}}, {1, 1, -1});
  const Dataset z = FeatureMap(data, {}, true).training();
  CHECK(std::ranges::equal(z.x(0), std::vector{-std::sqrt(1.5), 0.0, -std::sqrt(0.5)}));
  CHECK(z.x(1)[0] == 0);
  CHECK(std::ranges::equal(z.x(2), std::vector{std::sqrt(1.5), 0.0, std::sqrt(2)}));
}

TEST_CASE("weights in the original units give the same scores") {
  const Dataset iris = example("iris");
  Run run(iris, {.standardize = true});
  run.finish();
  const Hyperplane weights = stateOf(run).weights[0];
  const Hyperplane original = run.features().standardizer()->inOriginalUnits(weights);
  for (Index point = 0; point < iris.size(); ++point) {
    CHECK(std::abs(original.score(iris.x(point)) - weights.score(run.data().x(point))) < 1e-12);
  }
  CHECK(testError(run, iris) == 0);
}

TEST_CASE("a product of features solves XOR, and is the double nearest to its exact value") {
  Run run(example("xor"), {.lift = {{0, 1}}});
  run.finish();
  CHECK(run.status() == Status::Converged);
  CHECK(testError(run, example("xor")) == 0);
  const Dataset tenths = lifted(points({{0.1, 0.7}}, {1}), {{0, 1}, {0, 0, 0}});
  CHECK(std::ranges::equal(tenths.x(0), std::vector{0.1, 0.7, 0.07, 0.001}));
  CHECK(errorCode([] { lifted(points({{1e40}}, {1}), {{0, 0}}); }) == "lift-out-of-range");
}

TEST_CASE("no run passes the bound for its variant, and none is given where the proof fails") {
  int bounded = 0;
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = awkwardData(random);
    Options options = awkwardOptions(random, data);
    const Verdict verdict = analyze(data, options.learnsBias());
    const auto* separator = std::get_if<Separator>(&verdict);
    if (!separator) continue;
    const std::optional<double> bound = updateBound(*separator, options, data.size());
    REQUIRE(bound.has_value() == (options.b0 == 0));
    if (!bound || *bound > 1e4) continue;
    options.maxUpdates = static_cast<std::uint64_t>(*bound);
    options.maxPasses.reset();
    Run run(data, options);
    run.finish();
    REQUIRE(run.status() == Status::Converged);
    ++bounded;
  }
  CHECK(bounded > 50);
}

TEST_CASE("a new point on the boundary is predicted by the tie rule") {
  Run run(example("textbook"), {.eta = 0.1});
  run.finish();
  const std::vector<double> onTheLine{0.7, 2.3};
  CHECK(probe(run, onTheLine, false).prediction == 1);
  Run lin(example("textbook"), {.tie = Tie::Negative, .w0 = {{0.1, 0.1}}, .b0 = -0.3});
  CHECK(probe(lin, onTheLine, false).prediction == -1);
  CHECK(testError(run, points({onTheLine}, {1})) == 0);
}

TEST_CASE("the loss is the sum of the mistakes' scores") {
  Run run(example("textbook"), {});
  run.seek(1);
  CHECK(stateOf(run).loss == 7);
  CHECK(sampleOf(run, std::nullopt, {}).loss == 7);
  CHECK(lossSurface(run.data(), std::vector<double>{3, 3, 1, 1, 1, -3}) ==
        std::vector<double>{7, 0});
}
