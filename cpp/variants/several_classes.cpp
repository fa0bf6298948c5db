#include "variants/several_classes.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace perceptron {
namespace {

/// The lowest class with the highest exact score, given estimates within `bound` of the scores.
/// `beats(one, other)` says whether one class scores more than another, in a close call.
int winnerOf(std::span<const double> estimates, double bound, const auto& beats) {
  const double contending = std::ranges::max(estimates) - 2 * bound;
  int winner = -1;
  for (int k = 0; k < std::ssize(estimates); ++k) {
    if (estimates[k] >= contending && (winner < 0 || beats(k, winner))) winner = k;
  }
  return winner;
}

bool scoresMore(const ExactHyperplane& one, const ExactHyperplane& other, Features x) {
  return (one.undividedScore(x) - other.undividedScore(x)).sign() > 0;
}

using Hyperplanes = std::vector<std::shared_ptr<const ExactHyperplane>>;

class Highest final : public Classifier {
 public:
  explicit Highest(Hyperplanes classes)
      : Classifier(planesOf(classes)), classes_(std::move(classes)) {}

  std::vector<double> scores(Features x) const override {
    std::vector<double> scores;
    scores.reserve(classes_.size());
    for (const auto& weights : classes_) scores.push_back(weights->score(x));
    return scores;
  }

  std::vector<double> estimates(const Dataset& points) const override {
    std::vector<double> scores;
    scores.reserve(points.size() * classes_.size());
    for (Index point = 0; point < points.size(); ++point) {
      for (const auto& [w, b] : weights()) scores.push_back(points.dotOf(point, w) + b);
    }
    return scores;
  }

  std::vector<int> predictions(const Dataset& points) const override {
    double bound = 0;
    for (const auto& weights : classes_) bound = std::max(bound, weights->doubt(points));
    const std::vector<double> scores = estimates(points);
    std::vector<int> labels(points.size());
    for (Index point = 0; point < points.size(); ++point) {
      const auto row = std::span(scores).subspan(point * classes_.size(), classes_.size());
      labels[point] = winnerOf(row, bound, [&](int one, int other) {
        return bound > 0 && scoresMore(*classes_[one], *classes_[other], points.x(point));
      });
    }
    return labels;
  }

  PointSet mistakes(const Dataset& data) const override {
    const std::vector<int> labels = predictions(data);
    return PointSet::where(data.size(),
                           [&](Index point) { return labels[point] != data.y(point); });
  }

  /// How far the predicted class scores above the true one, summed over the mistakes.
  double loss(const Dataset& data, std::span<const Mistake> mistakes) const override {
    Decimal total;
    for (std::size_t k = 0; k < classes_.size(); ++k) {
      total += classes_[k]->undividedTotal(data, termsOf(data, mistakes, k));
    }
    return classes_.front()->divided(-total);
  }

 private:
  static std::vector<Hyperplane> planesOf(const Hyperplanes& classes) {
    std::vector<Hyperplane> planes;
    planes.reserve(classes.size());
    for (const auto& weights : classes) planes.push_back(weights->plane());
    return planes;
  }

  Hyperplanes classes_;
};

}  // namespace

SeveralClasses::SeveralClasses(Dataset data, Options options)
    : Learner(std::move(data), std::move(options)), scores_(*data_.classes()) {
  classes_.reserve(scores_.size());
  for (std::size_t k = 0; k < scores_.size(); ++k) {
    classes_.emplace_back(data_, options_, options_.initialWeights(data_.dimensions(), k));
  }
}

int SeveralClasses::predict(Index point) {
  if (last_ && last_->point == point) return last_->predicted;
  // Directions repay their making only in a longer run.
  if (++predictions_ == data_.size() / 4 + 256 && Directions::suits(data_))
    headings_.emplace(data_, classes_);
  const std::optional<int> clear = headings_ ? headings_->winner(point) : std::nullopt;
  const int winner = clear ? *clear : predictClosely(point);
  last_ = {point, static_cast<Index>(winner)};
  return winner;
}

void SeveralClasses::update(Mistake mistake) {
  const auto change = [&](std::size_t k, int y) {
    classes_[k].update(mistake.point, y);
    if (headings_) headings_->follow(k);
  };
  change(data_.y(mistake.point), 1);
  change(mistake.predicted, -1);
  last_.reset();
}

Index SeveralClasses::nextMistake(const Tour& tour, Index from, Index to) {
  return firstMistake(*this, tour, from, to);
}

std::vector<Mistake> SeveralClasses::listMistakes() {
  std::vector<Mistake> mistakes;
  for (Index point = 0; point < data_.size(); ++point) {
    if (isMistake(point)) mistakes.push_back(mistakeAt(point));
  }
  return mistakes;
}

int SeveralClasses::predictClosely(Index point) {
  double bound = 0;
  for (std::size_t k = 0; k < classes_.size(); ++k) {
    scores_[k] = classes_[k].estimate().score(data_, point);
    bound = std::max(bound, classes_[k].estimate().bound());
  }
  return winnerOf(scores_, bound, [&](int one, int other) {
    if (zeroProof_.holds(2 * bound, data_, options_)) return false;
    return scoresMore(*classes_[one].exact(), *classes_[other].exact(), data_.x(point));
  });
}

void SeveralClasses::move(std::span<const Mistake> picks, std::size_t from, std::size_t to) {
  forEachBetween(picks, from, to, [&](Mistake pick, int times) {
    classes_[data_.y(pick.point)].pend(pick.point, times);
    classes_[pick.predicted].pend(pick.point, -times);
  });
  for (TrackedWeights& weights : classes_) weights.exact();
  if (headings_) headings_->followAll();
  last_.reset();
}

SharedClassifier SeveralClasses::classifier() {
  Hyperplanes planes;
  for (TrackedWeights& weights : classes_) planes.push_back(weights.exact());
  return highestOf(std::move(planes));
}

SharedClassifier highestOf(Hyperplanes classes) {
  return std::make_shared<Highest>(std::move(classes));
}

}  // namespace perceptron
