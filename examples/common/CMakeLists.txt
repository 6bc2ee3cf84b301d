# Scenarios that the demo prints and the tests assert.
add_library(watermove_common INTERFACE)
target_include_directories(watermove_common INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(watermove_common INTERFACE watermove::watermove)
target_compile_definitions(watermove_common INTERFACE WATERMOVE_RECORDINGS="${PROJECT_SOURCE_DIR}/tests/recordings")
