// The table of options: reading them from JavaScript, and describing them to it. web/engine has
// checked the types against that description, and the core checks what the values mean.

#include "base/limits.hpp"
#include "bindings/values.hpp"
#include "experiments/generators.hpp"

namespace perceptron::bindings {
namespace {

template <class Value>
void read(const val& given, Value& value) {
  value = given.as<Value>();
}

void read(const val& given, std::uint64_t& whole) {
  whole = static_cast<std::uint64_t>(given.as<double>());
}

template <class Value>
void read(const val& given, std::optional<Value>& value) {
  read(given, value.emplace());
}

void read(const val& given, Visiting& order) {
  order = given.isArray() ? Visiting(given.as<std::vector<Index>>()) : given.as<OrderKind>();
}

void read(const val& given, Bias& bias) {
  if (given.isTrue()) {
    bias = Bias::Learnt;
  } else if (given.isFalse()) {
    bias = Bias::None;
  } else if (given.strictlyEquals(val("fixed"))) {
    bias = Bias::Fixed;
  } else {
    throw Error("unknown-name");
  }
}

void readField(const val& object, const char* name, auto& value) {
  if (const val given = object[name]; !given.isUndefined()) read(given, value);
}

void read(const val& given, Kernel& kernel) {
  kernel =
      given["type"].as<Kernel::Type>() == Kernel::Type::Rbf ? Kernel::rbf() : Kernel::polynomial();
  readField(given, "degree", kernel.degree);
  readField(given, "constant", kernel.constant);
  readField(given, "gamma", kernel.gamma);
}

template <Named Enum>
val namesIn() {
  const auto names = namesOf(Enum{});
  return val::array(std::vector<std::string>(names.begin(), names.end()));
}

val described(const char* kind, const val& fallback = val::undefined(),
              const val& choices = val::undefined()) {
  val description = val::object();
  description.set("kind", val(kind));
  description.set("default", fallback);
  description.set("choices", choices);
  return description;
}

// An option's kind is its type, under the name that web/engine/options.ts has a schema for.
// clang-format off
template <Named Enum>
val describe(Enum value) { return described("choice", val(value), namesIn<Enum>()); }
val describe(const Visiting& order) { return described("order", val(order.kind), namesIn<OrderKind>()); }
val describe(double value) { return described("number", val(value)); }
val describe(Index value) { return described("index", val(value)); }
val describe(std::uint64_t value) { return described("whole", val(static_cast<double>(value))); }
val describe(bool value) { return described("flag", val(value)); }
val describe(Bias bias) { return described("bias", val(bias == Bias::Learnt)); }
val describe(const std::optional<std::uint64_t>& /*none*/) { return described("whole"); }
val describe(const std::optional<std::vector<double>>& /*none*/) { return described("numbers"); }
val describe(const std::vector<std::vector<Index>>& /*none*/) { return described("products"); }
val describe(const Kernel& /*none*/) { return described("kernel"); }
// clang-format on

/// What each tie rule does, so that formulas and scripts need not know it by its name.
val tieRules() {
  val rules = val::object();
  for (const Tie tie : valuesOf<Tie>) {
    val rule = val::object();
    rule.set("predicts", predicts(tie));
    rule.set("prediction", predict(tie, 0));
    rules.set(nameOf(tie), rule);
  }
  return rules;
}

/// What the build writes to web/engine/generated/tables.ts.
val tables() {
  val options = val::object();
  forEachOption([&, defaults = Options()](const auto& option) {
    val description = describe(defaults.*option.member);
    description.set("twoClassesOnly", option.applies == Applies::ToTwoClasses);
    options.set(option.name, description);
  });

  val sizes = val::object();
  sizes.set("points", limits::points);
  sizes.set("features", limits::features);
  sizes.set("values", limits::values);
  sizes.set("classes", limits::classes);
  sizes.set("smallestMagnitude", limits::smallestMagnitude);
  sizes.set("largestMagnitude", limits::largestMagnitude);

  val all = val::object();
  all.set("optionTable", options);
  all.set("tieRules", tieRules());
  all.set("limits", sizes);
  all.set("shapes", namesIn<Shape>());
  return all;
}

}  // namespace

Options Crossing<Options>::fromJs(const val& given) {
  Options options;
  forEachOption([&](const auto& option) {
    if (const val value = given[option.name]; !value.isUndefined())
      read(value, options.*option.member);
  });
  readField(given, "classWeights", options.classWeights);
  return options;
}

EMSCRIPTEN_BINDINGS(options) {
  declareNames<FormKind>();
  declareNames<OrderKind>();
  declareNames<Rule>();
  declareNames<Tie>();
  declareNames<Arithmetic>();
  declareNames<Keep>();
  declareNames<Kernel::Type>();
  emscripten::register_type<Options>("object");
  emscripten::value_object<Outline>("Outline")
      .field("points", &Outline::points)
      .field("dimensions", &Outline::dimensions)
      .field("classes", &Outline::classes);
  emscripten::function("tables", &tables);
  emscripten::function("checkFit", &checkFit);
  emscripten::function("checkConflicts", &checkConflicts);
}

}  // namespace perceptron::bindings
