#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "homework/attempt.hpp"
#include "homework/candidates.hpp"
#include "run/run.hpp"
#include "separability/task.hpp"

namespace perceptron::homework {

/// Why a verdict is unclear.
enum class Doubt : std::uint8_t {
  Unread,    ///< Numbers that could be weights went unread.
  Readings,  ///< No name says what the numbers are, and no run bears one reading out.
  Count,     ///< All is right but a count, which may be of something else.
  Gaps,      ///< Every row is in the run, but some are missing, and nothing says so.
  Digits,    ///< All is right, to too few digits to show an update.
};

constexpr auto namesOf(Doubt /*unused*/) {
  return std::array{"unread", "readings", "count", "gaps", "digits"};
}

/// A hypothesis whose run gives every number of a reading.
struct Match {
  Hypothesis hypothesis;
  Fit fit;
  /// Its cost, and more if it accuses the program, or the answer stops before the run does.
  Cost rank = 0;
};

/// How near a run with no fault comes to a reading.
struct Approach {
  Hypothesis hypothesis;
  /// Where the comparison ended.
  std::size_t updates = 0;
  std::optional<Difference> difference;
  Alignment alignment;
  std::size_t rowsThatAgree = 0;
  /// Higher is nearer.
  double merit = -std::numeric_limits<double>::infinity();
};

/// Takes one of the engine's own runs to its end.
Task finish(Run& run);

/// Looks for the conventions and faults that give one reading, by running them.
/// docs/checking.md describes the search.
class Search {
 public:
  /// `work` is shared by the searches of one answer, and counts what they have done.
  Search(const Question& question, const Reading& reading, std::uint64_t& work);
  Search(Search&&) = delete;

  /// Tries the hypotheses that rank no higher than `most`, and have not been tried.
  Task tryUpTo(Cost most);
  /// Finds where a faulty program leaves the right run with its own start and order. That becomes
  /// `closest`.
  Task locate(const Match& faulty);

  /// Simplest first.
  const std::vector<Match>& matches() const { return matches_; }
  const Approach& onScreen() const { return onScreen_; }
  const Approach& closest() const { return closest_; }
  /// What alone keeps the run on screen from fitting, if anything does.
  const std::optional<Doubt>& nearMiss() const { return nearMiss_; }
  const std::optional<GramEntry>& wrongEntry() const { return wrongEntry_; }
  /// Whether something was left out that more work would have tried.
  bool exhausted() const { return exhausted_; }
  double progress() const { return candidates_.progress(); }

  const Reading& reading() const { return reading_; }
  const Evidence& evidence() const { return evidence_; }

 private:
  Task tryOut(Hypothesis hypothesis);
  Task run(Attempt& attempt, std::uint64_t until);
  bool findPicks(Hypothesis& hypothesis);
  Attempt attemptAt(const Hypothesis& hypothesis, Forks& forks) const;
  Attempt::Terms termsFor(const Hypothesis& hypothesis) const;
  Task review(const Hypothesis& hypothesis, const Attempt& attempt);
  Task compareKept(const Hypothesis& hypothesis, Program::State state, bool& agrees) const;
  bool showsSteps(const Hypothesis& hypothesis) const;
  bool hasOwnStart(const Hypothesis& hypothesis) const;
  bool couldBeChance(const Hypothesis& hypothesis, const Fit& fit) const;
  bool explainsNothing(const Hypothesis& hypothesis, const Fit& fit) const;
  void accept(Hypothesis hypothesis, const Fit& fit);
  Approach approachOf(const Hypothesis& hypothesis, const Attempt& attempt) const;
  bool isCovered(const Hypothesis& hypothesis, bool byWholeRunsOnly) const;

  const Question& question_;
  const Reading& reading_;
  Reading fromFirstRow_;
  std::uint64_t& work_;
  Evidence evidence_;
  Candidates candidates_;
  std::optional<GramEntry> wrongEntry_;
  bool cutGramFits_;
  /// The length of the run on screen, if it was seen to end.
  std::optional<std::size_t> screenUpdates_;

  std::vector<Match> matches_;
  /// Every match, even where its run was one already listed.
  std::vector<Match> found_;
  Approach onScreen_;
  Approach closest_;
  std::optional<Doubt> nearMiss_;
  bool exhausted_ = false;
};

}  // namespace perceptron::homework
