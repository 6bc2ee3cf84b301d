cmake_minimum_required(VERSION 3.21)
project(from_c LANGUAGES C)

if(NOT TARGET watermove::c)
  find_package(watermove CONFIG REQUIRED)
endif()

add_executable(from_c_port lake.c)
target_link_libraries(from_c_port PRIVATE watermove::c)

enable_testing()
add_test(NAME "port: from_c" COMMAND from_c_port)
