# With clang on ARM, -ffp-contract=fast overrides the headers' pragmas, and no macro reveals it. So the target defines
# one where it sees that flag, and detail/exact.hpp refuses to compile. The target adds no compiler option.
function(watermove_report_contraction library)
  set(flags "$<TARGET_PROPERTY:COMPILE_OPTIONS>")
  foreach(config "" ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
    string(TOUPPER "CMAKE_CXX_FLAGS_${config}" variable)
    if("${CMAKE_CXX_FLAGS} ${${variable}}" MATCHES "-ffp-contract=fast")
      set(flags "-ffp-contract=fast")
    endif()
  endforeach()
  set(seen "$<BOOL:$<FILTER:${flags},INCLUDE,-ffp-contract=fast>>")
  set_property(TARGET ${library} APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS
               "$<BUILD_INTERFACE:$<${seen}:WATERMOVE_CMAKE_SAW_CONTRACT_FAST>>")
endfunction()
