# A project of its own, which finds the installed library. The main build includes it too.
cmake_minimum_required(VERSION 3.25)
project(perceptron_examples LANGUAGES CXX)

if(NOT TARGET perceptron::perceptron)
  find_package(perceptron REQUIRED)
endif()

foreach(example textbook train_csv)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE perceptron::perceptron)
endforeach()
