#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "homework/follower.hpp"
#include "homework/forks.hpp"
#include "homework/hypothesis.hpp"
#include "homework/log_order.hpp"
#include "homework/question.hpp"

namespace perceptron::homework {

/// A moment of a run that gives every number of a reading.
struct Fit {
  std::size_t updates = 0;
  /// The run ends there: it has converged, reached a limit on screen, or its fault stops it.
  bool isWhole = false;
  bool converged = false;
  Alignment alignment;
  Program::State state;
};

/// One run of a hypothesis through the loop, held against a reading as it goes. It is the loop's
/// observer, and stops it once the reading can no longer fit.
class Attempt {
 public:
  struct Terms {
    /// The updates after which it gives up looking for the result.
    std::size_t patience;
    /// Whether to go on past a difference or the count, to see how near the run comes.
    bool goesOn = false;
  };

  Attempt(const Question& question, const Reading& reading, const Evidence& evidence,
          const Hypothesis& hypothesis, Forks& forks, Terms terms);
  /// Its parts refer to each other.
  Attempt(Attempt&&) = delete;

  /// Runs for a short while, and returns the work done.
  std::uint64_t advance();
  bool isOver() const { return over_; }

  bool permits(const Choice& choice);
  void notice(const Choice& choice);

  const std::optional<Fit>& fit() const { return fit_; }
  /// It would fit, but for a count of iterations or passes.
  bool fitsButForCount() const { return fitsButForCount_; }
  /// It would fit, if rows may be missing where nothing says so.
  bool fitsButForGaps() const { return fitButForGaps_.has_value(); }
  /// An η under which it might fit.
  const std::optional<double>& betterEta() const { return betterEta_; }

  /// Under the timing that suits the log best.
  const Follower& bestFollower() const;
  /// From the result to where the run stopped: 0 if they are the same, and 2 at most.
  double distance() const;
  bool hasEnded() const { return ended_; }
  std::size_t updates() const { return last_.after.updates; }
  const std::vector<Index>& picks() const { return picks_; }
  const Printout& printout() const { return *printout_; }

 private:
  bool endsBefore(const Choice& choice);
  void see(const Choice* next, bool converged);
  void follow(Follower& follower, const Moment& moment);
  void settle(const Follower& follower, const Moment& moment, bool converged);
  void readEtaOffResult(bool isWhole);
  bool agreesOnUpdates() const;
  bool agreesOnIterations(const Moment& moment) const;
  bool isWorthGoingOn() const;

  const Reading& reading_;
  const Evidence& evidence_;
  const Hypothesis& hypothesis_;
  Terms terms_;
  std::unique_ptr<Program> program_;
  std::unique_ptr<Printout> printout_;
  Order order_;
  std::optional<LogOrder> logOrder_;
  std::vector<Follower> followers_;

  Choice last_;
  std::vector<Index> picks_;
  std::uint64_t work_ = 0;
  bool ended_ = false;
  bool over_ = false;

  std::optional<Fit> fit_;
  bool fitsButForCount_ = false;
  std::optional<Fit> fitButForGaps_;
  std::optional<double> betterEta_;
};

}  // namespace perceptron::homework
