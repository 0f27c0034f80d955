file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz_*.c)
add_library(fuzzing OBJECT fuzzing.c json_mutator.c)
target_link_libraries(fuzzing PRIVATE fauna-inside)

# libFuzzer is clang's. Any other build only compiles the targets, for the linters.
if(NOT (FAUNA_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL "Clang"))
  target_sources(fuzzing PRIVATE ${fuzz_targets})
  return()
endif()

# Only what reads files reports its coverage, so that the same build runs the other tests at full speed.
set(readers io/* asset/* capture/bvh capture/keypoints/* pack/picks camera/box* stage/setup/* stage/setting*)
list(TRANSFORM readers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1.c")
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${readers})
set_source_files_properties(${readers} DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)
foreach(target IN LISTS fuzz_targets)
  get_filename_component(name ${target} NAME_WE)
  add_executable(${name} ${target})
  target_link_libraries(${name} PRIVATE fuzzing fauna-inside)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
  string(REPLACE "fuzz_" "" parser ${name})
  add_test(NAME fuzz/${parser} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} ${parser} -seed=1 -runs=1500)
endforeach()
