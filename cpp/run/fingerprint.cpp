#include "run/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "forms/plain_primal.hpp"
#include "numeric/digits.hpp"
#include "numeric/random.hpp"
#include "variants/forms.hpp"

namespace perceptron {
namespace {

constexpr std::uint64_t prime = (1ULL << 61) - 1;

constexpr std::uint64_t sum(std::uint64_t left, std::uint64_t right) {
  return left + right >= prime ? left + right - prime : left + right;
}

constexpr std::uint64_t product(std::uint64_t left, std::uint64_t right) {
  const Int128 full = Int128{left} * right;
  return sum(static_cast<std::uint64_t>(full) & prime, static_cast<std::uint64_t>(full >> 61));
}

/// The decimal times 10^80, which makes every allowed number whole, modulo the prime.
std::uint64_t residue(Digits digits) {
  constexpr int shift = 80;
  static const auto powers = [] {
    std::array<std::uint64_t, 2 * std::size_t{shift}> table{1};
    for (std::size_t i = 1; i < table.size(); ++i) table[i] = product(table[i - 1], 10);
    return table;
  }();
  const auto [significand, exponent] = digits;
  return product(significand < 0 ? prime + significand : significand, powers[exponent + shift]);
}

/// The score, modulo a prime, of one arbitrary point. An update adds a fixed amount to it. Several
/// classes' scores are mixed in arbitrary proportions.
class ExactFingerprint final : public Fingerprint {
 public:
  ExactFingerprint(Dataset data, Options options)
      : data_(std::move(data)), options_(std::move(options)), steps_(data_.size()) {}

  void update(Mistake mistake) override {
    std::uint64_t& step = steps_[mistake.point];
    if (step == 0) step = stepOf(mistake.point);
    const int y = data_.y(mistake.point);
    if (data_.classes()) {
      value_ = sum(value_, product(step, sum(arbitrary(y), prime - arbitrary(mistake.predicted))));
    } else {
      value_ = sum(value_, y > 0 ? step : prime - step);
    }
  }

  std::uint64_t value() const override { return value_; }

  bool same(std::span<const Mistake> picks, std::size_t earlier, std::size_t later) override {
    picks = picks.subspan(earlier, later - earlier);
    const SharedClassifier change = changeBy(data_, options_, picks);
    const Hyperplane zero{std::vector<double>(change->weights().front().w.size()), 0};
    if (!std::ranges::all_of(change->weights(), [&](const auto& plane) { return plane == zero; })) {
      return false;
    }
    if (options_.kernel.isLinear()) return true;

    // The change is a sum over its own points, so if it scores them all 0, it is 0.
    std::set<Index> points;
    for (const Mistake pick : picks) points.insert(pick.point);
    const auto& scorer = dynamic_cast<const Scorer&>(*change);
    return std::ranges::all_of(points, [&](Index j) { return scorer.side(data_.x(j), 0) == 0; });
  }

 private:
  static std::uint64_t arbitrary(std::uint64_t name) { return Random::mix(name + 1) >> 4; }

  std::uint64_t stepOf(Index point) const {
    std::uint64_t base = residue(digitsOf(options_.kernel.constant));
    data_.forEachValueOf(point, [&](std::size_t j, double value) {
      base = sum(base, product(residue(digitsOf(value)), arbitrary(~j - 1)));
    });
    std::uint64_t step = base;
    for (int k = 1; k < options_.kernel.degree; ++k) step = product(step, base);
    return options_.learnsBias() ? sum(step, arbitrary(limits::classes)) : step;
  }

  Dataset data_;
  Options options_;
  /// Worked out when a point is first updated on.
  std::vector<std::uint64_t> steps_;
  std::uint64_t value_ = 0;
};

/// A hash of the bits of the weights, which it follows in a run of its own.
class PlainFingerprint final : public Fingerprint {
 public:
  PlainFingerprint(const Dataset& data, const Options& options) : follower_(data, options) {}

  void update(Mistake mistake) override { follower_.update(mistake); }

  std::uint64_t value() const override {
    // Adding 0 turns −0 into 0.
    const auto bitsOf = [](double weight) { return std::bit_cast<std::uint64_t>(weight + 0.0); };
    std::uint64_t hash = bitsOf(follower_.weights().b);
    for (const double weight : follower_.weights().w) hash = Random::mix(hash) ^ bitsOf(weight);
    return hash;
  }

  bool same(std::span<const Mistake> picks, std::size_t earlier, std::size_t later) override {
    follower_.move(picks, picks.size(), earlier);
    const Primal<double> before = follower_.weights();
    follower_.move(picks, earlier, later);
    const bool equal = before.w == follower_.weights().w && before.b == follower_.weights().b;
    follower_.move(picks, later, picks.size());
    return equal;
  }

 private:
  PlainPrimal follower_;
};

}  // namespace

std::unique_ptr<Fingerprint> makeFingerprint(const Dataset& data, const Options& options) {
  if (options.isExact()) return std::make_unique<ExactFingerprint>(data, options);
  return std::make_unique<PlainFingerprint>(data, options);
}

}  // namespace perceptron
