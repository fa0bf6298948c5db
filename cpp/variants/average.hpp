#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "exact/tally.hpp"

namespace perceptron {

/// The averaged perceptron: the mean of the weights after each visit. An update is in those weights
/// from its own visit to the last, so it counts that many times.
class Average {
 public:
  /// For the weights of one class, in a run of this many visits. The data must outlive this.
  Average(const Dataset& data, std::size_t ofClass, std::uint64_t visits)
      : data_(data), class_(ofClass), visits_(visits), times_(data.size()) {}

  /// An update on these mistakes, at that visit.
  void notice(std::span<const Mistake> mistakes, std::uint64_t visit) {
    const auto lasting = static_cast<std::int64_t>(visits_ - visit + 1);
    for (const Mistake mistake : mistakes) {
      const std::int64_t times = direction(data_, mistake, class_) * lasting;
      times_[mistake.point] += times;
    }
  }

  /// The mean is w₀ + η Σ times·x / visits.
  std::vector<Term> terms() const {
    std::vector<Term> terms;
    for (Index point = 0; point < times_.size(); ++point) {
      if (times_[point] != 0) terms.push_back({point, times_[point]});
    }
    return terms;
  }

 private:
  const Dataset& data_;
  std::size_t class_;
  std::uint64_t visits_;
  std::vector<Int128> times_;
};

}  // namespace perceptron
