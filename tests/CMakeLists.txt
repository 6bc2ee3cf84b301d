find_package(doctest CONFIG QUIET)
if(NOT doctest_FOUND)
  watermove_skip("the tests" "doctest")
  return()
endif()
include(${doctest_DIR}/doctest.cmake)

set(WATERMOVE_MORE_RECORDINGS ${PROJECT_SOURCE_DIR}/../shared/recordings CACHE PATH
    "A folder with more recordings of the games, which the tests replay if it is there")

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp immersion/*.cpp io/*.cpp worlds/*.cpp)
add_executable(watermove_tests main.cpp ${sources})
target_include_directories(watermove_tests PRIVATE support)
target_link_libraries(watermove_tests PRIVATE watermove_common doctest::doctest)
target_compile_definitions(watermove_tests PRIVATE WATERMOVE_MORE_RECORDINGS="${WATERMOVE_MORE_RECORDINGS}")
doctest_discover_tests(watermove_tests)

add_subdirectory(package)
if(TARGET watermove_cli)
  add_subdirectory(cli)
endif()
