#include <optional>
#include <utility>
#include <vector>

#include "algorithm/perceptron.hpp"
#include "homework/checker.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"

using namespace perceptron;
using namespace perceptron::testing;
namespace hw = perceptron::homework;

namespace {

hw::PrintedWeights printed(double w1, double w2, double b) {
  return {{{w1}, {w2}}, hw::Claim{b}, {}};
}

hw::Reading logOf(const std::vector<hw::PrintedWeights>& rows) {
  hw::Reading reading;
  for (const hw::PrintedWeights& weights : rows) reading.rows.emplace_back().weights = weights;
  return reading;
}

hw::Reading resultOf(hw::PrintedWeights weights) {
  hw::Reading reading;
  reading.result.weights = std::move(weights);
  return reading;
}

/// In slices of a little work each, as the page asks for it.
hw::Explanation checked(const Dataset& data, std::vector<hw::Reading> readings,
                        const Options& shown = {}) {
  hw::Checker checker(data, std::move(readings), shown);
  for (Budget budget(1000); !checker.advance(budget);) budget = Budget(1000);
  return checker.explanation();
}

/// Prints the point and the weights of a program's first updates, with b to a few decimals.
struct Printer {
  bool permits(const Choice& /*choice*/) const { return log.rows.size() < 12; }
  void notice(const Choice& choice) {
    printout.refresh();
    hw::Row& row = log.rows.emplace_back();
    row.weights = printout.all();
    row.weights.b->slack = 1e-5;
    row.point = choice.mistakes[0].point;
  }

  hw::Printout& printout;
  hw::Reading log = {};
};

}  // namespace

TEST_CASE("the run chooses between the readings of an answer") {
  const hw::Explanation found =
      checked(example("textbook"), {resultOf(printed(-3, 1, 1)), resultOf(printed(1, 1, -3))});
  CHECK(found.verdict == hw::Verdict::Right);
  CHECK(found.reading == 1);
}

TEST_CASE("a reading that leaves numbers unread is never right") {
  hw::Reading reading = resultOf(printed(1, 1, -3));
  reading.leavesUnread = true;
  CHECK(checked(example("textbook"), {reading}).doubt == hw::Doubt::Unread);
}

TEST_CASE("a guessed reading that no run bears out has no verdict") {
  hw::Reading reading = resultOf(printed(5, 9, 4));
  reading.isGuessed = true;
  CHECK(checked(example("textbook"), {reading}).doubt == hw::Doubt::Readings);
}

TEST_CASE("a slip is placed at its update, and the last weights are judged as printed") {
  const hw::Explanation found = checked(
      example("textbook"), {logOf({printed(3, 3, 1), printed(2, 2, 0), printed(1, 7, -1)})});
  CHECK(found.verdict == hw::Verdict::Unmatched);
  CHECK(found.closest.difference->update == 3);
  CHECK(found.lastWeights->mistakes == 1);
}

TEST_CASE(
    "each fault that shows in the first updates is named from the log that its piece prints") {
  const Dataset data =
      points({{1.5, 2.7}, {3.6, 2.1}, {0.7, 0.5}, {1.3, -1.9}, {2.2, 0.9}}, {1, 1, -1, -1, -1});
  const Options shown{.eta = 0.8};
  for (const hw::FaultPiece& fault : hw::knownFaults()) {
    // These need a score near 0, a pass that cancels out, or a long run.
    if (fault.name == hw::Fault::Rounding || fault.name == hw::Fault::StrictTest ||
        fault.name == hw::Fault::StopsOnSameWeights || fault.name == hw::Fault::IntegerGram ||
        fault.name == hw::Fault::BiasInEachTerm) {
      continue;
    }
    hw::Hypothesis faulty{.options = shown, .faults = {&fault}};
    fault.prepare(faulty.options);
    hw::Forks forks;
    const auto program = hw::programOf(faulty, data, forks);
    const auto printout = hw::printoutOf(faulty, *program);
    Order order(faulty.options, data.size());
    Printer printer{*printout};
    train(*program, order, printer);

    CAPTURE(namesOf(fault.name)[static_cast<std::size_t>(fault.name)]);
    const hw::Explanation found = checked(
        data, {printer.log}, faulty.options.form == FormKind::Dual ? faulty.options : shown);
    REQUIRE(found.verdict == hw::Verdict::Fault);
    CHECK(found.matches[0].hypothesis.has(fault.name));
  }
}

TEST_CASE("forks are taken every way once, and not again where runs meet") {
  const auto runsThrough = [](const auto& placeAfter) {
    hw::Forks forks;
    int runs = 0;
    do {
      ++runs;
      forks.turnsAt(placeAfter(forks.turnsAt(0)));
    } while (forks.backtrack());
    return runs;
  };
  CHECK(runsThrough([](bool turned) { return turned ? 1 : 2; }) == 4);
  CHECK(runsThrough([](bool /*turned*/) { return 1; }) == 3);
}
