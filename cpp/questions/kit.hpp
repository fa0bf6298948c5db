#pragma once

#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>

#include "numeric/random.hpp"
#include "questions/question.hpp"
#include "separability/verdict.hpp"

/// What the kinds of question share.
namespace perceptron::questions {

std::unique_ptr<Question> traceQuestion(const Setting& setting);
std::unique_ptr<Question> separableQuestion(const Setting& setting);
std::unique_ptr<Question> boundQuestion(const Setting& setting);
std::unique_ptr<Question> classifyQuestion(const Setting& setting);
std::unique_ptr<Question> gramQuestion(const Setting& setting);

/// A stream of its own for each kind. A class that shares its points shares the other numbers too.
Random randomFor(Kind kind, const Setting& setting);

/// Distinct points with whole coordinates from −3 to 3, but for the origin, and half of each class.
Dataset pointsOnGrid(Index count, Random& random);

/// Only a trace goes by all the options. The rest keep the tie rule, and whether there is a bias.
Options plainOptions(const Setting& setting);

Verdict separabilityOf(const Dataset& points, const Options& options);

inline bool isBlank(double cell) {
  return std::isnan(cell);
}

inline double cellAt(const Cells& cells, std::size_t at) {
  return at < cells.size() ? cells[at] : blank;
}

/// Whether a number with endless digits is right to three significant figures, cut or rounded.
bool agreesRoughly(double given, double right);

/// Nothing if the cell is right, and otherwise that it is blank or has this cause.
inline std::optional<Cause> unless(bool isRight, double cell, Cause cause) {
  if (isBlank(cell)) return Cause::Blank;
  return isRight ? std::nullopt : std::optional(cause);
}

}  // namespace perceptron::questions
