#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <tuple>
#include <vector>

#include "perceptron/options.hpp"

namespace perceptron {

/// The perceptron's descent, on another loss.
enum class Relative : std::uint8_t { Adaline, Logistic, Hinge, PassiveAggressive };
constexpr auto namesOf(Relative /*unused*/) {
  return std::array{"adaline", "logistic", "hinge", "passive-aggressive"};
}

/// The rate of batch t, counted from 1: η, η/√t or η/t.
enum class Schedule : std::uint8_t { Constant, Sqrt, Inverse };
constexpr auto namesOf(Schedule /*unused*/) {
  return std::array{"constant", "sqrt", "inverse"};
}

/// How many points make one update.
struct BatchSize {
  BatchSize(std::size_t count = 1) : points(count) {}
  static BatchSize all() { return std::numeric_limits<std::size_t>::max(); }

  std::size_t points;

  bool operator==(const BatchSize&) const = default;
};

/// Everything that decides a descent, apart from the data. docs/relatives.md describes each option.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that readers expect.
struct DescentOptions {
  Relative learner = Relative::Adaline;
  std::optional<double> eta = {};
  Schedule schedule = Schedule::Constant;
  double lambda = 0;
  BatchSize batchSize = {};
  Visiting order = {};
  std::uint64_t seed = 1;
  std::optional<double> margin = {};
  Bias bias = Bias::Learnt;
  std::optional<std::vector<double>> w0 = {};
  double b0 = 0;
  std::vector<std::vector<std::uint32_t>> lift = {};
  bool standardize = false;
  std::uint64_t maxPasses = 50;

  double rate() const { return eta.value_or(learner == Relative::PassiveAggressive ? 1 : 0.01); }
  /// The y·score up to which a point calls for an update. A smooth loss has none.
  std::optional<double> hinge() const {
    if (learner == Relative::Adaline || learner == Relative::Logistic) return std::nullopt;
    return margin.value_or(1);
  }
};

/// As `optionTable` is for the perceptron.
inline constexpr std::tuple descentTable{
    Option{"learner", &DescentOptions::learner, Applies::ToTwoClasses},
    Option{"eta", &DescentOptions::eta},
    Option{"schedule", &DescentOptions::schedule, Applies::ToTwoClasses},
    Option{"lambda", &DescentOptions::lambda, Applies::ToTwoClasses},
    Option{"batchSize", &DescentOptions::batchSize, Applies::ToTwoClasses},
    Option{"order", &DescentOptions::order},
    Option{"seed", &DescentOptions::seed},
    Option{"margin", &DescentOptions::margin},
    Option{"bias", &DescentOptions::bias},
    Option{"w0", &DescentOptions::w0},
    Option{"b0", &DescentOptions::b0},
    Option{"lift", &DescentOptions::lift},
    Option{"standardize", &DescentOptions::standardize},
    Option{"maxPasses", &DescentOptions::maxPasses},
};

}  // namespace perceptron
