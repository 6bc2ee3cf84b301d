# Each function of cli_test.sh whose name starts with test_ is a test.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cli_test.sh)
file(STRINGS cli_test.sh definitions REGEX "^test_")
foreach(definition ${definitions})
  string(REGEX MATCH "^test_([a-z0-9_]+)" function ${definition})
  string(REPLACE "_" " " name ${CMAKE_MATCH_1})
  add_test(NAME "program: ${name}" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/cli_test.sh
           $<TARGET_FILE:watermove_cli> ${PROJECT_SOURCE_DIR}/tests/recordings ${test_map} ${WATERMOVE_MORE_RECORDINGS} ${function})
  set_tests_properties("program: ${name}" PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_executable(exits_tests exits_test.cpp)
target_link_libraries(exits_tests PRIVATE doctest_main watermove_exits)
target_compile_options(exits_tests PRIVATE ${watermove_lightly_optimised})
doctest_discover_tests(exits_tests)
