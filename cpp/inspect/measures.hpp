#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "run/run.hpp"
#include "separability/verdict.hpp"

/// Quantities that explain a run to a reader. They are drawn, never branched on, so apart from
/// signs and counts they are worked out in floating point. Points are as the run sees them.
namespace perceptron {

/// One moment of a run, for charts.
struct Sample {
  std::size_t updates = 0;
  std::size_t errors = 0;
  double loss = 0;
  double norm = 0;       ///< ‖ŵ‖, with ŵ = (w, b).
  double alignment = 0;  ///< ŵ·ŵ_opt
  std::optional<double> testError = {};
  std::optional<std::size_t> keptErrors = {};
  std::optional<double> keptTestError = {};
};

Sample sampleOf(Playhead& run, const std::optional<Dataset>& test,
                const std::optional<Hyperplane>& best);

/// One point against the last weights, or the kept ones.
struct Probe {
  /// One, or one for each of several classes. Under a vote, they are votes.
  std::vector<double> scores;
  int prediction = 0;
  /// The score without b, for two classes.
  std::optional<double> net = {};
  /// |w·x + b| / ‖w‖, if there is one hyperplane.
  std::optional<double> distance = {};
};

Probe probe(Playhead& run, const std::vector<double>& x, bool kept);
Probe probeOf(const Classifier& classifier, const Dataset& point);

std::optional<double> netOf(const Classifier& classifier, Features x);

/// The training points that the last weights, or the kept ones, get wrong.
std::vector<Index> mistakesOf(Playhead& run, bool kept);

/// Places to draw at, as points with no meaning in their labels.
Dataset gridOf(const Dataset& like, std::vector<double> x);

/// The scores of each row of `x`, to be drawn.
std::vector<double> estimates(Playhead& run, std::vector<double> x, bool kept);

/// The loss −Σ y (w·x + b) over the mistakes, for each row (w, b) of `weights`.
std::vector<double> lossSurface(const Dataset& data, std::span<const double> weights);

/// How a hyperplane does, whatever made it.
struct Merit {
  /// The training points with y·score ≤ 0.
  std::size_t errors = 0;
  std::optional<double> testError = {};
  /// The distance to the nearest training point, if there are no errors.
  std::optional<double> margin = {};
};

Merit meritOf(const Hyperplane& plane, const Dataset& data, const std::optional<Dataset>& test);

/// How many points of each class are given each class, row-major. Of two, −1 comes first.
std::vector<Index> confusion(Playhead& run, const Dataset& points);

/// With a bias, each class holds half of a witness's weight, and both halves average to this place,
/// which therefore lies in both classes' hulls.
std::vector<double> sharedPlace(const Dataset& data, const Witness& witness);

}  // namespace perceptron
