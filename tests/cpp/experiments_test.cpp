#include <algorithm>
#include <set>

#include "experiments/trials.hpp"
#include "run/kept.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"

using namespace perceptron;
using namespace perceptron::testing;

namespace {

std::vector<Trials::Result> resultsOf(Trials&& trials) {
  for (Budget slice(10'000); !trials.advance(slice);) slice = Budget(10'000);
  return trials.results();
}

Status endOf(const Dataset& data, const Options& options) {
  Run run(data, options);
  run.finish();
  return run.status();
}

}  // namespace

TEST_CASE("blobs, the line and the semicircles can be separated when there is no noise") {
  const Shape shape = GENERATE(Shape::Blobs, Shape::Line, Shape::Semicircles);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    REQUIRE(endOf(generate({.shape = shape, .seed = seed, .gap = 0.1}), {}) == Status::Converged);
  }
}

TEST_CASE("moons and circles need a kernel") {
  const Dataset data = generate({.shape = GENERATE(Shape::Moons, Shape::Circles)});
  CHECK(endOf(data, {.maxPasses = 1000}) == Status::Limit);
  CHECK(endOf(data, {.form = FormKind::Dual, .kernel = Kernel::rbf(1)}) == Status::Converged);
}

TEST_CASE("noise flips that fraction of the labels and moves no point") {
  const Dataset clean = generate({.count = 200});
  const Dataset noisy = generate({.count = 200, .noise = 0.1});
  int flipped = 0;
  for (Index point = 0; point < 200; ++point) flipped += clean.y(point) != noisy.y(point) ? 1 : 0;
  CHECK(flipped == 20);
  CHECK(std::ranges::equal(clean.values(), noisy.values()));
}

TEST_CASE("an exercise has 4 to 6 points and takes 4 to 10 updates") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Run run(generate({.shape = Shape::Exercise, .seed = seed}), {});
    run.finish();
    REQUIRE(run.status() == Status::Converged);
    REQUIRE(std::clamp<std::size_t>(run.updates(), 4, 10) == run.updates());
    REQUIRE(std::clamp<Index>(run.data().size(), 4, 6) == run.data().size());
  }
}

TEST_CASE("a split puts each point on exactly one side") {
  const auto [training, test] = split(points({{0}, {1}, {2}, {3}, {4}}, {1, 1, 1, -1, -1}), 0.4, 7);
  const std::vector<double> values = training.followedBy(test, std::vector<Index>{0, 1}).values();
  const std::set<double> seen(values.begin(), values.end());
  CHECK(training.size() == 3);
  CHECK(test.size() == 2);
  CHECK(seen.size() == 5);
}

TEST_CASE("a trial's seed gives its run again") {
  Recipe recipe{.count = 30, .noise = 0.1};
  Options options{.order = OrderKind::Random, .maxUpdates = 20, .keep = Keep::Pocket};
  for (const auto& result : resultsOf({Trials::Fresh{recipe, 100}, options, {10, 1}})) {
    recipe.seed = options.seed = result.seed;
    Run run(generate(recipe), options);
    run.finish();
    REQUIRE(run.updates() == result.updates);
    REQUIRE(testError(run, generateTest(recipe, 100)) == result.testError);
  }
}

TEST_CASE("the curve is the mean of each run's errors after each update") {
  const Dataset data = generate({.count = 30, .noise = 0.1});
  const Dataset test = generateTest({.noise = 0.1}, 50);
  Options options{.order = OrderKind::Random, .maxUpdates = 8, .keep = Keep::Pocket};
  Trials trials(Trials::Fixed{data, test}, options, {.runs = 2, .curve = 10});
  for (Budget slice(100); !trials.advance(slice);) slice = Budget(100);

  for (const std::size_t updates : {0, 3, 10}) {
    double mean = 0;
    for (const Trials::Result& result : trials.results()) {
      options.seed = result.seed;
      Run run(data, options);
      run.seek(updates);
      mean += testError(run, test) / 2;
    }
    CHECK(trials.curve().at(updates).keptTest == mean);
  }
}

TEST_CASE("the target labels the points, and semicircles with a negative gap overlap") {
  const Recipe recipe{.shape = Shape::Line, .seed = 4};
  const Dataset data = generate(recipe);
  for (Index i = 0; i < data.size(); ++i)
    REQUIRE(data.y(i) * targetOf(recipe)->score(data.x(i)) > 0);
  CHECK(!targetOf({.shape = Shape::Moons}));
  const Dataset overlapping = generate({.shape = Shape::Semicircles, .count = 400, .gap = -5});
  CHECK(endOf(overlapping, {.maxPasses = 1000}) == Status::Limit);
}
