#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include <emscripten/val.h>

#include "core/budget.hpp"
#include "core/options.hpp"
#include "core/zeros.hpp"
#include "experiments/generators.hpp"
#include "train/state.hpp"

/// Values in and out of JavaScript. Everything is copied, because a view of the heap goes empty
/// when memory grows. web/engine has checked the types; the core checks what the values mean.
namespace perceptron::bindings {

using emscripten::val;

/// Builds a plain object. An empty optional leaves its field out.
class Object {
 public:
  Object& set(const char* name, const val& value);
  Object& set(const char* name, const Object& object) { return set(name, object.value_); }
  Object& set(const char* name, const char* text);
  Object& set(const char* name, bool flag);
  Object& set(const char* name, double number);
  Object& set(const char* name, std::integral auto number) {
    return set(name, static_cast<double>(number));
  }
  template <class T>
  Object& set(const char* name, const std::optional<T>& value) {
    return value ? set(name, *value) : *this;
  }
  /// Sets `w` and `b`. With a kernel, `w` is null.
  Object& setWeights(const Hyperplane& weights);

  void appendTo(const val& array) const;
  operator val() const { return value_; }

 private:
  val value_ = val::object();
};

template <class T>
val typedArray(std::span<const T> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()))
      .template call<val>("slice");
}

val float64Array(std::span<const double> values);
val plainArray(std::span<const double> values);
val toJs(const Dataset& data);
val sparseArray(const Alpha& alpha, const Dataset& data);
/// w and b, and under `original` the same hyperplane in the units of the data as it was given.
Object weightsOf(const Trainer& trainer, const Hyperplane& weights);
const char* nameOf(Status status);

template <class T>
std::vector<T> vectorFrom(const val& array) {
  std::vector<T> values = zeros<T>(array["length"].as<std::size_t>());
  val(emscripten::typed_memory_view(values.size(), values.data())).call<void>("set", array);
  return values;
}

bool has(const val& object, const char* name);
double numberFrom(const val& object, const char* name, double fallback = 0);
bool flagFrom(const val& object, const char* name, bool fallback = false);
/// The position of the field's text among `names`, or 0.
std::size_t choiceFrom(const val& object, const char* name,
                       std::initializer_list<const char*> names);

/// A count, where Infinity means as many as there are.
std::size_t countFrom(const val& number);
Budget budgetFrom(const val& work);
Dataset datasetFrom(const val& data);
Hyperplane hyperplaneFrom(const val& weights);
Options optionsFrom(const val& js);
Recipe recipeFrom(const val& js);

}  // namespace perceptron::bindings
