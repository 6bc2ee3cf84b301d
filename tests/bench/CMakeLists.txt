# Built only by the target `benchmarks`, and with the build's own optimisation.
get_directory_property(options DIRECTORY ${PROJECT_SOURCE_DIR} COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

add_executable(watermove_bench bench.cpp)
target_link_libraries(watermove_bench PRIVATE watermove_support benchmark::benchmark_main)
add_executable(c_bench c_bench.cpp)
target_link_libraries(c_bench PRIVATE watermove_support watermove::c benchmark::benchmark_main)
add_custom_target(benchmarks DEPENDS watermove_bench c_bench)

if(TARGET jolt_as_built)
  add_executable(jolt_bench jolt_bench.cpp)
  target_include_directories(jolt_bench PRIVATE ${PROJECT_SOURCE_DIR}/examples/jolt)
  target_link_libraries(jolt_bench PRIVATE watermove::watermove jolt_as_built benchmark::benchmark)
  add_dependencies(benchmarks jolt_bench)
endif()

find_package(Bullet QUIET)
if(BULLET_FOUND)
  add_executable(bullet_bench bullet_bench.cpp)
  target_include_directories(bullet_bench PRIVATE ${PROJECT_SOURCE_DIR}/examples/bullet)
  target_include_directories(bullet_bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(bullet_bench PRIVATE
    watermove_support benchmark::benchmark_main ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
  add_dependencies(benchmarks bullet_bench)
endif()
