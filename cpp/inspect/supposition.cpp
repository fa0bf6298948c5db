#include "inspect/supposition.hpp"

#include <memory>

#include "base/error.hpp"
#include "exact/exact_hyperplane.hpp"
#include "exact/expansion.hpp"

namespace perceptron {
namespace {

Decimal typed(const char* name, double value) {
  checkMagnitude(name, value);
  return Decimal(value);
}

}  // namespace

SharedClassifier supposedWeights(const Dataset& data, const Options& options,
                                 const Hyperplane& weights) {
  if (weights.w.size() != data.dimensions()) {
    throw Error("w0-length", {{"length", weights.w.size()}, {"dimensions", data.dimensions()}});
  }
  ExactWeights exact{{}, typed("b", weights.b), {}};
  for (const double weight : weights.w) exact.w.push_back(typed("w", weight));
  return std::make_shared<ExactHyperplane>(exact, options);
}

SharedClassifier supposedAlpha(const Dataset& data, const Options& options,
                               std::span<const double> alpha, std::optional<double> b) {
  if (alpha.size() != data.size()) {
    throw Error("alpha-length", {{"length", alpha.size()}, {"points", data.size()}});
  }
  Dual<Decimal> dual{{}, Decimal(options.b0), Decimal(1), options.learnsBias()};
  for (Index j = 0; j < data.size(); ++j) {
    if (alpha[j] != 0) dual.update(j, data.y(j), typed("alpha", alpha[j]));
  }
  if (b) dual.b = typed("b", *b);
  if (!options.kernel.isLinear()) return expansionOf(data, options, dual);

  ExactWeights exact{std::vector<Decimal>(data.dimensions()), dual.b, {}};
  for (const auto& [j, alphaJ] : dual.alpha) {
    for (std::size_t k = 0; k < exact.w.size(); ++k)
      exact.w[k] += alphaJ * data.y(j) * data.x(j)[k];
  }
  return std::make_shared<ExactHyperplane>(exact, options);
}

}  // namespace perceptron
