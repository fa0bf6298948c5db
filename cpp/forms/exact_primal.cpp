#include "forms/exact_primal.hpp"

#include <algorithm>
#include <utility>

namespace perceptron {

ExactPrimal::ExactPrimal(Dataset data, Options options)
    : data_(std::move(data)),
      options_(std::move(options)),
      estimate_(data_, options_, options_.initialWeights(data_.dimensions())),
      exact_(ExactWeights::of(options_.initialWeights(data_.dimensions()))),
      pending_(data_.size()),
      cleanFrom_(data_.size()) {}

bool ExactPrimal::isCloseMistake(Index point) {
  const bool tied = quantum_.provesZero(estimate_.bound(), data_, options_);
  return misclassified(options_.tie, data_.y(point), tied ? 0 : classifier()->sign(data_.x(point)));
}

std::size_t ExactPrimal::nextMistake(Tour tour, std::size_t from, std::size_t to) {
  if (!sieve_ && data_.dimensions() <= Sieve::mostDimensions) sieve_.emplace(data_, tour);
  // Against a sieve, a watch list takes far longer to repay its building.
  if (recentVisits_ > (sieve_ ? 40 : 1) * (3 * tour.size() + 8192)) chooseSearch(tour);
  for (const std::size_t end = std::min(to, cleanFrom_); from < end; ++from) {
    from = scan(tour, from, end, {}).end;
    if (from < end && isMistake(tour[from])) return from;
  }
  return to;
}

std::size_t ExactPrimal::hurry(Tour tour, std::size_t from, std::size_t laps,
                               std::span<Index> picks) {
  if (laps > 0 && sieve_ && !watching_ && tour.size() >= Sieve::blockSize) {
    const std::size_t made = shortlist_.hurry(*sieve_, data_, estimate_, from, laps, picks);
    pending_.move(picks, 0, made);
    if (made > 0) noteUpdates(made);
    return made;
  }
  const Stretch stretch = scan(tour, from, tour.size(), picks);
  if (stretch.updates > 0) noteUpdates(stretch.updates);
  if (stretch.end == tour.size()) cleanFrom_ = stretch.cleanFrom;
  return stretch.updates;
}

/// The watch list costs a little for each update and each false alarm, so it pays only where these
/// are far apart. A short run never gets this far, and never pays for building it.
void ExactPrimal::chooseSearch(Tour tour) {
  const bool sparse = recentStops_ < recentVisits_ / 8;
  if (sparse && !watchList_) watchList_.emplace(data_, tour);
  watching_ = sparse;
  recentVisits_ = 0;
  recentStops_ /= 2;  // A list that did badly is not tried again at once.
}

void ExactPrimal::noteUpdates(std::size_t count) {
  recentStops_ += count;
  cleanFrom_ = data_.size();
  if (classifier_) classifier_.reset();
}

void ExactPrimal::move(std::span<const Index> picks, std::size_t from, std::size_t to) {
  pending_.move(picks, from, to);
  cleanFrom_ = data_.size();
  synchronize();
}

SharedClassifier ExactPrimal::classifier() {
  if (!classifier_) synchronize();
  return classifier_;
}

void ExactPrimal::synchronize() {
  exact_.update(data_, options_, pending_.take());
  classifier_ = std::make_shared<ExactHyperplane>(exact_);
  estimate_ = Estimate(data_, options_, classifier_->weights());
}

}  // namespace perceptron
