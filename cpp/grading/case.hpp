#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "data/dataset.hpp"
#include "numeric/random.hpp"
#include "perceptron/options.hpp"

namespace perceptron::grading {

/// What a case asks of a program. A mark is given for each group.
enum class Group : std::uint8_t { Bias, Weights, Negative, Fractions, Numbers, Sizes };

constexpr auto namesOf(Group /*unused*/) {
  return std::array{"bias", "weights", "negative", "fractions", "numbers", "sizes"};
}

enum class Purpose : std::uint8_t {
  /// From zero it takes one update or two, whatever the order and η, and so shows the bare step.
  Probe,
  /// From zero it is learnt within a few updates in any order.
  Lesson,
  /// A pass over it leaves w as it was. It is longer, so it is only compared with known runs.
  Trap,
};

constexpr auto namesOf(Purpose /*unused*/) {
  return std::array{"probe", "lesson", "trap"};
}

struct Case {
  Group group;
  Purpose purpose;
  Dataset data;
};

/// The cases that every checker has, in the order in which they are run. The first has four points,
/// so that α cannot be taken for w, with or without b.
std::vector<Case> drawStandardCases(Random& random, const Options& course);

/// Up to four points, which may not be separable.
Case drawLesson(Random& random);
/// Three points whose steps may cancel.
Case drawTrap(Random& random);

}  // namespace perceptron::grading
