#include "support/examples.hpp"

#include <fstream>

#include <nlohmann/json.hpp>

#include "separability/analyzer.hpp"

namespace perceptron::testing {

Dataset points(const std::vector<std::vector<double>>& x, const std::vector<double>& y) {
  std::vector<double> values;
  for (const auto& row : x) values.insert(values.end(), row.begin(), row.end());
  return {values, x.empty() ? 0 : x.front().size(), y};
}

nlohmann::json fixture(const std::string& file) {
  return nlohmann::json::parse(std::ifstream(FIXTURES "/" + file));
}

Dataset example(const std::string& name) {
  static const nlohmann::json sets = fixture("traces.json").at("data");
  return points(sets.at(name).at("x"), sets.at(name).at("y"));
}

Verdict analyze(const Dataset& data, bool bias) {
  Analyzer analyzer(data, bias);
  Budget budget = Budget::unlimited();
  analyzer.advance(budget);
  return analyzer.verdict();
}

}  // namespace perceptron::testing
