# From the SDK's folder: cmake -S examples -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(enemy_ai_examples C)

set(enemy_ai_DIR "${CMAKE_CURRENT_LIST_DIR}/../lib/cmake/enemy_ai" CACHE PATH "The SDK's config")
find_package(enemy_ai 0.1 REQUIRED)

function(add_example name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE enemy_ai::enemy_ai)
  if(WIN32)
    # Windows looks for a DLL beside the program.
    add_custom_command(TARGET ${name} POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy
      "$<TARGET_FILE:enemy_ai::enemy_ai>" "$<TARGET_FILE_DIR:${name}>")
  endif()
endfunction()

add_example(minimal c/minimal.c)

if(TARGET enemy_ai::static)
  add_executable(minimal_static c/minimal.c)
  target_link_libraries(minimal_static PRIVATE enemy_ai::static)
endif()

option(WITH_CPP "Build the C++ example too" ON)
if(WITH_CPP)
  enable_language(CXX)
  add_example(minimal_cpp cpp/minimal.cpp)
  target_compile_features(minimal_cpp PRIVATE cxx_std_17)
endif()
