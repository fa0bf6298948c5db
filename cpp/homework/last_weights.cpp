#include "homework/last_weights.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "inspect/supposition.hpp"

namespace perceptron::homework {
namespace {

/// The result, completed from the last row where that can only be of the same moment.
PrintedWeights lastPrinted(const Reading& reading) {
  PrintedWeights last = reading.result.weights;
  if (reading.rows.empty()) return last;
  const PrintedWeights& row = reading.rows.back().weights;
  const auto isSame = [](const Claim& one, const Claim& other) {
    return std::abs(one.value - other.value) <= one.slack + other.slack;
  };
  if (!last.w.empty() && !row.w.empty() && !std::ranges::equal(last.w, row.w, isSame)) return last;
  if (!last.hasVector()) {
    last.w = row.w;
    last.alpha = row.alpha;
  }
  if (!last.b) last.b = row.b;
  return last;
}

}  // namespace

std::optional<LastWeights> lastWeightsOf(const Question& question, const Reading& reading,
                                         const Hypothesis& run, std::optional<double> otherB) {
  constexpr std::size_t mostListed = 12;
  const Dataset& data = question.dataFor(run);
  Options options = run.options;
  PrintedWeights last = lastPrinted(reading);
  if (!options.kernel.isLinear()) last.w.clear();
  // α says nothing of the initial weights.
  if (options.w0) last.alpha.clear();
  bool isInRange = true;
  last.forEach([&](const Claim& claim) { isInRange = isInRange && limits::allows(claim.value); });
  if (!isInRange || !last.hasVector()) return {};

  // A point within the margin calls for an update, but is not wrong.
  options.margin = 0;
  std::optional<double> b;
  if (last.b) b = run.printing.threshold ? 0 - last.b->value : last.b->value;
  const SharedClassifier classifier =
      last.w.empty()
          ? supposedAlpha(data, options, numbersIn(last.alpha), b)
          : supposedWeights(data, options,
                            {numbersIn(last.w), b.value_or(otherB.value_or(options.b0))});
  LastWeights found{classifier->weights().front()};
  classifier->mistakes(data).forEach([&](Index point) {
    if (found.mistakes++ < mostListed) found.wrong.push_back(point);
  });
  if (found.mistakes == 0 || found.line.w.empty()) return found;

  const Hypothesis swapped{.options = options, .swapped = !run.swapped};
  found.separatesSwapped = classifier->mistakes(question.dataFor(swapped)).size() == 0;
  const Hyperplane asThreshold{found.line.w, -found.line.b};
  found.separatesAsThreshold =
      b && supposedWeights(data, options, asThreshold)->mistakes(data).size() == 0;
  return found;
}

}  // namespace perceptron::homework
