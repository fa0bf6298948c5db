// The quick tests of a sign, each on points at the edge of what it can resolve.

#include <algorithm>
#include <array>
#include <cmath>

#include <catch2/catch_test_macros.hpp>

#include "analysis/kernels.hpp"
#include "classify/exact_hyperplane.hpp"
#include "forms/sieve.hpp"
#include "forms/watch_list.hpp"
#include "numeric/random.hpp"
#include "train/order.hpp"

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
  const ExactHyperplane exact(ExactWeights::of(weights));
  list.follow(Estimate(data, {}, weights));
  for (Index point = 0; point < data.size(); ++point) {
    const auto [position, certain] = list.nextSuspect(point, data.size());
    const bool suspect = position == point;
    const int side = data.y(point) * exact.sign(data.x(point));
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
    const Order order({}, data.size());
    WatchList list(data, order.tour());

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

TEST_CASE("the sieve updates on mistakes alone, and passes over none") {
  std::size_t settled = 0;
  std::size_t updates = 0;
  for (int seed = 0; seed < 160; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Hyperplane start = somePlane(random, 1 + seed % Sieve::mostDimensions);
    const int bits = 12 + static_cast<int>(random.below(14));
    const Dataset hugging = huggingPoints(random, start, bits);
    std::vector<double> labels = hugging.labels();
    for (double& label : labels) label = random.below(4) == 0 ? -label : label;
    const Dataset data({hugging.values().begin(), hugging.values().end()}, start.w.size(), labels);
    // Steps so small that floats lose part of each, or all of it.
    const Options options{.eta = std::ldexp(1, -3 - bits), .bias = seed % 5 > 0};
    const Order order({}, data.size());
    const Sieve sieve(data, order.tour());

    for (Index from = 0; from < data.size(); ++from) {
      std::vector<Index> picks(random.below(Sieve::mostUpdates + 8));
      const Stretch stretch = sieve.scan(Estimate(data, options, start), from, data.size(), picks);
      ExactWeights weights = ExactWeights::of(start);
      ExactHyperplane exact(weights);
      std::vector<Index> mistakes;
      for (Index point = from; point < stretch.end; ++point) {
        if (exact.sign(data.x(point)) == data.y(point)) continue;
        mistakes.push_back(point);
        weights.update(data, options, std::array{Term{point, 1}});
        exact = ExactHyperplane(weights);
      }
      picks.resize(stretch.updates);
      REQUIRE(picks == mistakes);
      REQUIRE(stretch.cleanFrom == (picks.empty() ? from : picks.back() + 1));
      settled += stretch.end - from;
      updates += stretch.updates;
    }
  }
  CHECK(settled > 20'000);
  CHECK(updates > 5'000);
}

TEST_CASE("a cone's list holds every point that its edge misclassifies, and few others") {
  std::size_t listed = 0;
  for (int seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Hyperplane plane = somePlane(random, 1 + seed % Sieve::mostDimensions);
    const Dataset data = huggingPoints(random, plane, 3);
    const Order order({}, data.size());
    const auto signedPoint = [&](Index point) {
      std::vector<double> z{1};
      for (std::size_t j = 0; j < plane.w.size(); ++j)
        z.push_back(data.x(point)[j] / data.reach()[j]);
      kernels::scale(z, data.y(point));
      return z;
    };
    std::vector<double> axis{plane.b};
    for (std::size_t j = 0; j < plane.w.size(); ++j) axis.push_back(plane.w[j] * data.reach()[j]);
    kernels::normalize(axis);

    // The cone just reaches the plane on which one point scores 0.
    std::vector<double> grazed = signedPoint(2 * random.below(100));
    kernels::normalize(grazed);
    const double sine = std::min(kernels::dot(axis, grazed), 0.25);
    const std::vector<Index> list = Sieve(data, order.tour()).doubtfulIn({axis, sine});
    REQUIRE(list.size() >= Sieve::blockSize);
    REQUIRE(list.back() < data.size());
    for (Index point = 0; point < data.size(); ++point) {
      std::vector<double> z = signedPoint(point);
      kernels::normalize(z);
      if (kernels::dot(axis, z) <= sine) REQUIRE(std::ranges::binary_search(list, point));
    }
    listed += list.size();
  }
  CHECK(listed < 200 * 200 / 2);
}
