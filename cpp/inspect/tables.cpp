#include "inspect/tables.hpp"

#include "run/kept.hpp"
#include "variants/forms.hpp"

namespace perceptron {
namespace {

std::optional<double> netOf(const Classifier& classifier, Features x) {
  const auto* scorer = dynamic_cast<const Scorer*>(&classifier);
  return scorer ? std::optional(scorer->net(x)) : std::nullopt;
}

void addNextScores(Row& row, Run& run) {
  constexpr std::size_t mostListed = 100;
  const std::span<const Mistake> next = run.history().picksOf(row.updates, row.updates + 1);
  row.nextMistakes.assign(next.begin(), next.first(std::min(next.size(), mostListed)).end());

  const SharedClassifier classifier = run.form().classifier();
  row.nextNet = netOf(*classifier, run.data().x(next.front().point));
  for (const Mistake mistake : row.nextMistakes) {
    const std::vector<double> scores = classifier->scores(run.data().x(mistake.point));
    row.nextScores.insert(row.nextScores.end(), scores.begin(), scores.end());
    if (run.data().classes()) break;
  }
}

}  // namespace

Row rowOf(Run& run, const RowDetails& details) {
  Row row;
  row.updates = run.updates();
  row.weights = weightsOf(run, *run.form().classifier());
  if (row.updates > 0) {
    const std::span<const Mistake> made = run.history().picksOf(row.updates - 1, row.updates);
    row.mistakes.assign(made.begin(), made.end());
    row.pointAlpha = alphaOf(run, made.front().point);
    if (details.change) row.change = weightsOf(run, *changeBy(run.data(), run.options(), made));
  }
  if (details.kept) row.kept = weightsOf(run, *keptClassifier(run));
  if (details.alpha) row.alpha = alphaOf(run);
  if (details.nextScore && row.updates < run.history().size()) addNextScores(row, run);
  return row;
}

double scoreAt(Run& run, Index updates, Index point) {
  const auto score = [&] { return run.form().classifier()->scores(run.data().x(point)).front(); };
  return atEach(run, {&updates, 1}, score).front();
}

std::uint64_t knownVisits(const Run& run) {
  const bool over = run.recorder().ending() != Status::Running;
  return (over ? run.recorder().finalCursor() : run.history().cursor()).visits;
}

std::vector<VisitRow> visitRows(Run& run, std::uint64_t from, std::size_t count) {
  return run.excursion([&] {
    std::vector<VisitRow> rows;
    run.seekVisit(from);
    for (; rows.size() < count && from < knownVisits(run); ++from) {
      const SharedClassifier before = run.form().classifier();
      const Visit visit = run.visit().value();
      rows.push_back({visit, netOf(*before, run.data().x(visit.point)), run.here()});
    }
    return rows;
  });
}

}  // namespace perceptron
