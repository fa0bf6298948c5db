// Tracing a run. The cells are a table's lines, each with its point counted from 1, its net input,
// its output, w or α, and b. A blank weight is unchanged. Each line is judged from the student's
// own line before it, so that one slip costs one step.

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/named.hpp"
#include "experiments/generators.hpp"
#include "questions/kit.hpp"
#include "questions/line.hpp"
#include "questions/written.hpp"

namespace perceptron::questions {
namespace {

/// What a student can be asked to write, and what an empty table on paper has room for.
struct Length {
  std::size_t updates;
  std::size_t lines;
};
/// An exercise has at most 11 passes over 6 points.
constexpr Length longest{20, 66};
constexpr Length onPaper{12, 36};

/// Where a student's run stands between two lines.
struct Place {
  Written weights;
  /// The point that a cyclic order tests next.
  Index next;
};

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
    Place own{written(start_), options_.start};
    // Where the last wrong line should have led. A student who only miscopied it resumes there.
    std::optional<Place> meant;
    Marks marks{.steps = right_.updates, .planes = {own.weights.plane()}};
    Length done{0, 0};
    std::size_t rightUpdates = 0;
    for (std::size_t at = 0; at < linesIn(answer); ++at) {
      const Line line{answer, at * width(), width()};
      if (!style_.listsVisits && line.isEmpty()) continue;
      if (meant && judgeLine(line, own) && !judgeLine(line, *meant)) own = *meant;
      const std::optional<Lapse> lapse = judgeLine(line, own);
      const bool updates = !style_.listsVisits || line.changes(own.weights.parameters());
      if (lapse) {
        marks.lapses.push_back(*lapse);
        meant = dueAfter(line, own);
      } else if (updates) {
        ++rightUpdates;
        meant.reset();
      } else if (meant) {
        meant->next = following(own.next);
      }
      own = {written(line.over(own.weights.parameters())), following(pointOf(line, own))};
      ++done.lines;
      if (!updates) continue;
      ++done.updates;
      marks.planes.push_back(own.weights.plane());
    }

    const bool stopsEarly =
        !mayStop(own.weights, done) && !(meant && mayStop(meant->weights, done));
    if (stopsEarly) {
      marks.lapses.push_back({linesIn(answer) * width() + firstWeight,
                              done.lines == 0 ? Cause::Blank : Cause::StoppedEarly});
    }
    marks.earned = marks.steps - std::min(marks.lapses.size(), marks.steps);
    // A slip may end a run early at no further cost, but weights from nowhere are no slip.
    if (stopsEarly || std::ranges::count(marks.lapses, Cause::Several, &Lapse::cause) > 0) {
      marks.earned = std::min(marks.earned, rightUpdates);
    }
    return marks;
  }

 private:
  std::size_t width() const { return firstWeight + start_.vector.size() + 1; }
  Written written(Parameters parameters) const { return {seen_, options_, std::move(parameters)}; }

  /// Up to the last that has something in it.
  std::size_t linesIn(const Cells& answer) const {
    const auto last = std::ranges::find_if_not(answer.rbegin(), answer.rend(), isBlank);
    return (static_cast<std::size_t>(answer.rend() - last) + width() - 1) / width();
  }

  /// A student whom a slip has sent on a longer run need not write more than a sheet holds.
  bool mayStop(const Written& now, const Length& done) const {
    if (now.mistakes().empty()) return true;
    if (!converges_) return done.updates >= right_.updates;
    return style_.listsVisits ? done.lines >= std::max(onPaper.lines, right_.lines)
                              : done.updates >= std::max(onPaper.updates, right_.updates);
  }

  Index following(Index point) const { return (point + 1) % seen_.size(); }

  /// The point that the line names, or else the one that it should.
  Index pointOf(const Line& line, const Place& place) const {
    const double named = line[pointColumn];
    const bool namesOne = !style_.listsVisits && named >= 1 && named <= seen_.size();
    return namesOne ? static_cast<Index>(named) - 1 : duePoint(line, place);
  }

  Index duePoint(const Line& line, const Place& place) const {
    const auto& [weights, next] = place;
    if (style_.listsVisits || weights.mistakes().empty()) return next;
    // A student cannot know a random order, and may take any mistake.
    for (const Index mistake : weights.mistakes()) {
      if (options_.usesSeed() && line[pointColumn] == mistake + 1) return mistake;
    }
    return weights.nextMistake(options_.order == OrderKind::Cyclic ? next : 0);
  }

  /// Where the line would lead, if it were right.
  Place dueAfter(const Line& line, const Place& place) const {
    const Written& weights = place.weights;
    const Index point = duePoint(line, place);
    if (!weights.isMistake(point)) return {weights, following(point)};
    const bool isBatch = options_.order == OrderKind::Batch;
    return {written(weights.updatedOn(isBatch ? weights.mistakes() : std::vector{point})),
            following(point)};
  }

  std::optional<Lapse> judgeLine(const Line& line, const Place& place) const {
    const auto lapse =
        style_.listsVisits ? judgeVisit(line, place.weights, place.next) : judgePick(line, place);
    if (lapse || !place.weights.isMistake(pointOf(line, place))) return lapse;
    return judgeWeights(line, place.weights.parameters(),
                        dueAfter(line, place).weights.parameters());
  }

  std::optional<Lapse> judgePick(const Line& line, const Place& place) const {
    const Index point = pointOf(line, place);
    const Written& now = place.weights;
    if (!now.isMistake(point))
      return line.lapse(pointColumn, now.isTied(point) ? Cause::Tie : Cause::NotMistake);
    if (point != duePoint(line, place)) return line.lapse(pointColumn, Cause::OutOfTurn);
    return {};
  }

  /// The net input and the output are working. They may be left out, but must not be wrong.
  std::optional<Lapse> judgeVisit(const Line& line, const Written& now, Index point) const {
    if (!isBlank(line[netColumn]) && !agrees(line[netColumn], now.net(point, style_), 0.1)) {
      return line.lapse(netColumn, Cause::Net);
    }
    if (!isBlank(line[outputColumn]) && line[outputColumn] != now.output(point)) {
      return line.lapse(outputColumn, now.isTied(point) ? Cause::Tie : Cause::Output);
    }
    const bool updates = line.changes(now.parameters());
    if (updates == now.isMistake(point)) return {};
    if (now.isTied(point)) return line.lapse(firstWeight, Cause::Tie);
    return line.lapse(firstWeight, updates ? Cause::NotMistake : Cause::MissedMistake);
  }

  std::optional<Lapse> judgeWeights(const Line& line, const Parameters& before,
                                    const Parameters& right) const {
    const Parameters given = line.over(before);
    const Judgement found = judgeUpdate(given, before, right, options_);
    if (!found.slip) return {};
    if (!found.entry) return line.lapse(width() - 1, Cause::Bias);
    const bool hasNoName = found.slip == Slip::Entry || found.slip == Slip::OtherAlpha;
    const bool isFarOff = hasNoName && countUnlike(given, right) > 1;
    return line.lapse(firstWeight + *found.entry,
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
