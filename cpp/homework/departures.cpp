#include "homework/departures.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/named.hpp"

namespace perceptron::homework {
namespace {

constexpr Index mostStarts = 1000;
constexpr Index mostStartsInCombination = 6;
constexpr Index mostPointsForAnyOrder = 8;

class Lister {
 public:
  Lister(const Question& question, const Reading& reading, const Evidence& evidence)
      : question_(question), shown_(question.shown()), reading_(reading), evidence_(evidence) {}

  std::vector<Departure> list() && {
    addOrders();
    addTests();
    addBiases();
    if (shown_.kernel.isLinear()) addInitialWeights();
    addSettings();
    if (shown_.kernel.isLinear()) addFaults();
    return std::move(departures_);
  }

 private:
  void add(Aspect aspect, Cost cost, const auto& change, bool standsAlone = false) {
    const auto apply = [change](Hypothesis& guess) { change(guess.options); };
    departures_.push_back({aspect, cost, apply, standsAlone});
  }

  void addOrder(OrderKind kind, Index start, Cost cost) {
    if (shown_.order == kind && (kind != OrderKind::Cyclic || shown_.start == start)) return;
    const auto change = [=](Options& options) {
      options.order = kind;
      options.start = start;
    };
    add(Aspect::Order, cost, change, start >= mostStartsInCombination);
  }

  void addOrders() {
    const Index points = question_.data().size();
    const Cost ownOrder = question_.isOrderFree() ? 0 : small + 1;
    addOrder(OrderKind::Cyclic, 0, small);
    addOrder(OrderKind::First, 0, small);
    if (!reading_.rows.empty()) {
      departures_.push_back(
          {Aspect::Order, ownOrder, [](Hypothesis& guess) { guess.picking = Picking::ByLog; }});
    } else if (points <= mostPointsForAnyOrder && shown_.kernel.isLinear() &&
               (evidence_.hasWeights || question_.isOrderFree())) {
      const auto anyOrder = [](Hypothesis& guess) { guess.picking = Picking::ByResult; };
      departures_.push_back({Aspect::Order, 2 * ownOrder, anyOrder, true});
    }
    addOrder(OrderKind::Batch, 0, large);
    for (Index start = 1; start < std::min(points, mostStarts); ++start) {
      addOrder(OrderKind::Cyclic, start, large);
    }
  }

  /// With targets of 0 and 1, η(t − o)x is the usual step under a tie rule that predicts.
  void addTests() {
    const auto addTest = [&](Tie tie, Rule rule, double margin, Cost cost) {
      if (tie == shown_.tie && rule == shown_.rule && margin == shown_.margin) return;
      add(Aspect::Test, cost, [=](Options& options) {
        options.tie = tie;
        options.rule = rule;
        options.margin = margin;
      });
    };
    if (predicts(shown_.tie) || shown_.margin > 0) addTest(Tie::Mistake, Rule::Label, 0, small);
    for (const Rule rule : {Rule::Label, Rule::Difference}) {
      // The rules differ in their scale, which a count does not show.
      if (rule != shown_.rule && !evidence_.hasWeights) continue;
      for (const Tie tie : valuesOf<Tie>) {
        if (!predicts(tie)) continue;  // All such rules make the same run.
        addTest(tie, rule, 0, rule == shown_.rule || tie == shown_.tie ? small : small + slight);
      }
    }
    for (const double margin : {1.0, 0.5, 0.2, 0.1, 2.0}) {
      if (evidence_.hasWeights) addTest(Tie::Mistake, Rule::Label, margin, large);
    }
  }

  void addBiases() {
    const auto addBias = [&](Bias bias, double b0, Cost cost) {
      if (bias == shown_.bias && b0 == shown_.b0) return;
      add(Aspect::Bias, cost, [=](Options& options) {
        options.bias = bias;
        options.b0 = b0;
      });
    };
    addBias(Bias::Learnt, shown_.b0, small);
    addBias(Bias::None, 0, large);
    const std::optional<Claim>& b =
        reading_.rows.empty() ? reading_.result.weights.b : reading_.rows[0].weights.b;
    // Alone with its w, any b could be called a fixed one.
    const bool isFixed = b && b->value != 0 && limits::allows(b->value) && !evidence_.isWeak();
    if (isFixed) addBias(Bias::Fixed, b->value, large);
  }

  void addStart(const Hyperplane& start, Cost cost) {
    if (start == shown_.initialWeights(start.w.size())) return;
    add(Aspect::InitialWeights, cost, [=](Options& options) {
      const bool isZero = std::ranges::all_of(start.w, [](double weight) { return weight == 0; });
      options.w0 = isZero ? std::nullopt : std::optional(start.w);
      if (options.learnsBias()) options.b0 = start.b;
      if (!options.startsFromZero()) options.form = FormKind::Primal;
    });
  }

  /// A slip in the first update must not pass for other initial weights.
  bool isLikeFirstUpdate(const PrintedWeights& first) const {
    if (first.b && std::abs(first.b->value - shown_.b0) == shown_.rate()) return true;
    const Dataset& data = question_.data();
    for (Index point = 0; point < data.size(); ++point) {
      const auto isStep = [&](const Claim& claim, double x) {
        return std::abs(claim.value - shown_.rate() * data.y(point) * x) <= claim.slack + 1e-9;
      };
      if (std::ranges::equal(first.w, data.x(point), isStep)) return true;
    }
    return false;
  }

  void addInitialWeights() {
    const std::size_t dimensions = question_.data().dimensions();
    addStart({std::vector(dimensions, 0.0), 0}, small);
    addStart({std::vector(dimensions, 1.0), 1}, small);
    addStart({std::vector(dimensions, 1.0), 0}, large);
    if (reading_.rows.empty() || (reading_.rows.size() < 2 && reading_.result.empty())) return;
    const PrintedWeights& first = reading_.rows[0].weights;
    if (first.w.empty() || isLikeFirstUpdate(first)) return;
    Hyperplane start{{}, first.b.value_or(Claim{}).value};
    for (const Claim& claim : first.w) start.w.push_back(claim.value);
    if (limits::allows(start.b) && std::ranges::all_of(start.w, limits::allows)) {
      addStart(start, large);
    }
  }

  void addSettings() {
    departures_.push_back({Aspect::Labels, small, [](Hypothesis& guess) { guess.swapped = true; }});
    if (shown_.standardize) {
      add(Aspect::Data, small, [](Options& options) { options.standardize = false; });
    }
    if (shown_.maxUpdates || shown_.maxPasses) {
      add(Aspect::Limits, small,
          [](Options& options) { options.maxUpdates = options.maxPasses = {}; });
    }
    if (evidence_.hasW && (!reading_.rows.empty() || evidence_.isDistinctive())) {
      departures_.push_back(
          {Aspect::LateW, small, [](Hypothesis& guess) { guess.printing.lateW = true; }});
    }
    if (evidence_.hasB) {
      departures_.push_back(
          {Aspect::Threshold, large, [](Hypothesis& guess) { guess.printing.threshold = true; }});
    }
  }

  void addFaults() {
    // A faulty run can meet a score of 0 too. On paper it stays 0, and in a program it may not.
    if (!reading_.rows.empty() && evidence_.showsRounding && shown_.isExact()) {
      add(Aspect::Arithmetic, slight,
          [](Options& options) { options.arithmetic = Arithmetic::Float64; });
    }
    for (const FaultPiece& fault : knownFaults()) {
      const auto apply = [&fault](Hypothesis& guess) {
        guess.faults.push_back(&fault);
        fault.prepare(guess.options);
      };
      departures_.push_back(
          {fault.program ? Aspect::Program : Aspect::Printout, fault.cost(evidence_), apply});
    }
  }

  const Question& question_;
  const Options& shown_;
  const Reading& reading_;
  const Evidence& evidence_;
  std::vector<Departure> departures_;
};

}  // namespace

std::vector<Departure> departuresFor(const Question& question, const Reading& reading,
                                     const Evidence& evidence) {
  return Lister(question, reading, evidence).list();
}

}  // namespace perceptron::homework
