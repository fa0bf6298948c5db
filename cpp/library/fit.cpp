#include "perceptron/fit.hpp"

#include <algorithm>
#include <numeric>
#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/named.hpp"
#include "exact/gram_entries.hpp"
#include "library/points.hpp"
#include "run/kept.hpp"
#include "run/state.hpp"

namespace perceptron {
namespace {

/// As on the page, a kernel implies the dual form.
Options implied(Options options) {
  if (!options.kernel.isLinear()) options.form = FormKind::Dual;
  return options;
}

template <class Value>
Value ofThatClass(const std::vector<Value>& values, std::size_t ofClass) {
  if (ofClass < values.size()) return values[ofClass];
  throw std::invalid_argument("the model has no weights for class " + std::to_string(ofClass));
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Status status) {
  return out << nameOf(status);
}

Model fit(const Points& points, const Options& options) {
  return Model(points, options).after(Run::end);
}

Model::Model(const Points& points, const Options& options)
    : run_(std::make_shared<Run>(labelled(points), implied(options))),
      negative_(negativeIn(points)) {}

/// At this model's moment, from which a copy may have taken it.
Run& Model::run() const {
  run_->moveTo(updates_);
  return *run_;
}

Model Model::after(std::size_t updates) const {
  run_->seek(updates);
  Model moved = *this;
  moved.updates_ = run_->updates();
  moved.kept_.reset();
  return moved;
}

std::optional<Update> Model::step() {
  if (status() != Status::Running) return std::nullopt;
  *this = after(updates_ + 1);
  return update(updates_);
}

Update Model::update(std::size_t number) const {
  run_->moveTo(number);
  const Index point = run_->history().picksOf(number - 1, number).front().point;
  const Dataset& data = run_->data();
  const auto [w, b] = plane(*run_->form().classifier(), data.classes() ? data.y(point) : 0);
  return {number, point, w, b};
}

Status Model::status() const {
  return run().status();
}

std::uint64_t Model::passes() const {
  return run().cursor().passes;
}

const Classifier& Model::kept() const {
  if (!kept_) kept_ = keptClassifier(run());
  return *kept_;
}

Hyperplane Model::plane(const Classifier& classifier, std::size_t ofClass) const {
  const Weights weights = ofThatClass(weightsOf(*run_, classifier), ofClass);
  return weights.original.value_or(weights);
}

std::vector<double> Model::alpha() const {
  const auto [points, values] = alphaOf(run());
  std::vector<double> alpha(run_->data().size());
  for (std::size_t k = 0; k < points.size(); ++k) alpha[points[k]] = values[k];
  return alpha;
}

std::vector<std::vector<double>> Model::gram() const {
  std::vector<Index> all(run_->data().size());
  std::iota(all.begin(), all.end(), 0);
  const std::vector<double> entries = gramEntries(run_->data(), run_->options().kernel, all, all);
  std::vector<std::vector<double>> rows;
  for (auto row = entries.begin(); row != entries.end(); row += std::ssize(all)) {
    rows.emplace_back(row, row + std::ssize(all));
  }
  return rows;
}

double Model::score(const std::vector<double>& x, std::size_t ofClass) const {
  return ofThatClass(kept().scores(asSeenBy(run_->features(), {{x}, {1}}).x(0)), ofClass);
}

std::vector<int> Model::predictions(const Points& points) const {
  const Dataset seen = asSeenBy(run_->features(), points);
  std::vector<int> labels = run_->options().keep == Keep::Voted ? voteOn(run(), seen).predictions()
                                                                : kept().predictions(seen);
  std::ranges::replace(labels, -1, negative_);
  return labels;
}

int Model::predict(const std::vector<double>& x) const {
  return predictions({{x}, {1}}).front();
}

double Model::accuracy(const Points& points) const {
  const std::vector<int> predicted = predictions(points);
  const std::optional<std::size_t> classes = run_->data().classes();
  double right = 0;
  for (std::size_t i = 0; i < predicted.size(); ++i) {
    const int y = points.y[i];
    if (classes ? y < 0 || std::cmp_greater_equal(y, *classes) : std::abs(y) > 1)
      throw std::invalid_argument("the model has no class " + std::to_string(y));
    // Of two classes, 0 and −1 are the same one.
    if (classes ? predicted[i] == y : (predicted[i] > 0) == (y > 0)) ++right;
  }
  return right / static_cast<double>(predicted.size());
}

}  // namespace perceptron
