// Prints seeded data and runs as JSON, for tests/web/parity.test.js to repeat in WebAssembly.

#include <exception>
#include <iostream>

#include <nlohmann/json.hpp>

#include "experiments/generators.hpp"
#include "run/state.hpp"

using namespace perceptron;
using nlohmann::json;

namespace {

struct Variant {
  const char* written;
  Options options;
};

json describe(const char* shapeName, const Recipe& recipe, const Variant& variant) {
  Options options = variant.options;
  options.seed = recipe.seed;
  options.maxUpdates = 200;
  json written = json::parse(variant.written);
  written.update({{"seed", options.seed}, {"maxUpdates", *options.maxUpdates}});

  const Dataset data = generate(recipe);
  Run run(data, options);
  run.finish();
  const State state = stateOf(run);
  std::vector<Index> picks;
  for (const Mistake pick : run.history().picks()) picks.push_back(pick.point);
  return {{"recipe", {{"shape", shapeName}, {"seed", recipe.seed}, {"noise", recipe.noise}}},
          {"options", written},
          {"x", data.values()},
          {"picks", picks},
          {"w", state.weights[0].w},
          {"b", state.weights[0].b},
          {"loss", state.loss}};
}

json allRuns() {
  const std::vector<Variant> variants{
      {R"({"order": "random"})", {.order = OrderKind::Random}},
      {R"({"order": "shuffled", "standardize": true})",
       {.order = OrderKind::Shuffled, .standardize = true}},
      {R"({"eta": 0.1, "arithmetic": "float64"})", {.eta = 0.1, .arithmetic = Arithmetic::Float64}},
      {R"({"form": "dual", "order": "random", "kernel": {"type": "rbf", "gamma": 0.7}})",
       {.form = FormKind::Dual, .order = OrderKind::Random, .kernel = Kernel::rbf(0.7)}},
      {R"({"form": "dual", "kernel": {"type": "polynomial", "degree": 3}})",
       {.form = FormKind::Dual, .kernel = Kernel::polynomial(3, 1)}}};

  json runs = json::array();
  Recipe recipe{.noise = 0.05};
  for (const char* shape : {"blobs", "moons", "circles", "semicircles", "line", "exercise"}) {
    for (const Variant& variant : variants) {
      recipe.seed = 1 + runs.size() * 1'000'000'007;
      runs.push_back(describe(shape, recipe, variant));
    }
    recipe.shape = static_cast<Shape>(static_cast<int>(recipe.shape) + 1);
  }
  return runs;
}

}  // namespace

int main() {
  try {
    std::cout << allRuns();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
