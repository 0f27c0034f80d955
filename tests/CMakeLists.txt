enable_language(CXX)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC fauna-inside PkgConfig::CMOCKA)
target_compile_definitions(test-support PUBLIC FAUNA_SETUPS="${PROJECT_SOURCE_DIR}/setups"
                           $<$<BOOL:${FAUNA_SANITIZE}>:FAUNA_SANITIZE>)

add_executable(soak soak/soak.c)
target_link_libraries(soak PRIVATE test-support)
add_executable(expect outside/expect.c outside/portrait.c)
target_link_libraries(expect PRIVATE test-support)
add_executable(fingerprint cross/fingerprint.c)
target_link_libraries(fingerprint PRIVATE test-support)
add_executable(shoot tools/shoot.c)
target_link_libraries(shoot PRIVATE fauna-inside)

# FOLDER/test_NAME.c and FOLDER/test_NAME.sh each become the test FOLDER/NAME, run in a folder of its own.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.cpp */test_*.sh)
foreach(file IN LISTS test_files)
  string(REGEX REPLACE "/test_(.*)\\..*" "/\\1" name ${file})
  string(REPLACE "/" "-" target test-${name})
  set(work ${CMAKE_CURRENT_BINARY_DIR}/work/${target})
  file(MAKE_DIRECTORY ${work})
  if(file MATCHES "\\.sh$")
    add_test(NAME ${name} WORKING_DIRECTORY ${work}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  else()
    add_executable(${target} ${file})
    target_link_libraries(${target} PRIVATE test-support)
    add_test(NAME ${name} WORKING_DIRECTORY ${work} COMMAND ${target})
  endif()
  # Tests share the cores, so idle threads should sleep. Mesa keeps memory until the process ends.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "OMP_WAIT_POLICY=passive;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt:print_suppressions=0")
endforeach()

# Their pictures are too small to be worth handing to the software driver's threads.
set_property(TEST stage/player stage/bird_mind stage/blob_painter APPEND PROPERTY ENVIRONMENT LP_NUM_THREADS=0)

# These run again as on a Raspberry Pi, whose buffers have 16 bits.
foreach(name player stalker bird_mind bird_look blob_painter)
  set(work ${CMAKE_CURRENT_BINARY_DIR}/work/test-stage-${name}_16)
  file(MAKE_DIRECTORY ${work})
  add_test(NAME stage/${name}_16 WORKING_DIRECTORY ${work} COMMAND test-stage-${name})
  get_test_property(stage/${name} ENVIRONMENT usual)
  set_tests_properties(stage/${name}_16 PROPERTIES ENVIRONMENT
    "${usual};MESA_EXTENSION_OVERRIDE=-GL_OES_texture_float_linear;FAUNA_TEST_HALF_FLOATS=1")
endforeach()

# With threads, Mesa's software driver holds more memory the further they lag, which would hide or fake a leak.
set_property(TEST stage/unattended APPEND PROPERTY ENVIRONMENT LP_NUM_THREADS=0)

target_link_options(test-project-out_of_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
foreach(name v4l2 pixel_formats allocation)
  target_link_options(test-camera-${name} PRIVATE LINKER:--wrap=ioctl,--wrap=mmap,--wrap=munmap)
endforeach()
target_link_options(test-camera-allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_options(test-render-context PRIVATE LINKER:--wrap=epoxy_has_egl_extension)
target_link_options(test-camera-kinect PRIVATE
  LINKER:--wrap=freenect_num_devices,--wrap=freenect_process_events_timeout,--wrap=freenect_get_depth_mode)
if(FAUNA_SANITIZE)
  # The sanitizers add symbols of their own, and reserve terabytes.
  set_tests_properties(project/core_symbols cli/limits PROPERTIES DISABLED ON)
endif()
add_subdirectory(fuzz)
