#include "homework/scikit_learn.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron::homework {

Task findMaxIter(Dataset data, Options shown, std::optional<double>& maxIter) {
  // It has arguments for these, and is otherwise the default run in doubles.
  const Options estimator{.eta = shown.eta,
                          .bias = shown.learnsBias() ? Bias::Learnt : Bias::None,
                          .maxPasses = shown.maxPasses,
                          .arithmetic = Arithmetic::Float64};
  Options alike = estimator;
  alike.form = shown.form;
  alike.seed = shown.seed;
  alike.arithmetic = shown.arithmetic;
  if (alike != shown) co_return;

  // Doubles may take an exact tie for a small score, and the two runs then part for good.
  Run ours(data, shown);
  Run theirs(data, estimator);
  co_yield finish(ours);
  co_yield finish(theirs);
  const auto isNear = [](double one, double other) {
    return std::abs(one - other) <= 1e-9 * std::max(1.0, std::abs(one));
  };
  const Hyperplane end = ours.form().classifier()->weights().front();
  const Hyperplane twin = theirs.form().classifier()->weights().front();
  const std::uint64_t passes = ours.cursor().passes;
  if (ours.updates() == theirs.updates() && passes == theirs.cursor().passes &&
      isNear(end.b, twin.b) && std::ranges::equal(end.w, twin.w, isNear))
    maxIter = std::max<double>(static_cast<double>(passes), 1);
}

}  // namespace perceptron::homework
