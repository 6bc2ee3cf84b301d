find_package(doctest CONFIG QUIET)
if(NOT doctest_FOUND)
  watermove_skip("the tests" "doctest")
  return()
endif()
include(${doctest_DIR}/doctest.cmake)

set(WATERMOVE_MORE_RECORDINGS ${PROJECT_SOURCE_DIR}/../shared/recordings CACHE PATH
    "A folder with more recordings of the games, which the tests replay if it is there")

add_library(watermove_support INTERFACE)
target_include_directories(watermove_support INTERFACE support)
target_link_libraries(watermove_support INTERFACE watermove_common doctest::doctest)
target_compile_definitions(watermove_support INTERFACE WATERMOVE_MORE_RECORDINGS="${WATERMOVE_MORE_RECORDINGS}")

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp immersion/*.cpp io/*.cpp worlds/*.cpp)
add_executable(watermove_tests main.cpp ${sources})
target_link_libraries(watermove_tests PRIVATE watermove_support)
doctest_discover_tests(watermove_tests)

set(test_map ${CMAKE_CURRENT_BINARY_DIR}/basins.bsp)
add_executable(write_map support/write_map.cpp)
target_link_libraries(write_map PRIVATE watermove_common)
add_custom_command(TARGET write_map POST_BUILD COMMAND write_map ${test_map})
if(TARGET crowd)
  add_test(NAME "crowd: all threads give the bits of one" COMMAND crowd ${test_map})
endif()

add_executable(determinism determinism/determinism.cpp)
target_link_libraries(determinism PRIVATE watermove_support)
add_test(NAME "determinism: both models give the pinned hash" COMMAND determinism)

# Only compiled here, so that they keep working. fuzz/run.sh links them with libFuzzer.
add_library(fuzz_targets OBJECT fuzz/bsp.cpp fuzz/recording.cpp fuzz/world.cpp)
target_link_libraries(fuzz_targets PRIVATE watermove::watermove)

find_package(rapidcheck CONFIG QUIET)
if(rapidcheck_FOUND)
  add_subdirectory(properties)
else()
  watermove_skip("the property tests" "RapidCheck")
endif()

find_package(benchmark CONFIG QUIET)
if(benchmark_FOUND)
  add_subdirectory(bench)
else()
  watermove_skip("the benchmarks" "Google Benchmark (Debian: libbenchmark-dev)")
endif()

if(TARGET jolt_as_built)
  add_subdirectory(jolt)
endif()

add_subdirectory(c)
add_subdirectory(package)
if(TARGET watermove_cli)
  add_subdirectory(cli)
endif()
