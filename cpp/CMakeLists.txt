find_path(BOOST_HEADERS boost/multiprecision/cpp_int.hpp
  HINTS ENV CONDA_PREFIX PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/bindings/")

add_library(perceptron STATIC ${core_sources})
target_include_directories(perceptron PUBLIC .)
target_compile_definitions(perceptron PUBLIC BOOST_MP_STANDALONE BOOST_DISABLE_ASSERTS)
# Searched last: the host's own C headers sit beside boost/ and must not shadow Emscripten's.
target_compile_options(perceptron PUBLIC "-idirafter${BOOST_HEADERS}")

if(EMSCRIPTEN)
  target_compile_options(perceptron PUBLIC
    -Oz -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions
    -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors -fassume-nothrow-exception-dtor)
  target_compile_definitions(perceptron PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # The page has a size limit, so only the inner loops are built for speed.
  set_source_files_properties(
    analysis/kernels.cpp
    classify/tally.cpp
    core/zeros.cpp
    data/checks.cpp
    forms/estimate.cpp
    forms/exact_primal_search.cpp
    forms/gram_scores.cpp
    forms/sieve.cpp
    forms/watch_list.cpp
    numeric/digits.cpp
    numeric/short_sums.cpp
    train/order.cpp
    PROPERTIES COMPILE_OPTIONS "-Os;-fno-vectorize;-fno-slp-vectorize")
  add_subdirectory(bindings)
endif()
