#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "homework/hypothesis.hpp"
#include "homework/question.hpp"

namespace perceptron::homework {

/// A hypothesis departs from the screen in each of these at most once.
enum class Aspect : std::uint8_t {
  Order,
  Test,
  Bias,
  InitialWeights,
  Labels,
  Data,
  Limits,
  Keeping,
  LateW,
  Threshold,
  Arithmetic,
  Program,
  Printout,
};

/// One way in which a student's run may differ from the one on screen.
struct Departure {
  Aspect aspect;
  Cost cost;
  std::function<void(Hypothesis&)> apply;
  /// There are too many like it to try each together with others.
  bool standsAlone = false;
  bool accuses = false;
  bool startsFromLog = false;
};

/// What it costs to take the initial weights from the log.
inline constexpr Cost fromTheLog = large + 3;

/// The conventions and the faults that this reading could show.
std::vector<Departure> departuresFor(const Question& question, const Reading& reading,
                                     const Evidence& evidence);

}  // namespace perceptron::homework
