#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "homework/last_weights.hpp"
#include "homework/search.hpp"

namespace perceptron::homework {

enum class Verdict : std::uint8_t {
  Right,            ///< Every number is that of the run on screen, through to its end.
  Unfinished,       ///< Right as far as it goes.
  OtherConvention,  ///< A correct run, but not the one on screen.
  Fault,            ///< A known fault gives these numbers.
  Unmatched,        ///< Nothing that was tried gives them.
  Unclear,          ///< It depends on how the text is read.
};

constexpr auto namesOf(Verdict /*unused*/) {
  return std::array{"right", "unfinished", "other-convention", "fault", "unmatched", "unclear"};
}

/// Why numbers are not those of a correct run.
enum class Blame : std::uint8_t {
  Work,      ///< Something in the answer is known to be wrong.
  Rounding,  ///< It is listed with the faults, but is no error of logic.
  Unknown,   ///< No run was found, and yet a correct program may have given them.
};

constexpr auto namesOf(Blame /*unused*/) {
  return std::array{"work", "rounding", "unknown"};
}

struct Explanation {
  Verdict verdict = Verdict::Unmatched;
  std::optional<Doubt> doubt;
  /// Which reading the rest is about.
  std::size_t reading = 0;
  std::vector<Match> matches;
  Approach closest;
  std::optional<GramEntry> wrongEntry;
  std::optional<LastWeights> lastWeights = {};
  /// The verdict rests on one or two numbers.
  bool weak = false;
  /// Nothing matches, but the answer does not show its updates, and another order might give it.
  bool untraced = false;
  bool exhausted = false;
  /// With a fault, or with no match.
  std::optional<Blame> blame = {};
};

/// Judges a student's answer: every reading of it, against the run on screen and then others.
class Checker {
 public:
  /// The readings come likeliest first, and there is at least one.
  Checker(const Dataset& data, std::vector<Reading> readings, const Options& shown);
  /// The search refers to members.
  Checker(Checker&&) = delete;

  /// Returns true once there is a verdict.
  bool advance(Budget& budget) { return task_.advance(budget); }
  const Task& task() const { return task_; }
  double progress() const;
  const Explanation& explanation() const { return explanation_; }

 private:
  Task check();
  std::size_t likeliestReading() const;
  std::optional<Doubt> doubtAbout(const Search& search) const;
  bool showsUpdates(const Search& search) const;
  void explain(std::size_t reading);

  Question question_;
  std::vector<Reading> readings_;
  std::uint64_t work_ = 0;
  std::deque<Search> searches_;
  /// How many searches are over.
  std::size_t searched_ = 0;
  Explanation explanation_;
  Task task_;
};

}  // namespace perceptron::homework
