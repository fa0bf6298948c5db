#include "grading/designer.hpp"

#include <algorithm>

namespace perceptron::grading {
namespace {

using homework::Fault;

/// scikit-learn may give up after six passes.
constexpr std::uint64_t fewPasses = 6;
constexpr std::size_t standardDraws = 200;
constexpr std::size_t lessonDraws = 120;
constexpr std::size_t trapDraws = 1500;
constexpr std::uint64_t workPerRun = 20'000;

/// What a program that is given only X and y, of two features, can be held to.
Options askable(const Options& options) {
  Options asked{.form = options.form,
                .eta = options.eta,
                .rule = options.rule,
                .tie = options.tie,
                .margin = options.margin};
  if (options.order == OrderKind::First || options.order == OrderKind::Batch)
    asked.order = options.order;
  if (!options.learnsBias() && options.b0 == 0) asked.bias = Bias::None;
  if (options.learnsBias()) asked.b0 = options.b0;
  if (options.w0 && options.w0->size() == 2) asked.w0 = options.w0;
  if (asked.startsFromZero()) asked.w0.reset();
  checkFit(asked, {.points = 2, .dimensions = 2, .classes = {}});
  return asked;
}

bool mustBeTold(const Variant& one, const Variant& other) {
  // The checker looks for the course's own numbers before any that are scaled.
  if (other.isRight()) return one.scaling == other.scaling && !other.anyOrder;
  if (one.isKnownByProbes() || other.isKnownByProbes()) return false;
  // Only a trap shows this fault, and nothing is known of a trap in any order.
  const bool needsTrap = one.has(Fault::StopsOnSameWeights) || other.has(Fault::StopsOnSameWeights);
  if (needsTrap && (one.anyOrder || other.anyOrder)) return false;
  return one.faultName() != other.faultName() || one.onePass != other.onePass;
}

/// In any order, most faults lead nowhere in particular.
bool leavesMarks(const Exam::Entry& entry, const std::vector<Case>& cases) {
  if (!entry.variant.anyOrder) return true;
  std::size_t probes = 0;
  for (std::size_t k = 0; k < cases.size(); ++k) {
    const bool counts = cases[k].purpose == Purpose::Probe && cases[k].group != Group::Sizes;
    if (counts && entry.endings[k].isKnown()) ++probes;
  }
  return probes >= (entry.variant.isKnownByProbes() ? 1 : 2);
}

}  // namespace

Designer::Designer(std::uint64_t seed, const Options& options) : random_(seed) {
  begin(askable(options));
}

void Designer::begin(const Options& course) {
  exam_ = {};
  standardCases_ = 0;
  draws_ = 0;
  for (Variant& variant : variantsFor(course)) exam_.entries.push_back({std::move(variant), {}});
}

bool Designer::advance(Budget& budget) {
  while (stage_ != Stage::Done && !budget.spent()) {
    if (stage_ == Stage::Standard) {
      addStandardCase();
    } else {
      audition();
    }
    budget.spend(workPerRun * std::exchange(runs_, 0));
  }
  return stage_ == Stage::Done;
}

double Designer::progress() const {
  return static_cast<double>(stage_) / static_cast<double>(Stage::Done);
}

void Designer::addStandardCase() {
  const std::vector<Case> cases = drawStandardCases(random_, course());
  if (standardCases_ == cases.size()) {
    listPairs();
    stage_ = Stage::Lessons;
    return;
  }

  const Case& drawn = cases[standardCases_];
  if (!isFair(drawn)) {
    if (++draws_ < standardDraws) return;
    // The start or the margin is too many steps away for ten passes.
    Options plain = course();
    plain.w0.reset();
    plain.b0 = plain.margin = 0;
    begin(plain);
    return;
  }
  add(drawn);
  ++standardCases_;
  draws_ = 0;
}

void Designer::listPairs() {
  std::vector<Exam::Entry>& entries = exam_.entries;
  std::erase_if(entries,
                [&](const Exam::Entry& entry) { return !leavesMarks(entry, exam_.cases); });
  for (std::size_t later = 0; later < entries.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      bool isOpen = mustBeTold(entries[earlier].variant, entries[later].variant);
      for (std::size_t k = 0; isOpen && k < exam_.cases.size(); ++k) {
        isOpen = exam_.cases[k].group == Group::Sizes ||
                 !differ(entries[earlier].endings[k], entries[later].endings[k]);
      }
      if (isOpen) pairs_.emplace_back(earlier, later);
    }
  }
}

void Designer::audition() {
  const bool wantsLesson = stage_ == Stage::Lessons;
  const Case drawn = wantsLesson ? drawLesson(random_) : drawTrap(random_);
  if (const std::size_t told = isFair(drawn) ? pairsToldBy(drawn) : 0; told > mostTold_) {
    best_ = drawn;
    mostTold_ = told;
  }
  if (++draws_ < (wantsLesson ? lessonDraws : trapDraws)) return;

  if (best_) {
    add(*best_);
  } else {
    stage_ = wantsLesson ? Stage::Traps : Stage::Done;
  }
  best_.reset();
  draws_ = mostTold_ = 0;
}

Ending Designer::endingOn(const Case& drawn, std::size_t entry) {
  const Variant& variant = exam_.entries[entry].variant;
  const bool isProbe = drawn.purpose == Purpose::Probe;
  if (!isProbe && variant.isKnownByProbes()) return {};
  if (!isProbe && drawn.group == Group::Sizes && !variant.isRight()) return {};
  if (drawn.purpose == Purpose::Trap && variant.anyOrder) return {};
  ++runs_;
  return endingOf(variant, drawn.data);
}

/// Whether every right program ends soon, and meets a score of 0 only at the start.
bool Designer::isFair(const Case& drawn) {
  for (std::size_t entry = 0; exam_.entries[entry].variant.isRight(); ++entry) {
    const Variant& variant = exam_.entries[entry].variant;
    if (drawn.purpose == Purpose::Trap && variant.anyOrder) continue;
    const Ending ending = endingOn(drawn, entry);
    const bool mayBeLibrary = entry > 0 && variant.options.order == OrderKind::Cyclic;
    if (!ending.ends() || (mayBeLibrary && ending.passes > fewPasses)) return false;
  }
  return true;
}

std::size_t Designer::pairsToldBy(const Case& drawn) {
  std::vector<std::optional<Ending>> endings(exam_.entries.size());
  const auto of = [&](std::size_t entry) -> const Ending& {
    std::optional<Ending>& ending = endings[entry];
    return ending ? *ending : ending.emplace(endingOn(drawn, entry));
  };
  const auto isTold = [&](const Pair& pair) { return differ(of(pair.first), of(pair.second)); };
  return static_cast<std::size_t>(std::ranges::count_if(pairs_, isTold));
}

void Designer::add(const Case& drawn) {
  std::vector<Exam::Entry>& entries = exam_.entries;
  exam_.cases.push_back(drawn);
  for (std::size_t entry = 0; entry < entries.size(); ++entry) {
    entries[entry].endings.push_back(endingOn(drawn, entry));
  }
  std::erase_if(pairs_, [&](const Pair& pair) {
    return differ(entries[pair.first].endings.back(), entries[pair.second].endings.back());
  });
}

Exam Designer::result() const {
  Exam exam{.cases = exam_.cases, .entries = {}};
  for (std::size_t entry = 0; entry < exam_.entries.size(); ++entry) {
    const auto looksRight = [&](const Pair& pair) {
      return pair.second == entry && exam_.entries[pair.first].variant.isRight();
    };
    if (exam_.entries[entry].variant.isRight() || std::ranges::none_of(pairs_, looksRight))
      exam.entries.push_back(exam_.entries[entry]);
  }
  return exam;
}

}  // namespace perceptron::grading
