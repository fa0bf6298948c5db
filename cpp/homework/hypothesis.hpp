#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "algorithm/options.hpp"
#include "homework/fault.hpp"
#include "homework/printout.hpp"

namespace perceptron::homework {

/// Who chooses the next mistake.
enum class Picking : std::uint8_t {
  ByOptions,
  /// Whichever mistake the next row of the log was made on.
  ByLog,
  /// The same, where the first row has the initial weights only because its point was right.
  ByVisits,
  /// Whichever lead to the next row, with no point twice: a pass in any order.
  ByPasses,
  /// Whichever lead to the result. They are searched for first, and become a list.
  ByResult,
};

/// Where the initial weights come from.
enum class Start : std::uint8_t {
  ByOptions,
  /// The first row has them.
  FirstRow,
  /// They were not printed, so the run is joined at the first row.
  Joined,
};

constexpr auto namesOf(Start /*unused*/) {
  return std::array{"by-options", "first-row", "joined"};
}

/// A guess at the program that a student ran.
struct Hypothesis {
  Options options;
  Picking picking = Picking::ByOptions;
  Start start = Start::ByOptions;
  /// Every label is negated.
  bool swapped = false;
  Printing printing = {};
  /// One for the program at most, and then one for its printout.
  std::vector<const FaultPiece*> faults = {};

  /// How it differs from the run on screen, by rising place in the list of departures.
  std::vector<std::uint16_t> departures = {};
  Cost cost = 0;
  /// Its η was read off the answer, or is one of the usual few.
  bool changesEta = false;
  bool hasReadEta = false;

  bool isOnScreen() const { return cost == 0; }
  bool followsLog() const { return picking != Picking::ByOptions && picking != Picking::ByResult; }
  bool has(Fault name) const;
  /// Whether it says that the program is wrong, which rounding does not.
  bool accuses() const;
  /// Whether its result is other weights than the last.
  bool keepsOthers() const {
    return options.keep == Keep::Pocket || options.keep == Keep::Averaged;
  }
  /// Whether another η gives the same run at another scale.
  bool scalesWithEta() const;
  /// Whether it departs from the screen in every way that the other does.
  bool includes(const Hypothesis& other) const;
};

std::unique_ptr<Program> programOf(const Hypothesis& hypothesis, const Dataset& data, Forks& forks);
std::unique_ptr<Printout> printoutOf(const Hypothesis& hypothesis, const Program& program);

}  // namespace perceptron::homework
