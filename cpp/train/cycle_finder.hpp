#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "train/fingerprint.hpp"
#include "train/history.hpp"

namespace perceptron {

/// In updates: the state after `start` is the state after `start + length`.
struct Cycle {
  std::size_t start;
  std::size_t length;

  bool operator==(const Cycle&) const = default;
};

/// Notices the first time that the weights and the place in the order both repeat. From there the
/// run can only go round again. Only the default budget bounds its table, so only such runs use it.
class CycleFinder {
 public:
  /// Whether a repeat would prove anything under these options.
  static bool suits(const Options& options);

  /// Watches from the end of the history, where the run has these weights.
  CycleFinder(const Dataset& data, const Options& options, const History& history,
              const Hyperplane& weights);

  /// Looks through the updates made since the last call. A cycle may end before the history does.
  std::optional<Cycle> catchUp(const History& history);

 private:
  std::optional<Cycle> notice(const History& history, std::size_t updates);
  std::uint64_t keyOf(Cursor cursor) const;
  void index(std::uint32_t state);

  std::unique_ptr<Fingerprint> fingerprint_;
  Index points_;
  std::size_t origin_;
  /// After the last update that was looked at.
  Cursor cursor_;
  /// The key of each state since the origin.
  std::vector<std::uint64_t> keys_;
  /// Open addressing over `keys_`: a state's number plus 1, or 0. Half the size of a hash map.
  std::vector<std::uint32_t> slots_;
};

}  // namespace perceptron
