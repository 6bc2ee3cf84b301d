add_executable(watermove_sandbox EXCLUDE_FROM_ALL main.cpp panels.cpp pool.cpp renderer.cpp simulation.cpp)
target_link_libraries(watermove_sandbox PRIVATE watermove_scenes fmt::fmt PkgConfig::window OpenGL::GL)
set_target_properties(watermove_sandbox PROPERTIES OUTPUT_NAME sandbox RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
watermove_compile_as_one(watermove_sandbox)
