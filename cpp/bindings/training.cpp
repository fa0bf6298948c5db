// A run, as web/engine/trainer.ts calls it.

#include "bindings/inspecting.hpp"
#include "bindings/values.hpp"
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
  double atVisit;
  std::size_t updates;
  double passes;
  double visits;
  Status ending;
  Typed<Index> chosen;
  std::optional<Cycle> cycle;
};

/// The picks of some updates, and how many each made.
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

std::optional<Move> visit(Run& run) {
  return moved(run, run.visit());
}

bool seek(Run& run, double updates, double work) {
  Budget budget = budgetFrom(work);
  return run.seek(countFrom(updates), budget);
}

/// Makes another run on the same data in slices, since standardising a great many points takes
/// long.
class Preparation {
 public:
  Preparation(const Run& run, const Options& options)
      : options_(options), features_(featuresFor(run.features().given(), options, Budget(0))) {}

  bool advance(Budget& budget) { return features_.advance(budget); }
  double progress() const { return features_.progress(); }
  std::unique_ptr<Run> result() const { return std::make_unique<Run>(features_, options_); }

 private:
  Options options_;
  FeatureMap features_;
};

std::unique_ptr<Run> onSamePoints(Run& run, Options options) {
  checkFit(options, outlineOf(run.features().given()));
  return std::make_unique<Run>(run.features(), std::move(options));
}

Extent extent(Run& run) {
  const History& history = run.history();
  return {run.updates(),
          static_cast<double>(run.here().visits),
          history.size(),
          static_cast<double>(history.cursor().passes),
          static_cast<double>(knownVisits(run)),
          run.recorder().ending(),
          std::vector<Index>(history.byHand().begin(), history.byHand().end()),
          run.cycle()};
}

Picks picks(Run& run, double from, double to) {
  const History& history = run.history();
  Picks found;
  for (std::size_t k = countFrom(from); k < std::min(countFrom(to), history.size()); ++k) {
    const std::span<const Mistake> made = history.picksOf(k, k + 1);
    for (const Mistake mistake : made) found.points.push_back(mistake.point);
    if (run.options().order == OrderKind::Batch) found.sizes.push_back(made.size());
  }
  return found;
}

void bindValues() {
  using namespace emscripten;
  declareNames<Status>();
  value_object<Cycle>("Cycle").field("start", &Cycle::start).field("length", &Cycle::length);
  register_optional<Cycle>();

  value_object<Weights>("Weights")
      .field("w", &Weights::w)
      .field("b", &Weights::b)
      .field("original", &Weights::original);
  register_type<std::vector<Weights>>("Weights[]");

  value_object<Alpha> alpha("Alpha");
  typedField<&Alpha::points>(alpha, "points");
  typedField<&Alpha::values>(alpha, "values");
  register_optional<Alpha>();

  value_object<State::Kept>("Kept")
      .field("weights", &State::Kept::weights)
      .field("errors", &State::Kept::errors);
  register_optional<State::Kept>();

  value_object<State> state("State");
  state.field("status", &State::status)
      .field("updates", &State::updates)
      .field("weights", &State::weights)
      .field("alpha", &State::alpha)
      .field("loss", &State::loss)
      .field("cycle", &State::cycle)
      .field("kept", &State::kept);
  wideField<&State::passes>(state, "passes");
  typedField<&State::mistakes>(state, "mistakes");

  value_object<Mistake>("Mistake")
      .field(
          "point", +[](const Mistake& mistake) -> Index { return mistake.point; },
          +[](Mistake& mistake, Index point) { mistake.point = point; })
      .field(
          "predicted", +[](const Mistake& mistake) -> Index { return mistake.predicted; },
          +[](Mistake& mistake, Index predicted) { mistake.predicted = predicted; });
  register_type<std::vector<Mistake>>("Mistake[]");

  value_object<Visit>("Visit")
      .field("point", &Visit::point)
      .field("scores", &Visit::scores)
      .field("mistakes", &Visit::mistakes);
  value_object<Move>("Move").field("visit", &Move::visit).field("weights", &Move::weights);
  register_optional<Move>();

  value_object<Extent>("Extent")
      .field("at", &Extent::at)
      .field("atVisit", &Extent::atVisit)
      .field("updates", &Extent::updates)
      .field("passes", &Extent::passes)
      .field("visits", &Extent::visits)
      .field("ending", &Extent::ending)
      .field("chosen", &Extent::chosen)
      .field("cycle", &Extent::cycle);
  value_object<Picks>("Picks").field("points", &Picks::points).field("sizes", &Picks::sizes);
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  bindValues();
  const emscripten::class_<Run> run("Run");
  run.constructor<const Dataset&, Options>()
      .function("onSamePoints", &onSamePoints)
      .function("step", &step)
      .function("visit", &visit)
      .function("seek", &seek)
      .function("state", &stateOf)
      .function("extent", &extent)
      .function("picks", &picks)
      .function("testError", &testError);
  bindInspection(run);
  emscripten::class_<Preparation>("Preparation")
      .constructor<const Run&, const Options&>()
      .function("advance", &advance<Preparation>)
      .function("result", &Preparation::result);
}

}  // namespace perceptron::bindings
