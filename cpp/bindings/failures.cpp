// Exceptions, as web/engine/native.ts receives them.

#include <new>
#include <stdexcept>
#include <variant>

#include "base/error.hpp"
#include "bindings/declaring.hpp"

namespace perceptron::bindings {
namespace {

struct Failure {
  std::string code;
  val details = val::object();
};

/// Runs JavaScript that calls the engine, and catches what the engine throws through it. Caught in
/// JavaScript, an exception would have no message, and leave the stack pointer where it was thrown.
std::optional<Failure> attempt(const val& call) {
  try {
    call();
    return std::nullopt;
  } catch (const Error& error) {
    Failure failure{error.code()};
    for (const Error::Detail& detail : error.details()) {
      std::visit([&](auto value) { failure.details.set(detail.name, val(value)); }, detail.value);
    }
    return failure;
  } catch (const std::bad_alloc&) {
    return Failure{"out-of-memory"};
  } catch (const std::length_error&) {
    return Failure{"out-of-memory"};
  } catch (const std::exception& unexpected) {
    Failure failure{"internal"};
    failure.details.set("reason", val(unexpected.what()));
    return failure;
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(failures) {
  declare<Failure>("Failure");
  emscripten::function("attempt", &attempt);
}

}  // namespace perceptron::bindings
