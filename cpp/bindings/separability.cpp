// Separability, as web/engine/analysis.ts calls it.

#include <cmath>
#include <variant>

#include "base/error.hpp"
#include "bindings/values.hpp"
#include "separability/analyzer.hpp"
#include "separability/theorem.hpp"

namespace perceptron::bindings {
namespace {

/// A verdict: one of these is set.
struct Evidence {
  std::optional<Separator> separator;
  std::vector<WitnessTerm> witness;
  std::string undecided;
};

Evidence result(Analyzer& analyzer) {
  const Verdict& verdict = analyzer.verdict();
  if (const auto* separator = std::get_if<Separator>(&verdict)) {
    if (std::isinf(separator->bound)) throw Error("unrepresentable");
    return {*separator, {}, {}};
  }
  if (const auto* witness = std::get_if<Witness>(&verdict)) return {{}, witness->terms, {}};
  return {{}, {}, std::get<Undecided>(verdict).reason};
}

}  // namespace

EMSCRIPTEN_BINDINGS(separability) {
  using namespace emscripten;
  value_object<Separator>("Separator")
      .field("radius", &Separator::radius)
      .field("margin", &Separator::margin)
      .field("bound", &Separator::bound)
      .field("best", &Separator::best);
  register_optional<Separator>();
  value_object<WitnessTerm>("WitnessTerm")
      .field("point", &WitnessTerm::point)
      .field("weight", &WitnessTerm::weight);
  register_type<std::vector<WitnessTerm>>("WitnessTerm[]");
  value_object<Evidence>("Evidence")
      .field("separator", &Evidence::separator)
      .field("witness", &Evidence::witness)
      .field("undecided", &Evidence::undecided);
  class_<Analyzer>("Analyzer")
      .constructor<Dataset, bool>()
      .function("advance", &advance<Analyzer>)
      .function("result", &result);

  value_object<NovikoffLimits>("NovikoffLimits")
      .field("leastAlignment", &NovikoffLimits::leastAlignment)
      .field("greatestNorm", &NovikoffLimits::greatestNorm);
  declareNames<Obstacle>();
  register_optional<Obstacle>();
  declareNames<Loophole>();
  register_optional<Loophole>();
  value_object<Theorem>("Theorem")
      .field("turnsOnSeparability", &Theorem::turnsOnSeparability)
      .field("obstacle", &Theorem::obstacle)
      .field("loophole", &Theorem::loophole)
      .field("bound", &Theorem::bound)
      .field("leastAlignment", &Theorem::leastAlignment)
      .field("greatestNorm", &Theorem::greatestNorm);
}

}  // namespace perceptron::bindings
