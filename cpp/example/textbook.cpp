// Prints table 2.1 of Li Hang's "Statistical Learning Methods", and classifies a new point.

#include <iostream>

#include <perceptron/fit.hpp>

int main() {
  const perceptron::Points points{{{3, 3}, {4, 3}, {1, 1}}, {1, 1, -1}};
  const perceptron::Model model = perceptron::fit(points, {.eta = 1});

  std::cout << "k\tpoint\tw\tb\n";
  for (const auto& [k, point, w, b] : model.trace()) {
    std::cout << k << "\tx" << point + 1 << "\t(" << w[0] << ", " << w[1] << ")\t" << b << '\n';
  }
  std::cout << "(0, 0) is in class " << model.predict({0, 0}) << '\n';
}
