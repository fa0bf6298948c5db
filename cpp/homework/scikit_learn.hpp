#pragma once

#include <optional>

#include "homework/search.hpp"

namespace perceptron::homework {

/// The `max_iter` with which scikit-learn's Perceptron makes this run, if it can make it at all.
Task findMaxIter(Dataset data, Options shown, std::optional<double>& maxIter);

}  // namespace perceptron::homework
