#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "grading/case.hpp"
#include "grading/ending.hpp"
#include "grading/variant.hpp"

namespace perceptron::grading {

/// Cases, and what each program that they can recognise returns on them.
struct Exam {
  struct Entry {
    Variant variant;
    /// By case.
    std::vector<Ending> endings;
  };

  std::vector<Case> cases;
  /// The first has the course's options, without those that no case can ask for.
  std::vector<Entry> entries;
};

/// Designs the cases for a checker of programs. To the standard ones it adds, one at a time, the
/// drawn case that tells the most pairs of variants apart, until none tells any more.
class Designer {
 public:
  Designer(std::uint64_t seed, const Options& options);

  /// Returns true when it is done.
  bool advance(Budget& budget);
  double progress() const;
  /// It leaves out any fault that could be taken for a right program.
  Exam result() const;

 private:
  enum class Stage : std::uint8_t { Standard, Lessons, Traps, Done };
  /// Places in the entries, the earlier first.
  using Pair = std::pair<std::size_t, std::size_t>;

  void begin(const Options& course);
  void addStandardCase();
  void listPairs();
  void audition();

  Ending endingOn(const Case& drawn, std::size_t entry);
  bool isFair(const Case& drawn);
  std::size_t pairsToldBy(const Case& drawn);
  void add(const Case& drawn);
  const Options& course() const { return exam_.entries.front().variant.options; }

  Random random_;
  Exam exam_;
  Stage stage_ = Stage::Standard;
  std::size_t standardCases_ = 0;
  /// Those that no case tells apart yet.
  std::vector<Pair> pairs_;

  // The search for the next case.
  std::size_t draws_ = 0;
  std::optional<Case> best_;
  std::size_t mostTold_ = 0;

  /// Runs made since the budget was last charged.
  std::uint64_t runs_ = 0;
};

}  // namespace perceptron::grading
