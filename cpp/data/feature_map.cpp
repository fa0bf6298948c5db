#include "data/feature_map.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "numeric/decimal.hpp"

namespace perceptron {

Dataset lifted(const Dataset& points, const Products& products) {
  if (products.empty()) return points;
  const int exponent = points.likelyExponent().value_or(0);
  std::vector<Digits> digits;
  const auto write = [&](Index point, std::span<double> row) {
    points.writeRows(point, row.first(points.dimensions()));
    double* next = &row[points.dimensions()];
    for (const std::vector<Index>& factors : products) {
      digits.resize(factors.size());
      std::ranges::transform(factors, digits.begin(),
                             [&](Index j) { return digitsOf(row[j], exponent); });
      const double product = nearestProduct(digits);
      if (!limits::allows(product))
        throw Error("lift-out-of-range", {{"point", point}, {"value", product}});
      *next++ = product;
    }
  };
  const std::size_t dimensions = points.dimensions() + products.size();
  return points.withRows(dimensions, rowByRow(dimensions, write));
}

FeatureMap::FeatureMap(const Dataset& training, Products lift, bool standardize, Budget budget)
    : lift_(std::move(lift)), given_(training), training_(lifted(training, lift_)) {
  if (!standardize) return;
  standardizer_ = std::make_shared<Standardizer>(training_);
  unfinished_ = std::make_shared<Coordinates>(training_.size(), training_.dimensions());
  advance(budget);
}

bool FeatureMap::advance(Budget& budget) {
  if (unfinished_ && unfinished_->read(standardizer_->rowsOf(training_), budget)) {
    training_ = training_.withCoordinates(std::exchange(unfinished_, nullptr));
  }
  return !unfinished_;
}

Dataset FeatureMap::operator()(const Dataset& points) const {
  const std::size_t dimensions = training_.dimensions() - lift_.size();
  if (points.dimensions() != dimensions) {
    throw Error("test-dimensions", {{"length", points.dimensions()}, {"dimensions", dimensions}});
  }
  const Dataset wider = lifted(points, lift_);
  return standardizer_ ? wider.withRows(wider.dimensions(), standardizer_->rowsOf(wider)) : wider;
}

}  // namespace perceptron
