#include "variants/vote.hpp"

#include <algorithm>
#include <utility>

#include "variants/forms.hpp"

namespace perceptron {
namespace {

std::vector<Index> distinctPoints(std::span<const Mistake> picks) {
  std::vector<Index> points;
  points.reserve(picks.size());
  for (const Mistake pick : picks) points.push_back(pick.point);
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());
  return points;
}

Dataset joined(const Dataset& points, const Dataset& training, std::span<const Index> picked) {
  const std::vector<double> labels(points.size(), training.classes() ? 0 : 1);
  const Dataset asked = points.withLabels(labels, training.classes());
  return picked.empty() ? asked : asked.followedBy(training.subset(picked));
}

/// A mistake is then a wrong prediction, and no more.
Options predicting(Options options) {
  options.tie = predict(options.tie, 0) > 0 ? Tie::Positive : Tie::Negative;
  options.margin = 0;
  if (options.isExact() && options.kernel.isLinear()) options.form = FormKind::Primal;
  return options;
}

}  // namespace

Vote::Vote(const Dataset& training, const Options& options, std::span<const Mistake> picks,
           const Dataset& points, std::uint64_t stride)
    : points_(points.size()),
      picked_(distinctPoints(picks)),
      classes_(training.classes()),
      tie_(options.tie),
      stride_(stride),
      voter_(makeForm(joined(points, training, picked_), predicting(options))),
      scores_(classes_ ? points_ * *classes_ : PointSet::inWholeWords(points_)) {}

void Vote::notice(std::span<const Mistake> mistakes, std::uint64_t visit) {
  if (visit > cast_ + stride_) castUpTo(visit - 1);
  for (const Mistake mistake : mistakes) {
    const auto rank = std::ranges::lower_bound(picked_, Index{mistake.point}) - picked_.begin();
    voter_->update({points_ + static_cast<Index>(rank), mistake.predicted});
  }
}

void Vote::close(std::uint64_t visits) {
  castUpTo(std::max<std::uint64_t>(visits, 1));
  if (classes_) return;
  scores_.resize(points_);
  for (double& against : scores_) against = static_cast<double>(cast_) - 2 * against;
}

/// Until the close, a score of two classes is the votes for −1, and there are some spare.
void Vote::castUpTo(std::uint64_t visits) {
  const auto votes = static_cast<double>(visits - std::exchange(cast_, visits));
  if (classes_) {
    for (Index point = 0; point < points_; ++point) {
      scores_[point * *classes_ + voter_->mistakeAt(point).predicted] += votes;
    }
    return;
  }
  // One sweep of all the points is quicker than a test of each of an eighth of them.
  const PointSet negative =
      std::size_t{7} * points_ > picked_.size()
          ? voter_->allMistakes()
          : PointSet::where(points_, [&](Index point) { return voter_->isMistake(point); });
  negative.addTo(scores_, votes);
}

std::vector<int> Vote::predictions() const {
  std::vector<int> labels(points_);
  for (Index point = 0; point < points_; ++point) {
    if (!classes_) {
      labels[point] = predict(tie_, signOf(scores_[point]));
      continue;
    }
    const auto votes = std::span(scores_).subspan(point * *classes_, *classes_);
    labels[point] = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
  }
  return labels;
}

}  // namespace perceptron
