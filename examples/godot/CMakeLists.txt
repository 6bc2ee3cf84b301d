# Builds the addon's library into project/addons/watermove/bin. WATERMOVE_GODOT is the Godot program.
cmake_minimum_required(VERSION 3.21)
project(godot_addon LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  add_subdirectory(../.. watermove)
endif()
find_program(WATERMOVE_GODOT godot REQUIRED)

set(header ${CMAKE_CURRENT_BINARY_DIR}/gdextension_interface.h)
add_custom_command(OUTPUT ${header} COMMAND ${WATERMOVE_GODOT} --headless --quiet --dump-gdextension-interface
                   DEPENDS ${WATERMOVE_GODOT} VERBATIM)

add_library(godot_addon MODULE src/addon.cpp ${header})
target_include_directories(godot_addon SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(godot_addon PRIVATE watermove::watermove)
set_target_properties(godot_addon PROPERTIES PREFIX "" OUTPUT_NAME watermove CXX_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_SOURCE_DIR}/project/addons/watermove/bin>)

# Players then need no C++ runtime of any particular version.
if(MINGW)
  target_link_options(godot_addon PRIVATE -static $<$<CONFIG:Release>:-s>)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(godot_addon PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL $<$<CONFIG:Release>:-s>)
endif()
