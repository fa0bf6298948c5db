#include "exact/rbf_scores.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "algorithm/gram.hpp"

namespace perceptron {
namespace {

/// 2^t for t from −120 to about 0: a whole power in the exponent's bits, and a series for the rest.
lanes::FloatBlock twoToThe(lanes::FloatBlock t) {
  constexpr float floatRounder = 0x1.8p23F;
  const lanes::FloatBlock rounded = t + floatRounder;
  const lanes::FloatBlock rest = t - (rounded - floatRounder);
  constexpr auto terms = [] {
    std::array<float, 6> all{1};
    for (int k = 1; k < 6; ++k) all[k] = static_cast<float>(all[k - 1] * std::numbers::ln2 / k);
    return all;
  }();
  const auto pair = [&](int k) { return terms[k] + terms[k + 1] * rest; };
  const lanes::FloatBlock series = pair(0) + rest * rest * (pair(2) + rest * rest * pair(4));
  using Bits = std::uint32_t __attribute__((vector_size(sizeof t)));
  return std::bit_cast<lanes::FloatBlock>(std::bit_cast<Bits>(series) +
                                          (std::bit_cast<Bits>(rounded) << 23));
}

}  // namespace

std::optional<RbfScores> RbfScores::ifSuited(const Dataset& data, const Options& options) {
  const bool wanted = !options.kernel.isRational() && options.arithmetic == Arithmetic::Exact;
  if (!wanted || Gram::fits(data, options.gramBytes)) return std::nullopt;
  // A longer run comes back to rows that were stored, and its doubts make close calls common.
  const auto fewUpdates = static_cast<std::uint64_t>(50 * std::sqrt(data.size()));
  if (!options.maxUpdates || *options.maxUpdates > fewUpdates || options.findsAllMistakes())
    return std::nullopt;
  RbfScores scores(data, options);
  // With a narrower kernel than this, floats would prove too little.
  if (scores.largestH_ >= 100 || scores.roundings_ >= 0x1p14) return std::nullopt;
  return scores;
}

RbfScores::RbfScores(const Dataset& data, const Options& options)
    : eta_(options.rate()),
      points_(data.size(), data.dimensions() + 1),
      exponents_(points_.size()),
      sums_(data.size(), 1),
      doubts_(data.size(), 1) {
  const std::vector<double> mean = data.mean();
  std::vector<double> v(mean.size());
  for (Index i = 0; i < data.size(); ++i) {
    data.writeRows(i, v);
    addScaled(v, -1, mean);
    scale(v, std::sqrt(2 * options.kernel.gamma * std::numbers::log2e));
    const double h = squaredLength(v) / 2;
    for (std::size_t j = 0; j < v.size(); ++j) points_.set(i, j, static_cast<float>(v[j]));
    points_.set(i, v.size(), static_cast<float>(-h));
    largestH_ = std::max(largestH_, h);
  }
  roundings_ = static_cast<float>(4 * (static_cast<double>(v.size()) + 4) * largestH_ + 80);
}

void RbfScores::add(Index j, std::int32_t times) {
  const std::size_t dimensions = points_[0].size() - 1;
  std::vector<float> v(dimensions);
  for (std::size_t k = 0; k < dimensions; ++k) v[k] = points_.at(j, k);
  const float lessH = points_.at(j, dimensions);
  const auto step = static_cast<float>(times);
  const float doubtOfTerm = roundings_ * std::abs(step);

  // In two loops, because the processor overlaps short rounds better than long ones.
  const lanes::FloatBlock* columns = points_[0].data();
  for (lanes::FloatBlock& exponent : exponents_) {
    lanes::FloatBlock t = columns[dimensions] + lessH;
    for (const float part : v) t += part * *columns++;
    ++columns;
    exponent = lanes::max(t, lanes::FloatBlock{} - 120);
  }
  lanes::FloatBlock* sum = sums_.all().data();
  lanes::FloatBlock* doubt = doubts_.all().data();
  for (const lanes::FloatBlock& exponent : exponents_) {
    const lanes::FloatBlock k = twoToThe(exponent);
    *sum += step * k;
    *doubt++ += doubtOfTerm * k + lanes::abs(*sum++);
  }
  unit_ *= 1 + 0x1p-22;
  updates_ += std::abs(step);
}

void RbfScores::settle(Index i, double sum) {
  sums_.set(i, 0, static_cast<float>(sum / eta_));
  // No K is above 1, and a loop over doubles rounds once for each point and a few times more.
  const double ofDoubles =
      (static_cast<double>(Floats::height * sums_.size()) + 8) * epsilon * updates_;
  doubts_.set(i, 0, static_cast<float>(2 * std::abs(sum / eta_) + 0x1p25 * ofDoubles));
}

}  // namespace perceptron
