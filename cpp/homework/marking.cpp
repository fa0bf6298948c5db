#include "homework/marking.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

namespace perceptron::homework {
namespace {

bool isAmong(Part part, const std::vector<Part>& parts) {
  return std::ranges::count(parts, part) > 0;
}

/// Those of the closing line, or else of the table's last line.
PrintedWeights finalWeights(const Reading& reading) {
  PrintedWeights weights = reading.result.weights;
  const auto rows = std::views::reverse(reading.rows);
  const auto last = std::ranges::find_if(rows, &PrintedWeights::hasVector, &Row::weights);
  if (last == rows.end()) return weights;
  if (weights.w.empty()) weights.w = last->weights.w;
  if (!weights.b) weights.b = last->weights.b;
  if (weights.alpha.empty()) weights.alpha = last->weights.alpha;
  return weights;
}

/// A reading without whatever was not asked for, and with these weights as its result.
Reading askedOf(const Reading& reading, const PrintedWeights& last,
                const std::vector<Part>& asked) {
  Reading kept;
  const Result& result = reading.result;
  if (isAmong(Part::Updates, asked))
    kept.result = {{}, result.updates, result.iterations, result.passes};
  if (isAmong(Part::Weights, asked)) kept.result.weights = {last.w, last.b, {}};
  if (isAmong(Part::Alpha, asked)) kept.result.weights.alpha = last.alpha;
  if (isAmong(Part::Table, asked)) kept.rows = reading.rows;
  if (isAmong(Part::Gram, asked)) kept.gram = reading.gram;
  return kept;
}

/// Check calls a table right that leaves lines out, so they are counted here, where they give all
/// their weights. A closing line may be the last.
bool hasTable(const Reading& reading, const Options& options, const Fit* right) {
  const bool isDual =
      std::ranges::any_of(reading.rows, [](const Row& row) { return !row.weights.alpha.empty(); });
  std::vector<std::vector<double>> lines;
  const auto add = [&](const PrintedWeights& weights) {
    const Claims& vector = isDual ? weights.alpha : weights.w;
    if (vector.empty() || (options.learnsBias() && !weights.b)) return;
    lines.push_back(numbersIn(vector));
    if (options.learnsBias()) lines.back().push_back(weights.b->value);
  };
  for (const Row& row : reading.rows) add(row.weights);
  if (lines.empty() || !right) return !lines.empty();
  add(reading.result.weights);

  lines.erase(std::ranges::unique(lines).begin(), lines.end());
  const bool opensAtZero = std::ranges::all_of(lines[0], [](double value) { return value == 0; });
  const bool opensIdly =
      right->alignment.initial || (right->alignment.cadence == Cadence::Visit && opensAtZero);
  return lines.size() - (opensIdly ? 1 : 0) >= right->updates;
}

/// `right` is the run on screen, if the reading agrees with it.
bool has(Part part, const Reading& reading, const Options& options, const Fit* right) {
  const auto& [closing, updates, iterations, passes, lastPoint, converged] = reading.result;
  const bool table = hasTable(reading, options, right);
  // A table that stops short is right too if its count is, and then its last line is not the end.
  const bool mayStopShort =
      right != nullptr && !table && (updates || iterations || passes || closing.b);
  const auto [w, b, alpha] = mayStopShort ? closing : finalWeights(reading);
  switch (part) {
    case Part::Gram:
      return !reading.gram.empty();
    case Part::Table:
      return table;
    case Part::Alpha:
      return !alpha.empty();
    case Part::Weights:
      return (!w.empty() || !options.kernel.isLinear()) && (b || !options.learnsBias());
    case Part::Updates:
      break;
  }
  // "7 steps" may as well count visits or passes.
  return table || updates ||
         (iterations && (right == nullptr || *iterations == static_cast<double>(right->updates)));
}

/// One answer against one problem.
struct Marker {
  Task check(std::span<const Reading> readings, Explanation& explanation) const {
    Checker checker(data, {readings.begin(), readings.end()}, options);
    co_yield checker.task();
    explanation = checker.explanation();
  }

  /// A slip in what was not asked for costs nothing, but steps may say why the rest is wrong.
  Task overlookUnasked() {
    if (found.verdict == Verdict::Right || found.verdict == Verdict::Unclear) co_return;
    const Reading wanted = askedOf(reading, finalWeights(reading), known.asked);
    if (wanted.empty() || askedOf(reading, reading.result.weights, known.asked) == reading)
      co_return;
    Explanation ofWanted;
    co_yield check(std::span(&wanted, 1), ofWanted);
    if (ofWanted.verdict != Verdict::Right) co_return;
    // With no closing line, wrong weights and then right ones may be two tries, or two steps.
    if (reading.rows != wanted.rows && !reading.result.weights.hasVector()) {
      found.verdict = Verdict::Unclear;
      co_return;
    }
    ofWanted.reading = found.reading;
    found = ofWanted;
    reading = wanted;
  }

  /// Whether a run on these points gives the answer, or else its opening lines or final weights.
  Task tryFit(bool& fits) const {
    // Many problems begin with the same point, so one right update shows nothing.
    constexpr std::size_t fewestUpdates = 2;
    if (found.verdict == Verdict::Unclear || !finalWeights(reading).hasVector()) co_return;
    fits = found.verdict == Verdict::Right || (found.verdict != Verdict::Unmatched && !found.weak);
    if (fits) co_return;
    Explanation ofPart;
    if (reading.rows.empty()) {
      const Reading weights{.result = {reading.result.weights}};
      co_yield check(std::span(&weights, 1), ofPart);
      fits = ofPart.verdict == Verdict::Right;
      co_return;
    }
    // The closest run may take the points in any order, and so follows a few lines by chance.
    Reading opening{reading.rows};
    if (found.closest.difference) opening.rows.resize(found.closest.difference->row);
    if (opening.rows.size() < fewestUpdates) co_return;
    co_yield check(std::span(&opening, 1), ofPart);
    fits = (ofPart.verdict == Verdict::Right || ofPart.verdict == Verdict::Unfinished) &&
           ofPart.matches[0].fit.updates >= fewestUpdates;
  }

  bool lacks(Part part) const {
    // A count with no weights beside it may be from "I got stuck after 6 updates".
    const bool isAnswer =
        known.statesCount || !reading.gram.empty() || finalWeights(reading).hasVector();
    const Fit* right = found.verdict == Verdict::Right ? &found.matches[0].fit : nullptr;
    return !isAnswer || isAmong(part, known.leftEmpty) || !has(part, reading, options, right);
  }

  /// Whether more text could change the verdict. Nothing that follows a wrong line mends it.
  bool dependsOnEnd() const {
    const std::optional<Difference>& difference = found.closest.difference;
    return found.verdict == Verdict::Unfinished ||
           (difference && difference->row + 1 == reading.rows.size());
  }

  std::optional<Withheld> whyWithheld(const Mark& mark) const {
    if (found.verdict == Verdict::Unclear) return Withheld::Unclear;
    if (!mark.missing.empty()) return Withheld::Missing;
    if (found.verdict == Verdict::Right) return {};
    // Under any other order, the sheet has said which points to take.
    if (found.untraced && options.usesSeed()) return Withheld::Untraced;
    if (known.joinsTables) return Withheld::JoinedTables;
    if (known.mayBeCutOff && dependsOnEnd()) return Withheld::CutOff;
    if (found.weak && found.verdict != Verdict::Unmatched) return Withheld::Chance;
    if (known.isOwnProblem && !mark.fits) return Withheld::FitsNoProblem;
    return {};
  }

  Dataset data;
  Options options;
  Circumstances known;
  Explanation& found;
  /// What `found` is about.
  Reading reading = {};
};

}  // namespace

Task markAnswer(Dataset data, std::vector<Reading> readings, Options options, Circumstances known,
                Mark& mark) {
  Marker marker{std::move(data), std::move(options), std::move(known), mark.explanation};
  co_yield marker.check(readings, mark.explanation);
  marker.reading = readings[mark.explanation.reading];
  co_yield marker.overlookUnasked();
  if (marker.known.isOwnProblem) co_yield marker.tryFit(mark.fits);
  for (const Part part : marker.known.asked) {
    if (marker.lacks(part)) mark.missing.push_back(part);
  }
  mark.withheld = marker.whyWithheld(mark);
}

}  // namespace perceptron::homework
