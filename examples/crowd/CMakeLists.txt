cmake_minimum_required(VERSION 3.21)
project(crowd LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()
find_package(TBB CONFIG REQUIRED)

add_executable(crowd crowd.cpp threads.cpp)
set_source_files_properties(threads.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-sanitize=thread>)
target_link_libraries(crowd PRIVATE watermove::watermove TBB::tbb)
