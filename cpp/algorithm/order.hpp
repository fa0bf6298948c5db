#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "algorithm/form.hpp"
#include "algorithm/options.hpp"
#include "algorithm/passes.hpp"

namespace perceptron {

/// What to update on next.
struct Choice {
  /// One mistake; in batch descent, all of them. Empty if there is none.
  std::vector<Mistake> mistakes;
  /// Where the run will be after the update.
  Cursor after;
  /// Whether the reader chose it, and not the order.
  bool byHand = false;
  /// How many mistakes there are, if the order had to find them all.
  std::optional<std::size_t> among = {};
};

/// Step (2) of the algorithm, which the book leaves open: which mistake comes next.
class Order {
 public:
  Order(const Options& options, Index points);

  /// The same choice is given again until the order is moved.
  const Choice& choose(auto& form) {
    if (chosen_) return choice_;
    choice_.byHand = false;
    if (passes_.scans()) {
      scan(form);
    } else {
      chooseOtherwise(form);
    }
    chosen_ = true;
    return choice_;
  }

  /// Goes past the choice, once its update is made.
  void moveOn() { resumeAt(choice_.after); }

  /// Random picks come from the seed and the update's number, so any moment can be resumed.
  void resumeAt(const Cursor& cursor) {
    cursor_ = cursor;
    chosen_ = false;
  }

  /// Makes this the next choice. The order then carries on from its point.
  void insistOn(Mistake mistake);

  const Cursor& cursor() const { return cursor_; }
  const Passes& passes() const { return passes_; }

 private:
  /// From the place after the last update to the end of the tour.
  void scan(auto& form) {
    const Index here = passes_.placeOf(cursor_.position);
    const Tour tour = passes_.tour(passes_.passAfter(cursor_));
    const Index found = form.nextMistake(tour, here, points_);
    if (found < points_) {
      take(form.mistakeAt(tour[found]), passes_.afterUpdate(cursor_, found - here));
    } else {
      scanNextTour(form);
    }
  }

  void scanNextTour(Form& form);
  void chooseOtherwise(Form& form);
  void draw(Form& form);
  void followList(Form& form);
  void takeAll(Form& form);

  void take(Mistake mistake, const Cursor& after) {
    if (choice_.mistakes.empty()) choice_.mistakes.emplace_back();
    choice_.mistakes.front() = mistake;
    choice_.after = after;
  }

  Visiting visiting_;
  std::uint64_t seed_;
  Index points_;
  Passes passes_;
  Cursor cursor_;
  Choice choice_;
  bool chosen_ = false;
};

}  // namespace perceptron
