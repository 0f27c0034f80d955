cmake_minimum_required(VERSION 3.21)
file(STRINGS include/fauna/base.h version_line REGEX "define FAUNA_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(fauna VERSION ${version} DESCRIPTION "makes animals for games and installations" LANGUAGES C)

option(FAUNA_CORE_ONLY "Build libfauna alone, which needs no other library" OFF)
option(FAUNA_TESTS "Build the tests, examples and benchmarks" OFF)
option(FAUNA_WERROR "Treat warnings as errors" OFF)
option(FAUNA_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would change a mesh's bits. The other two let loops with square roots and selects vectorise.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wdouble-promotion -Wno-missing-field-initializers
                    $<$<BOOL:${FAUNA_WERROR}>:-Werror>)
if(FAUNA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g -O2
                      $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/libraries.cmake)

fauna_layer(core base sdf rig animal motion anatomy)
target_link_libraries(fauna-core-objects PUBLIC m)
find_package(OpenMP COMPONENTS C)
if(OpenMP_C_FOUND)
  target_link_libraries(fauna-core-objects PRIVATE OpenMP::OpenMP_C)
endif()
fauna_publish(core NAME fauna LINKS ${OpenMP_C_LIB_NAMES} m SUMMARY "Sculpted, painted, rigged animals that move")
if(FAUNA_CORE_ONLY)
  if(FAUNA_TESTS)
    enable_testing()
    add_subdirectory(tests/cross)
  endif()
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
pkg_check_modules(TOOLS_NEED REQUIRED IMPORTED_TARGET jansson libpng libjpeg nettle stb)
pkg_check_modules(STAGE_NEEDS REQUIRED IMPORTED_TARGET epoxy cglm sdl2 fontconfig libfreenect liblo)
find_package(Threads REQUIRED)

fauna_layer(tools io asset raster track bake capture pack)
target_compile_definitions(fauna-tools-objects PRIVATE _GNU_SOURCE)
target_link_libraries(fauna-tools-objects PUBLIC fauna-core-inside PkgConfig::TOOLS_NEED Threads::Threads
                      PRIVATE meshoptimizer::meshoptimizer)
fauna_publish(tools NAME fauna-tools ABOVE core LINKS ${TOOLS_NEED_LIBRARIES} meshoptimizer pthread
              SUMMARY "Baking and saving fauna's animals, and tracking visitors")

file(GLOB shaders CONFIGURE_DEPENDS src/render/shaders/*)
set(generated ${PROJECT_BINARY_DIR}/generated)
add_custom_command(
  OUTPUT ${generated}/render/shaders.h
  COMMAND ${CMAKE_COMMAND} -DHEADER=${generated}/render/shaders.h "-DFILES=${shaders}" -P
          ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${shaders} cmake/embed.cmake
  VERBATIM)
# It has no public header, so it is not published.
fauna_layer(stage render camera show stage)
target_compile_definitions(fauna-stage-objects PRIVATE _GNU_SOURCE)
target_sources(fauna-stage-objects PRIVATE ${generated}/render/shaders.h)
target_include_directories(fauna-stage-objects PRIVATE ${generated})
target_link_libraries(fauna-stage-objects PUBLIC fauna-tools-inside PkgConfig::STAGE_NEEDS PRIVATE ${CMAKE_DL_LIBS})

# For the project's own programs, which may see inside the libraries.
add_library(fauna-inside INTERFACE)
target_include_directories(fauna-inside INTERFACE src)
target_compile_definitions(fauna-inside INTERFACE _GNU_SOURCE)
target_link_libraries(fauna-inside INTERFACE fauna-stage-inside)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(fauna-cli ${cli_sources})
set_target_properties(fauna-cli PROPERTIES OUTPUT_NAME fauna)
target_link_libraries(fauna-cli PRIVATE fauna-inside)
string(TIMESTAMP today %Y-%m-%d UTC) # or SOURCE_DATE_EPOCH's
set(FAUNA_MANUAL_DATE ${today} CACHE STRING "The date on the man page")
set_property(SOURCE src/cli/manual.c PROPERTY COMPILE_DEFINITIONS MANUAL_DATE="${FAUNA_MANUAL_DATE}")

# The command looks for its Setups under its prefix, wherever that is moved to, or else beside itself.
cmake_path(GET CMAKE_INSTALL_FULL_BINDIR PARENT_PATH command_prefix)
file(RELATIVE_PATH installed_setups ${command_prefix} ${CMAKE_INSTALL_FULL_DATADIR}/fauna/setups)
set_property(SOURCE src/stage/setup/rotation.c PROPERTY COMPILE_DEFINITIONS INSTALLED_SETUPS="${installed_setups}")
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/setups ${PROJECT_BINARY_DIR}/setups SYMBOLIC)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install_command.cmake)
  include(cmake/debian.cmake)
endif()

if(FAUNA_TESTS)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
