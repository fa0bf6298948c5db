#include "perceptron/relatives.hpp"

#include <algorithm>

#include "descent/run.hpp"
#include "library/points.hpp"
#include "separability/widener.hpp"

namespace perceptron {

Descent descend(const Points& points, const DescentOptions& options) {
  return Descent(points, options).after(DescentRun::end);
}

std::optional<MaxMargin> maxMargin(const Points& points) {
  Widener widener(labelled(points));
  Budget budget = Budget::unlimited();
  widener.advance(budget);
  return widener.result();
}

Descent::Descent(const Points& points, const DescentOptions& options)
    : run_(std::make_shared<DescentRun>(labelled(points), options)),
      negative_(negativeIn(points)) {}

Descent Descent::after(std::size_t updates) const {
  Budget budget = Budget::unlimited();
  run_->record(updates, budget);
  Descent moved = *this;
  moved.updates_ = std::min(updates, run_->recorded());
  return moved;
}

Status Descent::status() const {
  return run_->statusAt(updates_);
}

std::uint64_t Descent::passes() const {
  return run_->passesAt(updates_);
}

double Descent::loss() const {
  return run_->lossOf(run_->at(updates_));
}

double Descent::score(const std::vector<double>& x) const {
  const Dataset seen = asSeenBy(run_->features(), {{x}, {1}});
  return run_->at(updates_).score(seen.x(0));
}

Hyperplane Descent::plane() const {
  const Weights weights = run_->reportedAt(updates_);
  return weights.original.value_or(weights);
}

}  // namespace perceptron
