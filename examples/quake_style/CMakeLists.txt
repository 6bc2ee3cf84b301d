cmake_minimum_required(VERSION 3.21)
project(quake_style_port LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()

add_executable(quake_style_port main.cpp glue.cpp engine.cpp)
target_link_libraries(quake_style_port PRIVATE watermove::watermove)

enable_testing()
add_test(NAME "port: quake_style" COMMAND quake_style_port)
