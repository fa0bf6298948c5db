#include "train/state.hpp"

#include <array>

#include "core/zeros.hpp"
#include "numeric/decimal.hpp"
#include "train/kept.hpp"

namespace perceptron {

Alpha::Alpha(std::span<const Term> counts, const Options& options)
    : points(zeros<Index>(counts.size())), values(zeros<double>(counts.size())) {
  const Decimal eta(options.eta);
  const auto multiple = [&](std::size_t n) {
    if (options.arithmetic == Arithmetic::Exact) return (eta * Decimal::whole(n)).toDouble();
    double sum = 0;
    for (; n > 0; --n) sum += options.eta;
    return sum;
  };

  // Many points share a small count, so its multiple is worked out once.
  std::array<double, 256> known{};
  for (std::size_t k = 0; k < counts.size(); ++k) {
    const auto n = static_cast<std::size_t>(counts[k].times);
    if (n < known.size() && known[n] == 0) known[n] = multiple(n);
    points[k] = counts[k].point;
    values[k] = n < known.size() ? known[n] : multiple(n);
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
