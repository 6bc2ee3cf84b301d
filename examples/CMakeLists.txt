find_package(CLI11 CONFIG QUIET)
find_package(fmt CONFIG QUIET)
if(CLI11_FOUND AND fmt_FOUND)
  add_subdirectory(cli)
else()
  watermove_skip("the watermove program" "CLI11 and fmt")
endif()

add_subdirectory(quickstart)
