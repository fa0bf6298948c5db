#include "exact/estimate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace perceptron {
namespace {

struct SignedRow {
  const double* x;
  double y;
};

/// sum += Σ y x, a few features at a time, so that their part of it stays in registers.
void addRows(std::span<double> sum, std::span<const SignedRow> rows) {
  std::size_t j = 0;
  const auto addColumns = [&]<class Lanes>(Lanes part) {
    for (const auto [x, y] : rows) part += y * lanes::loadAs<Lanes>(x + j);
    lanes::store(&sum[j], lanes::loadAs<Lanes>(&sum[j]) + part);
  };
  for (; j + 8 <= sum.size(); j += 8) addColumns(lanes::DoubleBlock{});
  for (; j + 2 <= sum.size(); j += 2) addColumns(lanes::Doubles{});
  if (j < sum.size()) addColumns(0.0);
}

}  // namespace

Estimate::Estimate(const Dataset& data, const Options& options, Hyperplane start)
    : weights_{std::move(start.w), start.b, options.rate(), options.learnsBias()},
      reach_(data.reach()),
      b0_(start.b),
      growth_(weights_.eta * squaredLength(reach_)),
      roundings_((static_cast<double>(data.dimensions()) + 5) * epsilon),
      magnitude_(absoluteDot(reach_, weights_.w)),
      bound_(roundings_ * (magnitude_ + 2 * std::abs(b0_))) {
  weights_.w.resize(paddedSize(data.dimensions()));
}

void Estimate::update(const Dataset& data, Index point, int y) {
  data.withX(point, [this, y](const auto x) { weights_.update(x, y); });
  account(1, y);
}

/// Their steps add up to one with Σ y x for x.
void Estimate::update(const Dataset& data, std::span<const Mistake> mistakes) {
  std::vector<double> sum(data.dimensions());
  std::array<SignedRow, 128> rows;
  int ys = 0;
  for (std::size_t first = 0; first < mistakes.size(); first += rows.size()) {
    const std::size_t count = std::min(rows.size(), mistakes.size() - first);
    std::ranges::transform(mistakes.subspan(first, count), rows.begin(), [&](Mistake mistake) {
      ys += data.y(mistake.point);
      return SignedRow{data.denseX(mistake.point).data(),
                       static_cast<double>(data.y(mistake.point))};
    });
    addRows(sum, std::span(rows).first(count));
  }
  weights_.update(Features(sum), 1);
  account(static_cast<double>(mistakes.size()), ys);
}

void Estimate::account(double updates, double ys) {
  ys_ += ys;
  if (weights_.learnsBias) weights_.b = b0_ + weights_.eta * ys_;

  magnitude_ += updates * growth_;
  drift_ += updates * epsilon * (3 * growth_ + magnitude_);
  // The running magnitude only grows, while the weights often shrink.
  if (updates > 1 || ++updates_ % 64 == 0) magnitude_ = absoluteDot(reach_, weights_.w);
  bound_ = drift_ + roundings_ * (magnitude_ + std::abs(b0_) + std::abs(weights_.b));
}

}  // namespace perceptron
