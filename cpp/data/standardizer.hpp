#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "numeric/decimal.hpp"
#include "numeric/double_double.hpp"
#include "perceptron/hyperplane.hpp"

namespace perceptron {

/// Subtracts each feature's training mean and divides by its population deviation. The mean and
/// variance are exact, so 0.2 among 0.1, 0.2 and 0.3 becomes 0 and not −3e−16.
class Standardizer {
 public:
  explicit Standardizer(const Dataset& training);

  /// Writes these points standardised. This must outlive the writer.
  RowWriter rowsOf(const Dataset& points) const;

  /// The hyperplane that scores original points as `weights` scores standardised ones.
  Hyperplane inOriginalUnits(const Hyperplane& weights) const;

  std::vector<double> means() const;
  /// 0 for a constant feature, which becomes 0.
  std::vector<double> deviations() const;

 private:
  /// z = (n·x − sum) × scale
  struct Feature {
    Decimal sum;
    DoubleDouble closeSum;
    DoubleDouble scale;
  };

  double standardized(double x, const Feature& feature) const;
  RowWriter rowsOfSmall(const Dataset& points) const;

  double points_;
  /// That of the last decimal place, where the training values are short.
  int exponent_;
  /// Whether those values have few enough digits for machine arithmetic to be exact on them.
  bool small_;
  std::vector<Feature> features_;
};

}  // namespace perceptron
