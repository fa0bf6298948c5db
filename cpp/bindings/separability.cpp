// Separability, as web/engine/analysis.ts calls it.

#include <cmath>
#include <variant>

#include "base/error.hpp"
#include "bindings/declaring.hpp"
#include "separability/analyzer.hpp"
#include "separability/theorem.hpp"
#include "separability/widener.hpp"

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
  declare<Separator>("Separator");
  declare<WitnessTerm>("WitnessTerm");
  declare<Evidence>("Evidence");
  emscripten::class_<Analyzer>("Analyzer")
      .constructor<Dataset, bool>()
      .function("advance", &advance<Analyzer>)
      .function("result", &result);

  declare<MaxMargin>("MaxMargin");
  emscripten::class_<Widener>("Widener")
      .constructor<Dataset>()
      .function("advance", &advance<Widener>)
      .function("result", +[](Widener& widener) { return widener.result(); });

  declare<Obstacle>();
  declare<Loophole>();
  declare<Theorem>("Theorem");
  declare<NovikoffLimits>("NovikoffLimits");
}

}  // namespace perceptron::bindings
