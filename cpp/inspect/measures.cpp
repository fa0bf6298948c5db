#include "inspect/measures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "run/kept.hpp"
#include "run/state.hpp"

namespace perceptron {
namespace {

/// Enough that a vote's curve and regions look as they would with all its voters.
constexpr std::uint64_t votersDrawn = 500;

double augmentedDot(const Hyperplane& one, const Hyperplane& other) {
  return dot(one.w, other.w) + one.b * other.b;
}

/// Among several classes, a mistake costs what the highest score has over its own.
double estimatedLoss(const Classifier& classifier, const Dataset& data, const PointSet& mistakes) {
  const std::vector<double> estimates = classifier.estimates(data);
  const std::size_t width = classifier.weights().size();
  double loss = 0;
  mistakes.forEach([&](Index point) {
    const Features scores = Features(estimates).subspan(point * width, width);
    const int y = data.y(point);
    loss += data.classes() ? std::ranges::max(scores) - scores[y] : -y * scores[0];
  });
  return loss;
}

}  // namespace

Sample sampleOf(Playhead& run, const std::optional<Dataset>& test,
                const std::optional<Hyperplane>& best) {
  const Dataset& data = run.data();
  const SharedClassifier current = run.form().classifier();
  const PointSet mistakes = current->mistakes(data);

  Sample sample;
  sample.updates = run.updates();
  sample.errors = mistakes.size();
  sample.loss = estimatedLoss(*current, data, mistakes);
  for (const Hyperplane& plane : current->weights()) sample.norm += augmentedDot(plane, plane);
  sample.norm = std::sqrt(sample.norm);
  const Hyperplane& first = current->weights().front();
  if (best && best->w.size() == first.w.size()) sample.alignment = augmentedDot(first, *best);
  if (test) sample.testError = errorRate(*test, current->predictions(*test));

  if (run.options().keep == Keep::Last) return sample;
  if (run.options().keep == Keep::Voted) {
    if (test) sample.keptTestError = errorRate(*test, keptPredictions(run, *test));
    return sample;
  }
  const SharedClassifier kept = keptClassifier(run);
  sample.keptErrors = kept->mistakes(data).size();
  if (test) sample.keptTestError = errorRate(*test, kept->predictions(*test));
  return sample;
}

Probe probe(Playhead& run, const std::vector<double>& x, bool kept) {
  for (const double value : x) checkMagnitude("x", value);
  const Dataset point = gridOf(run.data(), x);
  if (kept && run.options().keep == Keep::Voted) {
    const Vote vote = voteOn(run, point);
    return {vote.scores(), vote.predictions().front()};
  }

  return probeOf(*(kept ? keptClassifier(run) : run.form().classifier()), point);
}

Probe probeOf(const Classifier& classifier, const Dataset& point) {
  const Features x = point.x(0);
  Probe seen{classifier.scores(x), classifier.predictions(point).front(), netOf(classifier, x)};
  const std::vector<double>& w = classifier.weights().front().w;
  const double length = std::sqrt(dot(w, w));
  if (length > 0 && seen.scores.size() == 1) seen.distance = std::abs(seen.scores[0]) / length;
  return seen;
}

std::optional<double> netOf(const Classifier& classifier, Features x) {
  const auto* scorer = dynamic_cast<const Scorer*>(&classifier);
  return scorer ? std::optional(scorer->net(x)) : std::nullopt;
}

std::vector<Index> mistakesOf(Playhead& run, bool kept) {
  std::vector<Index> points;
  if (!kept) {
    for (const Mistake mistake : mistakesAt(run)) points.push_back(mistake.point);
  } else if (run.options().keep != Keep::Voted) {
    keptClassifier(run)->mistakes(run.data()).forEach([&](Index i) { points.push_back(i); });
  } else {
    const std::vector<int> predicted = keptPredictions(run, run.data());
    for (Index point = 0; point < predicted.size(); ++point) {
      if (predicted[point] != run.data().y(point)) points.push_back(point);
    }
  }
  return points;
}

Dataset gridOf(const Dataset& like, std::vector<double> x) {
  // A grid may reach a little past what data may hold.
  for (double& value : x) {
    if (limits::allows(value)) continue;
    value = std::abs(value) > 1 ? std::copysign(limits::largestMagnitude, value) : 0;
  }
  const std::size_t dimensions = like.dimensions();
  const std::vector<double> labels(x.size() / dimensions, 1);
  return {x, dimensions, labels};
}

std::vector<double> estimates(Playhead& run, std::vector<double> x, bool kept) {
  if (x.empty()) return {};
  const Dataset points = gridOf(run.data(), std::move(x));
  if (kept && run.options().keep == Keep::Voted) return voteOn(run, points, votersDrawn).scores();
  return (kept ? keptClassifier(run) : run.form().classifier())->estimates(points);
}

std::vector<double> lossSurface(const Dataset& data, std::span<const double> weights) {
  const std::size_t width = data.dimensions() + 1;
  std::vector<double> losses(weights.size() / width);
  for (std::size_t cell = 0; cell < losses.size(); ++cell) {
    const Features row = weights.subspan(cell * width, width);
    for (Index point = 0; point < data.size(); ++point) {
      losses[cell] += std::max(0.0, -data.y(point) * (dot(row, data.x(point)) + row.back()));
    }
  }
  return losses;
}

Merit meritOf(const Hyperplane& plane, const Dataset& data, const std::optional<Dataset>& test) {
  const Scorer scorer(plane, {});
  Merit merit{scorer.mistakes(data).size()};
  if (test) merit.testError = errorRate(*test, scorer.predictions(*test));
  const double length = std::sqrt(squaredLength(plane.w));
  if (merit.errors > 0 || length == 0) return merit;
  double nearest = HUGE_VAL;
  for (const double score : scorer.estimates(data)) nearest = std::min(nearest, std::abs(score));
  merit.margin = nearest / length;
  return merit;
}

std::vector<Index> confusion(Playhead& run, const Dataset& points) {
  const std::size_t classes =
      std::max(run.data().classes().value_or(2), points.classes().value_or(0));
  const std::vector<int> predicted = keptPredictions(run, points);
  const auto rank = [](int label) { return static_cast<std::size_t>(std::max(label, 0)); };
  std::vector<Index> counts(classes * classes);
  for (Index point = 0; point < points.size(); ++point) {
    ++counts[rank(points.y(point)) * classes + rank(predicted[point])];
  }
  return counts;
}

std::vector<double> sharedPlace(const Dataset& data, const Witness& witness) {
  std::vector<double> place(data.dimensions());
  std::vector<double> largest(data.dimensions());
  for (const auto& [point, weight] : witness.terms) {
    addScaled(place, weight, data.x(point));
    for (std::size_t j = 0; j < place.size(); ++j) {
      largest[j] = std::max(largest[j], std::abs(data.x(point)[j]));
    }
  }
  // What is left of a sum that should cancel is rounding.
  for (std::size_t j = 0; j < place.size(); ++j) {
    if (std::abs(place[j]) < 1e-14 * largest[j]) place[j] = 0;
  }
  return place;
}

}  // namespace perceptron
