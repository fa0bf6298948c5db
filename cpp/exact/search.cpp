#include "exact/search.hpp"

#include <limits>
#include <utility>

namespace perceptron {
namespace {

/// A short run never pays for directions, and the more zeros a look at a point skips, the longer
/// that holds. This is how many times longer.
std::uint64_t patienceFor(const Dataset& data) {
  if (!Directions::suits(data)) return std::numeric_limits<std::uint32_t>::max();
  const std::uint64_t width = data.dimensions() / data.valuesPerPoint();
  return width * width * width;
}

/// Whether every pass would leap among short rows, more of them than the cache holds.
bool isScattered(const Dataset& data, const Tour& tour) {
  constexpr std::size_t shortRow = 64;
  constexpr std::size_t valuesInCache = 20'000;
  return tour.lasting && !tour.points.empty() && data.dimensions() <= shortRow &&
         data.valueCount() > valuesInCache;
}

}  // namespace

Search::Search(const Dataset& data, const Options& options)
    : data_(data),
      margin_(options.margin),
      reviewAfter_((256 + data.size() / 4) * patienceFor(data)),
      sweepsToRepay_((options.findsAllMistakes() ? 1 : 3) * patienceFor(data)) {}

Suspect Search::scanOtherwise(const Estimate& estimate, const Tour& tour, Index from, Index to) {
  const bool changed = !std::exchange(followed_, true);
  if (way_ == Way::WatchList) {
    if (changed) watchList_->follow(estimate);
    return watchList_->nextSuspect(from, to);
  }
  const auto pointAt = [points = tour.points.data()](Index position) { return points[position]; };
  if (way_ == Way::Doubles) {
    if (!inTourOrder_) return scanDoubles(estimate, margin_, data_, pointAt, from, to);
    const Suspect suspect =
        scanDoubles(estimate, margin_, *inTourOrder_, std::identity(), from, to);
    if (suspect.position < to) last_ = {pointAt(suspect.position), suspect.position};
    return suspect;
  }

  if (changed) heading_->follow(estimate, 0.2);
  if (!tour.lasting) return scanDirections(*heading_, *directions_, pointAt, from, to);
  return scanDirections(*heading_, *directions_, std::identity(), from, to);
}

/// The cleverer a way, the more it costs at each stop, so the further apart the stops must be.
Search::Way Search::bestWay(const Tour& tour) const {
  const std::size_t gap = visits_ / (stops_ + 1);
  // What turning the weights into a heading costs beyond their update, in visits.
  const std::size_t values = data_.valuesPerPoint();
  const std::size_t perStop = (100 + data_.dimensions() - values) / (values + 4);
  if (gap >= 8 + perStop && tour.lasting && directions_) return Way::WatchList;
  return gap >= perStop ? Way::Directions : Way::Doubles;
}

void Search::review(const Tour& tour) {
  way_ = bestWay(tour);
  if (way_ >= Way::Directions && !directions_) {
    heading_.emplace(directions_.emplace(data_, tour.lasting ? tour : Tour{}, margin_));
  }
  if (way_ == Way::WatchList && !watchList_) watchList_.emplace(*directions_, data_.size());
  if (way_ == Way::Doubles && !inTourOrder_ && isScattered(data_, tour))
    inTourOrder_ = data_.subset(tour.points);

  // Several times what a way takes to start.
  reviewAfter_ = 3 * (std::size_t{data_.size()} + 4096);
  visits_ = 0;
  // A list that did badly is not tried again at once.
  stops_ = way_ == Way::WatchList ? 0 : stops_ / 2;
  followed_ = false;
}

}  // namespace perceptron
