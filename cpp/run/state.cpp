#include "run/state.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "numeric/decimal.hpp"
#include "run/kept.hpp"

namespace perceptron {
namespace {

/// The α of a point that has had some number of updates. Many points share a number, so each is
/// worked out once.
class AlphaByCount {
 public:
  explicit AlphaByCount(const Options& options) : options_(options) {}

  double operator()(std::uint32_t count) {
    if (options_.arithmetic == Arithmetic::Float64) {
      while (sums_.size() <= count) sums_.push_back(sums_.back() + options_.rate());
      return sums_[count];
    }
    double& product = count < common_.size() ? common_[count] : others_[count];
    if (product == 0) product = (options_.rate<Decimal>() * count).toDouble();
    return product;
  }

 private:
  const Options& options_;
  std::vector<double> sums_{0};
  std::array<double, 256> common_{};
  std::unordered_map<std::uint32_t, double> others_;
};

}  // namespace

Alpha alphaOf(Playhead& run) {
  AlphaByCount alphaAfter(run.options());
  const std::vector<std::uint32_t>& counts = run.counts();
  Alpha alpha{std::vector<Index>(counts.size()), {}};
  Index* end = alpha.points.data();
  for (Index point = 0; point < counts.size(); ++point) {
    *end = point;  // Kept only if it has a count, which leaves no branch to be guessed wrong.
    end += counts[point] != 0 ? 1 : 0;
  }
  alpha.points.resize(end - alpha.points.data());
  alpha.values.resize(alpha.points.size());
  std::ranges::transform(alpha.points, alpha.values.begin(),
                         [&](Index point) { return alphaAfter(counts[point]); });
  return alpha;
}

double alphaOf(Playhead& run, Index point) {
  return AlphaByCount(run.options())(run.counts()[point]);
}

std::vector<Weights> weightsOf(const Playhead& run, const Classifier& classifier) {
  const Standardizer* standardizer = run.features().standardizer();
  std::vector<Weights> weights;
  for (const Hyperplane& plane : classifier.weights()) {
    weights.push_back({plane});
    if (standardizer && !plane.w.empty()) {
      weights.back().original = standardizer->inOriginalUnits(plane);
    }
  }
  return weights;
}

std::vector<Mistake> mistakesAt(Playhead& run) {
  return run.status() == Status::Converged ? std::vector<Mistake>() : run.form().listMistakes();
}

State stateOf(Run& run) {
  State state;
  state.status = run.status();
  state.updates = run.updates();
  state.passes = run.cursor().passes;
  state.alpha = alphaOf(run);
  if (state.status == Status::Cycle) state.cycle = run.cycle();

  const SharedClassifier classifier = run.form().classifier();
  state.weights = weightsOf(run, *classifier);
  const std::vector<Mistake> mistakes = mistakesAt(run);
  for (const Mistake mistake : mistakes) state.mistakes.push_back(mistake.point);
  state.loss = classifier->loss(run.data(), mistakes);

  if (run.options().keep == Keep::Pocket || run.options().keep == Keep::Averaged) {
    const SharedClassifier kept = keptClassifier(run);
    state.kept = {weightsOf(run, *kept), kept->mistakes(run.data()).size()};
  }
  return state;
}

}  // namespace perceptron
