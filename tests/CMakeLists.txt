find_package(doctest CONFIG QUIET)
if(NOT doctest_FOUND)
  watermove_skip("the tests" "doctest")
  return()
endif()
include(${doctest_DIR}/doctest.cmake)

set(WATERMOVE_MORE_RECORDINGS ${PROJECT_SOURCE_DIR}/../shared/recordings CACHE PATH
    "A folder with more recordings of the games, which the tests replay if it is there")

add_library(watermove_support INTERFACE)
target_include_directories(watermove_support INTERFACE support ${PROJECT_BINARY_DIR}/recipes)
target_link_libraries(watermove_support INTERFACE watermove_scenes doctest::doctest)
target_compile_definitions(watermove_support INTERFACE WATERMOVE_MORE_RECORDINGS="${WATERMOVE_MORE_RECORDINGS}")

# Optimising a test takes longer than running it. The hash, the program and the long-running tests are optimised.
add_compile_options(${watermove_unoptimised})
add_library(doctest_main OBJECT main.cpp)
target_link_libraries(doctest_main PUBLIC watermove_support)

add_custom_target(unit_tests)
foreach(folder core immersion io worlds)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE doctest_main)
  watermove_compile_as_one(${folder}_tests)
  doctest_discover_tests(${folder}_tests PROPERTIES LABELS unit)
  add_dependencies(unit_tests ${folder}_tests)
endforeach()
target_compile_options(worlds_tests PRIVATE ${watermove_lightly_optimised}) # it loads many maps

set(test_map ${CMAKE_CURRENT_BINARY_DIR}/basins.bsp)
add_executable(write_map support/write_map.cpp)
target_link_libraries(write_map PRIVATE watermove_scenes)
add_custom_command(TARGET write_map POST_BUILD COMMAND write_map ${test_map})
if(TARGET crowd)
  add_test(NAME "crowd: all threads give the bits of one" COMMAND crowd ${test_map})
endif()

add_executable(determinism determinism/determinism.cpp)
target_link_libraries(determinism PRIVATE watermove_support)
target_compile_options(determinism PRIVATE ${watermove_lightly_optimised})
add_test(NAME "determinism: both models give the pinned hash" COMMAND determinism)

# For the linter. fuzz/run.sh links them with libFuzzer.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL fuzz/bsp.cpp fuzz/recording.cpp fuzz/world.cpp)
target_link_libraries(fuzz_targets PRIVATE watermove::watermove)

find_package(rapidcheck CONFIG QUIET)
if(rapidcheck_FOUND)
  add_subdirectory(properties)
else()
  watermove_skip("the property tests" "RapidCheck")
endif()

if(TARGET jolt_as_built)
  add_subdirectory(jolt)
endif()

find_package(benchmark CONFIG QUIET)
if(benchmark_FOUND)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
else()
  watermove_skip("the benchmarks" "Google Benchmark (Debian: libbenchmark-dev)")
endif()

add_subdirectory(c)
add_subdirectory(csharp EXCLUDE_FROM_ALL)
add_subdirectory(package)
if(TARGET watermove_cli)
  add_subdirectory(cli)
endif()
