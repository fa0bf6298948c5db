#pragma once

#include <cstdint>
#include <vector>

#include "run/playhead.hpp"
#include "variants/vote.hpp"

/// What a run would hand over if it stopped now. Points are as the run sees them, unless stated.
namespace perceptron {

/// The last weights, the pocket's or the mean. A vote has no weights, and gives the last.
SharedClassifier keptClassifier(Playhead& run);

/// The closed vote on these points, of about as many voters at most.
Vote voteOn(Playhead& run, const Dataset& points, std::uint64_t mostVoters = Limits::none);

std::vector<int> keptPredictions(Playhead& run, const Dataset& points);

/// The fraction of the points whose label is not the predicted one.
double errorRate(const Dataset& points, const std::vector<int>& predictions);

/// The error on new points, which are given in the original units.
double testError(Playhead& run, const Dataset& test);

}  // namespace perceptron
