#pragma once

#include <optional>
#include <vector>

#include "homework/answer.hpp"
#include "homework/program.hpp"

namespace perceptron::homework {

/// Ways of printing that leave the run as it is.
struct Printing {
  /// w is printed one update late, and b and α on time.
  bool lateW = false;
  /// What is printed for b is the threshold, −b.
  bool threshold = false;
  /// How far each initial weight may be off, because it was read from rounded digits.
  double startSlack = 0;
  /// Whether doubles hold the data and η exactly, so that no loop has rounded anything.
  bool exactInBinary = false;
};

/// The numbers that a program would print at this moment, to be held against a student's.
class Printout {
 public:
  Printout(const Program& program, Printing printing);
  Printout(const Printout&) = delete;
  Printout& operator=(const Printout&) = delete;
  virtual ~Printout() = default;

  /// To be called after each update.
  void refresh();

  /// Whether they agree to the digits given, once η is multiplied by `scale`.
  bool agrees(const PrintedWeights& given, double scale = 1) const;
  /// A short decimal for η under which they would agree, if there is one.
  std::optional<double> etaFor(const PrintedWeights& given) const;
  /// From 0, if they are the same, to 1.
  double distance(const PrintedWeights& given) const;

  /// Everything, to every digit.
  PrintedWeights all() const;

 protected:
  /// Works out the w to print from the one printed before.
  virtual void recompute(std::vector<double>& w) const { w = program_.state().primal.w; }
  const Program& program() const { return program_; }

 private:
  /// One number of the program's, beside the student's.
  struct Pair {
    Claim claim;
    double printed;
    /// Where it began, and the most that one update moves it when η is 1.
    double origin;
    double stride;
  };

  /// Stops at the first pair for which `holds` is false.
  bool allPairs(const PrintedWeights& given, const auto& holds) const;
  double noise(const Pair& pair) const;

  const Program& program_;
  Printing printing_;
  Hyperplane start_;
  std::vector<double> w_;
  std::vector<double> earlierW_;
};

}  // namespace perceptron::homework
