#include "run/kept.hpp"

#include <algorithm>

#include "variants/average.hpp"
#include "variants/forms.hpp"

namespace perceptron {
namespace {

SharedClassifier pocketed(Playhead& run) {
  run.status();  // The present weights are offered when the loop next looks at them.
  return run.at(run.recorder().pocket().bestWithin(run.updates()).updates).form().classifier();
}

SharedClassifier averaged(Playhead& run) {
  const std::uint64_t visits = std::max<std::uint64_t>(run.cursor().visits, 1);
  std::vector<std::vector<Term>> terms;
  for (std::size_t k = 0; k < run.data().classes().value_or(1); ++k) {
    Average average(run.data(), k, visits);
    run.history().replay(run.updates(), average);
    terms.push_back(average.terms());
  }
  return classifierOf(run.data(), run.options(), terms, visits);
}

}  // namespace

SharedClassifier keptClassifier(Playhead& run) {
  if (run.options().keep == Keep::Pocket) return pocketed(run);
  if (run.options().keep == Keep::Averaged) return averaged(run);
  return run.form().classifier();
}

Vote voteOn(Playhead& run, const Dataset& points, std::uint64_t mostVoters) {
  const std::uint64_t visits = run.cursor().visits;
  const std::uint64_t stride = run.updates() < mostVoters ? 1 : visits / mostVoters + 1;
  Vote vote(run.data(), run.options(), run.counts(), points, stride);
  run.history().replay(run.updates(), vote);
  vote.close(visits);
  return vote;
}

std::vector<int> keptPredictions(Playhead& run, const Dataset& points) {
  if (run.options().keep == Keep::Voted) return voteOn(run, points).predictions();
  return keptClassifier(run)->predictions(points);
}

double errorRate(const Dataset& points, const std::vector<int>& predictions) {
  Index wrong = 0;
  for (Index point = 0; point < points.size(); ++point) {
    wrong += predictions[point] != points.y(point) ? 1 : 0;
  }
  return static_cast<double>(wrong) / points.size();
}

double testError(Playhead& run, const Dataset& test) {
  return errorRate(test, keptPredictions(run, run.features()(test)));
}

}  // namespace perceptron
