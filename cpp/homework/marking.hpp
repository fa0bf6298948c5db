#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "homework/checker.hpp"

namespace perceptron::homework {

/// What an instructor can ask for.
enum class Part : std::uint8_t { Gram, Table, Alpha, Weights, Updates };

constexpr auto namesOf(Part /*unused*/) {
  return std::array{"gram", "table", "alpha", "weights", "updates"};
}

/// Why an answer gets no mark. web/strings/marking.ts says each in full.
enum class Withheld : std::uint8_t {
  Unclear,
  Missing,
  Untraced,
  JoinedTables,
  CutOff,
  Chance,
  FitsNoProblem,
};

constexpr auto namesOf(Withheld /*unused*/) {
  return std::array{"unclear", "missing", "untraced",     "joinedTables",
                    "cutOff",  "chance",  "fitsNoProblem"};
}

/// What is known of an answer, apart from its numbers.
struct Circumstances {
  std::vector<Part> asked;
  /// The parts that were asked for in a column of their own, where the row has nothing.
  std::vector<Part> leftEmpty = {};
  /// The number of updates stands alone in its column, and not in a sentence.
  bool statesCount = false;
  bool mayBeCutOff = false;
  /// Several columns have several lines each, as the answers to different questions would.
  bool joinsTables = false;
  /// The points were picked by an id, which may be the wrong one.
  bool isOwnProblem = false;
};

struct Mark {
  Explanation explanation;
  std::optional<Withheld> withheld;
  /// Asked for, and not found.
  std::vector<Part> missing;
  /// On a problem of the student's own: the numbers show that it is the one that they worked on.
  bool fits = false;
};

/// Check's verdict on what was asked for, and whether it is certain enough to be a mark.
Task markAnswer(Dataset data, std::vector<Reading> readings, Options options, Circumstances known,
                Mark& mark);

}  // namespace perceptron::homework
