#include "forms/sieve.hpp"

#include <algorithm>
#include <bit>

#include "core/zeros.hpp"

namespace perceptron {

using lanes::Doubles;
using lanes::Floats;

Sieve::Sieve(const Dataset& data, Tour tour)
    : tour_(tour),
      reach_(data.reach()),
      height_((tour.size() / blockSize + 3) * blockSize),
      columns_(height_ * (data.dimensions() + 1)) {
  const std::size_t dimensions = data.dimensions();
  std::array<double, mostDimensions> shrink{};
  for (std::size_t j = 0; j < dimensions; ++j) shrink[j] = reach_[j] > 0 ? 1 / reach_[j] : 0;

  const std::size_t height = height_;
  const double* const values = data.values().data();
  float* const top = columns_.data();
  std::size_t position = 0;
  for (std::size_t first = 0; first < tour.size() + blockSize; first += 4) {
    std::array<const double*, 4> x{};
    lanes::Ints labels{};
#pragma unroll
    for (int k = 0; k < 4; ++k) {
      const Index point = tour[position];
      if (++position == tour.size()) position = 0;
      x[k] = values + point * dimensions;
      labels[k] = data.y(point);
    }
    const auto y = __builtin_convertvector(labels, Floats);
    float* entries = top + first;
    lanes::store(entries, y);
    for (std::size_t j = 0; j < dimensions; ++j) {
      lanes::store(entries += height, y * lanes::narrowed(Doubles{x[0][j], x[1][j]} * shrink[j],
                                                          Doubles{x[2][j], x[3][j]} * shrink[j]));
    }
  }
}

/// Writes b and then w, to last for that many updates, and returns the tolerance that goes with
/// them.
[[gnu::always_inline]] inline Floats Sieve::scale(const Estimate& estimate, std::size_t updates,
                                                  std::span<Weight> weights) const {
  const double magnitude = estimate.magnitude() + static_cast<double>(updates) * estimate.growth();
  // With zero weights every score comes out as 0, and no sign is proven.
  const double shrink = magnitude > 0 ? 1 / magnitude : 0;
  const auto scaled = [&](double value) {
    return lanes::splat(static_cast<float>(value * shrink));
  };
  const auto& [w, b] = estimate.weights();
  weights[0] = {scaled(b), scaled(estimate.biasRate()), 0};
  for (std::size_t j = 0; j + 1 < weights.size(); ++j) {
    weights[j + 1] = {scaled(w[j] * reach_[j]), scaled(estimate.rate() * reach_[j] * reach_[j]), 0};
  }
  // docs/arithmetic.md counts the roundings.
  const double rounding = static_cast<double>(reach_.size() + updates + 6) * 0x1p-23;
  return lanes::splat(
      static_cast<float>(std::min(rounding + 1.001 * estimate.bound() * shrink, 2.0)));
}

/// y × score, for the block of points whose labels begin at `entries`.
[[gnu::always_inline]] inline Sieve::Block Sieve::marginsOf(std::span<const Weight> weights,
                                                            const float* entries,
                                                            std::size_t height) {
  const Weight* weight = weights.data();
  Block margins;
#pragma unroll
  for (std::size_t k = 0; k < 4; ++k) margins[k] = weight->value * lanes::load(entries + 4 * k);
  do {
    entries += height;
    ++weight;
#pragma unroll
    for (std::size_t k = 0; k < 4; ++k) margins[k] += weight->value * lanes::load(entries + 4 * k);
  } while (weight != &weights.back());
  return margins;
}

[[gnu::always_inline]] inline Sieve::Bearing Sieve::update(std::span<Weight> weights,
                                                           const float* label, std::size_t height) {
  Bearing bearing{};
  std::size_t offset = 0;
  for (Weight& weight : weights) {
    weight.value += weight.rate * lanes::splat(label[offset]);
    bearing.along += weight.value[0] * weight.axis;
    bearing.square += weight.value[0] * weight.value[0];
    offset += height;
  }
  return bearing;
}

Stretch Sieve::scan(const Estimate& estimate, std::size_t from, std::size_t to,
                    std::span<Index> picks, const Cone* cone) const {
  const std::size_t room = std::min(picks.size(), mostUpdates);
  std::array<Weight, mostDimensions + 1> storage;
  const std::span weights(storage.data(), reach_.size() + 1);
  const Floats tolerance = scale(estimate, room, weights);

  float squaredCosine = 0;
  float leastAlong = -1;
  if (cone != nullptr) {
    for (std::size_t j = 0; j < weights.size(); ++j)
      weights[j].axis = static_cast<float>(cone->axis[j]);
    squaredCosine = static_cast<float>(cone->squaredCosine());
    leastAlong = Cone::leastLength * tolerance[0];
  }

  const float* const labels = columns_.data();
  const std::size_t height = height_;
  const std::size_t points = tour_.size();
  std::size_t lap = from - from % points;
  std::size_t made = 0;
  std::size_t cleanFrom = from;
  while (from < to) {
    if (from - lap >= points) {
      if (from - cleanFrom >= points) break;
      lap += points;
    }
    const Block margins = marginsOf(weights, labels + (from - lap), height);
    const auto atMost = [&](Floats most) {
      return lanes::bitsOf(margins[0] <= most, margins[1] <= most, margins[2] <= most,
                           margins[3] <= most);
    };
    const unsigned suspects = atMost(tolerance);
    if (suspects == 0) {
      from += blockSize;
      continue;
    }
    const int first = std::countr_zero(suspects);
    from += first;
    const bool certain = (atMost(-tolerance) >> first) % 2 == 1;
    if (from >= to || !certain || made == room) break;

    const std::size_t position = from - lap;
    const auto [along, square] = update(weights, labels + position, height);
    if (along < leastAlong || along * along < squaredCosine * square) break;
    picks[made++] = tour_[position < points ? position : position - points];
    cleanFrom = ++from;
  }
  return {made, cleanFrom, std::min(from, to)};
}

std::vector<Index> Sieve::doubtfulIn(const Cone& cone) const {
  const std::size_t points = tour_.size();
  const auto sine = static_cast<float>(cone.sine + Cone::slack);
  std::vector<Index> positions = zeros<Index>(points + 4);
  Index* const listed = positions.data();
  std::size_t count = 0;
  for (Index first = 0; first < points; first += 4) {
    Floats along{};
    Floats square{};
    for (std::size_t j = 0; j <= reach_.size(); ++j) {
      const Floats entries = lanes::load(&columns_[j * height_ + first]);
      along += static_cast<float>(cone.axis[j]) * entries;
      square += entries * entries;
    }
    const bool allNeeded = count + (points - first) < blockSize + 4;
    const unsigned doubtful = lanes::bitsOf((along <= 0) | (along * along <= sine * sine * square));
#pragma unroll
    for (Index k = 0; k < 4; ++k) {
      listed[count] = first + k;
      count += allNeeded ? 1 : doubtful >> k & 1;
    }
  }
  while (listed[count - 1] >= points) --count;
  positions.resize(count);
  return positions;
}

}  // namespace perceptron
