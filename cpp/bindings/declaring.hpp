#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include <boost/pfr.hpp>

#include "bindings/values.hpp"

/// Types are declared to Embind from their C++ definitions, so no name or field is listed twice.
/// This code runs once and has a copy for each type, so it is compiled for size.
namespace perceptron::bindings {

/// Whether a struct's vectors of numbers may be long, and so cross as typed arrays.
enum class Lists : std::uint8_t { Short, Long };

/// The type that a field crosses as. One of 64 bits is a number, and not a BigInt.
template <Lists, class Field>
const Field& onTheWire(const Field&);
template <Lists>
double onTheWire(const std::uint64_t&);
template <Lists Length, class Number>
  requires(Length == Lists::Long && std::is_arithmetic_v<Number>)
Typed<Number> onTheWire(const std::vector<Number>&);

template <std::size_t K, Lists Length, class Struct>
void declareField(emscripten::value_object<Struct>& object) {
  using Field = boost::pfr::tuple_element_t<K, Struct>;
  using Wire = decltype(onTheWire<Length>(std::declval<Field>()));
  const auto get = +[](const Struct& value) -> Wire { return boost::pfr::get<K>(value); };
  const auto set = +[](Struct& value, const Wire& given) { boost::pfr::get<K>(value) = given; };
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): PFR ends its names with a null.
  object.field(boost::pfr::get_name<K, Struct>().data(), get, set);
}

/// Whatever crosses may also be left out, or come in a list.
template <class T>
[[clang::minsize]] void declareHolders(const std::string& name) {
  emscripten::register_optional<T>();
  emscripten::register_type<std::vector<T>>(("Array<" + name + ">").c_str());
}

/// Declares a struct as an object with the same fields.
template <class Struct, Lists Length = Lists::Short>
[[clang::minsize]] void declare(const char* name) {
  emscripten::value_object<Struct> object(name);
  [&]<std::size_t... K>(std::index_sequence<K...>) {
    (declareField<K, Length>(object), ...);
  }(std::make_index_sequence<boost::pfr::tuple_size_v<Struct>>());
  declareHolders<Struct>(name);
}

/// "one" | "other"
std::string unionOf(std::span<const char* const> names);

/// Declares an enumeration as the union of its names.
template <Named Enum>
[[clang::minsize]] void declare() {
  const std::string names = unionOf(namesOf(Enum{}));
  emscripten::register_type<Enum>(names.c_str());
  declareHolders<Enum>(names);
}

}  // namespace perceptron::bindings
