#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "algorithm/form.hpp"
#include "algorithm/options.hpp"
#include "exact/classifier.hpp"

namespace perceptron {

/// A form as a recorded run needs it: one that can also be moved to any moment of its past, and
/// hand over what it has learnt.
class Learner : public Form {
 public:
  Learner(Dataset data, Options options)
      : Form(data.size()), data_(std::move(data)), options_(std::move(options)) {}

  /// Goes from the weights after the first `from` picks to those after the first `to`.
  virtual void move(std::span<const Mistake> picks, std::size_t from, std::size_t to) = 0;

  virtual SharedClassifier classifier() = 0;

 protected:
  const Dataset data_;
  const Options options_;
};

}  // namespace perceptron
