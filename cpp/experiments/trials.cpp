#include "experiments/trials.hpp"

#include <utility>

#include "numeric/random.hpp"
#include "run/kept.hpp"

namespace perceptron {
namespace {

void add(Trials::Errors& total, const Trials::Errors& errors, double weight) {
  total.training += weight * errors.training;
  total.test += weight * errors.test;
  total.keptTraining += weight * errors.keptTraining;
  total.keptTest += weight * errors.keptTest;
}

Trials::Errors errorsOf(Run& run, const std::optional<Dataset>& test) {
  const auto both = [&](const Dataset& points) {
    const double last = errorRate(points, run.form().classifier()->predictions(points));
    if (run.options().keep == Keep::Last) return std::pair(last, last);
    return std::pair(last, errorRate(points, keptPredictions(run, points)));
  };
  const auto [training, keptTraining] = both(run.data());
  const auto [onTest, keptTest] = test ? both(*test) : std::pair(0.0, 0.0);
  return {training, onTest, keptTraining, keptTest};
}

}  // namespace

Trials::Trials(Source source, Options options, Plan plan)
    : source_(std::move(source)), options_(std::move(options)), plan_(plan) {
  checkRange("runs", static_cast<double>(plan.runs), 1, mostRuns);
  checkRange("curve", static_cast<double>(plan.curve.value_or(0)), 0, longestCurve);
  if (plan.curve) totals_.resize(*plan.curve + 1);
  // Consecutive seeds are distinct, and a scattered first one keeps experiments from sharing runs.
  options_.seed = Random(plan.seed).below(1'000'000'000);
  beginRun();
}

bool Trials::advance(Budget& budget) {
  while (results_.size() < plan_.runs) {
    if (!traceCurve(budget) || !run_->seek(Run::end, budget)) return false;
    endRun();
    // Drawing, standardising and testing cost far more a value than a visit does.
    budget.spend(50 * std::uint64_t{run_->data().valueCount() + (test_ ? test_->valueCount() : 0)});
    if (results_.size() < plan_.runs) beginRun();
  }
  return true;
}

void Trials::beginRun() {
  ++options_.seed;
  std::optional<Dataset> test;
  if (const auto* fixed = std::get_if<Fixed>(&source_)) {
    run_.emplace(fixed->training, options_);
    test = fixed->test;
  } else if (auto* fresh = std::get_if<Fresh>(&source_)) {
    fresh->recipe.seed = options_.seed;
    run_.emplace(generate(fresh->recipe), options_);
    if (fresh->testCount > 0) test = generateTest(fresh->recipe, fresh->testCount);
  }
  if (test) test_ = run_->features()(*test);
  traced_.clear();
}

bool Trials::traceCurve(Budget& budget) {
  while (traced_.size() < totals_.size()) {
    if (budget.spent() || !run_->seek(traced_.size(), budget)) return false;
    const bool ended = run_->updates() < traced_.size();
    traced_.push_back(ended ? traced_.back() : errorsOf(*run_, test_));
    if (!ended) budget.spend(5000 + 4 * run_->recorder().limits().sweep);
  }
  return true;
}

void Trials::endRun() {
  Result result{options_.seed, run_->status(), run_->updates(), std::nullopt};
  if (test_) result.testError = errorRate(*test_, keptPredictions(*run_, *test_));
  results_.push_back(result);
  for (std::size_t k = 0; k < totals_.size(); ++k) add(totals_[k], traced_[k], 1);
  if (result.status == Status::Converged) stopWatchingForCycles();
}

/// One exact run that converges with no tie left shows that the points are separable, and then no
/// order can cycle. The same limits, given outright, spare the later runs the search for one.
void Trials::stopWatchingForCycles() {
  const bool separable = options_.isExact() && !predicts(options_.tie) &&
                         options_.bias != Bias::Fixed && !run_->data().classes();
  if (!separable || !std::holds_alternative<Fixed>(source_)) return;
  options_.maxUpdates = run_->recorder().limits().updates;
  options_.maxPasses = run_->recorder().limits().passes;
}

std::vector<Trials::Errors> Trials::curve() const {
  std::vector<Errors> means(results_.empty() ? 0 : totals_.size());
  for (std::size_t k = 0; k < means.size(); ++k) {
    add(means[k], totals_[k], 1 / static_cast<double>(results_.size()));
  }
  return means;
}

}  // namespace perceptron
