cmake_minimum_required(VERSION 3.21)
project(crowd LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()
find_package(TBB CONFIG REQUIRED)

add_executable(crowd crowd.cpp)
target_link_libraries(crowd PRIVATE watermove::watermove TBB::tbb)
