add_executable(jolt_shores ../main.cpp shores_test.cpp)
target_include_directories(jolt_shores PRIVATE ${PROJECT_SOURCE_DIR}/examples/jolt)
target_link_libraries(jolt_shores PRIVATE watermove_support jolt_as_built)
doctest_discover_tests(jolt_shores)
