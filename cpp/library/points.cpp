#include "library/points.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>

namespace perceptron {
namespace {

void requireCount(std::size_t count, std::size_t expected, const char* what) {
  if (count == expected) return;
  throw std::invalid_argument("expected " + std::to_string(expected) + " " + what + ", but got " +
                              std::to_string(count));
}

/// The rows, each with the label 1.
Dataset unlabelled(const Points& points) {
  requireCount(points.y.size(), points.x.size(), "labels, one for each point");
  const std::size_t dimensions = points.x.empty() ? 0 : points.x.front().size();
  const auto write = [&](Index point, std::span<double> row) {
    if (points.x[point].size() != dimensions) {
      throw std::invalid_argument("point " + std::to_string(point) + " has " +
                                  std::to_string(points.x[point].size()) +
                                  " features, but point 0 has " + std::to_string(dimensions));
    }
    std::ranges::copy(points.x[point], row.begin());
  };
  return {points.x.size() * dimensions, rowByRow(dimensions, write), dimensions,
          std::vector(points.x.size(), 1.0)};
}

}  // namespace

Dataset labelled(const Points& points) {
  const Dataset data = unlabelled(points);
  std::vector<double> y(points.y.begin(), points.y.end());
  const std::set<int> used(points.y.begin(), points.y.end());
  if (std::ranges::includes(std::set{-1, 1}, used) || std::ranges::includes(std::set{0, 1}, used)) {
    std::ranges::replace(y, 0, -1);
    return data.withLabels(y);
  }
  if (*used.begin() == 0 && *used.rbegin() == std::ssize(used) - 1)
    return data.withLabels(y, used.size());

  std::string message = "labels must be 1 and -1, or count from 0 with no gap, but they are";
  for (const int label : used | std::views::take(10))
    message.append(" ").append(std::to_string(label));
  throw std::invalid_argument(used.size() > 10 ? message + " and more" : message);
}

int negativeIn(const Points& points) {
  return std::ranges::count(points.y, 0) > 0 ? 0 : -1;
}

Dataset asSeenBy(const FeatureMap& features, const Points& points) {
  const Dataset data = unlabelled(points);
  requireCount(data.dimensions(), features.given().dimensions(), "features, as in training");
  return features(data);
}

}  // namespace perceptron
