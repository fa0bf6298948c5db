#pragma once

/// \file
/// The perceptron, with the numbers that you get on paper:
///
///     const perceptron::Points points{{{3, 3}, {4, 3}, {1, 1}}, {1, 1, -1}};
///     const perceptron::Model model = perceptron::fit(points, {.eta = 1});
///     const int label = model.predict({0, 0});
///
/// Points or options that cannot be used throw a std::invalid_argument, which counts from 0.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <vector>

#include "perceptron/options.hpp"
#include "perceptron/status.hpp"

namespace perceptron {

class Classifier;
class Run;

struct Points {
  /// A row for each point.
  std::vector<std::vector<double>> x;
  /// 1 and −1, or 1 and 0, or several classes that are numbered from 0.
  std::vector<int> y;
};

/// A row of the book's table.
struct Update {
  std::size_t number;  ///< From 1.
  std::size_t point;   ///< The mistake, from 0. In batch descent, the first of them.
  /// Afterwards. Among several classes, those of the point's own.
  std::vector<double> w;
  double b;
};

/// One moment of a run. Copies are cheap, and each can be stepped on its own. They share the record
/// of the run, so all of them belong to one thread.
class Model {
 public:
  /// Before the first update. The points are copied.
  explicit Model(const Points& points, const Options& options = {});

  /// Makes the next update, unless the run is over.
  std::optional<Update> step();
  /// The same run after that many updates, earlier or later, or at its end if it has fewer.
  Model after(std::size_t updates) const;
  /// A range of the Updates so far, which stays valid on its own.
  auto trace() const {
    // Counted in 64 bits, its distances would take 128, which few algorithms accept.
    return std::views::iota(std::uint32_t{1}, static_cast<std::uint32_t>(updates_ + 1)) |
           std::views::transform([*this](std::size_t number) { return update(number); });
  }

  Status status() const;
  std::size_t updates() const { return updates_; }
  std::uint64_t passes() const;

  /// The pocket's or the mean if `keep` asks for them, and otherwise the last. They apply to points
  /// as given, even if the run standardises them. With a kernel, w is empty.
  std::vector<double> w(std::size_t ofClass = 0) const { return plane(kept(), ofClass).w; }
  double b(std::size_t ofClass = 0) const { return plane(kept(), ofClass).b; }
  /// For each point, what its updates have added up to. Both forms have it.
  std::vector<double> alpha() const;
  /// x_i·x_j, or the kernel's values.
  std::vector<std::vector<double>> gram() const;

  /// w·x + b
  double score(const std::vector<double>& x, std::size_t ofClass = 0) const;
  /// A label of the kind that the training points had.
  int predict(const std::vector<double>& x) const;
  /// The fraction of these points whose label is the predicted one.
  double accuracy(const Points& points) const;

 private:
  Run& run() const;
  const Classifier& kept() const;
  Hyperplane plane(const Classifier& classifier, std::size_t ofClass) const;
  Update update(std::size_t number) const;
  std::vector<int> predictions(const Points& points) const;

  std::shared_ptr<Run> run_;
  std::size_t updates_ = 0;
  /// The label that the run's −1 stands for.
  int negative_;
  mutable std::shared_ptr<const Classifier> kept_;
};

/// Trains until the run is over. The model's status says why it was.
Model fit(const Points& points, const Options& options = {});

}  // namespace perceptron
