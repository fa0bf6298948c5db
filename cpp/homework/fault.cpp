#include "homework/fault.hpp"

#include <type_traits>

#include "homework/faults/assigns_step.hpp"
#include "homework/faults/batch_update.hpp"
#include "homework/faults/bias_in_each_term.hpp"
#include "homework/faults/bias_not_updated.hpp"
#include "homework/faults/bias_per_feature.hpp"
#include "homework/faults/bias_without_eta.hpp"
#include "homework/faults/constant_prediction.hpp"
#include "homework/faults/integer_gram.hpp"
#include "homework/faults/integer_weights.hpp"
#include "homework/faults/last_weight_only.hpp"
#include "homework/faults/rounding.hpp"
#include "homework/faults/sparse_intercept.hpp"
#include "homework/faults/stops_on_same_weights.hpp"
#include "homework/faults/strict_test.hpp"
#include "homework/faults/w_not_reset.hpp"
#include "homework/faults/wrong_index.hpp"
#include "homework/faults/wrong_sign.hpp"
#include "homework/faults/zero_one_labels.hpp"

namespace perceptron::homework {
namespace {

template <class Piece>
constexpr FaultPiece piece() {
  FaultPiece erased{Piece::name, Piece::scalesWithEta, Piece::isOfDualForm,
                    Piece::cost, Piece::prepare,       Piece::matters};
  if constexpr (std::is_base_of_v<Printout, Piece>) {
    erased.printout = [](const Program& program, Printing printing) -> std::unique_ptr<Printout> {
      return std::make_unique<Piece>(program, printing);
    };
  } else {
    erased.program = [](const Dataset& data, const Options& options,
                        Forks& forks) -> std::unique_ptr<Program> {
      if constexpr (std::is_constructible_v<Piece, Dataset, Options, Forks&>) {
        return std::make_unique<Piece>(data, options, forks);
      } else {
        return std::make_unique<Piece>(data, options);
      }
    };
  }
  return erased;
}

constexpr std::array pieces{
    piece<Rounding>(),
    piece<AnyRounding>(),
    piece<StopsOnSameWeights<true>>(),
    piece<StopsOnSameWeights<false>>(),
    piece<BiasNotUpdated>(),
    piece<BatchUpdate>(),
    piece<StrictTest>(),
    piece<ZeroOneLabels>(),
    piece<BiasWithoutEta>(),
    piece<BiasPerFeature>(),
    piece<WrongSign<-1, -1>>(),
    piece<WrongSign<-1, 1>>(),
    piece<WrongSign<1, -1>>(),
    piece<IntegerWeights<false>>(),
    piece<IntegerWeights<true>>(),
    piece<ConstantPrediction>(),
    piece<AssignsStep<true>>(),
    piece<AssignsStep<false>>(),
    piece<LastWeightOnly>(),
    piece<BiasInEachTerm>(),
    piece<SparseIntercept>(),
    piece<IntegerGram>(),
    piece<WrongIndex>(),
    piece<WNotReset>(),
};

}  // namespace

std::span<const FaultPiece> knownFaults() {
  return pieces;
}

}  // namespace perceptron::homework
