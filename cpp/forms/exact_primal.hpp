#pragma once

#include <optional>
#include <vector>

#include "classify/exact_hyperplane.hpp"
#include "classify/tally.hpp"
#include "forms/estimate.hpp"
#include "forms/form.hpp"
#include "forms/quantum.hpp"
#include "forms/shortlist.hpp"
#include "forms/sieve.hpp"
#include "forms/watch_list.hpp"

namespace perceptron {

/// The primal form (Li Hang's algorithm 2.1), deciding every sign as it is decided on paper.
/// An estimate in doubles answers whenever it can prove its answer; the exact weights are brought
/// up to date only for the rest, and for reporting.
class ExactPrimal final : public Form {
 public:
  ExactPrimal(Dataset data, Options options);

  bool isMistake(Index point) override;
  std::size_t nextMistake(Tour tour, std::size_t from, std::size_t to) override;
  std::vector<Index> allMistakes() override;

  double score(Index point) override { return classifier()->score(data_.x(point)); }
  void update(Index point) override;
  std::size_t hurry(Tour tour, std::size_t from, std::size_t laps, std::span<Index> picks) override;
  void move(std::span<const Index> picks, std::size_t from, std::size_t to) override;
  SharedClassifier classifier() override;

 private:
  Stretch scan(Tour tour, std::size_t from, std::size_t to, std::span<Index> picks);
  bool isCloseMistake(Index point);
  Suspect nextSuspect(Tour tour, std::size_t from, std::size_t to) const;
  double marginOf(Index point) const;
  void chooseSearch(Tour tour);
  void add(Index point);
  void noteUpdates(std::size_t count);
  void synchronize();

  Dataset data_;
  Options options_;
  Estimate estimate_;
  Quantum quantum_;
  ExactWeights exact_;
  /// The updates that `exact_` lacks.
  Tally pending_;
  /// Empty while updates are pending.
  SharedClassifier classifier_;

  std::optional<Sieve> sieve_;
  Shortlist shortlist_;
  std::optional<WatchList> watchList_;
  bool watching_ = false;
  /// No mistake lies at or after this position, under the current weights.
  std::size_t cleanFrom_;
  // What the next choice of search goes by. A stop is an update or a false alarm.
  std::size_t recentVisits_ = 0;
  std::size_t recentStops_ = 0;
};

}  // namespace perceptron
