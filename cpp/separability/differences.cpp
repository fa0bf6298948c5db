#include "separability/differences.hpp"

#include <cmath>

#include "numeric/vectors.hpp"

namespace perceptron {

std::vector<double> Differences::z(Index corner) const {
  std::vector<double> sum = classes_[0].z(pairs_[corner][0]);
  addScaled(sum, 1, classes_[1].z(pairs_[corner][1]));
  return sum;
}

std::vector<Digits> Differences::digits(Index corner) const {
  std::vector<Digits> terms = classes_[0].digits(pairs_[corner][0]);
  for (const Digits& value : classes_[1].digits(pairs_[corner][1])) terms.push_back(value);
  return terms;
}

std::vector<double> Differences::reach() const {
  std::vector<double> sum = classes_[0].reach();
  addScaled(sum, 1, classes_[1].reach());
  return sum;
}

double Differences::score(Index corner, std::span<const double> normal) const {
  const auto [positive, negative] = pairs_[corner];
  return classes_[0].score(positive, normal) + classes_[1].score(negative, normal);
}

Task Differences::findBelow(double level, std::span<const double> normal, Search& search) const {
  Pair pair{};
  std::array lowest{HUGE_VAL, HUGE_VAL};
  for (std::size_t k = 0; k < 2; ++k) {
    for (Index point = 0; point < classes_[k].size(); ++point) {
      if (const double found = classes_[k].score(point, normal); found < lowest[k]) {
        lowest[k] = found;
        pair[k] = point;
      }
      if (point % 64 == 0) co_yield 64 * floatWork();
    }
  }
  if (lowest[0] + lowest[1] < level) search.entering = numberOf(pair);
}

Task Differences::findLowest(const std::vector<Decimal>& normal, std::span<const double> rounded,
                             ScoredPoint& lowest) const {
  std::array<ScoredPoint, 2> each;
  co_yield findLowestOfEach(normal, rounded, each);
  lowest = {numberOf({each[0].point, each[1].point}), each[0].score + each[1].score};
}

Task Differences::findLowestOfEach(const std::vector<Decimal>& normal,
                                   std::span<const double> rounded,
                                   std::array<ScoredPoint, 2>& lowest) const {
  for (std::size_t k = 0; k < 2; ++k) co_yield classes_[k].findLowest(normal, rounded, lowest[k]);
}

Index Differences::numberOf(Pair pair) const {
  pairs_.push_back(pair);
  return static_cast<Index>(pairs_.size() - 1);
}

}  // namespace perceptron
