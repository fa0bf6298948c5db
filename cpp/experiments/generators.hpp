#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "algorithm/options.hpp"
#include "data/dataset.hpp"
#include "perceptron/hyperplane.hpp"

namespace perceptron {

enum class Shape : std::uint8_t { Blobs, Moons, Circles, Semicircles, Line, Exercise };
constexpr auto namesOf(Shape /*unused*/) {
  return std::array{"blobs", "moons", "circles", "semicircles", "line", "exercise"};
}

/// Seeded data. A recipe gives the same points on every platform and in every release.
struct Recipe {
  Shape shape = Shape::Blobs;
  std::uint64_t seed = 1;
  std::size_t count = 60;
  /// Only blobs and the line have other than 2.
  std::size_t dimensions = 2;
  /// The empty space between the classes. Each shape has its own default.
  std::optional<double> gap = {};
  /// The fraction of labels that are flipped.
  double noise = 0;
};

Dataset generate(const Recipe& recipe);

/// The seed's exercise for these options. A recipe gives the one for the default options.
Dataset generateExercise(std::uint64_t seed, const Options& options);

/// Other points from the same distribution, under the same hidden line.
Dataset generateTest(const Recipe& recipe, std::size_t count);

/// The plane that labels the points before any noise, with a unit normal, if there is one.
std::optional<Hyperplane> targetOf(const Recipe& recipe);

struct Split {
  Dataset training;
  Dataset test;
};

/// Sets aside a seeded fraction of the points. Both parts keep the original order.
Split split(const Dataset& data, double testFraction, std::uint64_t seed);

}  // namespace perceptron
