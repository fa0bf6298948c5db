#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "algorithm/form.hpp"
#include "algorithm/options.hpp"
#include "perceptron/hyperplane.hpp"

namespace perceptron {

/// The weights at one moment of a run. In exact arithmetic, every number that they give is the true
/// value, rounded once. Immutable.
class Classifier {
 public:
  virtual ~Classifier() = default;

  /// One hyperplane, or one for each of several classes. With a kernel, w is empty.
  const std::vector<Hyperplane>& weights() const { return weights_; }

  /// One for each hyperplane.
  virtual std::vector<double> scores(Features x) const = 0;
  /// Each point's scores in turn, in floating point, which is quick and good enough to draw.
  virtual std::vector<double> estimates(const Dataset& points) const = 0;
  virtual std::vector<int> predictions(const Dataset& points) const = 0;
  /// The points that would call for an update.
  virtual PointSet mistakes(const Dataset& data) const = 0;
  /// −Σ y·score over these mistakes.
  virtual double loss(const Dataset& data, std::span<const Mistake> mistakes) const = 0;

 protected:
  explicit Classifier(std::vector<Hyperplane> weights) : weights_(std::move(weights)) {}

 private:
  std::vector<Hyperplane> weights_;
};

using SharedClassifier = std::shared_ptr<const Classifier>;

/// A classifier of two classes, by the sign of one score. As it stands, the score is what a loop
/// over doubles gives for its hyperplane; the exact classifiers and the dual form's build on it.
class Scorer : public Classifier {
 public:
  Scorer(Hyperplane weights, const Options& options)
      : Classifier({std::move(weights)}), tie_(options.tie), margin_(options.margin) {}

  const Hyperplane& plane() const { return weights().front(); }

  virtual double score(Features x) const;
  /// The score without b, which is what a threshold is compared with.
  virtual double net(Features x) const { return dot(plane().w, x); }
  /// The sign of score − level.
  virtual int side(Features x, double level) const { return signOf(score(x) - level); }

  std::vector<double> scores(Features x) const final { return {score(x)}; }
  std::vector<int> predictions(const Dataset& points) const final;
  PointSet mistakes(const Dataset& data) const final;
  std::vector<double> estimates(const Dataset& points) const override;
  double loss(const Dataset& data, std::span<const Mistake> mistakes) const override;

 protected:
  /// How far the estimate for any of these points can be from its score.
  virtual double doubt(const Dataset& /*points*/) const { return 0; }

 private:
  std::vector<int> sides(const Dataset& points, double margin) const;

  Tie tie_;
  double margin_;
};

}  // namespace perceptron
