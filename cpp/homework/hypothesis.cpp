#include "homework/hypothesis.hpp"

#include <algorithm>
#include <utility>

namespace perceptron::homework {

bool Hypothesis::has(Fault name) const {
  return std::ranges::any_of(faults, [&](const FaultPiece* fault) { return fault->name == name; });
}

bool Hypothesis::accuses() const {
  return std::ranges::any_of(
      faults, [](const FaultPiece* fault) { return fault->name != Fault::Rounding; });
}

bool Hypothesis::scalesWithEta() const {
  return !keepsOthers() && options.startsFromZero() && options.margin == 0 && options.isExact() &&
         std::ranges::all_of(faults, &FaultPiece::scalesWithEta);
}

bool Hypothesis::includes(const Hypothesis& other) const {
  return (changesEta || !other.changesEta) && std::ranges::includes(departures, other.departures);
}

std::unique_ptr<Program> programOf(const Hypothesis& hypothesis, const Dataset& data,
                                   Forks& forks) {
  const Options& options = hypothesis.options;
  const double slack = hypothesis.printing.startSlack;
  std::unique_ptr<Program> program;
  for (const FaultPiece* fault : hypothesis.faults) {
    if (fault->program) program = fault->program(data, options, forks);
  }
  if (slack == 0)
    return program ? std::move(program) : std::make_unique<RightProgram>(data, options);
  if (!program) program = std::make_unique<Program>(data, options);
  program->forkWhereClose(forks, slack);
  return program;
}

std::unique_ptr<Printout> printoutOf(const Hypothesis& hypothesis, const Program& program) {
  for (const FaultPiece* fault : hypothesis.faults) {
    if (fault->printout) return fault->printout(program, hypothesis.printing);
  }
  return std::make_unique<Printout>(program, hypothesis.printing);
}

}  // namespace perceptron::homework
