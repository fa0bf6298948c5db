#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "inspect/measures.hpp"
#include "support/examples.hpp"
#include "train/kept.hpp"
#include "train/state.hpp"

using namespace perceptron;
using namespace perceptron::testing;

TEST_CASE("choosing the points gives the book's other solution") {
  Trainer trainer(example("textbook"), {});
  trainer.run();
  trainer.seek(4);
  trainer.step(1);
  CHECK(trainer.history().size() == 5);
  trainer.run();
  CHECK(stateOf(trainer).weights == Hyperplane{{2, 1}, -5});
  CHECK(
      std::ranges::equal(trainer.history().picks(), std::vector{0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2}));
}

TEST_CASE("a refused choice changes nothing") {
  Trainer trainer(example("textbook"), {});
  trainer.run();
  trainer.seek(1);
  CHECK(errorCode([&] { trainer.step(0); }) == "not-misclassified");
  CHECK(errorCode([&] { trainer.step(3); }) == "no-such-point");
  CHECK(trainer.history().size() == 7);
}

TEST_CASE("a choice cannot pass a limit") {
  Trainer trainer(example("textbook"), {.maxUpdates = 1});
  trainer.run();
  CHECK_FALSE(trainer.step(2));
}

TEST_CASE("a cycle never passes through a chosen update") {
  Trainer trainer(example("xor"), {});
  trainer.step(0);
  trainer.run();
  CHECK(trainer.cycle() == Cycle{1, 4});
}

TEST_CASE("a list that runs out is a limit, and one that names a correct point is an error") {
  Trainer cut(example("textbook"), {.order = OrderKind::List, .list = {0, 2}});
  cut.run();
  CHECK(cut.status() == Status::Limit);
  Trainer wrong(example("textbook"), {.order = OrderKind::List, .list = {0, 1}});
  CHECK(errorCode([&] { wrong.run(); }) == "listed-point-correct");
  CHECK(wrong.updates() == 1);
}

TEST_CASE("a long run can be rewound past its checkpoints and taken another way") {
  const Dataset data = points({{101.1, 0.3}, {100, 0.3}, {102.2, 0.3}}, {1, -1, 1});
  const Options options{.eta = 0.1, .maxUpdates = 12'000, .arithmetic = Arithmetic::Float64};
  const auto detour = [](Trainer& trainer) {
    trainer.seek(5000);
    trainer.step(trainer.form().allMistakes().back());
    trainer.seek(11'000);
    trainer.seek(9000);
    return stateOf(trainer);
  };
  Trainer fresh(data, options);
  Trainer rewound(data, options);
  rewound.run();
  const State expected = detour(fresh);
  const State found = detour(rewound);
  CHECK(found.updates == 9000);
  CHECK(found.weights == expected.weights);
  CHECK(found.passes == expected.passes);
}

TEST_CASE("updates are counted pass by pass") {
  Trainer trainer(example("iris"), {});
  trainer.run();
  CHECK(trainer.history().updatesWithin(0) == 0);
  CHECK(trainer.history().updatesWithin(100) == 224);
  CHECK(trainer.history().updatesWithin(10'000) == 1518);
}

TEST_CASE("one class is legal") {
  Trainer trainer(points({{1, 2}, {-3, 1}}, {1, 1}), {});
  trainer.run();
  CHECK(trainer.status() == Status::Converged);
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
    return errorCode([&] { options.check(example("textbook")); });
  };
  CHECK(refusal({.eta = 0}) == "option-not-positive");
  CHECK(refusal({.eta = NAN}) == "option-out-of-range");
  CHECK(refusal({.start = 3}) == "no-such-point");
  CHECK(refusal({.w0 = {{1}}}) == "w0-length");
  CHECK(refusal({.bias = false, .b0 = 1}) == "b0-without-bias");
  CHECK(refusal({.form = FormKind::Dual, .b0 = 1}) == "dual-needs-zero-start");
  CHECK(refusal({.kernel = Kernel::rbf(1)}) == "kernel-needs-dual");
}

TEST_CASE("a kernel that overflows or underflows still runs exactly") {
  const double size = GENERATE(1e60, 1e-60);
  Trainer trainer(points({{size}, {-size}}, {1, -1}),
                  {.form = FormKind::Dual, .bias = false, .kernel = Kernel::polynomial(5, 0)});
  trainer.run();
  CHECK(trainer.status() == Status::Converged);
  CHECK(trainer.updates() == 1);
  CHECK(errorCode([&] { trainer.form().score(0); }) == "unrepresentable");
}

TEST_CASE("standardising uses the exact mean, and a constant feature becomes 0") {
  const Dataset data = points({{0.1, 7, 0.1}, {0.2, 7, 0.1}, {0.3, 7, 0.4}}, {1, 1, -1});
  const Dataset z = Standardizer(data).apply(data);
  CHECK(std::ranges::equal(z.x(0), std::vector{-std::sqrt(1.5), 0.0, -std::sqrt(0.5)}));
  CHECK(z.x(1)[0] == 0);
  CHECK(std::ranges::equal(z.x(2), std::vector{std::sqrt(1.5), 0.0, std::sqrt(2)}));
}

TEST_CASE("weights in the original units give the same scores") {
  const Dataset iris = example("iris");
  Trainer trainer(iris, {.standardize = true});
  trainer.run();
  const Hyperplane weights = stateOf(trainer).weights;
  const Hyperplane original = trainer.standardizer()->inOriginalUnits(weights);
  for (Index point = 0; point < iris.size(); ++point) {
    CHECK(std::abs(original.score(iris.x(point)) - weights.score(trainer.data().x(point))) < 1e-12);
  }
  CHECK(testError(trainer, iris) == 0);
}

TEST_CASE("a new point on the boundary is predicted by the tie rule") {
  Trainer trainer(example("textbook"), {.eta = 0.1});
  trainer.run();
  const std::vector<double> onTheLine{0.7, 2.3};
  const SharedClassifier classifier = trainer.form().classifier();
  CHECK(probe(*classifier, onTheLine, Tie::Mistake).prediction == 1);
  CHECK(probe(*classifier, onTheLine, Tie::Negative).prediction == -1);
  CHECK(testError(trainer, points({onTheLine}, {1})) == 0);
}

TEST_CASE("the loss is the sum of the mistakes' scores") {
  Trainer trainer(example("textbook"), {});
  trainer.seek(1);
  CHECK(stateOf(trainer).loss == 7);
  CHECK(sampleOf(trainer, std::nullopt, {}).loss == 7);
  CHECK(lossSurface(trainer.data(), std::vector<double>{3, 3, 1, 1, 1, -3}) ==
        std::vector<double>{7, 0});
}
