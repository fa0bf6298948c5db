#pragma once

/// \file
/// The perceptron learning algorithm, from chapter 2 of Li Hang's "Statistical Learning Methods":
///
///   (1) Start from some weights.
///   (2) Choose a point (x_i, y_i).
///   (3) If it is a mistake, y_i · score(x_i) ≤ 0, update the weights on it.
///   (4) Go back to (2), until no point is a mistake.
///
/// Algorithms 2.1 and 2.2 differ only in what the score and the update are: see primal.hpp and
/// dual.hpp, beside this file. Every run, trial and student's fault goes through the loop below.

#include <concepts>

#include "algorithm/form.hpp"
#include "algorithm/order.hpp"

namespace perceptron {

/// Whatever limits or records a run. It sees every update, and may stop the loop before one.
template <class T>
concept Observer = requires(T observer, const Choice& choice) {
  { observer.permits(choice) } -> std::same_as<bool>;
  observer.notice(choice);
};

/// Trains `form` from the weights that it has. Returns true once no mistake is left, and false if
/// the observer stops it sooner; calling again goes on from there. `order` is an Order, or a
/// stand-in for one.
bool train(std::derived_from<Form> auto& form, auto& order, Observer auto& observer) {
  while (true) {
    // (2) and the test of (3): go through the points until one is a mistake.
    const Choice& choice = order.choose(form);
    if (choice.mistakes.empty()) return true;
    if (!observer.permits(choice)) return false;

    // (3): update on it. Only batch descent chooses more than one.
    if (choice.mistakes.size() == 1) {
      form.update(choice.mistakes.front());
    } else {
      form.updateOnAll(choice.mistakes);
    }

    observer.notice(choice);
    order.moveOn();
  }
}

}  // namespace perceptron
