#include "bindings/inspecting.hpp"

#include "analysis/projection.hpp"
#include "bindings/guard.hpp"
#include "bindings/values.hpp"
#include "forms/gram.hpp"
#include "inspect/measures.hpp"
#include "train/kept.hpp"
#include "train/state.hpp"

namespace perceptron::bindings {
namespace {

/// Looks at some moments of the history, in the order given, and comes back.
val atEach(Trainer& trainer, const val& moments, const auto& look) {
  return trainer.excursion([&] {
    val seen = val::array();
    for (const Index updates : vectorFrom<Index>(moments)) {
      trainer.moveTo(std::min<std::size_t>(updates, trainer.history().size()));
      look().set("updates", trainer.updates()).appendTo(seen);
    }
    return seen;
  });
}

val rows(Trainer& trainer, const val& moments, const val& wanted) {
  const std::span<const Index> picks = trainer.history().picks();
  return atEach(trainer, moments, [&] {
    const std::size_t k = trainer.updates();
    Object row = weightsOf(trainer, trainer.form().classifier()->weights());
    if (k > 0) {
      const Term count = trainer.counts().of(picks[k - 1]);
      row.set("point", count.point)
          .set("pointAlpha", Alpha({&count, 1}, trainer.options()).values[0]);
    }
    if (flagFrom(wanted, "alpha")) {
      row.set("alpha", sparseArray({trainer.counts().terms(), trainer.options()}, trainer.data()));
    }
    if (flagFrom(wanted, "nextScore") && k < picks.size()) {
      row.set("nextScore", trainer.form().score(picks[k]));
    }
    return row;
  });
}

val samples(Trainer& trainer, const val& moments, const val& against) {
  std::optional<Dataset> test;
  if (has(against, "test")) test = prepared(trainer, datasetFrom(against["test"]));
  const Hyperplane best = has(against, "best") ? hyperplaneFrom(against["best"]) : Hyperplane{};
  return atEach(trainer, moments, [&] {
    const Sample sample = sampleOf(trainer, test, best);
    return Object()
        .set("errors", sample.errors)
        .set("loss", sample.loss)
        .set("norm", sample.norm)
        .set("alignment", sample.alignment)
        .set("testError", sample.testError)
        .set("keptErrors", sample.keptErrors)
        .set("keptTestError", sample.keptTestError);
  });
}

val updatesWithin(Trainer& trainer, const val& passes) {
  return val(trainer.history().updatesWithin(countFrom(passes)));
}

val testErrorOf(Trainer& trainer, const val& test) {
  return val(testError(trainer, datasetFrom(test)));
}

val probeAt(Trainer& trainer, const val& x) {
  const Probe seen =
      probe(*trainer.form().classifier(), vectorFrom<double>(x), trainer.options().tie);
  return Object()
      .set("score", seen.score)
      .set("prediction", seen.prediction)
      .set("distance", seen.distance);
}

val asSeen(Trainer& trainer, const val& points) {
  return plainArray(prepared(trainer, datasetFrom(points)).values());
}

val estimates(Trainer& trainer, const val& points, const val& kept) {
  const SharedClassifier classifier =
      kept.isTrue() ? keptClassifier(trainer) : trainer.form().classifier();
  const std::vector<double> x = vectorFrom<double>(points);
  const std::size_t dimensions = trainer.data().dimensions();
  std::vector<double> scores(x.size() / dimensions);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i] = classifier->estimate({&x[i * dimensions], dimensions});
  }
  return float64Array(scores);
}

val gram(Trainer& trainer, const val& rows, const val& columns) {
  return float64Array(gramEntries(trainer.data(), trainer.options().kernel, vectorFrom<Index>(rows),
                                  vectorFrom<Index>(columns)));
}

val scaling(Trainer& trainer) {
  if (!trainer.standardizer()) return val::undefined();
  return Object()
      .set("x", float64Array(trainer.data().values()))
      .set("means", plainArray(trainer.standardizer()->means()))
      .set("deviations", plainArray(trainer.standardizer()->deviations()));
}

val widest(Trainer& trainer, const val& normal) {
  return plainArray(widestDirection(trainer.data(), vectorFrom<double>(normal)));
}

val projected(Trainer& trainer, const val& across, const val& up) {
  return float64Array(project(trainer.data(), vectorFrom<double>(across), vectorFrom<double>(up)));
}

val losses(Trainer& trainer, const val& weights) {
  return float64Array(lossSurface(trainer.data(), vectorFrom<double>(weights)));
}

val limitsAfter(const val& proof) {
  const auto [leastAlignment, greatestNorm] =
      novikoffLimits(numberFrom(proof, "updates"), numberFrom(proof, "eta"),
                     numberFrom(proof, "radius"), numberFrom(proof, "margin"));
  return Object().set("leastAlignment", leastAlignment).set("greatestNorm", greatestNorm);
}

}  // namespace

void bindInspection(const emscripten::class_<Trainer>& trainer) {
  emscripten::function("novikoffLimits", guarded<limitsAfter>);
  trainer.function("rows", guarded<rows>)
      .function("samples", guarded<samples>)
      .function("updatesWithin", guarded<updatesWithin>)
      .function("testError", guarded<testErrorOf>)
      .function("asSeen", guarded<asSeen>)
      .function("probe", guarded<probeAt>)
      .function("estimates", guarded<estimates>)
      .function("gram", guarded<gram>)
      .function("scaling", guarded<scaling>)
      .function("widestDirection", guarded<widest>)
      .function("project", guarded<projected>)
      .function("losses", guarded<losses>);
}

}  // namespace perceptron::bindings
