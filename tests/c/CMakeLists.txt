set(mod ${PROJECT_SOURCE_DIR}/examples/quake_style)
add_executable(c_tests ../main.cpp interface_test.cpp mod_test.cpp ${mod}/glue.c ${mod}/player_move.c ${mod}/level.c)
target_include_directories(c_tests PRIVATE ${mod})
target_link_libraries(c_tests PRIVATE watermove_support watermove::c)
doctest_discover_tests(c_tests)
set_target_properties(watermove_c PROPERTIES EXPORT_COMPILE_COMMANDS ON) # for the linter
