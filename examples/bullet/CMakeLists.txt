cmake_minimum_required(VERSION 3.21)
project(bullet_port LANGUAGES CXX)

if(NOT TARGET watermove::watermove)
  find_package(watermove CONFIG REQUIRED)
endif()
find_package(Bullet REQUIRED)
find_package(Threads REQUIRED)

add_executable(bullet_port main.cpp)
target_link_libraries(bullet_port PRIVATE
  watermove::watermove Threads::Threads ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_include_directories(bullet_port SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})

enable_testing()
add_test(NAME "port: bullet" COMMAND bullet_port)
