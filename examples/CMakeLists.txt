add_subdirectory(programs)

# ./run godot finds a Godot, and sets this.
if(WATERMOVE_GODOT)
  add_subdirectory(godot EXCLUDE_FROM_ALL)
endif()

# The rest are run here only as tests, and that is quicker than optimising them fully.
add_compile_options(${watermove_lightly_optimised})
add_subdirectory(quickstart)
add_subdirectory(own_movement)
add_subdirectory(quake_style)
add_subdirectory(from_c)

find_package(TBB CONFIG QUIET)
if(TBB_FOUND)
  add_subdirectory(crowd)
else()
  watermove_skip("the crowd example" "oneTBB (Debian: libtbb-dev)")
endif()

find_package(Bullet QUIET)
if(BULLET_FOUND)
  add_subdirectory(bullet)
else()
  watermove_skip("the bullet port" "Bullet (Debian: libbullet-dev)")
endif()

find_package(Jolt CONFIG QUIET)
if(Jolt_FOUND)
  add_subdirectory(jolt)
else()
  watermove_skip("the jolt port" "Jolt Physics (conda-forge: jolt-physics)")
endif()
