#pragma once

#include "data/feature_map.hpp"
#include "perceptron/fit.hpp"

/// A user's Points as the engine holds them.
namespace perceptron {

Dataset labelled(const Points& points);

/// The label that the engine's −1 stands for.
int negativeIn(const Points& points);

/// New points, lifted and standardised as the training points were.
Dataset asSeenBy(const FeatureMap& features, const Points& points);

}  // namespace perceptron
