// The trainer, as web/engine/trainer.ts calls it.

#include <emscripten/bind.h>

#include "bindings/guard.hpp"
#include "bindings/inspecting.hpp"
#include "bindings/values.hpp"
#include "train/state.hpp"

namespace perceptron::bindings {
namespace {

val create(const val& data, const val& options) {
  return val(Trainer(datasetFrom(data), optionsFrom(options)));
}

val describe(Trainer& trainer, const std::optional<Visit>& visit) {
  if (!visit) return val::null();
  return Object()
      .set("point", visit->point)
      .set("score", visit->score)
      .set("mistake", visit->mistake)
      .setWeights(trainer.form().classifier()->weights());
}

val step(Trainer& trainer, const val& point) {
  return describe(trainer, point.isUndefined() ? trainer.step() : trainer.step(countFrom(point)));
}

val visit(Trainer& trainer) {
  return describe(trainer, trainer.visit());
}

val seek(Trainer& trainer, const val& updates, const val& work) {
  Budget budget = budgetFrom(work);
  return val(trainer.seek(countFrom(updates), budget));
}

val explore(Trainer& trainer, const val& work) {
  Budget budget = budgetFrom(work);
  return val(trainer.excursion([&] { return trainer.seek(Trainer::end, budget); }));
}

Object toJs(const Cycle& cycle) {
  return Object().set("start", cycle.start).set("length", cycle.length);
}

val state(Trainer& trainer, const val& withLoss) {
  const State state = stateOf(trainer, withLoss.isTrue());
  Object object = weightsOf(trainer, state.weights);
  object.set("status", nameOf(state.status))
      .set("updates", state.updates)
      .set("passes", state.passes)
      .set("alpha", sparseArray(state.alpha, trainer.data()))
      .set("mistakes", typedArray<Index>(state.mistakes))
      .set("loss", state.loss);
  if (state.cycle) object.set("cycle", toJs(*state.cycle));
  if (state.kept) {
    object.set("kept", weightsOf(trainer, state.kept->weights).set("errors", state.kept->errors));
  }
  return object;
}

val extent(Trainer& trainer) {
  const History& history = trainer.history();
  Object object;
  object.set("at", trainer.updates())
      .set("updates", history.size())
      .set("passes", history.cursor().passes)
      .set("ending", nameOf(trainer.ending()))
      .set("chosen", typedArray(history.chosen()));
  if (trainer.cycle()) object.set("cycle", toJs(*trainer.cycle()));
  return object;
}

val picks(Trainer& trainer, const val& from, const val& to) {
  const std::span<const Index> known = trainer.history().picks();
  const std::size_t end = std::min(countFrom(to), known.size());
  return typedArray(known.first(end).subspan(std::min(countFrom(from), end)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::function("trainer", guarded<create>);
  const emscripten::class_<Trainer> trainer("Trainer");
  trainer.function("step", guarded<step>)
      .function("visit", guarded<visit>)
      .function("seek", guarded<seek>)
      .function("explore", guarded<explore>)
      .function("state", guarded<state>)
      .function("extent", guarded<extent>)
      .function("picks", guarded<picks>);
  bindInspection(trainer);
}

}  // namespace perceptron::bindings
