// Checking and marking a student's answer, as web/engine/explain.ts calls them.

#include "bindings/values.hpp"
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

void declareAnswer() {
  using namespace emscripten;
  value_object<hw::Claim>("Claim")
      .field("value", &hw::Claim::value)
      .field(
          "lastPlace", +[](const hw::Claim&) { return std::optional<double>(); },
          &hw::Claim::endAt);
  register_optional<hw::Claim>();
  register_type<hw::Claims>("Claim[]");
  value_object<hw::PrintedWeights>("PrintedWeights")
      .field("w", &hw::PrintedWeights::w)
      .field("b", &hw::PrintedWeights::b)
      .field("alpha", &hw::PrintedWeights::alpha);
  register_optional<Index>();
  value_object<hw::Row>("LogRow")
      .field("weights", &hw::Row::weights)
      .field("point", &hw::Row::point)
      .field("count", &hw::Row::count)
      .field("pass", &hw::Row::pass)
      .field("skips", &hw::Row::skips);
  register_type<std::vector<hw::Row>>("LogRow[]");
  value_object<hw::Result>("LogResult")
      .field("weights", &hw::Result::weights)
      .field("updates", &hw::Result::updates)
      .field("iterations", &hw::Result::iterations)
      .field("passes", &hw::Result::passes)
      .field("lastPoint", &hw::Result::lastPoint)
      .field("converged", &hw::Result::converged);
  value_object<hw::Reading>("Reading")
      .field("rows", &hw::Reading::rows)
      .field("result", &hw::Reading::result)
      .field("gram", &hw::Reading::gram)
      .field("leavesUnread", &hw::Reading::leavesUnread)
      .field("isGuessed", &hw::Reading::isGuessed);
  register_type<std::vector<hw::Reading>>("Reading[]");
}

void declareRuns() {
  using namespace emscripten;
  declareNames<hw::Start>();
  declareNames<hw::Cadence>();
  declareNames<hw::Fault>();
  value_object<hw::Printing>("Printing")
      .field("lateW", &hw::Printing::lateW)
      .field("threshold", &hw::Printing::threshold);
  value_object<hw::Hypothesis>("Hypothesis")
      .field("options", &hw::Hypothesis::options)
      .field("start", &hw::Hypothesis::start)
      .field("swapped", &hw::Hypothesis::swapped)
      .field("printing", &hw::Hypothesis::printing)
      .field("faults", &faultsOf, +[](hw::Hypothesis&, const std::vector<hw::Fault>&) {});
  value_object<hw::Alignment>("Alignment")
      .field("cadence", &hw::Alignment::cadence)
      .field("late", &hw::Alignment::late)
      .field("initial", &hw::Alignment::initial);
  value_object<hw::Fit>("Fit")
      .field("updates", &hw::Fit::updates)
      .field("isWhole", &hw::Fit::isWhole)
      .field("converged", &hw::Fit::converged)
      .field("alignment", &hw::Fit::alignment);
  value_object<hw::Match>("Match")
      .field("hypothesis", &hw::Match::hypothesis)
      .field("fit", &hw::Match::fit);
  register_type<std::vector<hw::Match>>("Match[]");
  value_object<hw::Difference>("Difference")
      .field("row", &hw::Difference::row)
      .field("update", &hw::Difference::update);
  register_optional<hw::Difference>();
  value_object<hw::Approach>("Approach")
      .field("hypothesis", &hw::Approach::hypothesis)
      .field("updates", &hw::Approach::updates)
      .field("difference", &hw::Approach::difference)
      .field("alignment", &hw::Approach::alignment);
}

void declareExplanation() {
  using namespace emscripten;
  value_object<hw::GramEntry>("GramEntry")
      .field("row", &hw::GramEntry::row)
      .field("column", &hw::GramEntry::column)
      .field("value", &hw::GramEntry::value);
  register_optional<hw::GramEntry>();
  value_object<hw::LastWeights>("LastWeights")
      .field("line", &hw::LastWeights::line)
      .field("mistakes", &hw::LastWeights::mistakes)
      .field("wrong", &hw::LastWeights::wrong)
      .field("separatesSwapped", &hw::LastWeights::separatesSwapped)
      .field("separatesAsThreshold", &hw::LastWeights::separatesAsThreshold);
  register_optional<hw::LastWeights>();
  declareNames<hw::Verdict>();
  declareNames<hw::Doubt>();
  register_optional<hw::Doubt>();
  declareNames<hw::Blame>();
  register_optional<hw::Blame>();
  value_object<hw::Explanation>("Explanation")
      .field("verdict", &hw::Explanation::verdict)
      .field("doubt", &hw::Explanation::doubt)
      .field("blame", &hw::Explanation::blame)
      .field("reading", &hw::Explanation::reading)
      .field("matches", &hw::Explanation::matches)
      .field("closest", &hw::Explanation::closest)
      .field("wrongEntry", &hw::Explanation::wrongEntry)
      .field("lastWeights", &hw::Explanation::lastWeights)
      .field("weak", &hw::Explanation::weak)
      .field("untraced", &hw::Explanation::untraced)
      .field("exhausted", &hw::Explanation::exhausted);
}

void declareMark() {
  using namespace emscripten;
  declareNames<hw::Part>();
  declareNames<hw::Withheld>();
  register_optional<hw::Withheld>();
  value_object<hw::Circumstances>("Circumstances")
      .field("asked", &hw::Circumstances::asked)
      .field("leftEmpty", &hw::Circumstances::leftEmpty)
      .field("statesCount", &hw::Circumstances::statesCount)
      .field("mayBeCutOff", &hw::Circumstances::mayBeCutOff)
      .field("joinsTables", &hw::Circumstances::joinsTables)
      .field("isOwnProblem", &hw::Circumstances::isOwnProblem);
  value_object<hw::Mark>("Mark")
      .field("explanation", &hw::Mark::explanation)
      .field("withheld", &hw::Mark::withheld)
      .field("missing", &hw::Mark::missing)
      .field("fits", &hw::Mark::fits);
}

}  // namespace

EMSCRIPTEN_BINDINGS(checking) {
  declareAnswer();
  declareRuns();
  declareExplanation();
  declareMark();
  using Readings = std::vector<hw::Reading>;
  emscripten::class_<hw::Checker>("Checker")
      .constructor<Dataset, Readings, Options>()
      .function("advance", &advance<hw::Checker>)
      .function("result", &hw::Checker::explanation);
  Job<hw::markAnswer, hw::Mark, Dataset, Readings, Options, hw::Circumstances>::declare("Marker");
  Job<hw::findMaxIter, std::optional<double>, Dataset, Options>::declare("MaxIterFinder");
}

}  // namespace perceptron::bindings
