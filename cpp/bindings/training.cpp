// A run, as web/engine/trainer.ts calls it.

#include "bindings/declaring.hpp"
#include "bindings/inspecting.hpp"
#include "inspect/tables.hpp"
#include "run/kept.hpp"
#include "run/state.hpp"

namespace perceptron::bindings {
namespace {

/// A visit, and the weights after it.
struct Move {
  Visit visit;
  std::vector<Hyperplane> weights;
};

/// The run as far as it has been worked out, wherever it is now.
struct Extent {
  std::size_t at;
  std::uint64_t atVisit;
  /// The point of that visit, if it found no mistake.
  std::optional<Index> checked;
  std::size_t updates;
  std::uint64_t passes;
  std::uint64_t visits;
  Status ending;
  Typed<Index> chosen;
  std::optional<Cycle> cycle;
};

/// The picks of the updates so far, and how many each made.
struct Picks {
  Typed<Index> points;
  Typed<Index> sizes;
};

std::optional<Move> moved(Run& run, std::optional<Visit> visit) {
  if (!visit) return std::nullopt;
  return Move{std::move(*visit), run.form().classifier()->weights()};
}

std::optional<Move> step(Run& run, std::optional<std::size_t> point) {
  return moved(run, point ? run.step(*point) : run.step());
}

bool seek(Run& run, double updates, double work) {
  Budget budget = budgetFrom(work);
  return run.seek(countFrom(updates), budget);
}

std::unique_ptr<Run> onSamePoints(Run& run, const Options& options) {
  return std::make_unique<Run>(run.features(), options);
}

Extent extent(Run& run) {
  const History& history = run.history();
  return {run.updates(),
          run.here().visits,
          run.checked(),
          history.size(),
          history.cursor().passes,
          knownVisits(run),
          run.recorder().ending(),
          std::vector<Index>(history.byHand().begin(), history.byHand().end()),
          run.cycle()};
}

Picks picks(Run& run) {
  const History& history = run.history();
  Picks found;
  for (std::size_t k = 0; k < run.updates(); ++k) {
    const std::span<const Mistake> made = history.picksOf(k, k + 1);
    for (const Mistake mistake : made) found.points.push_back(mistake.point);
    if (run.options().order == OrderKind::Batch) found.sizes.push_back(made.size());
  }
  return found;
}

/// One has a base and the other has bit-fields, so their fields cannot be found for them.
void declareByHand() {
  emscripten::value_object<Weights>("Weights")
      .field("w", &Weights::w)
      .field("b", &Weights::b)
      .field("original", &Weights::original);
  declareHolders<Weights>("Weights");

  const auto ignored = +[](Mistake&, Index) {};
  const auto point = +[](const Mistake& mistake) -> Index { return mistake.point; };
  const auto predicted = +[](const Mistake& mistake) -> Index { return mistake.predicted; };
  emscripten::value_object<Mistake>("Mistake")
      .field("point", point, ignored)
      .field("predicted", predicted, ignored);
  declareHolders<Mistake>("Mistake");
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  declareByHand();
  declare<Status>();
  declare<Cycle>("Cycle");
  declare<Alpha, Lists::Long>("Alpha");
  declare<State::Kept>("Kept");
  declare<State, Lists::Long>("State");
  declare<Visit>("Visit");
  declare<Move>("Move");
  declare<Extent>("Extent");
  declare<Picks>("Picks");

  const emscripten::class_<Run> run("Run");
  run.constructor<const Dataset&, Options>()
      .function("onSamePoints", &onSamePoints)
      .function("step", &step)
      .function("seek", &seek)
      .function("state", &stateOf)
      .function("extent", &extent)
      .function("picks", &picks);
  run.function("visit", +[](Run& run) { return moved(run, run.visit()); });
  run.function("testError", +[](Run& run, const Dataset& test) { return testError(run, test); });
  bindInspection(run);
}

}  // namespace perceptron::bindings
