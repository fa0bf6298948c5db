#pragma once

#include "perceptron/options.hpp"

namespace perceptron {

constexpr int predict(Tie tie, int scoreSign) {
  if (scoreSign != 0) return scoreSign;
  return tie == Tie::Negative ? -1 : 1;
}

/// Whether training goes by the prediction, so that a mistake always has ŷ = −y.
constexpr bool predicts(Tie tie) {
  return tie != Tie::Mistake;
}

/// With a margin, the sign is that of score − y·margin.
constexpr bool misclassified(Tie tie, int y, int scoreSign) {
  return predicts(tie) ? predict(tie, scoreSign) != y : y * scoreSign <= 0;
}

}  // namespace perceptron
