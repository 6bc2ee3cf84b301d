set(mod ${PROJECT_SOURCE_DIR}/examples/quake_style)
add_executable(c_tests interface_test.cpp mod_test.cpp ${mod}/glue.c ${mod}/player_move.c ${mod}/level.c)
target_include_directories(c_tests PRIVATE ${mod})
target_link_libraries(c_tests PRIVATE doctest_main watermove::c)
set_source_files_properties(${mod}/glue.c ${mod}/player_move.c ${mod}/level.c PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
watermove_compile_as_one(c_tests)
doctest_discover_tests(c_tests)
set_target_properties(watermove_c PROPERTIES EXPORT_COMPILE_COMMANDS ON) # for the linter
