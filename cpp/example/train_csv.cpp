// Trains on a CSV file, with or without a header. The last column has the labels, of any kind.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <optional>
#include <ranges>
#include <sstream>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include <perceptron/fit.hpp>

namespace {

/// Without the spaces and quotes around them.
std::vector<std::string> cellsOf(const std::string& line) {
  constexpr const char* padding = " \t\r\"";
  std::vector<std::string> cells;
  std::istringstream rest(line + ',');
  for (std::string cell; std::getline(rest, cell, ',');) {
    cell.erase(cell.find_last_not_of(padding) + 1);
    cells.push_back(cell.erase(0, cell.find_first_not_of(padding)));
  }
  return cells;
}

std::optional<double> numberIn(const std::string& cell) {
  char* end = nullptr;
  const double number = std::strtod(cell.c_str(), &end);
  if (cell.empty() || *end != '\0' || !std::isfinite(number)) return std::nullopt;
  return number;
}

struct Table {
  std::vector<std::vector<double>> x;
  std::vector<std::string> labels;

  void add(const std::vector<std::string>& cells) {
    if (cells.size() < 2) throw std::runtime_error("expected commas between the cells");
    const std::size_t columns = x.empty() ? cells.size() : x[0].size() + 1;
    if (cells.size() != columns)
      throw std::runtime_error("expected " + std::to_string(columns) + " cells");
    if (cells.back().empty()) throw std::runtime_error("the label is missing");
    labels.push_back(cells.back());
    x.emplace_back();
    for (std::size_t j = 0; j + 1 < columns; ++j) {
      const std::optional<double> number = numberIn(cells[j]);
      if (!number) throw std::runtime_error('"' + cells[j] + "\" is not a number");
      x.back().push_back(*number);
    }
  }
};

/// Whether the features read 0, 1, …, as pandas heads columns that have no names.
bool countsColumns(const std::vector<double>& x) {
  return std::ranges::equal(x, std::views::iota(0, static_cast<int>(x.size())));
}

Table read(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot open " + path);
  Table table;
  bool hasHeader = false;
  bool numbersRows = false;
  std::string line;
  for (int number = 1; std::getline(file, line); ++number) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);  // A byte order mark.
    std::vector<std::string> cells = cellsOf(line);
    if (std::ranges::all_of(cells, &std::string::empty)) continue;
    if (number == 1 && cells.size() > 1 && !numberIn(cells[0])) {
      hasHeader = true;
      // pandas and R leave the heading over their row numbers empty.
      numbersRows = cells[0].empty();
      continue;
    }
    if (numbersRows) cells.erase(cells.begin());
    try {
      table.add(cells);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path + ", line " + std::to_string(number) + ": " + error.what());
    }
  }
  if (!hasHeader && table.x.size() > 2 && countsColumns(table.x[0]) &&
      std::ranges::count(table.labels, table.labels[0]) == 1)
    throw std::runtime_error("the first row may be a point or a header: give the columns names");
  return table;
}

/// Numbers sort by value, so that 1 is the positive class beside 0 or −1.
std::variant<double, std::string> keyOf(const std::string& label) {
  if (const std::optional<double> number = numberIn(label)) return *number;
  return label;
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 2) throw std::runtime_error("usage: train_csv FILE");
  const auto [x, labels] = read(arguments[1]);

  std::map<std::variant<double, std::string>, std::string> classes;
  for (const std::string& label : labels) classes.emplace(keyOf(label), label);
  if (classes.size() < 2) throw std::runtime_error("the file needs points of two classes or more");
  perceptron::Points points{x, {}};
  for (const std::string& label : labels) {
    points.y.push_back(
        static_cast<int>(std::distance(classes.begin(), classes.find(keyOf(label)))));
  }

  const perceptron::Model model = perceptron::fit(points, {.maxPasses = 1000});
  std::cout << model.status() << " after " << model.updates() << " updates, with "
            << 100 * model.accuracy(points) << "% of the points right\n";

  // Two classes have one hyperplane, whose positive side is the second's.
  if (classes.size() == 2) classes.erase(classes.begin());
  for (std::size_t k = 0; const auto& [key, name] : classes) {
    std::cout << "class " << name << ": w =";
    for (const double weight : model.w(k)) std::cout << ' ' << weight;
    std::cout << ", b = " << model.b(k++) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
