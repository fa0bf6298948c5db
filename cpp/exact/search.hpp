#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "exact/scans.hpp"
#include "exact/sweep.hpp"
#include "exact/watch_list.hpp"

namespace perceptron {

/// Looks for mistakes with an estimate, in whichever way is quickest for these points at this stage
/// of the run. It only answers questions, and its answers do not depend on the way.
class Search {
 public:
  Search(const Dataset& data, const Options& options);

  /// To be called whenever the weights have changed.
  void weightsChanged() { followed_ = false; }

  /// The first position in [from, to) whose point may be a mistake, or `to`.
  Suspect nextSuspect(const Estimate& estimate, const Tour& tour, Index from, Index to) {
    if (visits_ >= reviewAfter_) review(tour);
    const Suspect suspect = way_ == Way::Doubles && tour.points.empty()
                                ? scanDoubles(estimate, margin_, data_, std::identity(), from, to)
                                : scanOtherwise(estimate, tour, from, to);
    visits_ += suspect.position - from + 1;
    ++stops_;
    return suspect;
  }

  /// Where a point is nearest at hand: the last suspect may be in a copy that was searched.
  std::pair<const Dataset&, Index> placeOf(Index point) const {
    if (point == last_.point) return {*inTourOrder_, last_.position};
    return {data_, point};
  }

  /// `isMistake` decides the close calls.
  PointSet allMistakes(const Estimate& estimate, const auto& isMistake) {
    // A Sweep repays its making only if the question keeps coming.
    if (!sweep_ && ++sweeps_ >= sweepsToRepay_) sweep_.emplace(data_, margin_);
    return sweep_ ? sweep_->allMistakes(estimate, isMistake)
                  : PointSet::where(data_.size(), isMistake);
  }

 private:
  enum class Way : std::uint8_t { Doubles, Directions, WatchList };

  void review(const Tour& tour);
  Way bestWay(const Tour& tour) const;
  Suspect scanOtherwise(const Estimate& estimate, const Tour& tour, Index from, Index to);

  Dataset data_;
  double margin_;
  /// Out of turn, fetching a short row takes longer than scoring it.
  std::optional<Dataset> inTourOrder_;
  struct {
    Index point = ~Index{0};
    Index position = 0;
  } last_;

  Way way_ = Way::Doubles;
  /// In the order of the tour, if that is lasting.
  std::optional<Directions> directions_;
  std::optional<Heading> heading_;
  std::optional<WatchList> watchList_;
  bool followed_ = false;
  // Since the last review. A stop is a mistake or a false alarm.
  std::size_t visits_ = 0;
  std::size_t stops_ = 0;
  std::uint64_t reviewAfter_;

  std::uint64_t sweeps_ = 0;
  std::uint64_t sweepsToRepay_;
  std::optional<Sweep> sweep_;
};

}  // namespace perceptron
