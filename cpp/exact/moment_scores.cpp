#include "exact/moment_scores.hpp"

#include <cmath>
#include <utility>

#include "algorithm/gram.hpp"

namespace perceptron {

bool MomentScores::suits(const Dataset& data, const Options& options) {
  const double monomials = monomialsOf(options.kernel, data.dimensions());
  if (!options.isExact() || monomials >= 1000) return false;
  // A batch would add a row of the Gram matrix for each of its many mistakes.
  if (options.order == OrderKind::Batch) return 100 * monomials < data.size();
  // Where every update is followed by a look at every point, stored sums are the quicker.
  return !Gram::fits(data, options.gramBytes) && !options.findsAllMistakes();
}

MomentScores::MomentScores(Dataset data, const Options& options)
    : data_(std::move(data)), kernel_(options.kernel), eta_(options.rate()), norms_(data_.size()) {
  monomials_.push_back({0, 0, 0});
  list(0, kernel_.degree, 0, 1);
  values_.resize(monomials_.size(), 1);
  moments_.resize(monomials_.size());
  weights_.resize(monomials_.size());
  roundings_ = 6 * kernel_.degree + static_cast<double>(monomials_.size()) + 2;
  for (Index i = 0; i < data_.size(); ++i) {
    norms_[i] = std::sqrt(valueOf(kernel_, data_.x(i), data_.x(i)) + underflow);
  }
}

/// Gives a monomial its coefficient, and lists its multiples by its own last feature, which it has
/// `repeats` times, and by later ones. `ways` is its multinomial coefficient.
void MomentScores::list(std::size_t parent, int degreeLeft, int repeats, double ways) {
  double coefficient = ways;
  for (int k = 0; k < degreeLeft; ++k) coefficient *= kernel_.constant;
  monomials_[parent].coefficient = coefficient;

  const std::size_t last = monomials_[parent].feature;
  for (std::size_t j = last; degreeLeft > 0 && j < data_.dimensions(); ++j) {
    const int times = j == last ? repeats + 1 : 1;
    monomials_.push_back({parent, j, 0});
    list(monomials_.size() - 1, degreeLeft - 1, times, ways * degreeLeft / times);
  }
}

Features MomentScores::valuesAt(Index point) {
  const Features x = data_.x(point);
  double* const values = values_.data();
  for (std::size_t m = 1; m < monomials_.size(); ++m) {
    values[m] = values[monomials_[m].parent] * x[monomials_[m].feature];
  }
  return values_;
}

void MomentScores::add(Index j, std::int32_t times) {
  const double step = eta_ * times;
  addScaled(moments_, step, valuesAt(j));
  for (std::size_t m = 0; m < moments_.size(); ++m) {
    weights_[m] = monomials_[m].coefficient * moments_[m];
  }
  length_ = std::sqrt(quickDot(weights_, moments_) + underflow);
  drift_ += length_ + (2 * kernel_.degree + 3) * std::abs(step) * norms_[j];
}

}  // namespace perceptron
