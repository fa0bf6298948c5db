#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "data/dataset.hpp"

namespace perceptron::homework {

/// One number that a student gave.
struct Claim {
  double value = 0;
  /// How far the true value may be from it: half a unit of its last decimal, or 0.
  double slack = 0;

  bool operator==(const Claim&) const = default;
  /// Takes the power of ten of its last decimal. Without decimals, a number is exact.
  void endAt(std::optional<double> place) { slack = place ? std::pow(10, *place) / 2 : 0; }
};

using Claims = std::vector<Claim>;

std::vector<double> numbersIn(const Claims& claims);

/// Weights as they were printed. Any part may be missing.
struct PrintedWeights {
  Claims w;
  std::optional<Claim> b;
  Claims alpha;

  bool operator==(const PrintedWeights&) const = default;
  bool empty() const { return !hasVector() && !b; }
  bool hasVector() const { return !w.empty() || !alpha.empty(); }

  void forEach(const auto& use) const {
    for (const Claim& claim : w) use(claim);
    if (b) use(*b);
    for (const Claim& claim : alpha) use(claim);
  }
};

/// One row of a log: after an update, a visit or a pass.
struct Row {
  PrintedWeights weights;
  std::optional<Index> point;
  /// The number printed with it, where the rows are not numbered one by one.
  std::optional<double> count;
  /// Whether rows were left out before it.
  bool skips = false;
  /// The pass that it is in, from 0 or from 1.
  std::optional<double> pass = {};

  bool operator==(const Row&) const = default;
};

/// What is said of a run as a whole.
struct Result {
  PrintedWeights weights;
  std::optional<double> updates = {};
  /// Updates, visits or passes.
  std::optional<double> iterations = {};
  std::optional<double> passes = {};
  /// Numbered from 0 or from 1.
  std::optional<double> lastPoint = {};
  /// The program says that it has converged.
  bool converged = false;

  bool operator==(const Result&) const = default;
  bool empty() const { return weights.empty() && !updates && !iterations && !passes; }
};

/// One way to read what a student gave.
struct Reading {
  std::vector<Row> rows = {};
  Result result = {};
  /// Row-major.
  Claims gram = {};
  /// Whether numbers that could be weights have no place in it.
  bool leavesUnread = false;
  /// Whether no name says what some of its numbers are, so that only a run can bear it out.
  bool isGuessed = false;

  bool operator==(const Reading&) const = default;
  bool empty() const { return rows.empty() && result.empty() && gram.empty(); }
};

/// The same log as a run of its own, which starts from the first row. Whatever counts from an
/// earlier start is left out.
Reading fromFirstRow(Reading reading);

/// The digits of a number, as a whole one: 25 for 0.025 and for −2500. `digitsOf` alone would keep
/// the zeros of a whole number, and an η of 100 brings no more digits than one of 0.01.
double significantDigits(double value);

/// How much a reading says, and so how likely a run is to match it by chance.
struct Evidence {
  explicit Evidence(const Reading& reading);

  /// Whether it has too many digits to turn up in the middle of some run by chance.
  bool isDistinctive() const { return digits >= 4; }
  /// One or two things were checked: a count, or a short w and its b.
  bool isWeak() const { return items <= 2 && !isDistinctive(); }

  std::size_t numbers = 0;
  /// Vectors count as one.
  std::size_t items = 0;
  double digits = 0;
  /// How many rows at the end only repeat the weights of the row before.
  std::size_t lastRepeats = 0;
  /// The magnitude of the largest weight.
  double largest = 0;
  bool hasWeights = false;
  bool hasW = false;
  bool hasB = false;
  /// It has α or a Gram matrix.
  bool isOfDualForm = false;
  bool claimsConvergence = false;
  bool hasFractions = false;
  /// Some b other than 0 is given to two decimals or more.
  bool hasFineB = false;
  /// Some weight has the long tail of digits that doubles leave.
  bool showsRounding = false;
};

}  // namespace perceptron::homework
