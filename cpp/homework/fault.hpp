#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "homework/answer.hpp"
#include "homework/forks.hpp"
#include "homework/printout.hpp"
#include "homework/program.hpp"

namespace perceptron::homework {

enum class Fault : std::uint8_t {
  Rounding,
  ZeroOneLabels,
  StrictTest,
  WrongSign,
  BiasNotUpdated,
  BiasPerFeature,
  BiasWithoutEta,
  SparseIntercept,
  IntegerWeights,
  ConstantPrediction,
  BatchUpdate,
  StopsOnSameWeights,
  IntegerGram,
  WrongIndex,
  WNotReset,
  AssignsStep,
  LastWeightOnly,
  BiasInEachTerm,
};

constexpr auto namesOf(Fault /*unused*/) {
  return std::array{
      "rounding",         "zero-one-labels",     "strict-test",      "wrong-sign",
      "bias-not-updated", "bias-per-feature",    "bias-without-eta", "sparse-intercept",
      "integer-weights",  "constant-prediction", "batch-update",     "stops-on-same-weights",
      "integer-gram",     "wrong-index",         "w-not-reset",      "assigns-step",
      "last-weight-only", "bias-in-each-term"};
}

/// How far-fetched an explanation is. Costs add up, and the cheapest explanation comes first.
using Cost = int;
inline constexpr Cost slight = 5;
inline constexpr Cost small = 10;
inline constexpr Cost large = 20;
/// Added to the rank of whatever calls a program wrong, so that every correct run comes before it.
inline constexpr Cost accusation = 1000;

/// What a fault says of itself, unless it says otherwise.
struct FaultTraits {
  /// Whether η only scales its run from zero, so that η can be read off the answer.
  static constexpr bool scalesWithEta = true;
  static constexpr bool isOfDualForm = false;
  static Cost cost(const Evidence& /*evidence*/) { return large; }
  /// Changes the options to those that a program with this fault has.
  static void prepare(Options& /*options*/) {}
  /// Whether it would be a fault at all under these options.
  static bool matters(const Dataset& /*data*/, const Options& /*options*/,
                      const Evidence& /*evidence*/) {
    return true;
  }
};

/// A fault of the dual form, which starts from α = 0.
struct DualFaultTraits : FaultTraits {
  static constexpr bool isOfDualForm = true;
  static void prepare(Options& options) { options.form = FormKind::Dual; }
};

/// One of the classes in faults/, with its type forgotten. It is a Program or a Printout.
struct FaultPiece {
  Fault name;
  bool scalesWithEta;
  bool isOfDualForm;
  decltype(&FaultTraits::cost) cost;
  decltype(&FaultTraits::prepare) prepare;
  decltype(&FaultTraits::matters) matters;
  std::unique_ptr<Program> (*program)(const Dataset&, const Options&, Forks&) = nullptr;
  std::unique_ptr<Printout> (*printout)(const Program&, Printing) = nullptr;
};

/// Among faults of one cost, the earlier is the likelier.
std::span<const FaultPiece> knownFaults();

}  // namespace perceptron::homework
