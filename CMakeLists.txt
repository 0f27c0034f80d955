cmake_minimum_required(VERSION 3.20)
file(STRINGS include/fauna/base.h version_line REGEX "define FAUNA_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(fauna VERSION ${version} LANGUAGES C)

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

# A library made of whole folders of src/.
function(fauna_library name)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC include PRIVATE src)
endfunction()

fauna_library(fauna base sdf rig animal motion anatomy)
target_link_libraries(fauna PUBLIC m)
find_package(OpenMP COMPONENTS C)
if(OpenMP_C_FOUND)
  target_link_libraries(fauna PRIVATE OpenMP::OpenMP_C)
endif()
if(FAUNA_CORE_ONLY)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
pkg_check_modules(TOOLS_NEED REQUIRED IMPORTED_TARGET jansson libpng libjpeg nettle stb)
pkg_check_modules(STAGE_NEEDS REQUIRED IMPORTED_TARGET epoxy cglm sdl2 fontconfig libfreenect liblo)
find_package(Threads REQUIRED)

fauna_library(fauna-tools io asset raster track bake capture pack)
target_compile_definitions(fauna-tools PRIVATE _GNU_SOURCE)
target_link_libraries(fauna-tools PUBLIC fauna PkgConfig::TOOLS_NEED Threads::Threads PRIVATE meshoptimizer::meshoptimizer)

file(GLOB shaders CONFIGURE_DEPENDS src/render/shaders/*)
set(generated ${PROJECT_BINARY_DIR}/generated)
add_custom_command(
  OUTPUT ${generated}/render/shaders.h
  COMMAND ${CMAKE_COMMAND} -DHEADER=${generated}/render/shaders.h "-DFILES=${shaders}" -P
          ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${shaders} cmake/embed.cmake
  VERBATIM)
fauna_library(fauna-stage render camera show stage)
target_compile_definitions(fauna-stage PRIVATE _GNU_SOURCE)
target_sources(fauna-stage PRIVATE ${generated}/render/shaders.h)
target_include_directories(fauna-stage PRIVATE ${generated})
target_link_libraries(fauna-stage PUBLIC fauna-tools PkgConfig::STAGE_NEEDS PRIVATE ${CMAKE_DL_LIBS})

# For the project's own programs, which may see inside the libraries.
add_library(fauna-inside INTERFACE)
target_include_directories(fauna-inside INTERFACE src)
target_compile_definitions(fauna-inside INTERFACE _GNU_SOURCE)
target_link_libraries(fauna-inside INTERFACE fauna-stage)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(fauna-cli ${cli_sources})
set_target_properties(fauna-cli PROPERTIES OUTPUT_NAME fauna)
target_link_libraries(fauna-cli PRIVATE fauna-inside)

# The command looks for its Setups beside itself, or else under its prefix.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/setups ${PROJECT_BINARY_DIR}/setups SYMBOLIC)
install(TARGETS fauna-cli)
install(DIRECTORY setups DESTINATION share/fauna)

if(FAUNA_TESTS)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
