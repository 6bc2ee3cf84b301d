# Builds the native library that Watermove.cs loads.
cmake_minimum_required(VERSION 3.21)
project(watermove_for_csharp LANGUAGES CXX)

set(BUILD_SHARED_LIBS ON)
find_package(watermove CONFIG REQUIRED)
set_target_properties(watermove_c PROPERTIES EXCLUDE_FROM_ALL OFF)
