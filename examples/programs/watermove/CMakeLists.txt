add_executable(watermove_cli
  main.cpp bench.cpp demo.cpp exits.cpp explain.cpp replay.cpp swim.cpp
  pictures.cpp side_view.cpp svg.cpp timeline.cpp)
target_link_libraries(watermove_cli PRIVATE watermove_exits CLI11::CLI11 fmt::fmt)
target_compile_definitions(watermove_cli PRIVATE WATERMOVE_VERSION="${PROJECT_VERSION}")
set_target_properties(watermove_cli PROPERTIES OUTPUT_NAME watermove RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
watermove_compile_as_one(watermove_cli)
# Parsing the arguments needs no speed, and CLI11 is slow to optimise.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS "${watermove_unoptimised}")
