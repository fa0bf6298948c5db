// A descent, as web/engine/descent.ts calls it.

#include <memory>

#include "bindings/declaring.hpp"
#include "descent/losses.hpp"
#include "descent/run.hpp"
#include "descent/steady_rate.hpp"
#include "inspect/measures.hpp"

namespace perceptron::bindings {
namespace {

using Numbers = Typed<double>;

/// A moment of a descent.
struct Stage {
  Status status;
  std::size_t updates;
  std::size_t passes;
  Weights weights;
};

bool record(DescentRun& run, double updates, double work) {
  Budget budget = budgetFrom(work);
  return run.record(countFrom(updates), budget);
}

/// Past the end of the record, the last.
Stage stage(DescentRun& run, double wanted) {
  const std::size_t updates = std::min(countFrom(wanted), run.recorded());
  return {run.statusAt(updates), updates, run.passesAt(updates), run.reportedAt(updates)};
}

Sample sample(DescentRun& run, std::size_t updates, std::optional<Dataset> test) {
  if (test) test = run.features()(*test);
  const Hyperplane& weights = run.at(updates);
  const Merit merit = meritOf(weights, run.data(), test);
  return {.updates = updates,
          .errors = merit.errors,
          .loss = run.lossOf(weights),
          .testError = merit.testError};
}

/// The points with y·score ≤ margin.
Typed<Index> within(DescentRun& run, const Hyperplane& weights, double margin) {
  Typed<Index> points;
  Scorer(weights, {.margin = margin}).mistakes(run.data()).forEach([&](Index i) {
    points.push_back(i);
  });
  return points;
}

Numbers estimates(DescentRun& run, const Hyperplane& weights, Numbers x) {
  if (x.empty()) return {};
  return Scorer(weights, {}).estimates(gridOf(run.data(), std::move(x)));
}

Probe probe(DescentRun& run, const Hyperplane& weights, Numbers x) {
  return probeOf(Scorer(weights, {}), gridOf(run.data(), std::move(x)));
}

/// The loss at each y·score.
Numbers lossCurve(const DescentOptions& options, Numbers margins) {
  for (double& value : margins)
    value = withLoss(options, [&](const auto loss) { return loss.loss(1, value); });
  return margins;
}

/// On the points of a perceptron's run, and with an η that suits them unless one is given.
std::unique_ptr<DescentRun> beside(Run& run, DescentOptions options) {
  if (!options.eta) options.eta = steadyRate(run.data(), options);
  return std::make_unique<DescentRun>(run.features(), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(descending) {
  declare<Stage>("Stage");
  declare<Working>("Working");
  emscripten::class_<DescentRun>("Descent")
      .constructor<const Dataset&, const DescentOptions&>()
      .function("record", &record)
      .function("stage", &stage)
      .function("working", &DescentRun::workingAt)
      .function("sample", &sample)
      .function("within", &within)
      .function("estimates", &estimates)
      .function("probe", &probe)
      .function("eta", +[](DescentRun& run) { return run.options().rate(); });
  emscripten::function("descentBeside", &beside);
  emscripten::function("lossCurve", &lossCurve);
}

}  // namespace perceptron::bindings
