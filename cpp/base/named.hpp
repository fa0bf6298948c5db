#pragma once

#include <array>
#include <cstddef>
#include <string_view>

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
constexpr auto valuesOf() {
  std::array<Enum, namesOf(Enum{}).size()> values{};
  for (std::size_t k = 0; k < values.size(); ++k) values[k] = static_cast<Enum>(k);
  return values;
}

template <Named Enum>
Enum named(std::string_view name) {
  for (const Enum value : valuesOf<Enum>()) {
    if (name == nameOf(value)) return value;
  }
  throw Error("unknown-name");
}

}  // namespace perceptron
