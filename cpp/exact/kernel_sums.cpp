#include "exact/kernel_sums.hpp"

#include <cstddef>

namespace perceptron {
namespace {

/// A set of points, with each one's weight multiplied by some monomial of its features.
class Monomial {
 public:
  explicit Monomial(std::span<const WeightedPoint> points) : points_(points) {
    for (const WeightedPoint& point : points) values_.push_back(point.weight);
  }

  void multiplyBy(std::size_t feature) {
    for (std::size_t i = 0; i < values_.size(); ++i) values_[i] *= points_[i].x[feature];
  }

  Decimal sum() const {
    Decimal total;
    for (const Decimal& value : values_) total += value;
    return total;
  }

  std::size_t features() const { return points_.front().x.size(); }

 private:
  std::span<const WeightedPoint> points_;
  std::vector<Decimal> values_;
};

/// Expands (Σ x_f z_f + constant)^degree over the features from `first` on. Each term is a monomial
/// of x times the same monomial of z, so its double sum is a product of two single ones.
Decimal sumByMonomials(const Decimal& constant, int degree, std::size_t first, const Monomial& left,
                       const Monomial& right) {
  Decimal total = left.sum() * right.sum();
  for (int k = 0; k < degree; ++k) total = total * constant;

  for (std::size_t feature = first; degree > 0 && feature < left.features(); ++feature) {
    Monomial ofX = left;
    Monomial ofZ = right;
    int binomial = 1;
    for (int power = 1; power <= degree; ++power) {
      ofX.multiplyBy(feature);
      ofZ.multiplyBy(feature);
      binomial = binomial * (degree - power + 1) / power;
      total += sumByMonomials(constant, degree - power, feature + 1, ofX, ofZ) * binomial;
    }
  }
  return total;
}

Decimal sumByPairs(const Kernel& kernel, std::span<const WeightedPoint> left,
                   std::span<const WeightedPoint> right) {
  Decimal total;
  for (const WeightedPoint& one : left) {
    Decimal row;
    for (const auto& [weight, x] : right) row += weight * kernel.ofProduct(exactDot(one.x, x));
    total += one.weight * row;
  }
  return total;
}

}  // namespace

Decimal kernelSum(const Kernel& kernel, std::span<const WeightedPoint> left,
                  std::span<const WeightedPoint> right) {
  if (left.empty() || right.empty()) return {};
  const auto features = static_cast<double>(left.front().x.size());
  const double monomials = monomialsOf(kernel, left.front().x.size());
  const auto points = static_cast<double>(left.size() + right.size());
  const double pairs = static_cast<double>(left.size()) * static_cast<double>(right.size());
  if (pairs * (kernel.degree + features / 8) < monomials * points) {
    return sumByPairs(kernel, left, right);
  }
  return sumByMonomials(Decimal(kernel.constant), kernel.degree, 0, Monomial(left),
                        Monomial(right));
}

}  // namespace perceptron
