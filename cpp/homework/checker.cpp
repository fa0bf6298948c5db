#include "homework/checker.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace perceptron::homework {
namespace {

constexpr Cost noMatch = std::numeric_limits<Cost>::max();

Verdict verdictOf(const Search& search) {
  if (search.matches().empty()) return Verdict::Unmatched;
  const auto& [hypothesis, fit, rank] = search.matches()[0];
  if (!hypothesis.faults.empty()) return Verdict::Fault;
  if (!hypothesis.isOnScreen()) return Verdict::OtherConvention;
  return fit.isWhole ? Verdict::Right : Verdict::Unfinished;
}

Cost rankOf(const Search& search) {
  return search.matches().empty() ? noMatch : search.matches()[0].rank;
}

/// A log that fits the run on screen as well is no evidence for another, and only its result is.
bool isWeak(const Search& search) {
  const bool restsOnResult = verdictOf(search) != Verdict::Right && !search.onScreen().difference &&
                             !search.reading().result.empty() && search.reading().gram.empty();
  return (restsOnResult ? Evidence({.result = search.reading().result}) : search.evidence())
      .isWeak();
}

/// One set of weights, however often it is printed, may be any start or any end.
bool moves(const std::vector<Row>& rows) {
  const auto differ = [](const Claims& one, const Claims& other) {
    return !one.empty() && !other.empty() && numbersIn(one) != numbersIn(other);
  };
  return rows.size() > 1 && std::any_of(rows.begin() + 1, rows.end(), [&](const Row& row) {
           const auto& [w, b, alpha] = rows[0].weights;
           return row.point || differ(w, row.weights.w) || differ(alpha, row.weights.alpha) ||
                  (b && row.weights.b && b->value != row.weights.b->value);
         });
}

std::optional<Blame> blameFor(const Explanation& found, const Reading& reading) {
  if (found.verdict == Verdict::Fault)
    return found.matches[0].hypothesis.accuses() ? Blame::Work : Blame::Rounding;
  if (found.verdict != Verdict::Unmatched) return {};
  return found.wrongEntry || (!found.untraced && moves(reading.rows)) ? Blame::Work
                                                                      : Blame::Unknown;
}

}  // namespace

Checker::Checker(const Dataset& data, std::vector<Reading> readings, const Options& shown)
    : question_(data, shown), readings_(std::move(readings)), task_(check()) {}

double Checker::progress() const {
  const double current = searched_ < searches_.size() ? searches_[searched_].progress() : 0;
  return (static_cast<double>(searched_) + current) / static_cast<double>(readings_.size());
}

Task Checker::check() {
  // A right answer costs one run for each reading.
  for (const Reading& reading : readings_) {
    Search& search = searches_.emplace_back(question_, reading, work_);
    co_yield search.tryUpTo(0);
    if (verdictOf(search) == Verdict::Right && !reading.leavesUnread && !reading.empty()) {
      explain(searches_.size() - 1);
      co_return;
    }
  }

  Cost most = noMatch;
  for (Search& search : searches_) {
    if (!search.reading().empty()) co_yield search.tryUpTo(most);
    if (!search.reading().leavesUnread) most = std::min(most, rankOf(search));
    ++searched_;
  }
  const std::size_t reading = likeliestReading();
  Search& search = searches_[reading];
  if (verdictOf(search) == Verdict::Fault) co_yield search.locate(search.matches()[0]);
  explain(reading);
}

/// One that a correct run bears out comes first, and then one that leaves nothing unread.
std::size_t Checker::likeliestReading() const {
  const auto standing = [&](const Search& search) {
    return std::tuple(rankOf(search) >= accusation, search.reading().leavesUnread, rankOf(search),
                      !search.nearMiss(), -search.closest().merit);
  };
  return static_cast<std::size_t>(std::ranges::min_element(searches_, {}, standing) -
                                  searches_.begin());
}

std::optional<Doubt> Checker::doubtAbout(const Search& search) const {
  const Verdict verdict = verdictOf(search);
  if (search.reading().leavesUnread) return Doubt::Unread;
  if (verdict == Verdict::Right) return {};
  // The run on screen, nearly, is likelier than a far-fetched match.
  const std::optional<Doubt>& miss = search.nearMiss();
  if (miss && rankOf(search) > (miss == Doubt::Gaps ? large : small)) return miss;

  const bool isBorneOut = verdict != Verdict::Unmatched && !search.evidence().isWeak();
  const bool hasRival = std::ranges::any_of(searches_, [&](const Search& other) {
    return !other.reading().leavesUnread && rankOf(other) == rankOf(search) &&
           verdictOf(other) != verdict;
  });
  if (hasRival || (search.reading().isGuessed && !isBorneOut)) return Doubt::Readings;
  return {};
}

/// Whether an answer that nothing matches is known to go wrong, in whatever order it was made. A
/// log of passes agrees with single updates only by chance, and so only for a row or two.
bool Checker::showsUpdates(const Search& search) const {
  const std::vector<Row>& rows = search.reading().rows;
  const Approach& closest = search.closest();
  const bool isFree = question_.isOrderFree();
  if (rows.size() < 2) return !isFree;
  if (std::ranges::all_of(rows, [](const Row& row) { return !!row.point; })) return true;
  if (isFree && closest.alignment.cadence == Cadence::Pass) return false;
  const std::size_t needed = (isFree ? 3 : 2) + (closest.alignment.initial ? 1 : 0);
  return !closest.difference || closest.rowsThatAgree >= needed;
}

void Checker::explain(std::size_t reading) {
  const Search& search = searches_[reading];
  const std::optional<Doubt> doubt = doubtAbout(search);
  const Verdict verdict = doubt ? Verdict::Unclear : verdictOf(search);
  const bool isOfScreen = doubt || verdict == Verdict::Right || verdict == Verdict::Unfinished;
  explanation_ = {
      .verdict = verdict,
      .doubt = doubt,
      .reading = reading,
      .matches = search.matches(),
      .closest = isOfScreen ? search.onScreen() : search.closest(),
      .wrongEntry = search.wrongEntry(),
      .weak = isWeak(search),
      .untraced = verdict == Verdict::Unmatched && !showsUpdates(search),
      .exhausted = verdict != Verdict::Right && search.exhausted(),
  };
  explanation_.blame = blameFor(explanation_, search.reading());
  // Where the reading is in doubt, so are the place at which it goes wrong, and any fault.
  if (doubt) {
    explanation_.closest.difference.reset();
    std::erase_if(explanation_.matches,
                  [](const Match& match) { return match.rank >= accusation; });
  }

  // A run that matches says by which conventions to judge the weights, and what an unprinted b was.
  const Match* match = search.matches().empty() ? nullptr : &search.matches().front();
  std::optional<LastWeights>& last = explanation_.lastWeights;
  last = match ? lastWeightsOf(question_, search.reading(), match->hypothesis,
                               match->fit.state.primal.b)
               : lastWeightsOf(question_, search.reading(), {question_.shown()}, {});
  // The run's own weights are known then, and the printed ones are only those, rounded.
  if (last && match && match->fit.converged && !match->hypothesis.accuses() &&
      !match->hypothesis.keepsOthers() && !match->hypothesis.printing.lateW)
    last = LastWeights{last->line};
}

}  // namespace perceptron::homework
