# The search for the ways out of each pool, for `watermove exits` and its tests.
add_library(watermove_exits STATIC
  lattice.cpp level.cpp moves.cpp pools.cpp run.cpp sealed.cpp search.cpp shore.cpp survey.cpp)
target_include_directories(watermove_exits PUBLIC .)
target_link_libraries(watermove_exits PUBLIC watermove_scenes)
watermove_compile_as_one(watermove_exits)
