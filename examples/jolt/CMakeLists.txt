cmake_minimum_required(VERSION 3.21)
project(jolt_port LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()
find_package(Jolt CONFIG REQUIRED)

add_executable(jolt_port main.cpp)
target_link_libraries(jolt_port PRIVATE watermove::watermove Jolt::Jolt)
# These must match how Jolt was built. conda-forge builds it as Distribution, without either.
target_compile_options(jolt_port PRIVATE -UJPH_PROFILE_ENABLED -UJPH_DEBUG_RENDERER)
target_compile_definitions(jolt_port PRIVATE JPH_NO_DEBUG)

enable_testing()
add_test(NAME "port: jolt" COMMAND jolt_port)
