#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "algorithm/order.hpp"
#include "homework/answer.hpp"
#include "homework/printout.hpp"

namespace perceptron::homework {

/// What a log has a row for.
enum class Cadence : std::uint8_t { Update, Visit, Pass };

constexpr auto namesOf(Cadence /*unused*/) {
  return std::array{"update", "visit", "pass"};
}

/// When the rows of a log were printed.
struct Timing {
  enum class Spacing : std::uint8_t {
    Each,      ///< One after another.
    Numbered,  ///< As their counts say.
    Any,       ///< Now and then.
  };

  Cadence cadence = Cadence::Update;
  Spacing spacing = Spacing::Each;
  /// How many updates, visits or passes come before the first row, or are added to a row's count.
  int offset = 1;
};

/// How the rows of a log lie against a run.
struct Alignment {
  Cadence cadence = Cadence::Update;
  /// Each row has the weights from before the update on its point.
  bool late = false;
  /// The first row is the initial weights.
  bool initial = false;
};

/// The ways in which these rows could be timed, likeliest first.
std::vector<Timing> timingsFor(std::span<const Row> rows);

/// A run between two updates.
struct Moment {
  const Printout& printout;
  const Dataset& data;
  /// Null if the points are not visited in turn.
  const Passes* passes;
  /// The update that led here. It has no mistakes at the start.
  const Choice& last;
  /// Null at the end.
  const Choice* next;
};

/// Where a log first leaves a run.
struct Difference {
  std::size_t row = 0;
  /// From 1. It is one past the last if the run was over.
  std::size_t update = 0;
  /// The row names the right point, and only its weights are wrong.
  bool hasRightPoint = false;
};

/// Holds the rows of a log against a run as it goes by, under one timing.
class Follower {
 public:
  Follower(std::span<const Row> rows, Timing timing)
      : rows_(rows), timing_(timing), due_(timing.offset) {}

  /// Checks the rows that were printed at this moment.
  void see(const Moment& moment);

  Alignment alignment() const { return {timing_.cadence, isLate(), startsAtZero() && !isLate()}; }
  bool allowsGaps() const { return timing_.spacing == Timing::Spacing::Any; }
  const std::optional<Difference>& difference() const { return difference_; }
  /// Every row has been checked, and every update that they speak of has been made.
  bool isDone() const { return row_ == rows_.size() && !awaitsUpdate_; }
  /// It is looking for a row whose time it does not know.
  bool isSearching() const;
  /// Those past a difference count too.
  std::size_t rowsThatAgree() const { return agreeing_; }
  std::size_t rowsBeforeDifference() const { return difference_ ? difference_->row : row_; }

 private:
  bool startsAtZero() const { return !rows_.empty() && timeOf(0, timing_.offset) == 0; }
  bool isLate() const { return startsAtZero() && rows_[0].point; }
  double clock(const Cursor& cursor) const;
  double timeOf(std::size_t row, double unnumbered) const;
  bool hasRightPoint(const Row& row, double time, const Moment& moment) const;
  bool hasRightPass(const Row& row, double time, const Moment& moment);

  std::span<const Row> rows_;
  Timing timing_;
  std::size_t row_ = 0;
  /// When the next row is printed, if it follows the last directly.
  double due_;
  std::size_t agreeing_ = 0;
  bool awaitsUpdate_ = false;
  std::optional<double> firstPass_;
  std::optional<Difference> difference_;
};

}  // namespace perceptron::homework
