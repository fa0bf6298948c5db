#include "train/state.hpp"

#include "core/zeros.hpp"
#include "numeric/decimal.hpp"
#include "train/kept.hpp"

namespace perceptron {

Alpha::Alpha(std::span<const Term> counts, const Options& options)
    : points(zeros<Index>(counts.size())), values(zeros<double>(counts.size())) {
  const Decimal eta(options.eta);
  const bool plain = options.arithmetic == Arithmetic::Float64;
  // Many points share a count, so its multiple is worked out once. A sum needs all those before it.
  std::vector<double> multiples(plain ? 1 : 256);
  for (std::size_t k = 0; k < counts.size(); ++k) {
    const auto n = static_cast<std::size_t>(counts[k].times);
    while (plain && multiples.size() <= n) multiples.push_back(multiples.back() + options.eta);
    const bool listed = n < multiples.size();
    points[k] = counts[k].point;
    values[k] = listed && multiples[n] != 0 ? multiples[n] : (eta * Decimal::whole(n)).toDouble();
    if (listed) multiples[n] = values[k];
  }
}

State stateOf(Trainer& trainer, bool withLoss) {
  const Status status = trainer.status();
  const SharedClassifier classifier = trainer.form().classifier();
  State state{.status = status,
              .updates = trainer.updates(),
              .passes = trainer.cursor().passes,
              .weights = classifier->weights(),
              .alpha = {trainer.counts().terms(), trainer.options()},
              .mistakes = {},
              .loss = std::nullopt,
              .cycle = status == Status::Cycle ? trainer.cycle() : std::nullopt,
              .kept = std::nullopt};
  if (status != Status::Converged) state.mistakes = trainer.form().allMistakes();
  if (withLoss) state.loss = classifier->loss(trainer.data(), state.mistakes);
  if (trainer.options().keep != Keep::Last) {
    const SharedClassifier kept = keptClassifier(trainer);
    state.kept = {kept->weights(), kept->mistakes(trainer.data(), trainer.options().tie)};
  }
  return state;
}

}  // namespace perceptron
