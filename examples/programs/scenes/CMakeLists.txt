# Scenarios that the demo prints and the tests assert.
add_library(watermove_scenes INTERFACE)
target_include_directories(watermove_scenes INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(watermove_scenes INTERFACE watermove::watermove)
target_compile_definitions(watermove_scenes INTERFACE WATERMOVE_RECORDINGS="${PROJECT_SOURCE_DIR}/tests/recordings")
