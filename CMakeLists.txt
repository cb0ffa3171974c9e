# For FetchContent and add_subdirectory. It builds the static library with Cargo, and gives it as
# enemy_ai::enemy_ai and as enemy_ai::static. Without Rust, use a prebuilt SDK: docs/platforms.md.
cmake_minimum_required(VERSION 3.21)
project(enemy_ai C)
include(packaging/cmake/enemy_ai-static.cmake)

find_program(ENEMY_AI_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT ENEMY_AI_CARGO)
  message(FATAL_ERROR "enemy-ai is built with Rust: install it, or use a prebuilt SDK")
endif()

set(ENEMY_AI_CARGO_PROFILE release CACHE STRING "Cargo's profile. Debug games want release too.")
set(ENEMY_AI_CARGO_FOLDER "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
set(ENEMY_AI_RUST_TARGET "" CACHE STRING "Rust's name for the platform, when cross-compiling")

set(folder "${ENEMY_AI_CARGO_FOLDER}")
set(target_option "")
if(ENEMY_AI_RUST_TARGET)
  set(target_option --target "${ENEMY_AI_RUST_TARGET}")
  string(APPEND folder "/${ENEMY_AI_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set ENEMY_AI_RUST_TARGET to one of `rustc --print target-list`")
endif()
string(REGEX REPLACE "^dev$" debug profile_folder "${ENEMY_AI_CARGO_PROFILE}")
set(library "${folder}/${profile_folder}/${ENEMY_AI_STATIC_NAME}")

add_custom_target(enemy_ai_cargo ALL
  COMMAND "${ENEMY_AI_CARGO}" rustc --lib --locked --crate-type staticlib ${target_option}
    --profile "${ENEMY_AI_CARGO_PROFILE}" --target-dir "${ENEMY_AI_CARGO_FOLDER}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  BYPRODUCTS "${library}"
  USES_TERMINAL VERBATIM)

foreach(target enemy_ai::enemy_ai enemy_ai::static)
  enemy_ai_add_static(${target} "${library}" "${CMAKE_CURRENT_SOURCE_DIR}/include" GLOBAL)
  add_dependencies(${target} enemy_ai_cargo)
endforeach()
