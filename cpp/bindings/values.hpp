#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "algorithm/options.hpp"
#include "base/budget.hpp"
#include "base/named.hpp"
#include "data/dataset.hpp"
#include "perceptron/descent_options.hpp"

/// Structs cross to JavaScript as value objects (declaring.hpp), and Embind writes their types.
/// This file teaches it the rest: an enumeration crosses as its name, a vector as an array, and
/// data and options as users write them. Everything is copied, because a view of the heap goes
/// empty when memory grows.
namespace perceptron::bindings {

using emscripten::val;

/// A Float64Array or a Uint32Array. Any list of numbers can come in as one.
template <class Number>
struct Typed : std::vector<Number> {
  Typed() = default;
  Typed(std::vector<Number> numbers) : std::vector<Number>(std::move(numbers)) {}
};

/// A Dataset on its way out.
struct Points {
  Dataset data;
};

template <class Number>
val viewOf(std::span<const Number> numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

/// How a type crosses that Embind does not know. Either direction may be missing.
template <class T>
struct Crossing;

template <Named Enum>
struct Crossing<Enum> {
  static val toJs(Enum value) { return val(nameOf(value)); }
  static Enum fromJs(const val& name) { return named<Enum>(name.as<std::string>()); }
};

template <class Item>
struct Crossing<std::vector<Item>> {
  static val toJs(const std::vector<Item>& items) {
    if constexpr (std::is_arithmetic_v<Item>) {
      // One call is then quicker than one for each.
      if (items.size() > 16) return val::global("Array").call<val>("from", viewOf<Item>(items));
    }
    val array = val::array();
    for (std::size_t k = 0; k < items.size(); ++k) array.set(k, items[k]);
    return array;
  }

  static std::vector<Item> fromJs(const val& array) {
    if constexpr (std::is_arithmetic_v<Item>) {
      std::vector<Item> numbers(array["length"].as<std::size_t>());
      viewOf<Item>(numbers).template call<void>("set", array);
      return numbers;
    } else {
      return emscripten::vecFromJSArray<Item>(array);
    }
  }
};

template <class Number>
struct Crossing<Typed<Number>> : Crossing<std::vector<Number>> {
  static val toJs(const Typed<Number>& numbers) {
    return viewOf<Number>(numbers).template call<val>("slice");
  }
};

template <>
struct Crossing<Dataset> {
  static Dataset fromJs(const val& data);
};

template <>
struct Crossing<Points> {
  static val toJs(const Points& points);
};

template <>
struct Crossing<Options> {
  static Options fromJs(const val& given);
  static val toJs(const Options& options);
};

template <>
struct Crossing<DescentOptions> {
  static DescentOptions fromJs(const val& given);
};

template <class T>
concept Crosses = requires { sizeof(Crossing<T>); };

/// A count, where Infinity means as many as there are.
inline std::size_t countFrom(double number) {
  return static_cast<std::size_t>(std::min<double>(number, SIZE_MAX));
}

inline Budget budgetFrom(double work) {
  return Budget(static_cast<std::uint64_t>(std::min(work, 0x1p63)));
}

/// For a class with `advance(budget)` and `progress()`: the progress, or nothing once it is done.
template <class Job>
std::optional<double> advance(Job& job, double work) {
  Budget budget = budgetFrom(work);
  return job.advance(budget) ? std::nullopt : std::optional(job.progress());
}

}  // namespace perceptron::bindings

template <perceptron::bindings::Crosses T>
struct emscripten::internal::BindingType<T> {
  using Crossing = perceptron::bindings::Crossing<T>;
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const T& value) {
    return BindingType<val>::toWireType(Crossing::toJs(value));
  }
  static T fromWireType(WireType value) {
    return Crossing::fromJs(BindingType<val>::fromWireType(value));
  }
};
