#include "bindings/inspecting.hpp"

#include "exact/gram_entries.hpp"
#include "homework/practice.hpp"
#include "inspect/measures.hpp"
#include "inspect/parting.hpp"
#include "inspect/projection.hpp"
#include "inspect/supposition.hpp"
#include "inspect/tables.hpp"
#include "run/kept.hpp"
#include "separability/analyzer.hpp"
#include "separability/theorem.hpp"
#include "separability/widener.hpp"

namespace perceptron::bindings {
namespace {

using Numbers = Typed<double>;
using Indices = Typed<Index>;

struct Scaling {
  std::vector<double> means;
  std::vector<double> deviations;
};

/// What typed weights do on the run's points, and on a grid.
struct Supposition {
  Hyperplane weights;
  Indices mistakes;
  Numbers estimates;
};

bool explore(Run& run, double work) {
  Budget budget = budgetFrom(work);
  return run.explore(budget);
}

/// Good only until the run is next asked anything.
Playhead* at(Run& run, double updates) {
  return &run.at(countFrom(updates));
}

Indices mistakes(Playhead& moment, bool kept) {
  return mistakesOf(moment, kept);
}

std::vector<Weights> keptWeights(Playhead& moment) {
  return weightsOf(moment, *keptClassifier(moment));
}

std::vector<VisitRow> visits(Run& run, double from, std::size_t count) {
  return visitRows(run, static_cast<std::uint64_t>(from), count);
}

void seekVisit(Run& run, double visits) {
  run.seekVisit(static_cast<std::uint64_t>(std::min(visits, 0x1p63)));
}

Sample sample(Playhead& moment, std::optional<Dataset> test,
              const std::optional<Hyperplane>& best) {
  if (test) test = moment.features()(*test);
  return sampleOf(moment, test, best);
}

std::size_t updatesWithin(Run& run, double passes) {
  const auto within = [&](const Cursor& cursor) { return cursor.passes <= countFrom(passes); };
  return run.history().lastWhere(within).updates;
}

Points points(Run& run) {
  return {run.data()};
}

std::vector<double> point(Run& run, Index point) {
  std::vector<double> x(run.data().dimensions());
  run.data().writeRows(point, x);
  return x;
}

std::vector<double> mean(Run& run, bool asGiven) {
  return (asGiven ? run.features().given() : run.data()).mean();
}

std::unique_ptr<Analyzer> analyzer(Run& run, bool bias) {
  return std::make_unique<Analyzer>(run.data(), bias);
}

std::unique_ptr<Widener> widener(Run& run) {
  return std::make_unique<Widener>(run.data());
}

Merit merit(Run& run, const Hyperplane& plane, std::optional<Dataset> test) {
  if (test) test = run.features()(*test);
  return meritOf(plane, run.data(), test);
}

Points asSeen(Run& run, const Dataset& others) {
  return {run.features()(others)};
}

std::optional<Scaling> scaling(Run& run) {
  const Standardizer* standardizer = run.features().standardizer();
  if (!standardizer) return std::nullopt;
  return Scaling{standardizer->means(), standardizer->deviations()};
}

Numbers estimatesAt(Playhead& moment, Numbers x, bool kept) {
  return estimates(moment, std::move(x), kept);
}

Indices confusionOn(Playhead& moment, const std::optional<Dataset>& test) {
  return confusion(moment, test ? moment.features()(*test) : moment.data());
}

Numbers gram(Run& run, const Indices& rows, const Indices& columns) {
  return gramEntries(run.data(), run.options().kernel, rows, columns);
}

std::vector<double> widest(Run& run, const Numbers& normal) {
  return widestDirection(run.data(), normal);
}

Numbers projected(Run& run, const Numbers& across, const Numbers& up) {
  return project(run.data(), across, up);
}

Numbers losses(Run& run, const Numbers& weights) {
  return lossSurface(run.data(), weights);
}

Supposition judged(const Run& run, const Classifier& classifier, Numbers grid) {
  Supposition judgement{classifier.weights().front(), {}, {}};
  classifier.mistakes(run.data()).forEach([&](Index i) { judgement.mistakes.push_back(i); });
  if (!grid.empty())
    judgement.estimates = classifier.estimates(gridOf(run.data(), std::move(grid)));
  return judgement;
}

Supposition supposeWeights(Run& run, const Hyperplane& weights, Numbers grid) {
  return judged(run, *supposedWeights(run.data(), run.options(), weights), std::move(grid));
}

Supposition supposeAlpha(Run& run, const Numbers& alpha, std::optional<double> b, Numbers grid) {
  return judged(run, *supposedAlpha(run.data(), run.options(), alpha, b), std::move(grid));
}

Theorem theorem(Run& run) {
  return theoremFor(run.options(), run.data().classes().has_value());
}

NovikoffLimits limitsOf(Run& run, const Separator& separator, double updates) {
  return novikoffLimits(separator, run.options(), updates);
}

double rate(Run& run) {
  return run.options().rate();
}

std::optional<double> boundOf(Run& run, const Separator& separator) {
  return updateBound(separator, run.options(), run.data().size());
}

std::vector<double> sharedBy(Run& run, std::vector<WitnessTerm> terms) {
  return sharedPlace(run.data(), {std::move(terms)});
}

}  // namespace

void bindInspection(const emscripten::class_<Run>& run) {
  declare<Row>("Row");
  declare<Cursor>("Cursor");
  declare<VisitRow>("VisitRow");
  declare<Sample>("Sample");
  declare<Parting::Rounding>("Rounding");
  declare<Parting>("Parting");
  declare<Probe>("Probe");
  declare<Merit>("Merit");
  declare<Scaling>("Scaling");
  declare<Supposition>("Supposition");
  declare<Slip>();
  declare<Parameters>("Parameters");
  declare<Attempt>("Attempt");
  declare<Judgement>("Judgement");
  declare<NextUpdate>("NextUpdate");

  emscripten::class_<Playhead>("Playhead")
      .function("row", &rowOf)
      .function("alpha", emscripten::select_overload<Alpha(Playhead&)>(&alphaOf))
      .function("change", &changeAt)
      .function("kept", &keptWeights)
      .function("mistakes", &mistakes)
      .function("probe", &probe)
      .function("estimates", &estimatesAt)
      .function("sample", &sample)
      .function("testError", &testError)
      .function("confusion", &confusionOn);

  run.function("explore", &explore)
      .function("at", &at, emscripten::allow_raw_pointers())
      .function("parting", &partingOf)
      .function("visits", &visits)
      .function("seekVisit", &seekVisit)
      .function("updatesWithin", &updatesWithin)
      .function("points", &points)
      .function("point", &point)
      .function("mean", &mean)
      .function("analyzer", &analyzer)
      .function("widener", &widener)
      .function("merit", &merit)
      .function("asSeen", &asSeen)
      .function("scaling", &scaling)
      .function("gram", &gram)
      .function("widestDirection", &widest)
      .function("project", &projected)
      .function("losses", &losses)
      .function("supposeWeights", &supposeWeights)
      .function("supposeAlpha", &supposeAlpha)
      .function("rate", &rate)
      .function("theorem", &theorem)
      .function("novikoffLimits", &limitsOf)
      .function("updateBound", &boundOf)
      .function("sharedPlace", &sharedBy)
      .function("judgeAttempt", &judgeAttempt)
      .function("nextUpdate", &nextUpdate)
      .function("firstWrongInGram", &firstWrongInGram);
}

}  // namespace perceptron::bindings
