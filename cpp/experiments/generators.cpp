#include "experiments/generators.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "experiments/exercise.hpp"
#include "numeric/random.hpp"
#include "perceptron/hyperplane.hpp"

namespace perceptron {
namespace {

using Point = std::vector<double>;

/// Far from the streams of a run's random picks, which may share the seed.
enum class Stream : std::uint64_t { Target = 1ULL << 62, Training, Test, Split };

Random randomFor(std::uint64_t seed, Stream stream) {
  return Random(seed, static_cast<std::uint64_t>(stream));
}

// Nothing here calls sin, log or exp, whose last bits differ between platforms.

/// Close to normal, with variance 1.
double bell(Random& random) {
  double sum = 0;
  for (int i = 0; i < 3; ++i) sum += random.between(-1, 1);
  return sum;
}

Point normalized(Point vector) {
  const double length = std::sqrt(dot(vector, vector));
  for (double& value : vector) value /= length;
  return vector;
}

Point uniform(Random& random, std::size_t dimensions, double reach) {
  Point point(dimensions);
  for (double& value : point) value = random.between(-reach, reach);
  return point;
}

/// Uniform in the ring between two radii.
Point inRing(Random& random, double inner, double outer) {
  for (;;) {
    Point point = uniform(random, 2, outer);
    const double square = dot(point, point);
    if (square >= inner * inner && square <= outer * outer) return point;
  }
}

/// Few decimals keep the arithmetic readable. Adding 0 turns −0 into 0.
Point rounded(Point point, double scale) {
  for (double& value : point) value = std::rint(value * scale) / scale + 0.0;
  return point;
}

/// With a unit normal, so that a score is a distance.
Hyperplane hiddenPlane(const Recipe& recipe) {
  Random random = randomFor(recipe.seed, Stream::Target);
  const bool throughTwoPoints = recipe.shape == Shape::Line && recipe.dimensions == 2;
  const Point anchor = uniform(random, recipe.dimensions, throughTwoPoints ? 1 : 0.5);
  Point normal(recipe.dimensions);
  if (throughTwoPoints) {  // As in Learning From Data.
    const Point other = uniform(random, 2, 1);
    normal = {other[1] - anchor[1], anchor[0] - other[0]};
  } else {
    for (double& value : normal) value = bell(random);
  }
  normal = normalized(normal);
  return {normal, -dot(normal, anchor)};
}

struct Labelled {
  Point x;
  double y;
};

Labelled blob(Random& random, const Hyperplane& plane, double gap, double y) {
  for (;;) {
    Point x(plane.w.size());
    for (double& value : x) value = bell(random);
    addScaled(x, y * (gap / 2 + 1.5) - plane.b, plane.w);
    x = rounded(std::move(x), 100);
    if (y * plane.score(x) > gap / 2) return {std::move(x), y};
  }
}

Labelled besideLine(Random& random, const Hyperplane& plane, double gap) {
  for (;;) {
    const Point x = rounded(uniform(random, plane.w.size(), 1), 1000);
    const double distance = plane.score(x);
    if (std::abs(distance) > gap / 2) return {x, distance > 0 ? 1.0 : -1.0};
  }
}

/// Two half rings, the second turned over and moved along to interlock with the first.
Labelled halfRing(Random& random, double inner, double outer, double drop, double y) {
  Point x = inRing(random, inner, outer);
  x[1] = std::abs(x[1]);
  if (y < 0) x = {x[0] + (inner + outer) / 2, -x[1] - drop};
  return {rounded(x, 100), y};
}

Labelled draw(const Recipe& recipe, const Hyperplane& plane, Random& random, double y) {
  switch (recipe.shape) {
    case Shape::Moons:
      return halfRing(random, 0.85, 1.15, recipe.gap.value_or(0) - 0.5, y);
    case Shape::Semicircles:  // Radius 10 and thickness 5, as in Learning From Data.
      return halfRing(random, 10, 15, recipe.gap.value_or(5), y);
    case Shape::Circles: {
      const double inner = 1 + recipe.gap.value_or(0.5);
      return {rounded(y > 0 ? inRing(random, 0, 1) : inRing(random, inner, inner + 0.5), 100), y};
    }
    case Shape::Line:
      return besideLine(random, plane, recipe.gap.value_or(0));
    default:
      return blob(random, plane, recipe.gap.value_or(0.5), y);
  }
}

Dataset sample(const Recipe& recipe, std::size_t count, Stream stream) {
  Dataset::checkShape(count, recipe.dimensions);
  // Semicircles can be pushed into each other.
  checkRange("gap", recipe.gap.value_or(0), recipe.shape == Shape::Semicircles ? -10 : 0,
             recipe.shape == Shape::Line ? 1 : 10);
  checkRange("noise", recipe.noise, 0, 1);
  if (recipe.shape != Shape::Blobs && recipe.shape != Shape::Line) {
    checkRange("dimensions", static_cast<double>(recipe.dimensions), 2, 2);
  }

  const Hyperplane plane = hiddenPlane(recipe);
  Random random = randomFor(recipe.seed, stream);
  std::vector<double> x;
  std::vector<double> y;
  x.reserve(count * recipe.dimensions);
  for (std::size_t i = 0; i < count; ++i) {
    const Labelled point = draw(recipe, plane, random, i % 2 == 0 ? 1 : -1);
    x.insert(x.end(), point.x.begin(), point.x.end());
    y.push_back(point.y);
  }

  std::vector<Index> flipped = random.permutation(count);
  flipped.resize(std::lround(recipe.noise * static_cast<double>(count)));
  for (const Index point : flipped) y[point] = -y[point];
  return {x, recipe.dimensions, y};
}

}  // namespace

Dataset generate(const Recipe& recipe) {
  if (recipe.shape == Shape::Exercise) return generateExercise(recipe.seed, {});
  return sample(recipe, recipe.count, Stream::Training);
}

Dataset generateExercise(std::uint64_t seed, const Options& options) {
  return exercise(randomFor(seed, Stream::Training), options);
}

Dataset generateTest(const Recipe& recipe, std::size_t count) {
  if (recipe.shape == Shape::Exercise) throw Error("exercise-has-no-test");
  return sample(recipe, count, Stream::Test);
}

std::optional<Hyperplane> targetOf(const Recipe& recipe) {
  if (recipe.shape != Shape::Line && recipe.shape != Shape::Blobs) return std::nullopt;
  Dataset::checkShape(1, recipe.dimensions);
  return hiddenPlane(recipe);
}

Split split(const Dataset& data, double testFraction, std::uint64_t seed) {
  checkRange("fraction", testFraction, 0, 1);
  if (data.size() < 2) throw Error("too-few-to-split");
  const std::vector<Index> ranks = randomFor(seed, Stream::Split).permutation(data.size());
  const auto tests = std::clamp<Index>(std::lround(testFraction * data.size()), 1, data.size() - 1);

  std::vector<Index> training;
  std::vector<Index> test;
  for (Index point = 0; point < data.size(); ++point) {
    (ranks[point] < tests ? test : training).push_back(point);
  }
  return {data.subset(training), data.subset(test)};
}

}  // namespace perceptron
