#pragma once

#include <memory>
#include <vector>

#include "data/dataset.hpp"
#include "data/standardizer.hpp"

namespace perceptron {

/// Products of features, each as the features that it multiplies: {{0, 1}, {0, 0}} is x₁x₂ and x₁².
using Products = std::vector<std::vector<Index>>;

/// Appends the products, each the double nearest to its exact value.
Dataset lifted(const Dataset& points, const Products& products);

/// Takes points from the data's own units to those that a run sees: lifted, and then standardised.
class FeatureMap {
 public:
  FeatureMap(const Dataset& training, Products lift, bool standardize);

  /// The training points in their own units, and as a run sees them.
  const Dataset& given() const { return given_; }
  const Dataset& training() const { return training_; }
  const Standardizer* standardizer() const { return standardizer_.get(); }

  /// Other points, by the training set's means and deviations.
  Dataset operator()(const Dataset& points) const;

 private:
  Products lift_;
  Dataset given_;
  Dataset training_;
  std::shared_ptr<const Standardizer> standardizer_;
};

}  // namespace perceptron
