// The perceptron. task.md says what to write, and how to test it.

#include <iostream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

struct Weights {
  std::vector<double> w;
  double b = 0;
};

// x has a row for each point, and y has their labels.
Weights fit(const std::vector<std::vector<double>>& x, const std::vector<int>& y) {
  throw std::logic_error("fit is not written yet");
}

// Reads a point a line, with its label last. Prints w, and then b.
int main() {
  std::vector<std::vector<double>> x;
  std::vector<int> y;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream numbers(line);
    std::vector<double> row(std::istream_iterator<double>(numbers), {});
    if (row.empty()) continue;
    y.push_back(static_cast<int>(row.back()));
    row.pop_back();
    x.push_back(row);
  }

  const Weights weights = fit(x, y);
  std::cout.precision(17);
  for (const double weight : weights.w) std::cout << weight << ' ';
  std::cout << weights.b << '\n';
}
