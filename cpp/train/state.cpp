#include "train/state.hpp"

#include "core/zeros.hpp"
#include "numeric/decimal.hpp"
#include "train/kept.hpp"

namespace perceptron {

Alpha::Alpha(std::span<const Term> counts, const Options& options)
    : points(zeros<Index>(counts.size())), values(zeros<double>(counts.size())) {
  const Decimal eta(options.eta);

  // Many points share a count, so each multiple of η is worked out once.
  const bool plain = options.arithmetic == Arithmetic::Float64;
  std::vector<double> multiples{0};
  for (std::size_t k = 0; k < counts.size(); ++k) {
    const auto n = static_cast<std::size_t>(counts[k].times);
    while (multiples.size() <= n) multiples.push_back(plain ? multiples.back() + options.eta : 0);
    if (multiples[n] == 0) multiples[n] = (eta * Decimal::whole(n)).toDouble();
    points[k] = counts[k].point;
    values[k] = multiples[n];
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
