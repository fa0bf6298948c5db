#include "descent/loop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "descent/losses.hpp"
#include "descent/options.hpp"

namespace perceptron {

DescentLoop::DescentLoop(Dataset data, DescentOptions options)
    : data_(std::move(data)),
      options_(std::move(options)),
      passes_(sharedOptions(options_), data_.size()),
      eta_(options_.rate()),
      batchSize_(
          static_cast<Index>(std::min<std::size_t>(options_.batchSize.points, data_.size()))),
      batchesPerPass_((data_.size() + batchSize_ - 1) / batchSize_) {}

/// Passes are cut into batches, and the last may be short.
inline DescentLoop::Batch DescentLoop::batch(std::size_t t) const {
  const auto first = static_cast<Index>((t - 1) % batchesPerPass_) * batchSize_;
  return {passes_.tour(1 + (t - 1) / batchesPerPass_), first,
          std::min(first + batchSize_, data_.size())};
}

inline double DescentLoop::scheduled(std::size_t t) const {
  if (options_.schedule == Schedule::Sqrt) return eta_ / std::sqrt(static_cast<double>(t));
  return options_.schedule == Schedule::Inverse ? eta_ / static_cast<double>(t) : eta_;
}

/// η_t. Passive-aggressive goes just far enough to bring its point to the margin, if η allows.
inline double DescentLoop::rate(std::size_t t, Index point, double s) const {
  if (options_.learner != Relative::PassiveAggressive) return scheduled(t);
  const double loss = HingeLoss{*options_.hinge()}.loss(data_.y(point), s);
  const double one = options_.bias == Bias::Learnt ? 1 : 0;
  return loss == 0 ? 0 : std::min(eta_, loss / (data_.squaredLengthOf(point) + one));
}

/// (w, b) += factor × (x, 1)
inline void DescentLoop::add(Hyperplane& weights, double factor, Index point) const {
  if (factor == 0) return;
  data_.withX(point, [&](const auto x) { addScaled(weights.w, factor, x); });
  if (options_.bias == Bias::Learnt) weights.b += factor;
}

inline void DescentLoop::shrink(Hyperplane& weights, double eta) const {
  if (options_.lambda != 0) scale(weights.w, 1 - eta * options_.lambda);
}

void DescentLoop::onPoint(const auto& loss, Hyperplane& weights, std::size_t t, Index point) const {
  const double s = score(weights, point);
  const double eta = rate(t, point, s);
  shrink(weights, eta);
  add(weights, eta * loss.g(data_.y(point), s), point);
}

void DescentLoop::onBatch(const auto& loss, Hyperplane& weights, std::size_t t,
                          const Batch& batch) const {
  Hyperplane sum{std::vector<double>(weights.w.size())};
  for (Index place = batch.first; place < batch.end; ++place) {
    const Index point = batch.tour[place];
    add(sum, loss.g(data_.y(point), score(weights, point)), point);
  }
  const double eta = scheduled(t);
  shrink(weights, eta);
  addScaled(weights.w, eta, sum.w);
  weights.b += eta * sum.b;
}

void DescentLoop::descend(Hyperplane& weights, std::size_t from, std::size_t to) const {
  withLoss(options_, [&](const auto loss) {
    for (std::size_t t = from + 1; t <= to; ++t) {
      const Batch next = batch(t);
      if (batchSize_ == 1) {
        onPoint(loss, weights, t, next.tour[next.first]);
      } else {
        onBatch(loss, weights, t, next);
      }
    }
  });
}

Working DescentLoop::working(const Hyperplane& before, std::size_t t) const {
  const auto [tour, first, end] = batch(t);
  Working working;
  working.sum.w.resize(before.w.size());
  for (Index place = first; place < end; ++place) {
    const Index point = tour[place];
    const double s = score(before, point);
    const double g = withLoss(options_, [&](const auto loss) { return loss.g(data_.y(point), s); });
    working.points.push_back(point);
    working.scores.push_back(s);
    working.g.push_back(g);
    add(working.sum, g, point);
  }
  working.eta = rate(t, working.points.front(), working.scores.front());
  working.shrink = 1 - working.eta * options_.lambda;
  return working;
}

}  // namespace perceptron
