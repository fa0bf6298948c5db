#include "train/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "classify/expansion.hpp"
#include "core/zeros.hpp"
#include "forms/plain_primal.hpp"
#include "numeric/random.hpp"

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
std::uint64_t residue(double value) {
  constexpr int shift = 80;
  static const auto powers = [] {
    std::array<std::uint64_t, 2 * std::size_t{shift}> table{1};
    for (std::size_t i = 1; i < table.size(); ++i) table[i] = product(table[i - 1], 10);
    return table;
  }();
  const auto [significand, exponent] = digitsOf(value);
  return product(significand < 0 ? prime + significand : significand, powers[exponent + shift]);
}

/// The score, modulo a prime, of one arbitrary point. An update adds a fixed amount to it.
class ExactFingerprint final : public Fingerprint {
 public:
  ExactFingerprint(Dataset data, Options options)
      : data_(std::move(data)), options_(std::move(options)) {}

  void update(Index point) override {
    if (steps_.empty()) steps_ = zeros<std::uint64_t>(data_.size());
    if (steps_[point] == 0) steps_[point] = stepOf(point);
    value_ = sum(value_, steps_[point]);
  }

  std::uint64_t value() const override { return value_; }

  bool repeats(std::span<const Index> picks, std::size_t earlier) override {
    Tally between(data_.size());
    between.move(picks, earlier, picks.size());
    const std::vector<Term> terms = between.take();

    // The change is a sum over its own points, so if it scores them all 0, it is 0.
    const SharedClassifier change = classifierOf(data_, fromZero(), terms);
    return change->weights().b == 0 && std::ranges::all_of(terms, [&](const Term& term) {
             return change->sign(data_.x(term.point)) == 0;
           });
  }

 private:
  std::uint64_t stepOf(Index point) const {
    Random probe(0);
    std::uint64_t base = residue(options_.kernel.constant);
    for (const double value : data_.x(point)) {
      base = sum(base, product(residue(value), probe.next() >> 4));
    }
    std::uint64_t step = base;
    for (int k = 1; k < options_.kernel.degree; ++k) step = product(step, base);
    if (options_.bias) step = sum(step, probe.next() >> 4);
    return data_.y(point) > 0 ? step : prime - step;
  }

  Options fromZero() const { return {.bias = options_.bias, .kernel = options_.kernel}; }

  Dataset data_;
  Options options_;
  std::vector<std::uint64_t> steps_;
  std::uint64_t value_ = 0;
};

/// A hash of the bits of the weights, which it follows in a run of its own.
class PlainFingerprint final : public Fingerprint {
 public:
  PlainFingerprint(const Dataset& data, const Options& options, const Hyperplane& weights)
      : follower_(data,
                  {.eta = options.eta, .bias = options.bias, .w0 = weights.w, .b0 = weights.b}) {}

  void update(Index point) override { follower_.update(point); }

  std::uint64_t value() const override {
    // Adding 0 turns −0 into 0.
    const auto bitsOf = [](double weight) { return std::bit_cast<std::uint64_t>(weight + 0.0); };
    std::uint64_t hash = bitsOf(follower_.weights().b);
    for (const double weight : follower_.weights().w) hash = Random::mix(hash) ^ bitsOf(weight);
    return hash;
  }

  bool repeats(std::span<const Index> picks, std::size_t earlier) override {
    follower_.move(picks, picks.size(), earlier);
    const Hyperplane before = follower_.weights();
    follower_.move(picks, earlier, picks.size());
    return before == follower_.weights();
  }

 private:
  PlainPrimal follower_;
};

}  // namespace

std::unique_ptr<Fingerprint> makeFingerprint(const Dataset& data, const Options& options,
                                             const Hyperplane& weights) {
  if (options.isExact()) return std::make_unique<ExactFingerprint>(data, options);
  return std::make_unique<PlainFingerprint>(data, options, weights);
}

}  // namespace perceptron
