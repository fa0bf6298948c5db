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

  return points.withRows(
      points.dimensions() + products.size(), [&](Index point, std::span<double> row) {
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
      });
}

FeatureMap::FeatureMap(const Dataset& training, Products lift, bool standardize)
    : lift_(std::move(lift)), training_(lifted(training, lift_)) {
  if (standardize) training_ = standardizer_.emplace(training_).apply(training_);
}

Dataset FeatureMap::operator()(const Dataset& points) const {
  const std::size_t dimensions = training_.dimensions() - lift_.size();
  if (points.dimensions() != dimensions) {
    throw Error("test-dimensions", {{"length", points.dimensions()}, {"dimensions", dimensions}});
  }
  const Dataset wider = lifted(points, lift_);
  return standardizer_ ? standardizer_->apply(wider) : wider;
}

}  // namespace perceptron
