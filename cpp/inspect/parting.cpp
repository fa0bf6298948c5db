#include "inspect/parting.hpp"

#include <algorithm>

namespace perceptron {
namespace {

/// Whether the options would give the same updates on paper, for as long as both runs last.
bool agreeOnPaper(Options one, const Options& other) {
  one.arithmetic = other.arithmetic;
  one.form = other.form;
  one.keep = other.keep;
  one.maxUpdates = other.maxUpdates;
  one.maxPasses = other.maxPasses;
  return one == other;
}

std::optional<Parting::Rounding> roundingAfter(std::size_t updates, Run& exact, Run& plain) {
  if (!agreeOnPaper(exact.options(), plain.options())) return std::nullopt;
  for (const Run* run : {&exact, &plain}) {
    if (std::ranges::binary_search(run->history().byHand(), updates)) return std::nullopt;
  }
  const SharedClassifier onPaper = exact.at(updates).form().classifier();
  const SharedClassifier inDoubles = plain.at(updates).form().classifier();
  for (const Run* run : {&exact, &plain}) {
    for (const Mistake pick : run->history().picksOf(updates, updates + 1)) {
      const Features x = run->data().x(pick.point);
      const double score = inDoubles->scores(x).front();
      if (score != 0 && onPaper->scores(x).front() == 0) return {{pick.point, score}};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Parting> partingOf(Run& one, Run& other) {
  const std::size_t known = std::min(one.history().size(), other.history().size());
  for (std::size_t k = 0; k < known; ++k) {
    if (std::ranges::equal(one.history().picksOf(k, k + 1), other.history().picksOf(k, k + 1)))
      continue;
    const bool isExact = one.options().arithmetic == Arithmetic::Exact;
    if (one.options().arithmetic == other.options().arithmetic) return Parting{k + 1};
    return Parting{k + 1, isExact ? roundingAfter(k, one, other) : roundingAfter(k, other, one)};
  }
  return std::nullopt;
}

}  // namespace perceptron
