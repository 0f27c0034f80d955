# What can be checked of the core and the tracker with no other library but cmocka. `make test-cross` uses it.
set(root ${PROJECT_SOURCE_DIR})

add_executable(example-herd ${root}/examples/herd.c)
target_link_libraries(example-herd PRIVATE fauna)
if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
  return()
endif()

set(cmocka ${PROJECT_BINARY_DIR}/cmocka/usr)
find_library(CMOCKA_LIBRARY cmocka HINTS ${cmocka}/lib/${CMAKE_LIBRARY_ARCHITECTURE} REQUIRED)

file(GLOB tracker CONFIGURE_DEPENDS ${root}/src/track/*.c ${root}/src/camera/mock_*.c)
set(support testing topology reference contortions inspection inspection_motion specimen footprints visitors
            dissection enclosure)
list(TRANSFORM support REPLACE "(.+)" "${root}/tests/support/\\1.c")
file(GLOB support CONFIGURE_DEPENDS ${support})
add_library(test-support STATIC ${tracker} ${support})
target_include_directories(test-support PUBLIC ${root}/src ${root}/tests)
target_include_directories(test-support SYSTEM PUBLIC ${cmocka}/include)
target_compile_definitions(test-support PUBLIC _GNU_SOURCE)
target_link_libraries(test-support PUBLIC fauna-core-inside ${CMOCKA_LIBRARY})

get_target_property(folders fauna-core-objects FAUNA_FOLDERS)
foreach(folder IN LISTS folders ITEMS track)
  file(GLOB files CONFIGURE_DEPENDS ${root}/tests/${folder}/test_*.c)
  foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name ${file})
    add_executable(test-${folder}-${name} ${file})
    target_link_libraries(test-${folder}-${name} PRIVATE test-support)
    add_test(NAME ${folder}/${name} COMMAND test-${folder}-${name})
    set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive LABELS all)
  endforeach()
endforeach()

add_executable(fingerprint fingerprint.c)
target_link_libraries(fingerprint PRIVATE test-support)
add_test(NAME cross/same_bytes
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/same_bytes.sh ${root} ${FAUNA_NATIVE_BUILD}
                 ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:fingerprint>)

# Under qemu, a second of work takes about a minute.
set_tests_properties(cross/same_bytes base/maths base/parallel base/text sdf/band sdf/field rig/pose animal/occlusion
                     motion/birds motion/paws motion/sprawlers motion/swimmers track/algorithms track/color
                     track/records PROPERTIES LABELS "all;quick")
