#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "homework/departures.hpp"

namespace perceptron::homework {

/// The hypotheses that are worth trying on one reading, cheapest first. The freer a hypothesis is,
/// or the less the reading says, the likelier a match by chance: so short answers get fewer.
class Candidates {
 public:
  Candidates(const Question& question, const Reading& reading, const Evidence& evidence);

  /// Nothing once those that rank no higher than `most` are used up.
  std::optional<Hypothesis> next(Cost most);

  /// The same hypothesis under an η that was read off the answer, if anyone would choose that η.
  std::optional<Hypothesis> rescaled(Hypothesis hypothesis, double eta) const;

  double progress() const {
    return static_cast<double>(taken_) / static_cast<double>(sets_.size());
  }

 private:
  struct Set {
    std::vector<std::uint16_t> departures;
    Cost cost = 0;
    bool startsFromLog = false;
    bool accuses = false;
    std::optional<double> eta = {};

    Cost rank() const { return cost + (accuses ? accusation : 0); }
  };

  void combine();
  Cost highestCost(bool startsFromLog) const;
  void addEtas(Set set);
  Hypothesis hypothesisOf(const Set& set) const;
  bool explainsAnyPicks(const Hypothesis& hypothesis) const;
  bool isFarFetched(const Hypothesis& hypothesis) const;
  bool isPlainLoop(const Hypothesis& hypothesis) const;
  bool makesSense(const Hypothesis& hypothesis) const;

  const Question& question_;
  const Reading& reading_;
  const Evidence& evidence_;
  std::vector<Departure> departures_;
  Cost highestCost_;
  std::vector<double> etas_;
  /// Sorted by rank. Until a departure that costs something is wanted, only those that are free.
  std::vector<Set> sets_;
  std::size_t taken_ = 0;
  bool combined_ = false;
};

}  // namespace perceptron::homework
