#include "variants/vote.hpp"

#include <algorithm>
#include <utility>

#include "variants/forms.hpp"

namespace perceptron {
namespace {

/// A mistake is then a wrong prediction, and no more.
Options predicting(Options options) {
  options.tie = predict(options.tie, 0) > 0 ? Tie::Positive : Tie::Negative;
  options.margin = 0;
  if (options.isExact() && options.kernel.isLinear()) options.form = FormKind::Primal;
  return options;
}

}  // namespace

Vote::Vote(const Dataset& training, const Options& options, std::span<const std::uint32_t> counts,
           const Dataset& points, std::uint64_t stride)
    : points_(points.size()),
      places_(training.size()),
      classes_(training.classes()),
      tie_(options.tie),
      stride_(stride),
      scores_(classes_ ? points_ * *classes_ : PointSet::inWholeWords(points_)) {
  std::vector<Index> picked;
  for (Index point = 0; point < training.size(); ++point) {
    places_[point] = points_ + static_cast<Index>(picked.size());
    if (counts[point] > 0) picked.push_back(point);
  }
  // One sweep of all the points is quicker than a test of each of an eighth of them.
  sweeps_ = std::size_t{7} * points_ > picked.size();
  const Dataset asked = points.withLabels(std::vector<double>(points_, classes_ ? 0 : 1), classes_);
  voter_ = makeForm(asked.followedBy(training, picked), predicting(options));
}

void Vote::notice(std::span<const Mistake> mistakes, std::uint64_t visit) {
  if (visit > cast_ + stride_) castUpTo(visit - 1);
  for (const Mistake mistake : mistakes)
    voter_->update({places_[mistake.point], mistake.predicted});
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
  const PointSet negative =
      sweeps_ ? voter_->allMistakes()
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
