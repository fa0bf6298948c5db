// Exercises and practice, as web/engine/practice.ts calls them.

#include "homework/practice.hpp"

#include "bindings/values.hpp"
#include "experiments/generators.hpp"

namespace perceptron::bindings {
namespace {

Points exerciseFor(double seed, const Options& options) {
  return {generateExercise(static_cast<std::uint64_t>(seed), options)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(practice) {
  using namespace emscripten;
  function("exercise", &exerciseFor);

  declareNames<Slip>();
  register_optional<Slip>();
  value_object<Parameters>("Parameters")
      .field("vector", &Parameters::vector)
      .field("b", &Parameters::b);
  value_object<Attempt>("Attempt").field("point", &Attempt::point).field("after", &Attempt::after);
  value_object<Judgement>("Judgement")
      .field("slip", &Judgement::slip)
      .field("entry", &Judgement::entry)
      .field("inTurn", &Judgement::inTurn);
  value_object<NextUpdate>("NextUpdate")
      .field("points", &NextUpdate::points)
      .field("step", &NextUpdate::step);
  function("judgeAttempt", &judgeAttempt);
  function("nextUpdate", &nextUpdate);
  function("firstWrongInGram", &firstWrongInGram);
}

}  // namespace perceptron::bindings
