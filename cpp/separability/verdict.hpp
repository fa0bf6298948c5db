#pragma once

#include <variant>
#include <vector>

#include "data/dataset.hpp"
#include "perceptron/hyperplane.hpp"

namespace perceptron {

/// Novikoff's R, γ and (R/γ)², over (x, 1) when there is a bias.
struct Separator {
  /// Of unit length over (w, b). With no bias, b is 0.
  Hyperplane best;
  double radius;
  double margin;
  double bound;
};

struct WitnessTerm {
  Index point;
  double weight;
};

/// Positive weights that sum to 1, with Σ weight·y·(x, 1) = 0: no hyperplane scores every term
/// above zero. In rising order of point.
struct Witness {
  std::vector<WitnessTerm> terms;
};

struct Undecided {
  /// A stable code, such as "budget".
  const char* reason;
};

using Verdict = std::variant<Separator, Witness, Undecided>;

}  // namespace perceptron
