#include "algorithm/order.hpp"

#include "numeric/random.hpp"

namespace perceptron {

Order::Order(const Options& options, Index points)
    : visiting_(options.order),
      seed_(options.seed),
      points_(points),
      passes_(options, points),
      cursor_(passes_.beginning()) {}

/// Where the next tour is the same as this one, only the points that the scan began after are left.
void Order::scanNextTour(Form& form) {
  const Index here = passes_.placeOf(cursor_.position);
  choice_.mistakes.clear();
  if (here == 0) return;
  const Index to = passes_.repeatsTour() ? here : points_;
  const Tour tour = passes_.tour(cursor_.passes + 1);
  const Index found = form.nextMistake(tour, 0, to);
  if (found == to) return;
  take(form.mistakeAt(tour[found]), passes_.afterUpdate(cursor_, points_ - here + found));
}

void Order::chooseOtherwise(Form& form) {
  choice_.mistakes.clear();
  if (visiting_ == OrderKind::Random) draw(form);
  if (visiting_ == OrderKind::Batch) takeAll(form);
  if (visiting_ == OrderKind::List) followList(form);
}

void Order::draw(Form& form) {
  const PointSet mistakes = form.allMistakes();
  choice_.among = mistakes.size();
  if (mistakes.size() == 0) return;
  const Index point = mistakes[Random(seed_, cursor_.updates).below(mistakes.size())];
  take(form.mistakeAt(point), passes_.afterUpdate(cursor_, 0));
}

void Order::takeAll(Form& form) {
  choice_.mistakes = form.listMistakes();
  choice_.among = choice_.mistakes.size();
  choice_.after = passes_.afterUpdate(cursor_, 0);
}

/// While any mistake is left. Whether the list has run out, or is wrong, is for the caller to see.
void Order::followList(Form& form) {
  const Index first = form.nextMistake({}, 0, points_);
  if (first == points_) return;
  const std::vector<Index>& list = visiting_.list;
  const Index point = cursor_.updates < list.size() ? list[cursor_.updates] : first;
  take(form.mistakeAt(point), passes_.afterUpdate(cursor_, 0));
}

void Order::insistOn(Mistake mistake) {
  choice_ = {{mistake}, passes_.afterPick(cursor_, mistake.point, true), true};
  chosen_ = true;
}

}  // namespace perceptron
