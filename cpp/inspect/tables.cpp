#include "inspect/tables.hpp"

#include "inspect/measures.hpp"
#include "variants/forms.hpp"

namespace perceptron {

Row rowOf(Playhead& moment) {
  Row row{moment.status(), moment.updates(), moment.cursor().passes,
          weightsOf(moment, *moment.form().classifier())};
  if (row.updates == 0) return row;
  const std::span<const Mistake> picks = moment.lastUpdate();
  for (const Mistake pick : picks) row.points.push_back(pick.point);
  row.pointAlpha = alphaOf(moment, row.points.front());
  if (moment.data().classes()) row.predicted = Index{picks.front().predicted};
  return row;
}

std::vector<Weights> changeAt(Playhead& moment, std::optional<std::size_t> nth) {
  const std::span<const Mistake> picks = moment.lastUpdate();
  return weightsOf(
      moment, *changeBy(moment.data(), moment.options(), nth ? picks.subspan(*nth, 1) : picks));
}

std::uint64_t knownVisits(const Run& run) {
  const bool over = run.recorder().ending() != Status::Running;
  return (over ? run.recorder().finalCursor() : run.history().cursor()).visits;
}

std::vector<VisitRow> visitRows(Run& run, std::uint64_t from, std::size_t count) {
  std::vector<VisitRow> rows;
  Playhead& reader = run.reader();
  for (; rows.size() < count && from < knownVisits(run); ++from) {
    if (rows.empty()) reader.moveToVisit(from);
    const SharedClassifier before = reader.form().classifier();
    reader.moveToVisit(from + 1);

    const std::optional<Index> checked = reader.checked();
    const std::span<const Mistake> picks = reader.lastUpdate();
    const Index point = checked ? *checked : picks.front().point;
    const Features x = run.data().x(point);
    rows.push_back({{point, before->scores(x)}, netOf(*before, x), reader.here()});
    if (!checked) rows.back().visit.mistakes.assign(picks.begin(), picks.end());
  }
  return rows;
}

}  // namespace perceptron
