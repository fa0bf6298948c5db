#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "algorithm/dual.hpp"
#include "algorithm/form.hpp"
#include "algorithm/options.hpp"
#include "algorithm/order.hpp"
#include "algorithm/primal.hpp"
#include "homework/forks.hpp"

namespace perceptron::homework {

/// A student's program, as a form for the one loop to train. It is right as it stands, and each
/// file in faults/ overrides one of its lines. It keeps w, b and α in doubles, ready to print.
class Program : public Form {
 public:
  struct State {
    Primal<double> primal;
    /// For α alone. The b that is printed, and that faults change, is the primal form's.
    Dual<double> dual;
    std::size_t updates = 0;
    /// The same for runs that have updated on the same points equally often.
    std::uint64_t fingerprint = 0;

    double alpha(Index point) const {
      return dual.alpha.contains(point) ? dual.alpha.at(point) : 0;
    }
  };

  Program(const Dataset& data, const Options& options);

  bool isMistake(Index point) override;
  void update(Mistake mistake) override;

  /// Whether it ends by itself before this update, with mistakes left.
  virtual bool stopsBefore(const Choice& /*choice*/) { return false; }
  /// Whether it would go on, but its weights now are as telling as those at the end of a run.
  virtual bool mayBeStopped() const { return false; }

  /// From now on a score may go either way if it is 0, or could be when each weight is off by
  /// `slack`.
  void forkWhereClose(Forks& forks, double slack);

  const State& state() const { return state_; }
  void resume(const State& state) { state_ = state; }
  const Dataset& data() const { return data_; }
  const Options& options() const { return options_; }

 protected:
  virtual double score(Index point) const;
  /// Takes away what rounding has added to a score of 0, unless the arithmetic is float64.
  virtual double onPaper(double score) const;

  Primal<double>& primal() { return state_.primal; }
  double rate() const { return state_.primal.eta; }

 private:
  bool isClose(Index point, double score) const;

  Dataset data_;
  Options options_;
  State state_;
  /// The most that rounding can add to a score, for each update so far.
  double roundingPerUpdate_;
  Forks* forks_ = nullptr;
  double slack_ = 0;
};

/// A program with no fault, whose mistakes the engine's own form finds, exactly and quickly.
class RightProgram : public Program {
 public:
  RightProgram(const Dataset& data, const Options& options);

  bool isMistake(Index point) override { return form_->isMistake(point); }
  Index nextMistake(const Tour& tour, Index from, Index to) override {
    return form_->nextMistake(tour, from, to);
  }
  PointSet allMistakes() override { return form_->allMistakes(); }
  void update(Mistake mistake) override;

 private:
  std::unique_ptr<Form> form_;
};

/// Whether doubles hold the data and η exactly, with bits to spare for sums and products.
bool isExactInBinary(const Dataset& data, const Options& options);

}  // namespace perceptron::homework
