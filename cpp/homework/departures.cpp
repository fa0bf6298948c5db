#include "homework/departures.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/named.hpp"
#include "homework/any_order.hpp"

namespace perceptron::homework {
namespace {

constexpr Index mostStarts = 1000;
constexpr Index mostStartsInCombination = 6;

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

  void addPicking(Picking picking, Cost cost) {
    const auto apply = [=](Hypothesis& guess) { guess.picking = picking; };
    departures_.push_back(
        {Aspect::Order, question_.isOrderFree() ? 0 : cost, apply, picking == Picking::ByResult});
  }

  /// Passes in some order could explain that too, but a b that is never updated is far likelier.
  bool movesAllButB() const {
    const std::vector<Row>& rows = reading_.rows;
    const auto keepsB = [&](const Row& row) { return row.weights.b == rows[0].weights.b; };
    return rows[0].weights.b && evidence_.lastRepeats + 1 < rows.size() &&
           std::ranges::all_of(rows, keepsB);
  }

  void addOrders() {
    const Index points = question_.data().size();
    const bool isSmall = points <= mostPointsForAnyOrder && shown_.kernel.isLinear();
    const std::vector<Row>& rows = reading_.rows;
    addOrder(OrderKind::Cyclic, 0, small);
    addOrder(OrderKind::First, 0, small);
    // Rows whose numbers jump have updates between them, which no row shows.
    if (!rows.empty() && !rows.back().count) {
      addPicking(Picking::ByLog, small + 1);
      if (rows[0].point && !rows[0].weights.empty()) addPicking(Picking::ByVisits, small + 2);
      const bool hasPoints = std::ranges::any_of(rows, [](const Row& row) { return !!row.point; });
      if (isSmall && !hasPoints && rows.size() > 1 && !movesAllButB())
        addPicking(Picking::ByPasses, large + 1);
    } else if (rows.empty() && isSmall && (evidence_.hasWeights || question_.isOrderFree())) {
      addPicking(Picking::ByResult, large + 2);
    }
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
    const bool isLogged = reading_.rows.size() > 1 && reading_.rows[0].weights.b;
    const std::optional<Claim>& b =
        isLogged ? reading_.rows[0].weights.b : reading_.result.weights.b;
    // A b that is printed again and again was meant to move: if it does not, that is a fault.
    if (!isLogged) addBias(Bias::None, 0, large);
    // Alone with its w, any b could be called a fixed one.
    if (b && b->value != 0 && limits::allows(b->value) && !evidence_.isWeak())
      addBias(isLogged ? Bias::Learnt : Bias::Fixed, b->value, large);
  }

  void addStart(const Hyperplane& weights, Cost cost, Start start = Start::ByOptions) {
    if (weights == shown_.initialWeights(weights.w.size())) return;
    const auto apply = [=](Hypothesis& guess) {
      Options& options = guess.options;
      const bool isZero = std::ranges::all_of(weights.w, [](double weight) { return weight == 0; });
      options.w0 = isZero ? std::nullopt : std::optional(weights.w);
      if (options.learnsBias()) options.b0 = weights.b;
      if (!options.startsFromZero()) options.form = FormKind::Primal;
      guess.start = start;
    };
    departures_.push_back(
        {Aspect::InitialWeights, cost, apply, false, false, start != Start::ByOptions});
  }

  void addInitialWeights() {
    const std::size_t dimensions = question_.data().dimensions();
    addStart({std::vector(dimensions, 0.0), 0}, small);
    addStart({std::vector(dimensions, 1.0), 1}, small);
    addStart({std::vector(dimensions, 1.0), 0}, large);
    if (reading_.rows.empty() || reading_.rows[0].weights.w.empty()) return;
    const Row& first = reading_.rows[0];
    const Hyperplane weights{numbersIn(first.weights.w), first.weights.b.value_or(Claim{}).value};
    if (!limits::allows(weights.b) || !std::ranges::all_of(weights.w, limits::allows)) return;
    addStart(weights, fromTheLog, Start::FirstRow);
    const Result& result = reading_.result;
    if (first.point || first.count || result.updates || result.iterations || result.passes)
      addStart(weights, fromTheLog + 1, Start::Joined);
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
    if (shown_.keep != Keep::Last && !reading_.result.weights.empty()) {
      add(Aspect::Keeping, small, [](Options& options) { options.keep = Keep::Last; });
    }
    if (evidence_.hasW && (!reading_.rows.empty() || evidence_.isDistinctive())) {
      departures_.push_back(
          {Aspect::LateW, small, [](Hypothesis& guess) { guess.printing.lateW = true; }});
    }
    if (evidence_.hasB) {
      const auto apply = [](Hypothesis& guess) {
        guess.printing.threshold = true;
        if (guess.start != Start::ByOptions) guess.options.b0 = 0 - guess.options.b0;
      };
      departures_.push_back({Aspect::Threshold, large, apply});
    }
  }

  void addFaults() {
    // A faulty run can meet a score of 0 too. On paper it stays 0, and in a program it may not.
    if (!reading_.rows.empty() && evidence_.showsRounding && shown_.isExact()) {
      add(Aspect::Arithmetic, slight,
          [](Options& options) { options.arithmetic = Arithmetic::Float64; });
    }
    const bool isOfDualForm = evidence_.isOfDualForm || shown_.form == FormKind::Dual;
    for (const FaultPiece& fault : knownFaults()) {
      if (fault.isOfDualForm && !isOfDualForm) continue;
      const auto apply = [&fault](Hypothesis& guess) {
        guess.faults.push_back(&fault);
        fault.prepare(guess.options);
      };
      departures_.push_back({fault.program ? Aspect::Program : Aspect::Printout,
                             fault.cost(evidence_), apply, false, fault.name != Fault::Rounding});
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
