# Makes `target` stand for the static library at `file`, with what it needs of the system.
function(enemy_ai_add_static target file include_folder)
  if(WIN32)
    set(system kernel32 ntdll userenv ws2_32 dbghelp)
  elseif(ANDROID)
    set(system m dl)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(system m pthread dl)
  else()
    set(system "")
  endif()
  add_library(${target} STATIC IMPORTED ${ARGN})
  set_target_properties(${target} PROPERTIES
    IMPORTED_LOCATION "${file}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_folder}"
    INTERFACE_LINK_LIBRARIES "${system}")
endfunction()

set(ENEMY_AI_STATIC_NAME "${CMAKE_STATIC_LIBRARY_PREFIX}enemy_ai${CMAKE_STATIC_LIBRARY_SUFFIX}")
