#include "homework/question.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/feature_map.hpp"
#include "exact/gram_entries.hpp"

namespace perceptron::homework {

Question::Question(const Dataset& data, Options shown) : original_(data), shown_(std::move(shown)) {
  checkFit(shown_, outlineOf(data));
}

const Dataset& Question::dataFor(bool standardized, bool swapped) const {
  std::optional<Dataset>& variant = variants_[(standardized ? 2 : 0) + (swapped ? 1 : 0)];
  if (variant) return *variant;
  const Dataset seen = FeatureMap(original_, shown_.lift, standardized).training();
  if (!swapped) return variant.emplace(seen);
  std::vector<double> labels = seen.labels();
  scale(labels, -1);
  return variant.emplace(seen.withLabels(labels));
}

std::optional<GramEntry> firstWrongEntry(const Claims& gram, const Dataset& data,
                                         const Kernel& kernel, bool cut) {
  for (Index place = 0; place < gram.size(); ++place) {
    const Index row = place / data.size();
    const Index column = place % data.size();
    const Features x = data.x(row);
    const Features z = data.x(column);
    const double entry = valueOf(kernel, x, z);
    const double noise = 1e-11 * (valueOf(kernel, x, x) + valueOf(kernel, z, z));
    // Rounding decides whether an entry of exactly 34 is cut to 34 or to 33.
    const Claim& claim = gram[place];
    const double gap = cut ? std::min(std::abs(std::trunc(entry - noise) - claim.value),
                                      std::abs(std::trunc(entry + noise) - claim.value))
                           : std::abs(entry - claim.value) - noise;
    if (gap > claim.slack)
      return GramEntry{row, column, gramEntries(data, kernel, {&row, 1}, {&column, 1}).front()};
  }
  return {};
}

}  // namespace perceptron::homework
