// Checking and marking a student's answer, as web/engine/explain.ts calls them.

#include "bindings/declaring.hpp"
#include "homework/marking.hpp"
#include "homework/scikit_learn.hpp"

namespace perceptron::bindings {
namespace {

namespace hw = homework;

/// A task that leaves a result, as a job whose length is unknown.
template <auto Start, class Result, class... Arguments>
struct Job {
  explicit Job(Arguments... arguments) : task(Start(std::move(arguments)..., result)) {}

  bool advance(Budget& budget) const { return task.advance(budget); }
  static double progress() { return 0; }

  static void declare(const char* name) {
    emscripten::class_<Job>(name)
        .template constructor<Arguments...>()
        .function("advance", &bindings::advance<Job>)
        .function("result", +[](Job& job) { return job.result; });
  }

  Result result;
  Task task;
};

std::vector<hw::Fault> faultsOf(const hw::Hypothesis& hypothesis) {
  std::vector<hw::Fault> names(hypothesis.faults.size());
  std::ranges::transform(hypothesis.faults, names.begin(), &hw::FaultPiece::name);
  return names;
}

}  // namespace

EMSCRIPTEN_BINDINGS(answers) {
  const auto unread = +[](const hw::Claim&) { return std::optional<double>(); };
  emscripten::value_object<hw::Claim>("Claim")
      .field("value", &hw::Claim::value)
      .field("lastPlace", unread, &hw::Claim::endAt);
  declareHolders<hw::Claim>("Claim");
  declare<hw::PrintedWeights>("PrintedWeights");
  declare<hw::Row>("LogRow");
  declare<hw::Result>("LogResult");
  declare<hw::Reading>("Reading");
}

EMSCRIPTEN_BINDINGS(matches) {
  declare<hw::Start>();
  declare<hw::Cadence>();
  declare<hw::Fault>();
  declare<hw::Printing>("Printing");
  declare<hw::Alignment>("Alignment");
  declare<hw::Difference>("Difference");
  declare<hw::Match>("Match");
  declare<hw::Approach>("Approach");
  // These two also hold what only the search can use.
  emscripten::value_object<hw::Hypothesis>("Hypothesis")
      .field("options", &hw::Hypothesis::options)
      .field("start", &hw::Hypothesis::start)
      .field("swapped", &hw::Hypothesis::swapped)
      .field("printing", &hw::Hypothesis::printing)
      .field("faults", &faultsOf, +[](hw::Hypothesis&, const std::vector<hw::Fault>&) {});
  emscripten::value_object<hw::Fit>("Fit")
      .field("updates", &hw::Fit::updates)
      .field("isWhole", &hw::Fit::isWhole)
      .field("converged", &hw::Fit::converged)
      .field("alignment", &hw::Fit::alignment);
}

EMSCRIPTEN_BINDINGS(checking) {
  declare<hw::Verdict>();
  declare<hw::Doubt>();
  declare<hw::Blame>();
  declare<hw::GramEntry>("GramEntry");
  declare<hw::LastWeights>("LastWeights");
  declare<hw::Explanation>("Explanation");
  declare<hw::Part>();
  declare<hw::Withheld>();
  declare<hw::Circumstances>("Circumstances");
  declare<hw::Mark>("Mark");

  using Readings = std::vector<hw::Reading>;
  emscripten::class_<hw::Checker>("Checker")
      .constructor<Dataset, Readings, Options>()
      .function("advance", &advance<hw::Checker>)
      .function("result", &hw::Checker::explanation);
  Job<hw::markAnswer, hw::Mark, Dataset, Readings, Options, hw::Circumstances>::declare("Marker");
  Job<hw::findMaxIter, std::optional<double>, Dataset, Options>::declare("MaxIterFinder");
}

}  // namespace perceptron::bindings
