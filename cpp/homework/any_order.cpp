#include "homework/any_order.hpp"

#include <algorithm>
#include <cstddef>
#include <unordered_set>

namespace perceptron::homework {
namespace {

constexpr std::size_t mostStates = 5000;

struct Node {
  Program::State state;
  std::vector<Index> path;
};

}  // namespace

Picks picksThatLeadTo(const std::function<bool()>& hasArrived, Program& program, Repeats repeats) {
  std::vector<Node> nodes{{program.state(), {}}};
  std::unordered_set<std::uint64_t> seen;
  Picks picks;

  for (std::size_t at = 0; at < nodes.size(); ++at) {
    const Node node = nodes[at];
    picks.work += std::uint64_t{100} * program.data().size();
    program.resume(node.state);
    if (hasArrived()) return {node.path, false, picks.work};

    picks.exhausted = nodes.size() >= mostStates;
    for (const Mistake mistake : program.listMistakes()) {
      const bool isRepeat = std::ranges::count(node.path, Index{mistake.point}) > 0;
      if (picks.exhausted || (isRepeat && repeats == Repeats::NotInOnePass)) continue;
      program.resume(node.state);
      program.update(mistake);
      if (!seen.insert(program.state().fingerprint).second) continue;
      nodes.push_back({program.state(), node.path});
      nodes.back().path.push_back(mistake.point);
    }
  }
  return picks;
}

}  // namespace perceptron::homework
