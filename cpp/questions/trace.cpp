// Tracing a run. The cells are a table's lines, each with its point counted from 1, its net input,
// its output, w or α, and b. A blank weight is unchanged. Each line is judged from the student's
// own line before it, so that one slip costs one step.

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/named.hpp"
#include "experiments/generators.hpp"
#include "questions/kit.hpp"
#include "questions/written.hpp"

namespace perceptron::questions {
namespace {

constexpr std::size_t pointColumn = 0;
constexpr std::size_t netColumn = 1;
constexpr std::size_t outputColumn = 2;
constexpr std::size_t firstWeight = 3;

/// What a student can be asked to write, and what an empty table on paper has room for.
struct Length {
  std::size_t updates;
  std::size_t lines;
};
/// An exercise has at most 11 passes over 6 points.
constexpr Length longest{20, 66};
constexpr Length onPaper{12, 36};

/// A line of a student's table.
struct Line {
  const Cells& cells;
  std::size_t first;
  std::size_t width;

  double operator[](std::size_t column) const { return cellAt(cells, first + column); }
  Lapse lapse(std::size_t column, Cause cause) const {
    return {first + column, cause, first / width + 1};
  }

  bool isEmpty() const {
    for (std::size_t column = 0; column < width; ++column) {
      if (!isBlank((*this)[column])) return false;
    }
    return true;
  }

  Parameters over(Parameters before) const {
    const auto take = [&](double& old, std::size_t column) {
      if (!isBlank((*this)[column])) old = (*this)[column];
    };
    for (std::size_t j = 0; j < before.vector.size(); ++j) take(before.vector[j], firstWeight + j);
    take(before.b, width - 1);
    return before;
  }
};

std::size_t countUnlike(const Parameters& one, const Parameters& other) {
  std::size_t count = one.b == other.b ? 0 : 1;
  for (std::size_t j = 0; j < one.vector.size(); ++j)
    count += one.vector[j] == other.vector[j] ? 0 : 1;
  return count;
}

class Trace final : public Question {
 public:
  explicit Trace(const Setting& setting)
      : Question(setting.points ? *setting.points
                                : generateExercise(setting.seed, setting.options)),
        options_(setting.options),
        style_(setting.style),
        seen_(points()) {
    Run run(points(), options_);
    seen_ = run.data();
    start_ = parametersOf(run);
    for (Parameters before = start_; right_.lines <= longest.lines; ++right_.lines) {
      const std::optional<Visit> visit = style_.listsVisits ? run.visit() : run.step();
      if (!visit) break;
      Cells line(firstWeight, blank);
      if (style_.listsVisits) {
        line[netColumn] = written(before).net(visit->point, style_);
        line[outputColumn] = written(before).output(visit->point);
      } else if (options_.order != OrderKind::Batch) {
        line[pointColumn] = visit->point + 1;
      }
      before = parametersOf(run);
      line.insert(line.end(), before.vector.begin(), before.vector.end());
      line.push_back(options_.learnsBias() ? before.b : blank);
      key_.insert(key_.end(), line.begin(), line.end());
    }
    right_.updates = run.updates();
    converges_ = run.status() == Status::Converged;
    const bool ends = run.status() != Status::Cycle && right_.lines <= longest.lines;
    if (!ends || right_.updates == 0 || right_.updates > longest.updates) {
      throw Error("no-trace-by-hand", {{"updates", longest.updates}, {"lines", longest.lines}});
    }
  }

  Cells key() const override { return key_; }

  Marks judge(const Cells& answer) const override {
    Marks marks{.steps = right_.updates};
    Written now = written(start_);
    marks.planes.push_back(now.plane());
    Length done{0, 0};
    Index next = options_.start;
    std::size_t rightUpdates = 0;
    for (std::size_t at = 0; at < linesIn(answer); ++at) {
      const Line line{answer, at * width(), width()};
      if (!style_.listsVisits && line.isEmpty()) continue;
      Parameters after = line.over(now.parameters());
      const bool updates = !style_.listsVisits || countUnlike(after, now.parameters()) > 0;
      const Index point = pointOf(line, now, next);
      const std::optional<Lapse> lapse =
          style_.listsVisits ? judgeVisit(line, now, point) : judgeStep(line, now, point, next);
      if (lapse) marks.lapses.push_back(*lapse);
      next = (point + 1) % seen_.size();
      ++done.lines;
      if (!updates) continue;
      ++done.updates;
      rightUpdates += lapse ? 0 : 1;
      now = written(std::move(after));
      marks.planes.push_back(now.plane());
    }

    std::size_t lost = marks.lapses.size();
    if (!mayStop(now, done)) {
      lost += std::max<std::size_t>(marks.steps - std::min(done.updates, marks.steps), 1);
      marks.lapses.push_back({linesIn(answer) * width() + firstWeight,
                              done.lines == 0 ? Cause::Blank : Cause::StoppedEarly});
    }
    marks.earned = marks.steps - std::min(lost, marks.steps);
    // A slip may end a run early at no further cost, but weights from nowhere are no slip.
    if (std::ranges::count(marks.lapses, Cause::Several, &Lapse::cause) > 0) {
      marks.earned = std::min(marks.earned, rightUpdates);
    }
    return marks;
  }

 private:
  std::size_t width() const { return firstWeight + start_.vector.size() + 1; }
  Written written(Parameters parameters) const { return {seen_, options_, std::move(parameters)}; }

  /// Up to the last that has something in it.
  std::size_t linesIn(const Cells& answer) const {
    const auto last = std::find_if_not(answer.rbegin(), answer.rend(), isBlank);
    return (static_cast<std::size_t>(answer.rend() - last) + width() - 1) / width();
  }

  /// A student whom a slip has sent on a longer run need not write more than a sheet holds.
  bool mayStop(const Written& now, const Length& done) const {
    if (now.mistakes().empty()) return true;
    if (!converges_) return done.updates >= right_.updates;
    return style_.listsVisits ? done.lines >= std::max(onPaper.lines, right_.lines)
                              : done.updates >= std::max(onPaper.updates, right_.updates);
  }

  /// The mistake that the order reaches first.
  Index turn(const Written& now, Index next) const {
    return now.nextMistake(options_.order == OrderKind::Cyclic ? next : 0);
  }

  /// The point that the line names, or else the one that it should.
  Index pointOf(const Line& line, const Written& now, Index next) const {
    if (style_.listsVisits) return next;
    if (line[pointColumn] >= 1 && line[pointColumn] <= seen_.size())
      return static_cast<Index>(line[pointColumn]) - 1;
    return now.mistakes().empty() ? next : turn(now, next);
  }

  std::optional<Lapse> judgeStep(const Line& line, const Written& now, Index point,
                                 Index next) const {
    if (!now.isMistake(point)) return line.lapse(pointColumn, Cause::NotMistake);
    if (options_.order == OrderKind::Batch) return judgeWeights(line, now, now.mistakes());
    // A student cannot know a random order, and may take any mistake.
    if (!options_.usesSeed() && point != turn(now, next))
      return line.lapse(pointColumn, Cause::OutOfTurn);
    return judgeWeights(line, now, {point});
  }

  /// The net input and the output are working. They may be left out, but must not be wrong.
  std::optional<Lapse> judgeVisit(const Line& line, const Written& now, Index point) const {
    if (!isBlank(line[netColumn]) && !agrees(line[netColumn], now.net(point, style_), 0.1)) {
      return line.lapse(netColumn, Cause::Net);
    }
    if (!isBlank(line[outputColumn]) && line[outputColumn] != now.output(point)) {
      return line.lapse(outputColumn, Cause::Output);
    }
    const bool updates = countUnlike(line.over(now.parameters()), now.parameters()) > 0;
    if (updates != now.isMistake(point)) {
      return line.lapse(firstWeight, updates ? Cause::NotMistake : Cause::MissedMistake);
    }
    return updates ? judgeWeights(line, now, {point}) : std::nullopt;
  }

  std::optional<Lapse> judgeWeights(const Line& line, const Written& now,
                                    const std::vector<Index>& points) const {
    const Parameters given = line.over(now.parameters());
    const Parameters right = now.updatedOn(points);
    const Judgement found = judgeUpdate(given, now.parameters(), right, options_);
    if (!found.slip) return {};
    const bool hasNoName = found.slip == Slip::Entry || found.slip == Slip::OtherAlpha;
    const bool isFarOff = hasNoName && countUnlike(given, right) > 1;
    return line.lapse(firstWeight + found.entry.value_or(given.vector.size()),
                      isFarOff ? Cause::Several : named<Cause>(nameOf(*found.slip)));
  }

  Options options_;
  TableStyle style_;
  /// The points, lifted and standardised as the options ask.
  Dataset seen_;
  Parameters start_;
  Cells key_;
  Length right_{0, 0};
  bool converges_ = false;
};

}  // namespace

std::unique_ptr<Question> traceQuestion(const Setting& setting) {
  return std::make_unique<Trace>(setting);
}

}  // namespace perceptron::questions
