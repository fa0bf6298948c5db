// Checking a student's answer, as web/engine/explain.ts calls it.

#include "bindings/values.hpp"
#include "homework/checker.hpp"

namespace perceptron::bindings {
namespace {

namespace hw = homework;

/// The options that the search may change, and what else sets a run apart from the one on screen.
struct Conventions {
  FormKind form;
  double eta;
  Rule rule;
  OrderKind order;
  /// In place of `order`, if that is a list.
  std::optional<Typed<Index>> picks;
  Index start;
  Tie tie;
  double margin;
  bool hasBias;
  bool learnsBias;
  std::vector<double> w0;
  double b0;
  bool standardize;
  bool isLimited;
  Keep keep;

  bool swapped;
  bool threshold;
  bool late;
  bool initial;
  bool fromFirstStep;
};

struct MatchingRun {
  Conventions conventions;
  std::optional<hw::Fault> fault;
  /// One of the printout, beside one of the program.
  std::optional<hw::Fault> secondFault;
  std::size_t updates;
  bool isWhole;
  bool converged;
  hw::Cadence cadence;
};

struct NearestRun {
  Conventions conventions;
  std::size_t updates;
  std::optional<hw::Difference> difference;
  hw::Cadence cadence;
};

struct Findings {
  hw::Verdict verdict;
  std::optional<hw::Doubt> doubt;
  std::size_t reading;
  std::vector<MatchingRun> matches;
  NearestRun closest;
  std::optional<hw::GramEntry> wrongEntry;
  std::optional<hw::LastWeights> lastWeights;
  bool weak;
  bool untraced;
  bool exhausted;
};

Conventions conventionsOf(const hw::Hypothesis& hypothesis, bool late, bool initial) {
  const Options& options = hypothesis.options;
  const bool isList = options.order == OrderKind::List;
  return {
      .form = options.form,
      .eta = options.eta,
      .rule = options.rule,
      .order = isList ? OrderKind::Cyclic : options.order.kind,
      .picks = isList ? std::optional<Typed<Index>>(options.order.list) : std::nullopt,
      .start = options.start,
      .tie = options.tie,
      .margin = options.margin,
      .hasBias = options.bias != Bias::None,
      .learnsBias = options.learnsBias(),
      .w0 = options.w0.value_or(std::vector<double>()),
      .b0 = options.b0,
      .standardize = options.standardize,
      .isLimited = options.maxUpdates || options.maxPasses,
      .keep = options.keep,
      .swapped = hypothesis.swapped,
      .threshold = hypothesis.printing.threshold,
      .late = late || hypothesis.printing.lateW,
      .initial = initial,
      .fromFirstStep = hypothesis.start != hw::Start::ByOptions,
  };
}

std::optional<hw::Fault> faultOf(const hw::Hypothesis& hypothesis, std::size_t place) {
  if (place >= hypothesis.faults.size()) return {};
  return hypothesis.faults[place]->name;
}

Findings result(hw::Checker& checker) {
  const hw::Explanation& found = checker.explanation();
  std::vector<MatchingRun> matches;
  matches.reserve(found.matches.size());
  for (const auto& [hypothesis, fit, rank] : found.matches) {
    matches.push_back({conventionsOf(hypothesis, fit.late, fit.initial), faultOf(hypothesis, 0),
                       faultOf(hypothesis, 1), fit.updates, fit.isWhole, fit.converged,
                       fit.timing.cadence});
  }
  const hw::Approach& closest = found.closest;
  return {
      .verdict = found.verdict,
      .doubt = found.doubt,
      .reading = found.reading,
      .matches = std::move(matches),
      .closest = {conventionsOf(closest.hypothesis, closest.late, closest.initial), closest.updates,
                  closest.difference, closest.cadence},
      .wrongEntry = found.wrongEntry,
      .lastWeights = found.lastWeights,
      .weak = found.weak,
      .untraced = found.untraced,
      .exhausted = found.exhausted,
  };
}

void declareAnswer() {
  using namespace emscripten;
  value_object<hw::Claim>("Claim")
      .field("value", &hw::Claim::value)
      .field("slack", &hw::Claim::slack);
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
  register_optional<Typed<Index>>();
  value_object<Conventions>("Conventions")
      .field("form", &Conventions::form)
      .field("eta", &Conventions::eta)
      .field("rule", &Conventions::rule)
      .field("order", &Conventions::order)
      .field("picks", &Conventions::picks)
      .field("start", &Conventions::start)
      .field("tie", &Conventions::tie)
      .field("margin", &Conventions::margin)
      .field("hasBias", &Conventions::hasBias)
      .field("learnsBias", &Conventions::learnsBias)
      .field("w0", &Conventions::w0)
      .field("b0", &Conventions::b0)
      .field("standardize", &Conventions::standardize)
      .field("isLimited", &Conventions::isLimited)
      .field("keep", &Conventions::keep)
      .field("swapped", &Conventions::swapped)
      .field("threshold", &Conventions::threshold)
      .field("late", &Conventions::late)
      .field("initial", &Conventions::initial)
      .field("fromFirstStep", &Conventions::fromFirstStep);
  declareNames<hw::Cadence>();
  declareNames<hw::Fault>();
  register_optional<hw::Fault>();
  value_object<MatchingRun>("MatchingRun")
      .field("conventions", &MatchingRun::conventions)
      .field("fault", &MatchingRun::fault)
      .field("secondFault", &MatchingRun::secondFault)
      .field("updates", &MatchingRun::updates)
      .field("isWhole", &MatchingRun::isWhole)
      .field("converged", &MatchingRun::converged)
      .field("cadence", &MatchingRun::cadence);
  register_type<std::vector<MatchingRun>>("MatchingRun[]");
  value_object<hw::Difference>("Difference")
      .field("row", &hw::Difference::row)
      .field("update", &hw::Difference::update);
  register_optional<hw::Difference>();
  value_object<NearestRun>("NearestRun")
      .field("conventions", &NearestRun::conventions)
      .field("updates", &NearestRun::updates)
      .field("difference", &NearestRun::difference)
      .field("cadence", &NearestRun::cadence);
}

}  // namespace

EMSCRIPTEN_BINDINGS(checking) {
  using namespace emscripten;
  declareAnswer();
  declareRuns();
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
  value_object<Findings>("Findings")
      .field("verdict", &Findings::verdict)
      .field("doubt", &Findings::doubt)
      .field("reading", &Findings::reading)
      .field("matches", &Findings::matches)
      .field("closest", &Findings::closest)
      .field("wrongEntry", &Findings::wrongEntry)
      .field("lastWeights", &Findings::lastWeights)
      .field("weak", &Findings::weak)
      .field("untraced", &Findings::untraced)
      .field("exhausted", &Findings::exhausted);
  class_<hw::Checker>("Checker")
      .constructor<Dataset, std::vector<hw::Reading>, Options>()
      .function("advance", &advance<hw::Checker>)
      .function("result", &result);
}

}  // namespace perceptron::bindings
