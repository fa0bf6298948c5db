// Classifying with given weights. The student is told w, b and one of the points. The cells are
// each point's class, and then that point's distance from the line.

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "inspect/supposition.hpp"
#include "questions/kit.hpp"

namespace perceptron::questions {
namespace {

/// In the plane, w has a whole length.
std::vector<double> drawnNormal(std::size_t dimensions, Random& random) {
  constexpr std::array<std::array<double, 2>, 3> legs{{{3, 4}, {6, 8}, {5, 12}}};
  const auto [shorter, longer] = legs.at(random.below(legs.size()));
  std::vector<double> w{shorter, longer};
  if (dimensions != 2) {
    w.resize(dimensions);
    for (double& weight : w) weight = static_cast<double>(1 + random.below(4));
  }
  random.shuffle(w);
  for (double& weight : w) weight *= random.below(2) == 0 ? 1 : -1;
  return w;
}

class Classify final : public Question {
 public:
  Classify(const Setting& setting, Random random)
      : Question(setting.points ? *setting.points : pointsOnGrid(4, random)),
        measured_(static_cast<Index>(random.below(points().size()))) {
    const Options options = plainOptions(setting);
    // Some shared points lie so that no such line is telling.
    for (int tries = 0; tries < 100 && (!line_ || !isTelling()); ++tries) {
      Hyperplane plane{drawnNormal(points().dimensions(), random), 0};
      const double offset = static_cast<double>(random.below(11)) - 5;
      if (options.learnsBias()) plane.b = offset - std::round(dot(plane.w, points().mean()));
      line_ = supposedWeights(points(), options, plane);
    }
  }

  std::vector<double> given() const override {
    std::vector<double> numbers = plane().w;
    numbers.insert(numbers.end(), {plane().b, static_cast<double>(measured_)});
    return numbers;
  }

  Cells key() const override {
    const std::vector<int> classes = line_->predictions(points());
    Cells cells(classes.begin(), classes.end());
    cells.push_back(std::abs(scoreOf(measured_)) / std::sqrt(squaredLength(plane().w)));
    return cells;
  }

  Marks judge(const Cells& answer) const override {
    const Cells right = key();
    Marks marks{.planes = {plane()}};
    for (Index point = 0; point < points().size(); ++point) {
      const double said = cellAt(answer, point);
      marks.count(point, unless(said == right[point], said, Cause::Class));
    }
    const double said = cellAt(answer, points().size());
    Cause cause = Cause::Distance;
    if (agreesRoughly(std::abs(said), std::abs(scoreOf(measured_)))) cause = Cause::NotDivided;
    if (agreesRoughly(-said, right.back())) cause = Cause::SignedDistance;
    marks.count(points().size(), unless(agreesRoughly(said, right.back()), said, cause), 2);
    return marks;
  }

 private:
  const Hyperplane& plane() const { return line_->weights().front(); }
  double scoreOf(Index point) const { return line_->scores(points().x(point)).front(); }

  /// There are points on both sides of the line, and none on it.
  bool isTelling() const {
    std::vector<double> scores(points().size());
    for (Index point = 0; point < points().size(); ++point) scores[point] = scoreOf(point);
    const auto [lowest, highest] = std::ranges::minmax(scores);
    return lowest < 0 && highest > 0 && std::ranges::count(scores, 0) == 0;
  }

  Index measured_;
  SharedClassifier line_;
};

}  // namespace

std::unique_ptr<Question> classifyQuestion(const Setting& setting) {
  return std::make_unique<Classify>(setting, randomFor(Kind::Classify, setting));
}

}  // namespace perceptron::questions
