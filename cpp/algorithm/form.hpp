#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "algorithm/point_set.hpp"
#include "data/dataset.hpp"

namespace perceptron {

/// A point that calls for an update. Four bytes, because a run is stored as a list of these.
struct Mistake {
  Index point : 24;
  /// Among several classes, the one that it was taken for.
  Index predicted : 8 = 0;

  bool operator==(const Mistake&) const = default;
};

/// +1, −1 or 0: what stands for y when this mistake updates the weights of a class. With labels of
/// 1 and −1 there is one set of weights, numbered 0.
inline int direction(const Dataset& data, Mistake mistake, std::size_t ofClass) {
  const int y = data.y(mistake.point);
  if (!data.classes()) return y;
  return (std::cmp_equal(y, ofClass) ? 1 : 0) - (mistake.predicted == ofClass ? 1 : 0);
}

/// The points in the order in which a pass visits them.
struct Tour {
  /// Empty for the data's own order.
  std::span<const Index> points = {};
  /// Whether the form will be given no other tour, so that a search may prepare for this one.
  bool lasting = true;

  Index operator[](Index position) const { return points.empty() ? position : points[position]; }
};

/// The plain search: test each point in turn.
Index firstMistake(auto& form, const Tour& tour, Index from, Index to) {
  while (from < to && !form.isMistake(tour[from])) ++from;
  return from;
}

/// What the loop trains: some weights, together with the points that they are tested on.
/// The two pure functions are all that a form needs. The rest follow from them, and a form may have
/// quicker ways to do them. No question changes the weights.
class Form {
 public:
  explicit Form(Index points) : points_(points) {}
  Form(const Form&) = delete;
  Form& operator=(const Form&) = delete;
  virtual ~Form() = default;

  virtual bool isMistake(Index point) = 0;
  virtual void update(Mistake mistake) = 0;

  /// One update of batch descent.
  virtual void updateOnAll(std::span<const Mistake> mistakes) {
    for (const Mistake mistake : mistakes) update(mistake);
  }

  /// The first position in [from, to) of the tour that holds a mistake, or `to`.
  virtual Index nextMistake(const Tour& tour, Index from, Index to) {
    return firstMistake(*this, tour, from, to);
  }

  virtual PointSet allMistakes() {
    return PointSet::where(points_, [&](Index point) { return isMistake(point); });
  }

  /// All that an update on this point needs to know.
  virtual Mistake mistakeAt(Index point) { return {point}; }

  virtual std::vector<Mistake> listMistakes() {
    const PointSet points = allMistakes();
    std::vector<Mistake> mistakes(points.size());
    points.forEach([next = mistakes.data()](Index point) mutable { *next++ = {point}; });
    return mistakes;
  }

 private:
  Index points_;
};

}  // namespace perceptron
