#include "exact/expansion.hpp"

#include <cmath>
#include <utility>

#include "data/blocks.hpp"
#include "exact/kernel_sums.hpp"

namespace perceptron {
namespace {

/// w = Σ α y x
std::vector<double> recoveredW(const Dataset& data, const Kernel& kernel,
                               const Dual<double>& dual) {
  if (!kernel.isLinear()) return {};
  std::vector<double> w(data.dimensions());
  for (const auto& [j, alpha] : dual.alpha) addScaled(w, alpha * data.y(j), data.x(j));
  return w;
}

Dual<double> nearest(const Dual<Decimal>& exact, const Decimal& divisor) {
  Dual<double> rounded{{}, nearestQuotient(exact.b, divisor), 0};
  for (const auto& [j, alpha] : exact.alpha) {
    rounded.alpha.emplace_hint(rounded.alpha.end(), j, nearestQuotient(alpha, divisor));
  }
  return rounded;
}

class Expansion : public Scorer {
 public:
  Expansion(const Dataset& data, const Options& options, Dual<double> dual)
      : Scorer({recoveredW(data, options.kernel, dual), dual.b}, options),
        data_(data),
        kernel_(options.kernel),
        dual_(std::move(dual)) {
    dual_.b = 0;
  }

  double net(Features x) const override { return sumAt(x); }

  std::vector<double> estimates(const Dataset& points) const override {
    // Each step of a kernel waits for the last, so many points have to be under way at once.
    using Wide = double __attribute__((vector_size(128)));
    constexpr std::size_t height = Blocks<Wide>::height;
    const Blocks<Wide> blocks(points);
    std::vector<double> scores(points.size());
    for (std::size_t first = 0; first < scores.size(); first += height) {
      const Wide block = sumAt(blocks[first / height]) + plane().b;
      const std::size_t count = std::min(height, scores.size() - first);
      for (std::size_t lane = 0; lane < count; ++lane) scores[first + lane] = block[lane];
    }
    return scores;
  }

 protected:
  template <class Number>
  Number sumAt(std::span<const Number> z) const {
    return dual_.score(data_, [&](Index j) { return valueOf(kernel_, data_.x(j), z); });
  }

  Dataset data_;
  Kernel kernel_;
  /// Without b, which is the plane's.
  Dual<double> dual_;
};

/// An expansion that also holds its coefficients exactly.
class ExactExpansion final : public Expansion {
 public:
  ExactExpansion(const Dataset& data, const Options& options, Dual<Decimal> exact, Decimal divisor)
      : Expansion(data, options, nearest(exact, divisor)),
        exact_(std::move(exact)),
        divisor_(std::move(divisor)) {
    for (const auto& [j, alpha] : dual_.alpha) mass_ += std::abs(alpha) * normOf(data.x(j));
  }

  double score(Features x) const override { return nearestQuotient(exactScore(x), divisor_); }
  double net(Features x) const override {
    return nearestQuotient(exactScore(x) - exact_.b, divisor_);
  }

  int side(Features x, double level) const override {
    const double excess = sumAt(x) + plane().b - level;
    const double bound = doubtAt(x) + 2 * epsilon * std::abs(level);
    if (std::isfinite(excess) && std::abs(excess) > bound) return signOf(excess);
    return (exactScore(x) - divisor_ * level).sign();
  }

  double loss(const Dataset& data, std::span<const Mistake> mistakes) const override {
    std::vector<WeightedPoint> support;
    support.reserve(exact_.alpha.size());
    for (const auto& [j, alpha] : exact_.alpha) {
      support.push_back({alpha * data_.y(j), digitsOf(data_.x(j))});
    }
    std::vector<WeightedPoint> wrong;
    wrong.reserve(mistakes.size());
    int labels = 0;
    for (const Mistake mistake : mistakes) {
      wrong.push_back({Decimal(data.y(mistake.point)), digitsOf(data.x(mistake.point))});
      labels += data.y(mistake.point);
    }
    return nearestQuotient(-(kernelSum(kernel_, support, wrong) + exact_.b * labels), divisor_);
  }

 private:
  Decimal exactScore(Features x) const {
    const std::vector<Digits> digits = digitsOf(x);
    return exact_.score(
        data_, [&](Index j) { return kernel_.ofProduct(exactDot(digitsOf(data_.x(j)), digits)); });
  }

  /// The floor covers underflow.
  double normOf(Features x) const { return std::sqrt(valueOf(kernel_, x, x)) + 1e-150; }

  /// By Cauchy–Schwarz, no term exceeds |α_j| √K(x_j, x_j) √K(x, x).
  double doubtAt(Features x) const {
    const double roundings =
        roundingsOf(kernel_, x.size()) + static_cast<double>(dual_.alpha.size()) + 3;
    return roundings * epsilon * (mass_ * normOf(x) + std::abs(plane().b)) + 1e-300;
  }
  double doubt(const Dataset& points) const override { return doubtAt(points.reach()); }

  Dual<Decimal> exact_;
  Decimal divisor_;
  /// Σ |α_j| √K(x_j, x_j)
  double mass_ = 0;
};

}  // namespace

std::shared_ptr<const Scorer> expansionOf(const Dataset& data, const Options& options,
                                          const Dual<double>& dual) {
  return std::make_shared<Expansion>(data, options, dual);
}

std::shared_ptr<const Scorer> expansionOf(const Dataset& data, const Options& options,
                                          const Dual<Decimal>& dual, const Decimal& divisor) {
  if (!options.kernel.isRational()) return expansionOf(data, options, nearest(dual, divisor));
  return std::make_shared<ExactExpansion>(data, options, dual, divisor);
}

}  // namespace perceptron
