#include "exact/gram_scores.hpp"

#include <cmath>

namespace perceptron {

GramScores::GramScores(const Dataset& data, const Options& options)
    : gram_(data, options.kernel, options.gramBytes),
      eta_(options.rate()),
      roundings_(roundingsOf(options.kernel, data.dimensions()) + 4),
      exact_(options.isExact()),
      norms_(data.size()),
      sums_((data.size() + Gram::blockSize - 1) / Gram::blockSize),
      additions_(sums_.size()) {
  for (Index i = 0; i < data.size(); ++i) {
    // The floor stands in for a diagonal entry that underflowed.
    norms_[i] = std::sqrt(valueOf(options.kernel, data.x(i), data.x(i)) + underflow);
  }
}

void GramScores::add(Index j, std::int32_t times) {
  const lanes::DoubleBlock* row = gram_.row(j).data();
  const double step = eta_ * times;
  lanes::DoubleBlock* addition = additions_.data();
  for (lanes::DoubleBlock& sum : sums_) {
    sum += step * *row++;
    *addition++ += lanes::abs(sum);
  }
  terms_ += roundings_ * std::abs(step) * norms_[j];
  if (exact_) return;
  updates_ += std::abs(times);
  slack_ = (2 * updates_ + 4) * terms_ / roundings_;
}

}  // namespace perceptron
