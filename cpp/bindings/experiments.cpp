// Generated data and repeated runs, as web/engine/experiments.ts calls them.

#include <memory>

#include "bindings/declaring.hpp"
#include "experiments/trials.hpp"

namespace perceptron::bindings {
namespace {

struct Parts {
  val training;
  val test;
};

struct Outcomes {
  std::vector<Trials::Result> runs;
  std::vector<Trials::Errors> curve;
};

Points generatedTest(const Recipe& recipe, std::size_t count) {
  return {generateTest(recipe, count)};
}

Points exerciseFor(double seed, const Options& options) {
  return {generateExercise(static_cast<std::uint64_t>(seed), options)};
}

Parts parts(const Dataset& data, double fraction, double seed) {
  const auto [training, test] = split(data, fraction, static_cast<std::uint64_t>(seed));
  return {val(Points{training}), val(Points{test})};
}

std::unique_ptr<Trials> onData(const Dataset& training, const std::optional<Dataset>& test,
                               const Options& options, const Trials::Plan& plan) {
  return std::make_unique<Trials>(Trials::Fixed{training, test}, options, plan);
}

std::unique_ptr<Trials> onRecipe(const Recipe& recipe, std::size_t testCount,
                                 const Options& options, const Trials::Plan& plan) {
  return std::make_unique<Trials>(Trials::Fresh{recipe, testCount}, options, plan);
}

}  // namespace

EMSCRIPTEN_BINDINGS(experiments) {
  using namespace emscripten;
  declare<Shape>();
  declare<Recipe>("Recipe");
  declare<Parts>("Parts");
  function("defaultRecipe", +[] { return Recipe(); });
  function("generate", +[](const Recipe& recipe) { return Points{generate(recipe)}; });
  function("generateTest", &generatedTest);
  function("exercise", &exerciseFor);
  function("target", &targetOf);
  function("split", &parts);

  declare<Trials::Plan>("Plan");
  declare<Trials::Result>("Trial");
  declare<Trials::Errors>("Errors");
  declare<Outcomes>("Outcomes");
  class_<Trials>("Trials")
      .function("advance", &advance<Trials>)
      .function("result", +[](Trials& done) { return Outcomes{done.results(), done.curve()}; });
  function("trialsOnData", &onData);
  function("trialsOnRecipe", &onRecipe);
}

}  // namespace perceptron::bindings
