# The scripts in .ci/ build these in many ways. This target is for the linter.
add_library(rules_alone OBJECT EXCLUDE_FROM_ALL rules_alone.cpp host.cpp)
set_source_files_properties(host.cpp PROPERTIES COMPILE_OPTIONS -w)
target_link_libraries(rules_alone PRIVATE watermove::watermove)

get_target_property(glm_includes ${WATERMOVE_GLM_TARGET} INTERFACE_INCLUDE_DIRECTORIES)
add_test(NAME "package: a wrong policy gets a short error that names what is missing"
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/wrong_policy.sh ${CMAKE_CXX_COMPILER} -std=c++20
                 -I${PROJECT_SOURCE_DIR}/include -I${glm_includes})

add_test(NAME "package: includes point down and the examples use only public names"
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/layout.sh ${PROJECT_SOURCE_DIR} ${CMAKE_CXX_COMPILER} -std=c++20
                 -I${PROJECT_SOURCE_DIR}/include -I${glm_includes})

add_test(NAME "manual: every link leads somewhere" COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/links.sh ${PROJECT_SOURCE_DIR})

# Every C++ block of the README and the manual is a whole source file, and must compile.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
add_library(watermove_snippets OBJECT)
target_link_libraries(watermove_snippets PRIVATE watermove::watermove)
set_target_properties(watermove_snippets PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
foreach(page ${pages})
  file(READ ${page} rest)
  get_filename_component(name ${page} NAME_WE)
  set(number 0)
  while(rest MATCHES "```cpp\n(.*)")
    set(rest "${CMAKE_MATCH_1}")
    string(FIND "${rest}" "```" length)
    string(SUBSTRING "${rest}" 0 ${length} snippet)
    math(EXPR number "${number} + 1")
    file(CONFIGURE OUTPUT ${name}_${number}.cpp CONTENT "@snippet@" @ONLY)
    if(snippet MATCHES "int main\\(") # a program must print the text block that follows it
      string(REGEX MATCH "```text\n([^`]*)```" unused "${rest}")
      file(CONFIGURE OUTPUT ${name}_${number}.txt CONTENT "@CMAKE_MATCH_1@" @ONLY)
      add_executable(${name}_${number} ${CMAKE_CURRENT_BINARY_DIR}/${name}_${number}.cpp)
      target_link_libraries(${name}_${number} PRIVATE watermove::watermove)
      set_target_properties(${name}_${number} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
      add_test(NAME "manual: program ${number} of ${name} prints what the page shows"
               COMMAND bash -o pipefail -c "./${name}_${number} | diff ${name}_${number}.txt -")
    else()
      target_sources(watermove_snippets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_${number}.cpp)
    endif()
    if(snippet MATCHES "^// ([a-z_]+[.]hpp)\n") # a recipe that names itself can be included and run by a test
      file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/recipes/${CMAKE_MATCH_1} CONTENT "@snippet@" @ONLY)
    endif()
  endwhile()
endforeach()
