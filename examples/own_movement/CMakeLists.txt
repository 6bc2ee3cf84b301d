cmake_minimum_required(VERSION 3.21)
project(own_movement_port LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()

add_executable(own_movement_port main.cpp)
target_link_libraries(own_movement_port PRIVATE watermove::watermove)

enable_testing()
add_test(NAME "port: own_movement" COMMAND own_movement_port)
