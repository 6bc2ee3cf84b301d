# Settings for our own programs. None of them reaches a user of the library.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${WATERMOVE_STRICT}>:-Werror>)
  set(watermove_unoptimised -O0 -DWATERMOVE_STEP_THROUGH)
  set(watermove_lightly_optimised -O1 -DWATERMOVE_STEP_THROUGH)
endif()

# Most of the time to compile a file goes on the library's templates, so the files of a target share one translation unit.
function(watermove_compile_as_one)
  set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

function(watermove_skip part needs)
  if(WATERMOVE_STRICT)
    message(SEND_ERROR "watermove: ${part} needs ${needs}")
  else()
    message(STATUS "watermove: skipped ${part}, which needs ${needs}")
  endif()
endfunction()
