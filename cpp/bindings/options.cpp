// The tables of options: reading them from JavaScript, and describing them to it. web/engine has
// checked the types against that description, and the core checks what the values mean.

#include "descent/options.hpp"

#include "base/limits.hpp"
#include "bindings/declaring.hpp"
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

void read(const val& given, BatchSize& size) {
  size = given.isString() ? BatchSize::all() : given.as<std::size_t>();
}

void read(const val& given, Kernel& kernel);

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

// An option's value as users write it. A kernel is left out, since C++ never chooses one.
// clang-format off
val written(const auto& value) { return val(value); }
val written(std::uint64_t whole) { return val(static_cast<double>(whole)); }
val written(const Visiting& order) { return order == OrderKind::List ? val(order.list) : val(order.kind); }
val written(Bias bias) { return bias == Bias::Fixed ? val("fixed") : val(bias == Bias::Learnt); }
val written(const std::vector<std::vector<Index>>& lift) { return lift.empty() ? val() : val(lift); }
val written(BatchSize size) { return val(size.points); }
val written(const Kernel& /*kernel*/) { return {}; }
template <class Value>
val written(const std::optional<Value>& value) { return value ? written(*value) : val(); }
// clang-format on

val described(const char* kind, const val& choices = val::undefined()) {
  val description = val::object();
  description.set("kind", val(kind));
  description.set("choices", choices);
  return description;
}

// An option's kind is its type, under the name that web/engine/options.ts has a schema for.
// clang-format off
template <Named Enum>
val describe(Enum /*type*/) { return described("choice", namesIn<Enum>()); }
val describe(const Visiting& /*type*/) { return described("order", namesIn<OrderKind>()); }
val describe(double /*type*/) { return described("number"); }
val describe(Index /*type*/) { return described("index"); }
val describe(std::uint64_t /*type*/) { return described("whole"); }
val describe(bool /*type*/) { return described("flag"); }
val describe(Bias /*type*/) { return described("bias"); }
val describe(BatchSize /*type*/) { return described("batch"); }
val describe(const std::optional<double>& /*type*/) { return described("number"); }
val describe(const std::optional<std::uint64_t>& /*type*/) { return described("whole"); }
val describe(const std::optional<std::vector<double>>& /*type*/) { return described("numbers"); }
val describe(const std::vector<std::vector<Index>>& /*type*/) { return described("products"); }
val describe(const Kernel& /*type*/) { return described("kernel"); }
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

std::vector<OrderKind> seededOrders() {
  std::vector<OrderKind> orders(valuesOf<OrderKind>.begin(), valuesOf<OrderKind>.end());
  std::erase_if(orders, [](OrderKind order) { return !Options{.order = order}.usesSeed(); });
  return orders;
}

/// The margin that each relative takes when none is given, if it takes one.
val usualMargins() {
  val margins = val::object();
  for (const Relative learner : valuesOf<Relative>)
    margins.set(nameOf(learner), written(DescentOptions{learner}.hinge()));
  return margins;
}

val rowsOf(const auto& table, const auto& defaults) {
  val options = val::object();
  forEachIn(table, [&](const auto& option) {
    val description = describe(defaults.*option.member);
    description.set("default", written(defaults.*option.member));
    description.set("twoClassesOnly", option.applies == Applies::ToTwoClasses);
    options.set(option.name, description);
  });
  return options;
}

/// What the build writes to web/engine/generated/tables.ts.
val tables() {
  val sizes = val::object();
  sizes.set("points", limits::points);
  sizes.set("features", limits::features);
  sizes.set("values", limits::values);
  sizes.set("classes", limits::classes);
  sizes.set("smallestMagnitude", limits::smallestMagnitude);
  sizes.set("largestMagnitude", limits::largestMagnitude);

  val all = val::object();
  all.set("perceptronTable", rowsOf(optionTable, Options()));
  all.set("descentTable", rowsOf(descentTable, DescentOptions()));
  all.set("usualMargins", usualMargins());
  all.set("tieRules", tieRules());
  all.set("seededOrders", seededOrders());
  all.set("limits", sizes);
  all.set("shapes", namesIn<Shape>());
  return all;
}

}  // namespace

Options Crossing<Options>::fromJs(const val& given) {
  Options options;
  forEachOption([&](const auto& option) { readField(given, option.name, options.*option.member); });
  readField(given, "classWeights", options.classWeights);
  return options;
}

DescentOptions Crossing<DescentOptions>::fromJs(const val& given) {
  DescentOptions options;
  forEachIn(descentTable,
            [&](const auto& option) { readField(given, option.name, options.*option.member); });
  return options;
}

val Crossing<Options>::toJs(const Options& options) {
  val object = val::object();
  forEachOption(
      [&](const auto& option) { object.set(option.name, written(options.*option.member)); });
  return object;
}

EMSCRIPTEN_BINDINGS(options) {
  declare<FormKind>();
  declare<OrderKind>();
  declare<Rule>();
  declare<Tie>();
  declare<Arithmetic>();
  declare<Keep>();
  declare<Kernel::Type>();
  declare<Relative>();
  declare<Schedule>();
  emscripten::register_type<Options>("object");
  emscripten::register_type<DescentOptions>("object");
  declare<Outline>("Outline");
  emscripten::function("tables", &tables);
  emscripten::function("checkFit", &checkFit);
  emscripten::function("checkConflicts", &checkConflicts);
  emscripten::function("checkDescent", &checkDescent);
  emscripten::function("checkApplies", &checkApplies);
}

}  // namespace perceptron::bindings
