#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "separability/signed_points.hpp"
#include "separability/task.hpp"
#include "separability/verdict.hpp"

namespace perceptron {

/// Decides whether a hyperplane gives y·score > 0 on every point, a slice of work at a time.
class Analyzer {
 public:
  /// Some tens of seconds.
  static constexpr std::uint64_t defaultWork = 30'000'000'000;

  /// Gives up, as Undecided, once `work` is spent over all calls to advance.
  Analyzer(Dataset data, bool bias, std::uint64_t work = defaultWork);

  /// True once the verdict is final.
  bool advance(Budget& budget);
  /// From 0 to 1, and never falling.
  double progress() const;
  /// Undecided, for the reason "running", until advance returns true.
  const Verdict& verdict() const { return verdict_; }

 private:
  SignedPoints points_;
  std::uint64_t allowed_;
  std::uint64_t used_ = 0;
  bool done_ = false;
  Verdict verdict_ = Undecided{"running"};
  Task task_;
};

}  // namespace perceptron
