// What can be read of a run without moving it.

#include <algorithm>

#include "inspect/parting.hpp"
#include "run/state.hpp"
#include "separability/theorem.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"
#include "support/reference.hpp"

using namespace perceptron;
using namespace perceptron::testing;

TEST_CASE("a reader finds at any moment what the run had there, and leaves the run where it is") {
  for (int seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = awkwardData(random);
    Options options = awkwardOptions(random, data);
    options.maxUpdates = 30;
    Run run(data, options);
    Run twin(data, options);
    run.finish();
    run.seek(random.below(run.updates() + 1));
    const std::size_t here = run.updates();

    for (int look = 0; look < 5; ++look) {
      twin.seek(random.below(run.history().size() + 1));
      Playhead& there = run.at(twin.updates());
      REQUIRE(there.form().classifier()->weights() == twin.form().classifier()->weights());
      REQUIRE(there.form().listMistakes() == twin.form().listMistakes());
      REQUIRE(there.status() == twin.status());
      REQUIRE(run.updates() == here);
    }
  }
}

TEST_CASE("a reader follows the run onto the branch that a choice makes") {
  Run run(example("textbook"), {});
  run.finish();
  run.seek(4);
  CHECK(run.at(7).form().classifier()->weights()[0] == Hyperplane{{1, 1}, -3});
  run.step(1);
  run.finish();
  CHECK(run.at(5).form().classifier()->weights()[0] == Hyperplane{{4, 3}, -1});
}

TEST_CASE("runs part at their first different pick") {
  Run inTurn(example("textbook"), {});
  Run halved(example("textbook"), {.eta = 0.5});
  Run listed(example("textbook"), {.order = {0, 2, 2, 2, 1}});
  for (Run* run : {&inTurn, &halved, &listed}) run->finish();
  CHECK_FALSE(partingOf(inTurn, halved));
  const Parting parting = partingOf(inTurn, listed).value_or(Parting{0});
  CHECK(parting.update == 5);
  CHECK_FALSE(parting.rounding);
}

TEST_CASE("rounding is blamed only if it is all that sets two runs apart") {
  // After the first update the second point scores 0.09 − 0.09, which is above 0 in doubles.
  const Dataset data = points({{0.1, 0.3}, {0.9, -0.3}, {0.1, -0.9}}, {1, 1, 1});
  const auto blames = [&](Tie tie) {
    Run exact(data, {.bias = Bias::None});
    Run plain(data, {.tie = tie, .bias = Bias::None, .arithmetic = Arithmetic::Float64});
    exact.finish();
    plain.finish();
    const Parting parting = partingOf(exact, plain).value_or(Parting{0});
    CHECK(parting.update == 2);
    return parting.rounding.has_value();
  };
  CHECK(blames(Tie::Mistake));
  CHECK_FALSE(blames(Tie::Negative));
}

TEST_CASE("Novikoff's theorem names what stands in its way") {
  const auto obstacle = [](const Options& options) { return theoremFor(options, false).obstacle; };
  CHECK_FALSE(obstacle({}));
  CHECK(obstacle({.b0 = 1}) == Obstacle::NonzeroStart);
  CHECK(obstacle({.bias = Bias::Fixed, .b0 = 1}) == Obstacle::FixedBias);
  CHECK(obstacle({.arithmetic = Arithmetic::Float64}) == Obstacle::Inexact);
  CHECK(obstacle({.form = FormKind::Dual, .kernel = Kernel::rbf()}) == Obstacle::Kernel);
  CHECK(theoremFor({}, true).obstacle == Obstacle::SeveralClasses);
  CHECK(theoremFor({.order = OrderKind::Batch}, false).bound == "N (R/γ)²");
}
