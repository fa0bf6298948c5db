#pragma once

/// \file
/// The perceptron's relatives, for two classes:
///
///     const auto descent = perceptron::descend(points, {.learner = perceptron::Relative::Hinge});
///     const std::optional<perceptron::MaxMargin> widest = perceptron::maxMargin(points);
///
/// Points and errors are as for `fit`.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "perceptron/descent_options.hpp"
#include "perceptron/fit.hpp"
#include "perceptron/max_margin.hpp"

namespace perceptron {

class DescentRun;

/// One moment of a descent, in doubles. As with a Model, copies are cheap and share one thread.
class Descent {
 public:
  /// Before the first update. The points are copied.
  explicit Descent(const Points& points, const DescentOptions& options = {});

  /// The same descent after that many updates, earlier or later, or at its end if it has fewer.
  Descent after(std::size_t updates) const;

  Status status() const;
  std::size_t updates() const { return updates_; }
  std::uint64_t passes() const;

  /// They apply to points as given, even if the run standardises them.
  std::vector<double> w() const { return plane().w; }
  double b() const { return plane().b; }
  /// The mean over the points, plus λ‖w‖²/2.
  double loss() const;

  /// w·x + b
  double score(const std::vector<double>& x) const;
  /// A label of the kind that the training points had.
  int predict(const std::vector<double>& x) const { return score(x) >= 0 ? 1 : negative_; }

 private:
  Hyperplane plane() const;

  std::shared_ptr<DescentRun> run_;
  std::size_t updates_ = 0;
  int negative_;
};

/// Descends until the passes are used up, or the run diverges.
Descent descend(const Points& points, const DescentOptions& options = {});

/// Nothing if no hyperplane separates the classes, or if there is only one.
std::optional<MaxMargin> maxMargin(const Points& points);

}  // namespace perceptron
