find_package(Catch2 QUIET)
find_path(JSON_HEADERS nlohmann/json.hpp HINTS ENV CONDA_PREFIX PATH_SUFFIXES include)
if(NOT TARGET Catch2::Catch2WithMain OR NOT JSON_HEADERS)
  message(FATAL_ERROR "The tests need Catch2 and nlohmann/json. Install catch2 and "
    "nlohmann-json3-dev on Debian and Ubuntu, catch2 and nlohmann-json with Homebrew, or catch2 and "
    "nlohmann_json with conda. Or leave the tests out with -DBUILD_TESTING=OFF.")
endif()
include(Catch)
# A conda compiler's C++ library lies beside Catch2, and is newer than the system's.
set(CMAKE_BUILD_RPATH ${Catch2_DIR}/../..)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(perceptron_tests ${test_sources})
target_include_directories(perceptron_tests PRIVATE .)
target_compile_definitions(perceptron_tests PRIVATE
  FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures" CATCH_MAJOR_VERSION=${Catch2_VERSION_MAJOR})
target_link_libraries(perceptron_tests PRIVATE perceptron Catch2::Catch2WithMain)
catch_discover_tests(perceptron_tests)

add_executable(seeded_runs seeded_runs.cpp)
target_link_libraries(seeded_runs PRIVATE perceptron)

foreach(target perceptron_tests seeded_runs)
  target_compile_options(${target} PRIVATE "-idirafter${JSON_HEADERS}")
endforeach()

# Users have their system's compiler, but only our own can link its sanitizers.
set(users_compiler /usr/bin/g++)
if(NOT EXISTS ${users_compiler} OR CMAKE_CXX_FLAGS MATCHES sanitize)
  set(users_compiler ${CMAKE_CXX_COMPILER})
endif()
add_test(NAME "the installed library stands alone, and the examples work with it"
  COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Dbuild=${PROJECT_BINARY_DIR}
    -Dcompiler=${users_compiler} -Dflags=${CMAKE_CXX_FLAGS} -Druntime=${CMAKE_BUILD_RPATH}
    -Dgenerator=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/installed.cmake)
