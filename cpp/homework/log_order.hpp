#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "algorithm/order.hpp"
#include "homework/answer.hpp"
#include "homework/hypothesis.hpp"

namespace perceptron::homework {

/// An order for the loop: of the present mistakes, those that lead to the log's next row. So each
/// row is verified from the one before, whatever order the program had. It only chooses; whether
/// the row then agrees is for a Follower to say.
class LogOrder {
 public:
  LogOrder(std::span<const Row> rows, const Hypothesis& hypothesis, const Program& program,
           const Printout& printout);

  const Choice& choose(Form& form);
  void moveOn();

 private:
  /// Whether a row has the weights that the program already has.
  bool isOld(const Row& row) const;
  /// The updates that the next row calls for, the first last.
  std::vector<Index> planFor(Form& form) const;
  std::vector<Index> passTo(const Row& row) const;
  double misfit(const PrintedWeights& weights, Index point) const;

  std::span<const Row> rows_;
  const Hypothesis& hypothesis_;
  const Program& program_;
  const Printout& printout_;
  bool beginsAtStart_;
  /// The first row that is not yet accounted for.
  std::size_t row_ = 0;
  std::vector<Index> plan_;
  Choice choice_;
  bool chosen_ = false;
};

}  // namespace perceptron::homework
