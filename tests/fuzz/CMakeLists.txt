file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz_*.c)
add_library(fuzzing OBJECT fuzzing.c json_mutator.c)
target_link_libraries(fuzzing PRIVATE fauna-inside)

# libFuzzer is clang's. Any other build only compiles the targets, for the linters.
if(NOT (FAUNA_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL "Clang"))
  target_sources(fuzzing PRIVATE ${fuzz_targets})
  return()
endif()

function(compile_with options)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set_source_files_properties(${sources} DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()
# No parser reaches these, so they are built as quickly as can be. Only what judges a file reports its coverage.
compile_with("-O0;-g0;-fno-sanitize=all" animal/* motion/* anatomy/* bake/* capture/fi*/* render/* show/* stage/*/*)
compile_with(-fsanitize=fuzzer-no-link io/* asset/* capture/bvh capture/keypoints/* pack/picks camera/box*
             stage/setup/* stage/setting* sdf/solid sdf/mesher sdf/survey sdf/band)

add_custom_target(fuzzers)
foreach(target IN LISTS fuzz_targets)
  get_filename_component(name ${target} NAME_WE)
  add_executable(${name} ${target})
  target_link_libraries(${name} PRIVATE fuzzing fauna-inside)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
