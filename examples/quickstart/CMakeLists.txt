cmake_minimum_required(VERSION 3.21)
project(quickstart LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()

add_executable(quickstart quickstart.cpp)
target_link_libraries(quickstart PRIVATE watermove::watermove)
