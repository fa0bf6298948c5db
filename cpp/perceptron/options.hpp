#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "perceptron/hyperplane.hpp"
#include "perceptron/kernel.hpp"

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

/// What a score of exactly 0 is. Courses differ, and so do their answers.
enum class Tie : std::uint8_t {
  Mistake,   ///< Li Hang: a mistake in training whatever the label, and +1 for a new point.
  Negative,  ///< Hsuan-Tien Lin: predicts −1.
  Positive,  ///< Predicts +1.
};

constexpr auto namesOf(Tie /*unused*/) {
  return std::array{"mistake", "negative", "positive"};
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
  Visiting(std::initializer_list<std::uint32_t> points) : Visiting(std::vector(points)) {}
  Visiting(std::vector<std::uint32_t> points) : kind(OrderKind::List), list(std::move(points)) {}

  OrderKind kind;
  std::vector<std::uint32_t> list;

  bool operator==(const Visiting&) const = default;
  bool operator==(OrderKind name) const { return kind == name; }
};

/// Everything that decides a run, apart from the data. docs/settings.md describes each option.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that readers expect.
struct Options {
  FormKind form = FormKind::Primal;
  double eta = 1;
  Rule rule = Rule::Label;
  Visiting order = {};
  std::uint32_t start = 0;
  std::uint64_t seed = 1;
  Tie tie = Tie::Mistake;
  double margin = 0;
  Bias bias = Bias::Learnt;
  std::optional<std::vector<double>> w0 = {};
  double b0 = 0;
  std::vector<std::vector<std::uint32_t>> lift = {};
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

template <class Owner, class Value>
struct Option {
  const char* name;
  Value Owner::* member;
  Applies applies = Applies::Always;
};

template <class Owner, class Value, class... Rest>
Option(const char*, Value Owner::*, Rest...) -> Option<Owner, Value>;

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

void forEachIn(const auto& table, const auto& use) {
  std::apply([&](const auto&... option) { (use(option), ...); }, table);
}

void forEachOption(const auto& use) {
  forEachIn(optionTable, use);
}

}  // namespace perceptron
