#include "separability/float_wolfe.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/floating.hpp"
#include "numeric/vectors.hpp"
#include "separability/column_qr.hpp"

namespace perceptron {
namespace {

/// Wolfe's algorithm in its least-squares form: the weights u ≥ 0 that bring Σ u·(z, 1) closest to
/// (0, 1) are in proportion to those of the nearest point, and the residual points along it.
class FloatWolfe {
 public:
  FloatWolfe(const Hull& hull, const std::vector<double>& units, Proposal& proposal)
      : hull_(hull), units_(units), proposal_(proposal), reach_(hull.reach()) {}

  Task run() {
    std::vector<double> along;
    double shortest = HUGE_VAL;
    // In exact arithmetic every round shortens the residual. Here rounding could make it circle.
    for (std::size_t stalled = 0; stalled < 20 + 2 * qr_.columns(); ++stalled) {
      std::vector<double> column = hull_.z(search_.entering);
      toUnits(column);
      column.push_back(1);
      co_yield qr_.split(column, along);
      if (!qr_.append(std::move(column), std::move(along))) break;
      proposal_.support.push_back(search_.entering);
      proposal_.weights.push_back(0);

      co_yield settle();
      const double distance = normalize(proposal_.normal);
      if (distance < 1e-14) {
        proposal_.normal.clear();
        break;
      }
      if (distance < shortest) {
        shortest = distance;
        stalled = 0;
      }
      toUnits(proposal_.normal);
      const Index entered = search_.entering;
      co_yield findEntering();
      if (search_.entering == entered) break;
    }
  }

 private:
  void toUnits(std::vector<double>& vector) const {
    for (std::size_t j = 0; j < vector.size(); ++j) vector[j] /= units_[j];
  }

  /// Moves to the least-squares solution, dropping the points whose weights reach zero on the way.
  Task settle() {
    std::vector<double>& residual = proposal_.normal;
    std::vector<double> target;
    for (;;) {
      residual = std::vector<double>(hull_.width() + 1);
      residual.back() = 1;
      co_yield qr_.split(residual, target);
      co_yield qr_.solve(target);
      co_yield 1000 + 10 * hull_.floatWork();
      const std::size_t leaving = moveTowards(target);
      if (leaving == target.size()) break;
      proposal_.support.erase(proposal_.support.begin() + static_cast<std::ptrdiff_t>(leaving));
      proposal_.weights.erase(proposal_.weights.begin() + static_cast<std::ptrdiff_t>(leaving));
      co_yield qr_.remove(leaving);
    }
    residual.pop_back();
    scale(residual, -1);
  }

  /// Returns the place of the weight that blocked the way, or the count of weights if none did.
  std::size_t moveTowards(const std::vector<double>& target) {
    std::vector<double>& weights = proposal_.weights;
    std::size_t leaving = weights.size();
    double step = 1;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (target[i] > 0) continue;
      const double room = weights[i] > 0 ? weights[i] / (weights[i] - target[i]) : 0;
      if (room > step) continue;
      step = room;
      leaving = i;
    }
    scale(weights, 1 - step);
    addScaled(weights, step, target);
    return leaving;
  }

  /// Looks for a point that scores clearly below the support. Any will do.
  Task findEntering() {
    const std::vector<double>& normal = proposal_.normal;
    double level = HUGE_VAL;
    for (const Index point : proposal_.support) {
      level = std::min(level, hull_.score(point, normal));
      co_yield hull_.floatWork();
    }
    level -= epsilon * absoluteDot(reach_, normal);
    search_.supportSize = qr_.columns();
    co_yield hull_.findBelow(level, normal, search_);
  }

  const Hull& hull_;
  const std::vector<double>& units_;
  Proposal& proposal_;
  std::vector<double> reach_;
  ColumnQr qr_;
  Hull::Search search_;
};

}  // namespace

Task propose(const Hull& hull, const std::vector<double>& units, Proposal& proposal) {
  proposal.support.clear();
  proposal.weights.clear();
  FloatWolfe wolfe(hull, units, proposal);
  co_yield wolfe.run();
}

}  // namespace perceptron
