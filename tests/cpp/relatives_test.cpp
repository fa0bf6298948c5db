#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <perceptron/relatives.hpp>

#include "descent/run.hpp"
#include "descent/steady_rate.hpp"
#include "numeric/random.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"

using namespace perceptron;
using namespace perceptron::testing;

namespace {

using Numbers = std::vector<double>;

Points textbook() {
  return {{{3, 3}, {4, 3}, {1, 1}}, {1, 1, -1}};
}

DescentRun finished(const Dataset& data, const DescentOptions& options) {
  DescentRun run(data, options);
  Budget budget = Budget::unlimited();
  run.record(DescentRun::end, budget);
  return run;
}

/// A few points on a small grid, where ties and repeated points are common.
Points onGrid(Random& random, std::size_t dimensions) {
  Points drawn;
  for (std::size_t count = 2 + random.below(7); count > 0; --count) {
    Numbers& x = drawn.x.emplace_back(dimensions);
    for (double& value : x) value = static_cast<double>(random.below(5)) / 10;
    drawn.y.push_back(count % 2 == 0 ? 1 : -1);
  }
  return drawn;
}

}  // namespace

TEST_CASE("the hinge with no margin makes the perceptron's run") {
  const Descent descent = descend(textbook(), {.learner = Relative::Hinge, .eta = 1, .margin = 0});
  CHECK(descent.w() == fit(textbook()).w());
  CHECK(descent.b() == -3);
  CHECK(descent.status() == Status::Limit);
  CHECK(descent.updates() == 150);
  CHECK(descent.loss() == 0);
  CHECK(descent.predict({0, 0}) == -1);
}

TEST_CASE("a batch is scored at the weights from before it, and the last of a pass may be short") {
  const Descent start(textbook(), {.eta = 0.125, .lambda = 4, .batchSize = 2});
  CHECK(start.after(1).w() == Numbers{0.875, 0.75});
  CHECK(start.after(1).b() == 0.25);
  // Then g = −1 − 1.875 on the third point alone, and w is halved first.
  CHECK(start.after(2).w() == Numbers{0.4375 - 0.359375, 0.375 - 0.359375});
  CHECK(start.after(2).passes() == 1);
  CHECK(start.after(3).passes() == 2);
}

TEST_CASE("passive-aggressive brings its point just to the margin, unless eta is too small") {
  for (const Bias bias : {Bias::Learnt, Bias::None}) {
    DescentOptions options{.learner = Relative::PassiveAggressive, .bias = bias};
    CHECK(std::abs(Descent(textbook(), options).after(1).score({3, 3}) - 1) < 1e-15);
    options.eta = 0.03125;
    CHECK(Descent(textbook(), options).after(1).w() == Numbers{0.09375, 0.09375});
  }
  const Points origin{{{0}}, {1}};
  CHECK(descend(origin, {.learner = Relative::PassiveAggressive, .bias = Bias::None}).w() ==
        Numbers{0});
}

TEST_CASE("seeking gives the weights that the loop had, from a bounded number of checkpoints") {
  const Dataset data = example("iris");
  const DescentOptions options{.learner = Relative::Hinge,
                               .schedule = Schedule::Sqrt,
                               .lambda = 0.1,
                               .batchSize = 7,
                               .order = OrderKind::Reshuffled,
                               .maxPasses = 25'000};
  DescentRun run = finished(data, options);
  CHECK(run.checkpoints() > DescentRun::mostCheckpoints / 2);
  CHECK(run.checkpoints() <= DescentRun::mostCheckpoints);
  for (const std::size_t updates : {40'001U, 3U, 0U, 16U, 40'000U}) {
    Hyperplane direct{Numbers(2)};
    DescentLoop(data, options).descend(direct, 0, updates);
    CHECK(run.at(updates) == direct);
  }
}

TEST_CASE("a run diverges at the first pass that ends with a loss above a million") {
  const Descent descent = descend(textbook(), {.eta = 1, .batchSize = BatchSize::all()});
  CHECK(descent.status() == Status::Diverged);
  CHECK(descent.loss() > 1e6);
  CHECK(descent.after(descent.updates() - 1).loss() <= 1e6);
  CHECK(descent.after(descent.updates() - 1).status() == Status::Running);
}

TEST_CASE("a run that would overflow within a pass keeps finite weights and a finite loss") {
  DescentRun run = finished(example("iris"), {.eta = 1e9});
  CHECK(run.statusAt(run.recorded()) == Status::Diverged);
  CHECK(run.recorded() < 100);
  CHECK(run.lossOf(run.at(run.recorded())) > 1e250);
  CHECK(std::isfinite(run.lossOf(run.at(run.recorded()))));
}

TEST_CASE("the steady rate never diverges, whatever the scale of the points") {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    Points drawn = onGrid(random, 3);
    const double unit = std::pow(10, static_cast<double>(random.below(13)) - 6);
    for (Numbers& x : drawn.x) scale(x, unit);
    const Dataset data = points(drawn.x, Numbers(drawn.y.begin(), drawn.y.end()));
    DescentOptions options{.lambda = static_cast<double>(random.below(3)),
                           .batchSize = 1 + random.below(8)};
    options.eta = steadyRate(data, options);
    const DescentRun run = finished(data, options);
    REQUIRE(run.statusAt(run.recorded()) == Status::Limit);
  }
}

TEST_CASE("an option that a learner has no use for is refused") {
  const auto code = [](const DescentOptions& options) {
    return errorCode([&] { descend(textbook(), options); });
  };
  CHECK(code({.margin = 1}) == "option-does-not-apply");
  CHECK(code({.order = OrderKind::Random}) == "option-does-not-apply");
  CHECK(code({.learner = Relative::PassiveAggressive, .batchSize = 2}) == "option-does-not-apply");
  CHECK(code({.lambda = -1}) == "option-negative");
  CHECK(code({.batchSize = 0}) == "option-not-positive");
  CHECK(errorCode([] { descend({{{0}, {1}, {2}}, {0, 1, 2}}); }) == "option-needs-two-classes");
}

TEST_CASE("the widest margin leaves b out of the norm") {
  const MaxMargin book = maxMargin(textbook()).value();
  CHECK(book.w == Numbers{0.5, 0.5});
  CHECK(book.b == -2);
  CHECK(book.support == std::vector<Index>{0, 2});

  const MaxMargin other = maxMargin({{{3, 2}, {4, 4}, {1, 1}}, {1, 1, 0}}).value();
  CHECK(other.w == Numbers{0.8, 0.4});
  CHECK(other.b == -2.2);
}

TEST_CASE("the support has every point on the margin, and none that misses it by a hair") {
  const Points near{{{0.1, 0.3}, {0.3, 0.1}, {0.2, 0.2}, {0.2, 0.2000000000000001}, {0, 0}},
                    {1, 1, 1, 1, -1}};
  CHECK(maxMargin(near).value().support == std::vector<Index>{0, 1, 2, 4});
}

TEST_CASE("there is a widest line just when two classes can be separated, and none is wider") {
  Random random(9);
  for (int trial = 0; trial < 300; ++trial) {
    const Points drawn = onGrid(random, 1 + random.below(3));
    const Dataset data = points(drawn.x, Numbers(drawn.y.begin(), drawn.y.end()));
    const std::optional<MaxMargin> widest = maxMargin(drawn);
    REQUIRE(widest.has_value() == std::holds_alternative<Separator>(analyze(data, true)));
    if (!widest) continue;

    const Hyperplane plane{widest->w, widest->b};
    for (Index point = 0; point < data.size(); ++point) {
      const double excess = data.y(point) * plane.score(data.x(point)) - 1;
      REQUIRE(excess > -1e-9);
      REQUIRE((excess < 1e-9) == std::ranges::binary_search(widest->support, point));
    }
    // The problem is convex, so it is enough that no nearby direction leaves a wider gap.
    for (int nudge = 0; nudge < 20; ++nudge) {
      Numbers normal = widest->w;
      const double length = normalize(normal);
      for (double& part : normal) part += random.between(-0.01, 0.01);
      normalize(normal);
      std::array lowest{HUGE_VAL, HUGE_VAL};
      for (Index point = 0; point < data.size(); ++point) {
        double& own = lowest[data.y(point) > 0 ? 0 : 1];
        own = std::min(own, data.y(point) * dot(normal, data.x(point)));
      }
      REQUIRE(lowest[0] + lowest[1] <= 2 / length + 1e-12);
    }
  }
  CHECK_FALSE(maxMargin({{{1}, {2}}, {1, 1}}));
}
