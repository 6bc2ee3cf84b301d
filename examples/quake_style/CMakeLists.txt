cmake_minimum_required(VERSION 3.21)
project(quake_style_port LANGUAGES C)

if(NOT TARGET watermove::c)
  find_package(watermove CONFIG REQUIRED)
endif()

add_executable(quake_style_port main.c glue.c stand_in/pm_shared.c stand_in/engine.c stand_in/level.c)
target_include_directories(quake_style_port PRIVATE stand_in)
target_link_libraries(quake_style_port PRIVATE watermove::c)

enable_testing()
add_test(NAME "port: quake_style" COMMAND quake_style_port)
