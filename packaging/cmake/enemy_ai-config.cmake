# find_package(enemy_ai) gives two targets, for C and for C++:
#   enemy_ai::enemy_ai  the shared library, or the static one on iOS and WebAssembly
#   enemy_ai::static    the static library, if this SDK has one for your compiler
if(TARGET enemy_ai::enemy_ai)
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/enemy_ai-static.cmake")

function(enemy_ai_import sdk)
  set(static "${sdk}/lib/${ENEMY_AI_STATIC_NAME}")
  if(EXISTS "${static}")
    enemy_ai_add_static(enemy_ai::static "${static}" "${sdk}/include")
  endif()

  if(WIN32)
    set(shared "${sdk}/bin/enemy_ai.dll")
  else()
    set(shared "${sdk}/lib/libenemy_ai${CMAKE_SHARED_LIBRARY_SUFFIX}")
  endif()
  if(EXISTS "${shared}")
    add_library(enemy_ai::enemy_ai SHARED IMPORTED)
    set_target_properties(enemy_ai::enemy_ai PROPERTIES
      IMPORTED_LOCATION "${shared}"
      INTERFACE_INCLUDE_DIRECTORIES "${sdk}/include")
    if(WIN32)
      set_target_properties(enemy_ai::enemy_ai PROPERTIES
        IMPORTED_IMPLIB "${sdk}/lib/enemy_ai.dll.lib")
    endif()
  elseif(EXISTS "${static}")
    enemy_ai_add_static(enemy_ai::enemy_ai "${static}" "${sdk}/include")
  endif()
endfunction()

get_filename_component(ENEMY_AI_SDK "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
enemy_ai_import("${ENEMY_AI_SDK}")
if(NOT TARGET enemy_ai::enemy_ai)
  set(enemy_ai_FOUND FALSE)
  set(enemy_ai_NOT_FOUND_MESSAGE "${ENEMY_AI_SDK} has no library for ${CMAKE_SYSTEM_NAME}")
endif()
