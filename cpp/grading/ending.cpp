#include "grading/ending.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "algorithm/perceptron.hpp"
#include "homework/hypothesis.hpp"
#include "numeric/random.hpp"

namespace perceptron::grading {
namespace {

using homework::Forks;

/// How long a run is watched, to learn what it does for ever.
constexpr std::uint64_t watchedPasses = 120;
constexpr std::size_t longestPeriod = 12;
constexpr std::size_t mostOrders = 200;
constexpr double tolerance = 1e-9;

double sizeOf(const Weights& weights) {
  return std::sqrt(dot(weights, weights));
}

Weights minus(Weights one, const Weights& other) {
  addScaled(one, -1, other);
  return one;
}

bool areSame(const Weights& one, const Weights& other) {
  return sizeOf(minus(one, other)) <= tolerance * (sizeOf(one) + sizeOf(other));
}

bool pointAlike(const Weights& one, const Weights& other) {
  const double lengths = sizeOf(one) * sizeOf(other);
  if (lengths == 0) return sizeOf(one) == sizeOf(other);
  return dot(one, other) >= lengths * (1 - 1e-8);
}

/// Takes away what rounding has left of a 0, among numbers of that size.
Weights tidied(Weights weights, double size) {
  for (double& weight : weights) {
    if (std::abs(weight) <= tolerance * size) weight = 0;
  }
  return weights;
}

/// One run of a variant, and the observer of its loop.
class Trial {
 public:
  Trial(const Variant& variant, const Dataset& data)
      : variant_(variant), program_(programFor(data)), printout_(printoutFor(*program_)) {
    if (canBeRounded()) program_->forkWhereClose(ties_, 0);
  }

  /// Whether the program ends by itself.
  bool run(auto& order) { return train(*program_, order, *this) || hasStopped_; }

  bool permits(const Choice& choice) {
    while (afterPasses_.size() < choice.after.passes) afterPasses_.push_back(weights());
    hasStopped_ = program_->stopsBefore(choice) || (variant_.onePass && choice.after.passes > 1);
    const std::uint64_t limit = variant_.anyOrder ? mostPasses : watchedPasses;
    return !hasStopped_ && choice.after.passes <= limit;
  }

  void notice(const Choice& choice) {
    printout_->refresh();
    passes_ = choice.after.passes;
    // A program built on an exact form does not fork.
    const Dataset& data = program_->data();
    for (Index point = 0; canBeRounded() && point < data.size(); ++point) {
      const double score = program_->state().primal.score(data.x(point));
      const double excess = score - data.y(point) * variant_.options.margin;
      hasTied_ = hasTied_ || std::abs(excess) <= tolerance * variant_.options.rate();
    }
  }

  Weights weights() const {
    const homework::PrintedWeights printed = printout_->all();
    const double step = variant_.scaling == Scaling::W ? variant_.options.rate() : 1;
    Weights weights;
    weights.reserve(printed.w.size() + 1);
    for (const homework::Claim& weight : printed.w) weights.push_back(weight.value / step);
    weights.push_back(program_->state().primal.b);
    const double size = sizeOf(weights);
    return tidied(std::move(weights), size);
  }

  /// The same for runs that will go on alike.
  std::uint64_t place() const {
    std::uint64_t hash = program_->state().fingerprint;
    for (const double weight : weights()) hash = Random::mix(hash + std::llround(weight * 1e6));
    return hash;
  }

  /// Whether a score was 0 after the start, which rounding may take either way. Ask only once.
  bool hasTied() { return hasTied_ || ties_.backtrack(); }
  std::uint64_t passes() const { return passes_; }
  /// From the start, which is after no pass.
  const std::vector<Weights>& afterPasses() const { return afterPasses_; }

 private:
  /// Not if the scores are worked out once, at the start, or have no term but b.
  bool canBeRounded() const {
    const auto& reach = program_->data().reach();
    if (variant_.has(homework::Fault::IntegerGram)) return dot(reach, reach) >= 1;
    return !variant_.has(homework::Fault::ConstantPrediction);
  }

  std::unique_ptr<homework::Program> programFor(const Dataset& data) {
    if (variant_.fault != nullptr && variant_.fault->program != nullptr)
      return variant_.fault->program(data, variant_.options, ties_);
    return std::make_unique<homework::Program>(data, variant_.options);
  }

  std::unique_ptr<homework::Printout> printoutFor(const homework::Program& program) const {
    homework::Hypothesis hypothesis;
    if (variant_.fault != nullptr) hypothesis.faults = {variant_.fault};
    return printoutOf(hypothesis, program);
  }

  const Variant& variant_;
  Forks ties_;
  std::unique_ptr<homework::Program> program_;
  std::unique_ptr<homework::Printout> printout_;
  std::vector<Weights> afterPasses_;
  std::uint64_t passes_ = 0;
  bool hasStopped_ = false;
  bool hasTied_ = false;
};

/// Stands in for an Order. It passes over a mistake wherever the forks turn.
class ForkingOrder {
 public:
  ForkingOrder(const Trial& trial, Forks& forks) : trial_(trial), forks_(forks) {}

  const Choice& choose(Form& form) {
    std::vector<Mistake>& mistakes = choice_.mistakes = form.listMistakes();
    while (mistakes.size() > 1 && forks_.turnsAt(trial_.place() + mistakes.size())) {
      mistakes.pop_back();
    }
    if (!mistakes.empty()) mistakes = {mistakes.back()};
    ++choice_.after.passes;
    return choice_;
  }

  void moveOn() {}

 private:
  const Trial& trial_;
  Forks& forks_;
  Choice choice_;
};

Ending inAnyOrder(const Variant& variant, const Dataset& data) {
  Ending ending;
  Forks forks;
  for (std::size_t tried = 0; tried < mostOrders; ++tried) {
    Trial trial(variant, data);
    ForkingOrder order(trial, forks);
    if (!trial.run(order) || trial.hasTied()) return {};

    const Weights last = trial.weights();
    const auto isLast = [&](const Weights& known) { return areSame(known, last); };
    if (std::ranges::none_of(ending.weights, isLast)) ending.weights.push_back(last);
    ending.passes = std::max(ending.passes, trial.passes());
    if (!forks.backtrack()) return ending;
  }
  return {};
}

/// What every `period` passes add to the weights, if that stays the same under any fair limit.
std::optional<Weights> driftOf(const std::vector<Weights>& afterPasses, std::size_t period) {
  const Weights& later = afterPasses[mostPasses + period];
  Weights drift = tidied(minus(later, afterPasses[mostPasses]), sizeOf(later));
  for (std::size_t pass = mostPasses; pass + period < afterPasses.size(); ++pass) {
    if (!areSame(minus(afterPasses[pass + period], drift), afterPasses[pass])) return {};
  }
  return drift;
}

Ending endless(const std::vector<Weights>& afterPasses) {
  for (std::size_t period = 1; period <= longestPeriod; ++period) {
    if (const std::optional<Weights> drift = driftOf(afterPasses, period)) {
      Ending ending{.weights = {}, .drift = *drift};
      for (std::size_t k = 0; k < period; ++k)
        ending.weights.push_back(afterPasses[mostPasses + k]);
      return ending;
    }
  }
  return {};
}

}  // namespace

Ending endingOf(const Variant& variant, const Dataset& data) {
  if (variant.anyOrder) return inAnyOrder(variant, data);

  Trial trial(variant, data);
  Order order(variant.options, data.size());
  const bool ends = trial.run(order);
  if (trial.hasTied()) return {};
  if (!ends) return endless(trial.afterPasses());
  if (trial.passes() > mostPasses) return {};
  return {.weights = {trial.weights()}, .drift = {}, .passes = trial.passes()};
}

bool differ(const Ending& one, const Ending& other) {
  if (!one.isKnown() || !other.isKnown()) return false;
  // Weights that grow for ever come to point the way of their drift.
  const auto headings = [](const Ending& ending) {
    return sizeOf(ending.drift) > 0 ? std::span(&ending.drift, 1) : std::span(ending.weights);
  };
  return std::ranges::none_of(headings(one), [&](const Weights& heading) {
    return std::ranges::any_of(headings(other),
                               [&](const Weights& its) { return pointAlike(heading, its); });
  });
}

}  // namespace perceptron::grading
