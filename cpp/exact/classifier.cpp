#include "exact/classifier.hpp"

#include <bit>
#include <cmath>

#include "base/error.hpp"

namespace perceptron {
namespace {

double finite(double value) {
  if (!std::isfinite(value)) throw Error("unrepresentable");
  return value;
}

}  // namespace

double Scorer::score(Features x) const {
  return finite(net(x) + plane().b);
}

std::vector<double> Scorer::estimates(const Dataset& points) const {
  const Hyperplane& weights = plane();
  std::vector<double> scores(points.size());
  for (Index point = 0; point < points.size(); ++point) {
    scores[point] =
        points.withX(point, [&](const auto x) { return dot(weights.w, x); }) + weights.b;
  }
  return scores;
}

/// The sign of score − y·margin for each point: from its estimate, unless that is a close call.
std::vector<int> Scorer::sides(const Dataset& points, double margin) const {
  std::vector<double> excess = estimates(points);
  for (Index point = 0; margin != 0 && point < points.size(); ++point)
    excess[point] -= points.y(point) * margin;
  const double bound = doubt(points) + 2 * epsilon * margin;

  excess.resize((excess.size() + 3) / 4 * 4);
  std::vector<int> signs(excess.size());
  for (Index first = 0; first < signs.size(); first += 4) {
    const auto four = lanes::loadAs<lanes::FourDoubles>(&excess[first]);
    lanes::store(&signs[first], lanes::narrowed(four < 0) | 1);
    const unsigned clear =
        lanes::fourBitsOf((lanes::abs(four) > bound) & (lanes::abs(four) < HUGE_VAL));
    for (unsigned close = clear ^ 0xf; close != 0; close &= close - 1) {
      const Index point = first + std::countr_zero(close);
      if (point < points.size()) signs[point] = side(points.x(point), points.y(point) * margin);
    }
  }
  signs.resize(points.size());
  return signs;
}

std::vector<int> Scorer::predictions(const Dataset& points) const {
  std::vector<int> labels = sides(points, 0);
  for (int& label : labels) label = predict(tie_, label);
  return labels;
}

PointSet Scorer::mistakes(const Dataset& data) const {
  const std::vector<int> signs = sides(data, margin_);
  return PointSet::where(
      data.size(), [&](Index point) { return misclassified(tie_, data.y(point), signs[point]); });
}

double Scorer::loss(const Dataset& data, std::span<const Mistake> mistakes) const {
  if (mistakes.empty()) return 0;
  std::vector<Index> points;
  points.reserve(mistakes.size());
  for (const Mistake mistake : mistakes) points.push_back(mistake.point);
  const std::vector<double> scores = estimates(data.subset(points));

  double loss = 0;
  for (std::size_t k = 0; k < points.size(); ++k) loss -= data.y(points[k]) * finite(scores[k]);
  return loss;
}

}  // namespace perceptron
