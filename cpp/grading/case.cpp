#include "grading/case.hpp"

#include <cstddef>
#include <utility>

namespace perceptron::grading {
namespace {

/// A point's features in tenths, and then its label.
using Row = std::vector<int>;

Case caseOf(Group group, Purpose purpose, const std::vector<Row>& rows) {
  const std::size_t dimensions = rows.front().size() - 1;
  std::vector<double> x;
  std::vector<double> y;
  for (const Row& row : rows) {
    for (std::size_t j = 0; j < dimensions; ++j) x.push_back(row[j] / 10.0);
    y.push_back(row.back());
  }
  return {group, purpose, Dataset(x, dimensions, y)};
}

/// Draws in braces are made from left to right, so every compiler makes the same cases.
class Dice {
 public:
  explicit Dice(Random& random) : random_(random) {}

  int operator()(int low, int high) {
    return low + static_cast<int>(random_.below(static_cast<std::size_t>(high - low) + 1));
  }
  int sign() { return (*this)(0, 1) * 2 - 1; }

 private:
  Random& random_;
};

/// Weights or data that are cut to integers learn nothing here.
Case fractions(Dice& roll) {
  return caseOf(
      Group::Fractions, Purpose::Probe,
      {{4, -roll(2, 4), 1}, {-roll(2, 4), 4, -1}, {roll(2, 3), -4, 1}, {-4, roll(2, 3), -1}});
}

/// So far apart that one update ends the run, even if η is 0.001 and b moves by 1.
Case farApart(Dice& roll, Group group, std::size_t dimensions) {
  std::vector<Row> rows;
  for (const int y : {1, -1}) {
    Row& row = rows.emplace_back();
    // No usual η makes a whole number of a value that ends in 3 tenths.
    for (std::size_t j = 0; j < dimensions; ++j) row.push_back(y * (roll(1001, 2999) * 10 + 3));
    row.push_back(y);
  }
  return caseOf(group, Purpose::Probe, rows);
}

/// Two points on one ray from the origin, the nearer of which has the label `y`. The factors 7, 11
/// and 13 in their sums keep a round start and a round η from putting both on the line.
Case needingBias(Dice& roll, const std::array<int, 2>& near, int y) {
  const int far = roll.sign() > 0 ? 8 : 12;
  return caseOf(Group::Bias, Purpose::Lesson,
                {{near[0] * far, near[1] * far, -y}, {near[0], near[1], y}});
}

/// The last point's inner products are all below 1, and without them a run ends an update early.
Case smallProducts(Dice& roll) {
  const int along = roll(17, 19);
  const int aside = roll(22, 28);
  return caseOf(Group::Fractions, Purpose::Lesson,
                {{along + 2 * aside, 2 * along - aside, 1},
                 {along - 2 * aside, 2 * along + aside, 1},
                 {1, 2, -1}});
}

/// The first two points differ in one feature, whose weight must take the sign of `y`. The third
/// keeps the other feature from being constant, which a program that standardises would divide by.
Case needingWeight(Dice& roll, std::size_t feature, int y) {
  const int shared = roll(3, 12);
  std::vector<Row> rows{{roll(20, 30), shared, y},
                        {-roll(20, 40), shared, -y},
                        {roll(31, 40), shared + roll(2, 6), y}};
  for (Row& row : rows) std::swap(row[0], row[feature]);
  return caseOf(Group::Weights, Purpose::Lesson, rows);
}

/// Without their signs, these would be two classes on nearly the same points.
Case negative(Dice& roll) {
  const int a = roll(20, 35);
  const int c = roll(20, 35);
  return caseOf(Group::Negative, Purpose::Lesson,
                {{-a, -c, 1}, {a, c, -1}, {-roll(25, 40), -roll(1, 9), 1}});
}

Case ofSize(Dice& roll, std::size_t dimensions) {
  std::vector<Row> rows;
  for (const int y : {1, -1, -1}) {
    Row& row = rows.emplace_back();
    for (std::size_t j = 1; j < dimensions; ++j) row.push_back(roll(-20, 20));
    row.insert(row.end(), {y * roll(5, 25), y});
  }
  return caseOf(Group::Sizes, Purpose::Lesson, rows);
}

}  // namespace

std::vector<Case> drawStandardCases(Random& random, const Options& course) {
  Dice roll(random);
  std::vector cases{fractions(roll), farApart(roll, Group::Numbers, 2), negative(roll)};
  for (const int y : {1, -1}) {
    cases.insert(cases.end(), {needingWeight(roll, 0, y), needingWeight(roll, 1, y)});
  }
  if (course.learnsBias()) {
    cases.insert(cases.end(), {needingBias(roll, {3, 2}, -1), needingBias(roll, {2, 3}, 1),
                               needingBias(roll, {-2, 3}, -1), needingBias(roll, {3, -2}, 1),
                               smallProducts(roll)});
  }
  // Initial weights are for two features.
  if (!course.w0) {
    cases.insert(cases.end(), {farApart(roll, Group::Sizes, 3), ofSize(roll, 1), ofSize(roll, 5)});
  }
  return cases;
}

Case drawLesson(Random& random) {
  Dice roll(random);
  std::vector<Row> rows(static_cast<std::size_t>(roll(2, 4)));
  for (Row& row : rows) row = {roll(-30, 30), roll(-30, 30), roll.sign()};
  // Some libraries refuse a single class.
  rows.back().back() = -rows[random.below(rows.size() - 1)].back();
  return caseOf(Group::Numbers, Purpose::Lesson, rows);
}

Case drawTrap(Random& random) {
  Dice roll(random);
  const int y = roll.sign();
  const Row one{roll(-20, 20), roll(-20, 20), y};
  const Row other{roll(-20, 20), roll(-20, 20), y};
  std::vector<Row> rows{one, other, {one[0] + other[0], one[1] + other[1], -y}};
  random.shuffle(rows);
  return caseOf(Group::Numbers, Purpose::Trap, rows);
}

}  // namespace perceptron::grading
