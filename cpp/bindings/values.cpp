#include "bindings/values.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace perceptron::bindings {
namespace {

template <class Enum>
Enum enumFrom(const val& object, const char* name, std::initializer_list<const char*> names) {
  return static_cast<Enum>(choiceFrom(object, name, names));
}

std::uint64_t wholeFrom(const val& object, const char* name, std::uint64_t fallback = 0) {
  return static_cast<std::uint64_t>(numberFrom(object, name, static_cast<double>(fallback)));
}

Kernel kernelFrom(const val& kernel) {
  if (choiceFrom(kernel, "type", {"polynomial", "rbf"}) == 1) {
    return Kernel::rbf(numberFrom(kernel, "gamma", 1));
  }
  return Kernel::polynomial(static_cast<int>(numberFrom(kernel, "degree", 2)),
                            numberFrom(kernel, "constant", 1));
}

}  // namespace

Object& Object::set(const char* name, const val& value) {
  value_.set(name, value);
  return *this;
}

Object& Object::set(const char* name, const char* text) {
  return set(name, val(text));
}

Object& Object::set(const char* name, bool flag) {
  return set(name, val(flag));
}

Object& Object::set(const char* name, double number) {
  return set(name, val(number));
}

Object& Object::setWeights(const Hyperplane& weights) {
  return set("w", weights.w.empty() ? val::null() : plainArray(weights.w)).set("b", weights.b);
}

void Object::appendTo(const val& array) const {
  array.call<void>("push", value_);
}

val float64Array(std::span<const double> values) {
  return typedArray(values);
}

val plainArray(std::span<const double> values) {
  return val::global("Array").call<val>("from", float64Array(values));
}

val toJs(const Dataset& data) {
  return Object()
      .set("x", float64Array(data.values()))
      .set("dimensions", data.dimensions())
      .set("y", val::global("Int8Array").new_(float64Array(data.labels())));
}

val sparseArray(const Alpha& alpha, const Dataset& data) {
  return Object()
      .set("length", data.size())
      .set("points", typedArray<Index>(alpha.points))
      .set("values", float64Array(alpha.values));
}

Object weightsOf(const Trainer& trainer, const Hyperplane& weights) {
  Object object;
  object.setWeights(weights);
  if (trainer.standardizer() && !weights.w.empty()) {
    object.set("original", Object().setWeights(trainer.standardizer()->inOriginalUnits(weights)));
  }
  return object;
}

const char* nameOf(Status status) {
  constexpr std::array names{"running", "converged", "cycle", "limit"};
  return names[static_cast<std::size_t>(status)];
}

bool has(const val& object, const char* name) {
  return !object[name].isUndefined();
}

double numberFrom(const val& object, const char* name, double fallback) {
  return has(object, name) ? object[name].as<double>() : fallback;
}

bool flagFrom(const val& object, const char* name, bool fallback) {
  return has(object, name) ? object[name].isTrue() : fallback;
}

std::size_t choiceFrom(const val& object, const char* name,
                       std::initializer_list<const char*> names) {
  const auto* found = std::ranges::find_if(
      names, [&](const char* text) { return object[name].strictlyEquals(val(text)); });
  return found == names.end() ? 0 : found - names.begin();
}

std::size_t countFrom(const val& number) {
  return static_cast<std::size_t>(std::min<double>(number.as<double>(), Trainer::end));
}

Budget budgetFrom(const val& work) {
  return Budget(static_cast<std::uint64_t>(std::min(work.as<double>(), 0x1p63)));
}

Dataset datasetFrom(const val& data) {
  return {vectorFrom<double>(data["x"]), countFrom(data["dimensions"]),
          vectorFrom<double>(data["y"])};
}

Hyperplane hyperplaneFrom(const val& weights) {
  return {vectorFrom<double>(weights["w"]), numberFrom(weights, "b")};
}

Options optionsFrom(const val& js) {
  Options options;
  options.form = enumFrom<FormKind>(js, "form", {"primal", "dual"});
  options.eta = numberFrom(js, "eta", options.eta);
  options.order = enumFrom<OrderKind>(js, "order", {"cyclic", "first", "random", "shuffled"});
  if (js["order"].isArray()) {
    options.order = OrderKind::List;
    options.list = vectorFrom<Index>(js["order"]);
  }
  options.start = wholeFrom(js, "start");
  options.seed = wholeFrom(js, "seed", options.seed);
  options.tie = enumFrom<Tie>(js, "tie", {"mistake", "negative", "positive"});
  options.bias = flagFrom(js, "bias", options.bias);
  if (has(js, "w0")) options.w0 = vectorFrom<double>(js["w0"]);
  options.b0 = numberFrom(js, "b0");
  options.standardize = flagFrom(js, "standardize");
  if (has(js, "maxUpdates")) options.maxUpdates = wholeFrom(js, "maxUpdates");
  if (has(js, "maxPasses")) options.maxPasses = wholeFrom(js, "maxPasses");
  options.arithmetic = enumFrom<Arithmetic>(js, "arithmetic", {"exact", "float64"});
  options.keep = enumFrom<Keep>(js, "keep", {"last", "pocket", "averaged"});
  if (has(js, "kernel")) options.kernel = kernelFrom(js["kernel"]);
  return options;
}

Recipe recipeFrom(const val& js) {
  Recipe recipe;
  recipe.shape = enumFrom<Shape>(js, "shape",
                                 {"blobs", "moons", "circles", "semicircles", "line", "exercise"});
  recipe.seed = wholeFrom(js, "seed", recipe.seed);
  recipe.count = wholeFrom(js, "count", recipe.count);
  recipe.dimensions = wholeFrom(js, "dimensions", recipe.dimensions);
  if (has(js, "gap")) recipe.gap = numberFrom(js, "gap");
  recipe.noise = numberFrom(js, "noise");
  return recipe;
}

}  // namespace perceptron::bindings
