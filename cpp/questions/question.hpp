#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "algorithm/options.hpp"
#include "data/dataset.hpp"

/// Homework questions. Each kind is one file, which draws a problem, works out its key and judges
/// an answer. Links and handed-in lines hold only seeds, so no draw may ever change.
namespace perceptron::questions {

enum class Kind : std::uint8_t { Trace, Separable, Bound, Classify, Gram };
constexpr auto namesOf(Kind /*unused*/) {
  return std::array{"trace", "separable", "bound", "classify", "gram"};
}

/// How a course lays a run out, where that changes what a student writes.
struct TableStyle {
  /// A line for each test of a point, and not only for each update.
  bool listsVisits = false;
  /// The net input leaves b out, since it is compared with a threshold.
  bool hasThreshold = false;
};

/// All that decides a student's problem.
struct Setting {
  /// The whole class's points. Without them, each student's are drawn from the seed.
  std::optional<Dataset> points = {};
  std::uint64_t seed = 0;
  Options options = {};
  TableStyle style = {};
};

/// The boxes of an answer, in an order that each question defines. Those past the end are blank.
using Cells = std::vector<double>;
inline constexpr double blank = std::numeric_limits<double>::quiet_NaN();

/// Why a step was lost. The first nine are Practice's slips. web/strings/lapses.ts has the words.
enum class Cause : std::uint8_t {
  NotMistake,
  OutOfTurn,
  Unchanged,
  Sign,
  NoEta,
  HalfStep,
  StepOnly,
  OtherAlpha,
  Entry,
  Bias,
  Several,
  Tie,
  MissedMistake,
  Net,
  Output,
  StoppedEarly,
  Blank,
  Verdict,
  NoEvidence,
  LineFails,
  PointsSeparable,
  TooManyPoints,
  RadiusWithoutBias,
  Radius,
  NotSquared,
  Bound,
  Class,
  SignedDistance,
  NotDivided,
  Distance,
  GramEntry,
  WFromAlpha,
  BFromAlpha,
};
constexpr auto namesOf(Cause /*unused*/) {
  return std::array{"not-mistake",
                    "out-of-turn",
                    "unchanged",
                    "sign",
                    "no-eta",
                    "half-step",
                    "step-only",
                    "other-alpha",
                    "entry",
                    "bias",
                    "several",
                    "tie",
                    "missed-mistake",
                    "net",
                    "output",
                    "stopped-early",
                    "blank",
                    "verdict",
                    "no-evidence",
                    "line-fails",
                    "points-separable",
                    "too-many-points",
                    "radius-without-bias",
                    "radius",
                    "not-squared",
                    "bound",
                    "class",
                    "signed-distance",
                    "not-divided",
                    "distance",
                    "gram-entry",
                    "w-from-alpha",
                    "b-from-alpha"};
}

struct Lapse {
  /// Where it shows.
  std::size_t cell;
  Cause cause;
  /// In a table of a run, counted from 1. Otherwise 0.
  std::size_t line = 0;

  bool operator==(const Lapse&) const = default;
};

struct Marks {
  /// Counts a step, and says why if it was lost.
  void count(std::size_t cell, std::optional<Cause> cause, std::size_t worth = 1) {
    steps += worth;
    if (cause)
      lapses.push_back({cell, *cause});
    else
      earned += worth;
  }

  std::size_t earned = 0;
  std::size_t steps = 0;
  std::vector<Lapse> lapses = {};
  /// The hyperplanes that the answer holds, in its order, for drawing.
  std::vector<Hyperplane> planes = {};
};

/// One student's problem of one kind.
class Question {
 public:
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;
  virtual ~Question() = default;

  const Dataset& points() const { return points_; }
  /// The numbers that the student is told, besides the points.
  virtual std::vector<double> given() const { return {}; }
  /// One right answer.
  virtual Cells key() const = 0;
  virtual Marks judge(const Cells& answer) const = 0;

 protected:
  explicit Question(Dataset points) : points_(std::move(points)) {}

 private:
  Dataset points_;
};

/// Throws an Error if the question cannot be asked of these points or under these options.
std::unique_ptr<Question> pose(Kind kind, const Setting& setting);

}  // namespace perceptron::questions
