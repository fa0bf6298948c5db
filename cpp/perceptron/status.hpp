#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>

namespace perceptron {

enum class Status : std::uint8_t {
  Running,
  Converged,  ///< No point is a mistake.
  Cycle,      ///< The run has repeated itself, so it would never converge.
  Limit,      ///< It has used up maxUpdates, maxPasses or the default budget.
  Diverged,   ///< The loss of a relative has grown a millionfold.
};

constexpr auto namesOf(Status /*unused*/) {
  return std::array{"running", "converged", "cycle", "limit", "diverged"};
}

std::ostream& operator<<(std::ostream& out, Status status);

}  // namespace perceptron
