# A user's project, which takes fauna from an installed prefix, or its core from the checkout at FAUNA_SOURCE.
cmake_minimum_required(VERSION 3.21)
project(game C CXX)
enable_testing()

function(program name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${name}-work)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${name}-work)
endfunction()

if(FAUNA_SOURCE)
  set(FAUNA_CORE_ONLY ON CACHE BOOL "")
  add_subdirectory(${FAUNA_SOURCE} fauna)
  program(own_names own_names.c fauna)
  return()
endif()

find_package(fauna 0.1 REQUIRED)
program(own_names own_names.c fauna::core)
program(own_names_static own_names.c fauna::core_static)
program(from_cpp ../../project/test_from_cpp.cpp fauna::tools)
program(export ../../../examples/export.c fauna::tools)
program(export_static ../../../examples/export.c fauna::tools_static)

# The shared tools run their own copy of part of the core.
add_test(NAME same_bytes COMMAND ${CMAKE_COMMAND} -E compare_files export-work/pup.glb export_static-work/pup.glb)
set_tests_properties(same_bytes PROPERTIES DEPENDS "export;export_static")
