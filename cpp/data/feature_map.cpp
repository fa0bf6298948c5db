#include "data/feature_map.hpp"

#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "numeric/decimal.hpp"

namespace perceptron {
namespace {

/// The double nearest to the product of some of a point's values, which likely have that many
/// decimal places.
double nearestProduct(const double* x, const std::vector<Index>& factors, int places) {
  double whole = 1;
  for (const Index j : factors) {
    const auto wholes = shortWholes(lanes::Doubles{} + x[j], powerOfTen(places));
    whole *= wholes ? (*wholes)[0] : HUGE_VAL;
  }
  // One operation on two exact doubles is correctly rounded. Adding 0 takes the sign off a zero.
  const int tens = places * static_cast<int>(factors.size());
  if (std::abs(whole) < 0x1p53 && tens <= 22) return whole / powerOfTen(tens) + 0.0;

  Decimal product(1);
  for (const Index j : factors) product *= digitsOf(x[j], -places);
  return product.toDouble();
}

/// A value that is refused here is not one that was given, and the error says so.
Dataset standardized(const Dataset& points, const Standardizer& standardizer) try {
  return points.withRows(points.dimensions(), standardizer.rowsOf(points));
} catch (Error& refusal) {
  refusal.add({"after", "standardize"});
  throw;
}

}  // namespace

Dataset lifted(const Dataset& points, const Products& products) {
  if (products.empty()) return points;
  const int places = -points.likelyExponent().value_or(0);
  const std::size_t given = points.dimensions();
  std::vector<double> rows;

  return points.withRows(given + products.size(), [&](Index point, std::span<double> lifts) {
    rows.resize(lifts.size() / (given + products.size()) * given);
    points.writeRows(point, rows);
    double* next = lifts.data();
    for (const double* x = rows.data(); x != rows.data() + rows.size(); x += given, ++point) {
      for (std::size_t j = 0; j < given; ++j) *next++ = x[j];
      for (const std::vector<Index>& factors : products) {
        const double product = nearestProduct(x, factors, places);
        if (!limits::allows(product))
          throw Error("lift-out-of-range", {{"point", point}, {"value", product}});
        *next++ = product;
      }
    }
  });
}

FeatureMap::FeatureMap(const Dataset& training, Products lift, bool standardize)
    : lift_(std::move(lift)), given_(training), training_(lifted(training, lift_)) {
  if (!standardize) return;
  standardizer_ = std::make_shared<Standardizer>(training_);
  training_ = standardized(training_, *standardizer_);
}

Dataset FeatureMap::operator()(const Dataset& points) const {
  const std::size_t dimensions = training_.dimensions() - lift_.size();
  if (points.dimensions() != dimensions) {
    throw Error("test-dimensions", {{"length", points.dimensions()}, {"dimensions", dimensions}});
  }
  const Dataset wider = lifted(points, lift_);
  return standardizer_ ? standardized(wider, *standardizer_) : wider;
}

}  // namespace perceptron
