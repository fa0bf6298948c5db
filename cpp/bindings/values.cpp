#include "bindings/values.hpp"

#include <emscripten/heap.h>

#include "bindings/declaring.hpp"

namespace perceptron::bindings {

Dataset Crossing<Dataset>::fromJs(const val& data) {
  const val x = data["x"];
  const auto write = [&](Index first, std::span<double> rows) {
    x.call<void>("write", first, viewOf<double>(rows));
  };
  return {x["length"].as<std::size_t>(), write, data["dimensions"].as<std::size_t>(),
          data["y"].as<std::vector<double>>(), data["classCount"].as<std::optional<std::size_t>>()};
}

val Crossing<Points>::toJs(const Points& points) {
  const Dataset& data = points.data;
  const std::vector<double> labels = data.labels();
  val object = val::object();
  object.set("x", viewOf<double>(data.values()).call<val>("slice"));
  object.set("dimensions", data.dimensions());
  object.set("y", val::global("Int8Array").new_(viewOf<double>(labels)));
  if (data.classes()) object.set("classCount", *data.classes());
  return object;
}

std::string unionOf(std::span<const char* const> names) {
  std::string text;
  for (const char* name : names) text.append(text.empty() ? "\"" : " | \"").append(name) += '"';
  return text;
}

EMSCRIPTEN_BINDINGS(values) {
  using namespace emscripten;
  register_type<std::vector<double>>("number[]");
  register_type<std::vector<Index>>("number[]");
  register_type<std::vector<std::vector<Index>>>("number[][]");
  register_type<Typed<double>>("Float64Array");
  register_type<Typed<Index>>("Uint32Array");
  register_optional<double>();
  register_optional<std::size_t>();
  register_optional<Index>();

  register_type<Dataset>(
      "{ x: { length: number; write(first: number, rows: Float64Array): void }; "
      "dimensions: number; y: ArrayLike<number>; classCount?: number }");
  register_optional<Dataset>();
  register_type<Points>(
      "{ x: Float64Array; dimensions: number; y: Int8Array; classCount?: number }");

  declare<Hyperplane>("Hyperplane");
  function("heapBytes", &emscripten_get_heap_size);
}

}  // namespace perceptron::bindings
