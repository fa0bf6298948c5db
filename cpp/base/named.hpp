#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "base/error.hpp"

namespace perceptron {

/// An enumeration with a `namesOf` beside it, which lists its values as users write them.
template <class Enum>
concept Named = requires(Enum value) { namesOf(value); };

template <Named Enum>
constexpr const char* nameOf(Enum value) {
  return namesOf(value).at(static_cast<std::size_t>(value));
}

template <Named Enum>
constexpr auto valuesOf = []<std::size_t... K>(std::index_sequence<K...>) {
  return std::array{static_cast<Enum>(K)...};
}(std::make_index_sequence<namesOf(Enum{}).size()>());

template <Named Enum>
Enum named(std::string_view name) {
  for (const Enum value : valuesOf<Enum>) {
    if (name == nameOf(value)) return value;
  }
  throw Error("unknown-name");
}

}  // namespace perceptron
