#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "classify/classifier.hpp"
#include "core/budget.hpp"
#include "core/options.hpp"
#include "forms/scanner.hpp"

namespace perceptron {

/// One way to hold the weights: how a point is scored, and how an update is recorded.
/// The loop around these, with its order, limits and history, is the Trainer's.
class Form : public Scanner {
 public:
  /// The score of a training point.
  virtual double score(Index point) = 0;

  virtual void update(Index point) = 0;

  /// Goes on through the tour from a position, and round it up to `laps` more times, updating on
  /// each mistake. It may stop anywhere. Writes the points to `picks`, and returns how many there
  /// were. Calling it is never needed: it is quicker than asking for the mistakes one by one.
  virtual std::size_t hurry(Tour /*tour*/, std::size_t /*from*/, std::size_t /*laps*/,
                            std::span<Index> /*picks*/) {
    return 0;
  }

  /// Goes from the state after the first `from` picks to the state after the first `to`.
  virtual void move(std::span<const Index> picks, std::size_t from, std::size_t to) = 0;

  /// Does some of the work that `move` put off, and says whether it is done. Calling it is never
  /// needed: it lets a long move be taken in slices.
  virtual bool catchUp(Budget& /*budget*/) { return true; }

  virtual SharedClassifier classifier() = 0;
};

/// The form that the options ask for, at its initial weights.
std::unique_ptr<Form> makeForm(const Dataset& data, const Options& options);

}  // namespace perceptron
