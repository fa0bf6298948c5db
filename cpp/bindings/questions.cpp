// Homework questions, as web/engine/questions.ts calls them.

#include "bindings/declaring.hpp"
#include "questions/question.hpp"

namespace perceptron::bindings {
namespace {

namespace q = questions;

std::unique_ptr<q::Question> pose(q::Kind kind, const std::optional<Dataset>& points, double seed,
                                  const Options& options, const q::TableStyle& style) {
  return q::pose(kind, {points, static_cast<std::uint64_t>(seed), options, style});
}

}  // namespace

EMSCRIPTEN_BINDINGS(questions) {
  declare<q::Kind>();
  declare<q::Cause>();
  declare<q::TableStyle>("TableStyle");
  declare<q::Lapse>("Lapse");
  declare<q::Marks>("Marks");
  emscripten::class_<q::Question>("HomeworkQuestion")
      .function(
          "points", +[](const q::Question& asked) { return Points{asked.points()}; })
      .function("given", &q::Question::given)
      .function("key", &q::Question::key)
      .function("judge", &q::Question::judge);
  emscripten::function("pose", &pose);
}

}  // namespace perceptron::bindings
