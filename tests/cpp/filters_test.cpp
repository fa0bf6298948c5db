// The quick tests of a sign, each on points at the edge of what it can resolve.

#include <array>
#include <cmath>
#include <functional>

#include "exact/exact_hyperplane.hpp"
#include "exact/expansion.hpp"
#include "exact/rbf_scores.hpp"
#include "exact/search.hpp"
#include "exact/tracked_weights.hpp"
#include "numeric/random.hpp"
#include "numeric/vectors.hpp"
#include "support/catch.hpp"
#include "variants/class_headings.hpp"

using namespace perceptron;

namespace {

/// Half of the points are within about 2^−bits of the plane.
Dataset huggingPoints(Random& random, const Hyperplane& plane, int bits) {
  std::vector<double> values;
  std::vector<double> labels;
  for (int point = 0; point < 200; ++point) {
    std::vector<double> x(plane.w.size());
    for (double& value : x) value = random.between(-1, 1);
    const double left =
        std::ldexp(random.between(-1, 1), 4 - bits - static_cast<int>(random.below(9)));
    if (point % 2 == 0) addScaled(x, (left - plane.score(x)) / dot(plane.w, plane.w), plane.w);
    values.insert(values.end(), x.begin(), x.end());
    labels.push_back(plane.score(x) > 0 ? 1 : -1);
  }
  return {values, plane.w.size(), labels};
}

Hyperplane somePlane(Random& random, std::size_t dimensions) {
  Hyperplane weights{std::vector<double>(dimensions, 1), random.between(-1, 1)};
  for (double& weight : weights.w) weight += random.between(-0.5, 0.5);
  return weights;
}

struct Findings {
  std::size_t suspects = 0;
  std::size_t convictions = 0;
};

void check(WatchList& list, const Dataset& data, const Hyperplane& weights, Findings& found) {
  const ExactHyperplane exact(exactWeightsOf(weights, {}), {});
  list.follow(Estimate(data, {}, weights));
  for (Index point = 0; point < data.size(); ++point) {
    const auto [position, certain] = list.nextSuspect(point, data.size());
    const bool suspect = position == point;
    const int side = data.y(point) * exact.side(data.x(point), 0);
    if (!suspect && side <= 0) FAIL("missed " << point);
    if (suspect && certain && side >= 0) FAIL("accused " << point);
    found.suspects += suspect ? 1 : 0;
    found.convictions += suspect && certain ? 1 : 0;
  }
}

}  // namespace

TEST_CASE("the watch list passes over no mistake and most other points, and accuses none falsely") {
  constexpr int bits = 14;  // The edge of what it can resolve.
  Findings found;
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Hyperplane weights = somePlane(random, 1 + seed % 20);
    const Dataset data = huggingPoints(random, weights, bits);
    const Directions directions(data, {}, 0);
    WatchList list(directions, data.size());

    found.suspects = 0;
    for (int step = 0; step < 60; ++step) {
      const double stride = std::ldexp(1, 5 - bits - static_cast<int>(random.below(12)));
      for (double& weight : weights.w) weight += random.between(-stride, stride);
      check(list, data, weights, found);
    }
    CHECK(found.suspects < 60 * data.size() * 6 / 10);
  }
  CHECK(found.convictions > 1000);
}

TEST_CASE("directions pass over no mistake and most other points, and accuse none falsely") {
  std::size_t settled = 0;
  std::size_t doubted = 0;
  for (int seed = 0; seed < 160; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Hyperplane weights = somePlane(random, 1 + seed % 19);
    const double margin = seed % 2 == 0 ? 0 : 0.3;
    const Dataset hugging = huggingPoints(random, {weights.w, weights.b - margin}, 4 + seed % 14);
    std::vector<double> labels = hugging.labels();
    for (double& label : labels) label = random.below(4) == 0 ? -label : label;
    std::vector<double> x = hugging.values();
    const double unit = std::array{1.0, 1e-12, 1e30}[seed % 3];
    scale(x, unit);
    scale(weights.w, 1 / unit);
    const Dataset data(x, weights.w.size(), labels);
    const ExactHyperplane exact(exactWeightsOf(weights, {}), {});
    const auto isMistake = [&](Index i) {
      return data.y(i) * exact.side(data.x(i), data.y(i) * margin) <= 0;
    };

    const Estimate estimate(data, {}, weights);
    const Directions directions(data, {}, margin);
    Heading heading(directions);
    heading.follow(estimate, 0.2);
    for (Index point = 0; point + 4 <= data.size(); ++point) {
      const auto [position, certain] =
          scanDirections(heading, directions, std::identity(), point, data.size());
      if (position == point && !certain) {
        ++doubted;
        continue;
      }
      REQUIRE(isMistake(point) == (position == point));
      ++settled;
    }
    const PointSet mistakes = Sweep(data, margin).allMistakes(estimate, isMistake);
    REQUIRE(mistakes.size() == PointSet::where(data.size(), isMistake).size());
    for (std::size_t rank = 0; rank < mistakes.size(); ++rank) REQUIRE(isMistake(mistakes[rank]));
  }
  CHECK(settled > 15'000);
  CHECK(doubted > 1'000);
}

TEST_CASE("class headings name no wrong winner, however near two classes are") {
  std::size_t settled = 0;
  std::size_t doubted = 0;
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Hyperplane common = somePlane(random, 1 + seed % 19);
    const Dataset data = huggingPoints(random, common, 0).withLabels(std::vector(200, 0.0), 1);
    const Options options;
    std::vector<TrackedWeights> classes;
    for (int k = 0; k < 2 + seed % 9; ++k) {
      Hyperplane own = common;
      for (double& weight : own.w) weight += std::ldexp(random.between(-1, 1), -4 - seed % 12);
      classes.emplace_back(data, options, own);
    }
    ClassHeadings headings(data, classes);
    for (Index point = 0; point < data.size(); ++point) {
      const std::optional<int> winner = headings.winner(point);
      ++(winner ? settled : doubted);
      const auto score = [&](std::size_t k) { return classes[k].exact()->score(data.x(point)); };
      for (int k = 0; winner && k < std::ssize(classes); ++k)
        REQUIRE((k == *winner || score(k) < score(*winner)));
    }
  }
  CHECK(settled > 2'000);
  CHECK(doubted > 2'000);
}

TEST_CASE("an RBF kernel's sums in floats are within their bounds, which are small") {
  for (int seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<double> x(std::size_t{100} * (1 + seed % 7));
    for (double& value : x) value = 1000 * (seed % 2) + random.between(-1, 1);
    const Dataset data(x, x.size() / 100, std::vector(100, 1.0));
    const Options options{
        .form = FormKind::Dual, .eta = 0.3, .kernel = Kernel::rbf(0.1 + seed % 10)};
    RbfScores scores(data, options);
    Dual<Decimal> dual = dualAtStart<Decimal>(options);
    for (int update = 0; update < 60; ++update) {
      const auto j = static_cast<Index>(random.below(data.size()));
      const int times = static_cast<int>(random.below(5)) - 2;
      scores.add(j, times);
      dual.update(j, 1, Decimal(times));
      const auto expansion = expansionOf(data, options, dual);
      for (Index i = update % 10; i < data.size(); i += 10) {
        const double sum = expansion->net(data.x(i));
        REQUIRE(std::abs(scores.sum(i) - sum) <= scores.bound(i));
        REQUIRE(scores.bound(i) < 1e-3);
        if (i % 7 == 0) scores.settle(i, sum);
      }
    }
  }
}

TEST_CASE("very small features leave the estimate as sharp as any, whenever b is back at 0") {
  const Dataset data({1e-12, 3e-12}, 1, std::array{1.0, -1.0});
  Estimate estimate(data, {.eta = 0.1}, {{0}, 0});
  for (const Index point : {0, 0, 0, 1, 1, 1}) estimate.update(data, point, data.y(point));
  CHECK(estimate.b() == 0);
  CHECK(estimate.bound() < 1e-13 * std::abs(estimate.score(data, 0)));
}
