#include "variants/forms.hpp"

#include <utility>

#include "exact/expansion.hpp"
#include "forms/dual_form.hpp"
#include "forms/exact_primal.hpp"
#include "forms/plain_primal.hpp"
#include "variants/several_classes.hpp"

namespace perceptron {
namespace {

template <class Number, class Sums>
std::unique_ptr<Learner> dualForm(const Dataset& data, const Options& options, Sums scores) {
  return std::make_unique<DualForm<Number, Sums>>(data, options, std::move(scores));
}

}  // namespace

std::unique_ptr<Learner> makeForm(const Dataset& data, const Options& options) {
  if (data.classes()) return std::make_unique<SeveralClasses>(data, options);
  const bool plain = options.arithmetic == Arithmetic::Float64;
  if (options.form == FormKind::Primal) {
    if (plain) return std::make_unique<PlainPrimal>(data, options);
    return std::make_unique<ExactPrimal>(data, options);
  }
  if (plain) return dualForm<double>(data, options, GramScores(data, options));
  if (MomentScores::suits(data, options))
    return dualForm<Decimal>(data, options, MomentScores(data, options));
  if (std::optional<RbfScores> inFloats = RbfScores::ifSuited(data, options))
    return dualForm<Decimal>(data, options, std::move(*inFloats));
  return dualForm<Decimal>(data, options, GramScores(data, options));
}

SharedClassifier classifierOf(const Dataset& data, const Options& options,
                              std::span<const std::vector<Term>> terms, std::uint64_t divisor) {
  const Decimal scale = Decimal::whole(divisor);
  if (!options.kernel.isLinear()) {
    Dual<Decimal> dual = dualAtStart<Decimal>(options);
    dual.b = dual.b * scale;
    for (const auto& [j, times] : terms.front()) {
      dual.update(j, data.y(j), Decimal::whole(times * data.y(j)));
    }
    return expansionOf(data, options, dual, scale);
  }

  std::vector<std::shared_ptr<const ExactHyperplane>> planes;
  for (std::size_t k = 0; k < terms.size(); ++k) {
    ExactWeights weights =
        exactWeightsOf(options.initialWeights(data.dimensions(), k), options, scale);
    addUpdates(weights, data, terms[k]);
    planes.push_back(std::make_shared<ExactHyperplane>(std::move(weights), options, scale));
  }
  return data.classes() ? highestOf(std::move(planes)) : planes.front();
}

SharedClassifier changeBy(const Dataset& data, const Options& options,
                          std::span<const Mistake> mistakes) {
  std::vector<std::vector<Term>> terms(data.classes().value_or(1));
  Tally tally(data.size());
  for (std::size_t k = 0; k < terms.size(); ++k) {
    for (const Mistake mistake : mistakes) tally.add(mistake.point, direction(data, mistake, k));
    terms[k] = tally.take();
  }
  const Options fromZero{
      .eta = options.eta, .rule = options.rule, .bias = options.bias, .kernel = options.kernel};
  return classifierOf(data, fromZero, terms);
}

}  // namespace perceptron
