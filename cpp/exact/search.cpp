#include "exact/search.hpp"

#include <utility>

namespace perceptron {

Search::Search(const Dataset& data, const Options& options)
    : data_(data),
      margin_(options.margin),
      way_(data.isSparse() ? Way::Sparse : Way::Doubles),
      // A short run never pays for another way.
      reviewAfter_(data.isSparse() ? 16 * (data.size() + 4096) : 256 + data.size() / 4),
      plainSweeps_(options.findsAllMistakes() ? 0 : 2) {}

Suspect Search::scanOtherwise(const Estimate& estimate, const Tour& tour, Index from, Index to) {
  const bool changed = !std::exchange(followed_, true);
  const auto pointAt = [points = tour.points.data()](Index position) { return points[position]; };
  switch (way_) {
    case Way::WatchList:
      if (changed) watchList_->follow(estimate);
      return watchList_->nextSuspect(from, to);

    case Way::Directions:
      if (changed) heading_->follow(estimate, 0.2);
      if (!tour.lasting) return scanDirections(*heading_, *directions_, pointAt, from, to);
      return scanDirections(*heading_, *directions_, std::identity(), from, to);

    case Way::Doubles: {
      if (!inTourOrder_) return scanDoubles(estimate, margin_, data_, pointAt, from, to);
      const Suspect suspect =
          scanDoubles(estimate, margin_, *inTourOrder_, std::identity(), from, to);
      if (suspect.position < to) last_ = {pointAt(suspect.position), suspect.position};
      return suspect;
    }

    case Way::Sparse:
      break;
  }
  const double bound = estimate.boundAround(margin_);
  for (; from < to; ++from) {
    const double excess = estimate.excess(data_, tour[from], margin_);
    if (excess <= bound) return {from, excess < -bound};
  }
  return {to, false};
}

/// The cleverer a way, the more it costs at each stop, so the further apart the stops must be.
Search::Way Search::bestWay(const Tour& tour) const {
  const std::size_t gap = visits_ / (stops_ + 1);
  if (data_.isSparse()) {
    return gap >= 8 && tour.lasting && !data_.isMostlyZeros() ? Way::WatchList : Way::Sparse;
  }
  // What turning the weights into a heading costs, in visits.
  const std::size_t perStop = 100 / (data_.dimensions() + 4);
  if (gap >= 8 + perStop && tour.lasting && directions_) return Way::WatchList;
  return gap >= perStop ? Way::Directions : Way::Doubles;
}

void Search::review(const Tour& tour) {
  way_ = bestWay(tour);
  if (way_ >= Way::Directions && !directions_) {
    heading_.emplace(directions_.emplace(data_, tour.lasting ? tour : Tour{}, margin_));
  }
  if (way_ == Way::WatchList && !watchList_) watchList_.emplace(*directions_, data_.size());
  constexpr std::size_t valuesInCache = 20'000;
  const bool scattered = tour.lasting && !tour.points.empty() && data_.valueCount() > valuesInCache;
  if (way_ == Way::Doubles && scattered && !inTourOrder_) inTourOrder_ = data_.subset(tour.points);

  // Several times what a way takes to start.
  reviewAfter_ = 3 * (std::size_t{data_.size()} + 4096);
  visits_ = 0;
  // A list that did badly is not tried again at once.
  stops_ = way_ == Way::WatchList ? 0 : stops_ / 2;
  followed_ = false;
}

}  // namespace perceptron
