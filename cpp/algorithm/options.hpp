#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "algorithm/kernel.hpp"
#include "algorithm/tie.hpp"
#include "data/dataset.hpp"
#include "data/hyperplane.hpp"

namespace perceptron {

enum class FormKind : std::uint8_t { Primal, Dual };
constexpr auto namesOf(FormKind /*unused*/) {
  return std::array{"primal", "dual"};
}

/// A list is given as its points, and so has no name.
enum class OrderKind : std::uint8_t { Cyclic, First, Random, Shuffled, Reshuffled, Batch, List };
constexpr auto namesOf(OrderKind /*unused*/) {
  return std::array{"cyclic", "first", "random", "shuffled", "reshuffled", "batch"};
}

/// The step is η·y, or η·(y − ŷ).
enum class Rule : std::uint8_t { Label, Difference };
constexpr auto namesOf(Rule /*unused*/) {
  return std::array{"label", "difference"};
}

enum class Arithmetic : std::uint8_t { Exact, Float64 };
constexpr auto namesOf(Arithmetic /*unused*/) {
  return std::array{"exact", "float64"};
}

enum class Keep : std::uint8_t { Last, Pocket, Averaged, Voted };
constexpr auto namesOf(Keep /*unused*/) {
  return std::array{"last", "pocket", "averaged", "voted"};
}

/// Written true, false and "fixed".
enum class Bias : std::uint8_t { Learnt, None, Fixed };

/// An order by its name, or the points to update on.
struct Visiting {
  Visiting(OrderKind name = OrderKind::Cyclic) : kind(name) {}
  Visiting(std::vector<Index> points) : kind(OrderKind::List), list(std::move(points)) {}

  OrderKind kind;
  std::vector<Index> list;

  bool operator==(const Visiting&) const = default;
  bool operator==(OrderKind name) const { return kind == name; }
};

/// All that options need to know of the data, to tell whether they fit it.
struct Outline {
  Index points;
  std::size_t dimensions;
  /// Nothing for labels of 1 and −1.
  std::optional<std::size_t> classes;
};

/// Everything that decides a run, apart from the data. docs/api.md describes each option.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that readers expect.
struct Options {
  FormKind form = FormKind::Primal;
  double eta = 1;
  Rule rule = Rule::Label;
  Visiting order = {};
  Index start = 0;
  std::uint64_t seed = 1;
  Tie tie = Tie::Mistake;
  double margin = 0;
  Bias bias = Bias::Learnt;
  std::optional<std::vector<double>> w0 = {};
  double b0 = 0;
  std::vector<std::vector<Index>> lift = {};
  bool standardize = false;
  std::optional<std::uint64_t> maxUpdates = {};
  std::optional<std::uint64_t> maxPasses = {};
  Arithmetic arithmetic = Arithmetic::Exact;
  Keep keep = Keep::Last;
  Kernel kernel = {};

  /// Among several classes, w0 and b0 for each. Empty if all start alike.
  std::vector<Hyperplane> classWeights = {};
  /// The dual form stores inner products up to this size, and computes the rest on demand.
  std::size_t gramBytes = std::size_t{128} << 20;

  bool operator==(const Options&) const = default;

  /// Throws an Error that names the option which does not fit the others or the data.
  void check(const Outline& data) const;
  void check(const Dataset& data) const {
    check(Outline{data.size(), data.dimensions(), data.classes()});
  }

  bool isExact() const { return arithmetic == Arithmetic::Exact && kernel.isRational(); }
  bool learnsBias() const { return bias == Bias::Learnt; }
  bool startsFromZero() const;
  bool usesSeed() const {
    return order == OrderKind::Random || order == OrderKind::Shuffled ||
           order == OrderKind::Reshuffled;
  }
  /// Whether every point is tested after each update.
  bool findsAllMistakes() const {
    return order == OrderKind::Random || order == OrderKind::Batch || keep == Keep::Pocket;
  }

  /// What multiplies y in an update. On a mistake y − ŷ is 2y.
  template <class Number = double>
  Number rate() const {
    return Number(eta) * (rule == Rule::Difference ? 2 : 1);
  }

  Hyperplane initialWeights(std::size_t dimensions, std::size_t ofClass = 0) const {
    if (!classWeights.empty()) return classWeights[ofClass];
    return {w0.value_or(std::vector<double>(dimensions)), b0};
  }
};

enum class Applies : std::uint8_t { Always, ToTwoClasses };

template <class Value>
struct Option {
  const char* name;
  Value Options::* member;
  Applies applies = Applies::Always;
};

template <class Value, class... Rest>
Option(const char*, Value Options::*, Rest...) -> Option<Value>;

/// The options that users can give. The bindings, the TypeScript types and checks, and the page's
/// settings and links all follow from this table.
inline constexpr std::tuple optionTable{
    Option{"form", &Options::form, Applies::ToTwoClasses},
    Option{"eta", &Options::eta},
    Option{"rule", &Options::rule, Applies::ToTwoClasses},
    Option{"order", &Options::order},
    Option{"start", &Options::start},
    Option{"seed", &Options::seed},
    Option{"tie", &Options::tie, Applies::ToTwoClasses},
    Option{"margin", &Options::margin, Applies::ToTwoClasses},
    Option{"bias", &Options::bias},
    Option{"w0", &Options::w0},
    Option{"b0", &Options::b0},
    Option{"lift", &Options::lift},
    Option{"standardize", &Options::standardize},
    Option{"maxUpdates", &Options::maxUpdates},
    Option{"maxPasses", &Options::maxPasses},
    Option{"arithmetic", &Options::arithmetic, Applies::ToTwoClasses},
    Option{"keep", &Options::keep},
    Option{"kernel", &Options::kernel, Applies::ToTwoClasses},
};

void forEachOption(const auto& use) {
  std::apply([&](const auto&... option) { (use(option), ...); }, optionTable);
}

/// Options that make no sense together, and the code of the Error that refuses them.
struct Conflict {
  const char* code;
  bool (*holds)(const Options&);
};

inline constexpr std::array conflicts{
    Conflict{"b0-without-bias",
             [](const Options& options) {
               bool offset = options.b0 != 0;
               for (const Hyperplane& row : options.classWeights) offset = offset || row.b != 0;
               return options.bias == Bias::None && offset;
             }},
    Conflict{"dual-needs-zero-start",
             [](const Options& options) {
               // A fixed b is no weight: α can stand for all that is learnt.
               const Options learnt{.w0 = options.w0, .b0 = options.learnsBias() ? options.b0 : 0};
               return options.form == FormKind::Dual && !learnt.startsFromZero();
             }},
    Conflict{"kernel-needs-dual",
             [](const Options& options) {
               return options.form == FormKind::Primal && !options.kernel.isLinear();
             }},
    Conflict{"margin-needs-tie-mistake",
             [](const Options& options) { return options.margin > 0 && predicts(options.tie); }},
    Conflict{"difference-needs-prediction",
             [](const Options& options) {
               return options.rule == Rule::Difference && !predicts(options.tie);
             }},
};

/// Throws for the first conflict, whatever the points are.
void checkConflicts(const Options& options, bool severalClasses);

}  // namespace perceptron
