cmake_minimum_required(VERSION 3.21)
project(jolt_port LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()
find_package(Jolt CONFIG REQUIRED)

# These must match how Jolt was built. conda-forge builds it as Distribution, without either.
add_library(jolt_as_built INTERFACE)
target_link_libraries(jolt_as_built INTERFACE Jolt::Jolt)
target_compile_options(jolt_as_built INTERFACE -UJPH_PROFILE_ENABLED -UJPH_DEBUG_RENDERER)
target_compile_definitions(jolt_as_built INTERFACE JPH_NO_DEBUG)

add_executable(jolt_port main.cpp)
target_link_libraries(jolt_port PRIVATE watermove::watermove jolt_as_built)

# Only compiled: linking needs a Jolt that was built with double precision too.
add_library(jolt_port_double OBJECT EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(jolt_port_double PRIVATE watermove::watermove jolt_as_built)
target_compile_definitions(jolt_port_double PRIVATE JPH_DOUBLE_PRECISION)
set_target_properties(jolt_port_double PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

enable_testing()
add_test(NAME "port: jolt" COMMAND jolt_port)
