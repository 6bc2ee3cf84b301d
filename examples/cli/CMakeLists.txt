# Finding the ways out, which the tests also call.
add_library(watermove_exits STATIC
  lattice.cpp level.cpp moves.cpp pools.cpp run.cpp sealed.cpp search.cpp shore.cpp survey.cpp)
target_include_directories(watermove_exits PUBLIC .)
target_link_libraries(watermove_exits PUBLIC watermove_common)

add_executable(watermove_cli
  main.cpp bench.cpp demo.cpp exits.cpp explain.cpp replay.cpp swim.cpp
  pictures.cpp side_view.cpp svg.cpp timeline.cpp)
target_link_libraries(watermove_cli PRIVATE watermove_exits CLI11::CLI11 fmt::fmt)
target_compile_definitions(watermove_cli PRIVATE WATERMOVE_VERSION="${PROJECT_VERSION}")
set_target_properties(watermove_cli PROPERTIES OUTPUT_NAME watermove RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
