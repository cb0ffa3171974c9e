# From the SDK's folder: cmake -S examples -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(enemy_ai_examples C)

set(enemy_ai_DIR "${CMAKE_CURRENT_LIST_DIR}/../lib/cmake/enemy_ai" CACHE PATH "The SDK's config")
find_package(enemy_ai 0.1 REQUIRED)
enable_testing()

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
add_test(NAME minimal COMMAND minimal)

if(TARGET enemy_ai::static)
  add_executable(minimal_static c/minimal.c)
  target_link_libraries(minimal_static PRIVATE enemy_ai::static)
  add_test(NAME minimal_static COMMAND minimal_static)
endif()

option(WITH_CPP "Build the C++ examples too" ON)
if(WITH_CPP)
  enable_language(CXX)
  add_example(minimal_cpp cpp/minimal.cpp)
  target_compile_features(minimal_cpp PRIVATE cxx_std_17)
  add_test(NAME minimal_cpp COMMAND minimal_cpp)

  find_package(SDL2 2.0.18 CONFIG QUIET)
  if(TARGET SDL2::SDL2)
    add_example(sdl_arena cpp/sdl_arena.cpp)
    target_compile_features(sdl_arena PRIVATE cxx_std_17)
    target_link_libraries(sdl_arena PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
  else()
    message(STATUS "SDL2 was not found, so the game sdl_arena is left out")
  endif()
endif()
