# The target watermove::c: the C interface's one C++ file, built only if something links it.
# It is shared if BUILD_SHARED_LIBS is on, and else static.
function(watermove_add_c_library include_dir)
  set(name watermove_c)
  add_library(${name} EXCLUDE_FROM_ALL ${include_dir}/watermove/c/watermove.cpp)
  add_library(watermove::c ALIAS ${name})
  target_include_directories(${name} INTERFACE ${include_dir})
  # Only what it needs to be built: a C host is not asked for C++20 or glm.
  target_link_libraries(${name} PRIVATE watermove::watermove)
  set_target_properties(${name} PROPERTIES INTERFACE_LINK_LIBRARIES "" POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden EXPORT_COMPILE_COMMANDS OFF)

  get_target_property(kind ${name} TYPE)
  if(kind STREQUAL SHARED_LIBRARY AND WIN32)
    target_compile_definitions(${name} PRIVATE "WATERMOVE_API=__declspec(dllexport)")
  elseif(kind STREQUAL SHARED_LIBRARY)
    target_compile_definitions(${name} PRIVATE "WATERMOVE_API=__attribute__((visibility(\"default\")))")
  endif()
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti)
    # The host may go on using x87.
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64|amd64" AND NOT EMSCRIPTEN)
      target_compile_options(${name} PRIVATE -msse2 -mfpmath=sse)
    endif()
    find_library(WATERMOVE_MATH_LIBRARY m)
    if(WATERMOVE_MATH_LIBRARY)
      target_link_libraries(${name} INTERFACE m)
    endif()
  endif()
endfunction()
