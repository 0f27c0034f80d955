# How folders of src/ become libraries. Each source is compiled once.
include(GNUInstallDirs)

# Goes up whenever a public struct's layout changes.
set(FAUNA_SONAME 0)

# fauna_layer(LAYER FOLDER...) makes fauna-LAYER-objects, which takes the settings, and the archive
# fauna-LAYER-inside, in which the project's own programs can reach every function.
function(fauna_layer layer)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(fauna-${layer}-objects OBJECT ${sources})
  target_include_directories(fauna-${layer}-objects PUBLIC include PRIVATE src)
  set_property(TARGET fauna-${layer}-objects PROPERTY FAUNA_FOLDERS ${ARGN})
  add_library(fauna-${layer}-inside STATIC)
  target_link_libraries(fauna-${layer}-inside PUBLIC fauna-${layer}-objects)
endfunction()

# fauna_publish(LAYER NAME name [ABOVE layer] LINKS library... SUMMARY text) makes what users link, and installs it:
# libNAME.so as fauna::LAYER, and libNAME.a as fauna::LAYER_static, or just NAME. The helpers share its variables.
function(fauna_publish layer)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "NAME;ABOVE;SUMMARY" LINKS)
  set(targets "")
  fauna_static_library()
  if(NOT WIN32) # FAUNA_API marks nothing for a DLL
    fauna_shared_library()
  endif()
  if(PROJECT_IS_TOP_LEVEL)
    fauna_install_library()
  else()
    set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

macro(fauna_public_library target kind alias)
  add_library(${target} ${kind} $<TARGET_OBJECTS:fauna-${layer}-objects>)
  add_library(fauna::${alias} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${library_NAME} EXPORT_NAME ${alias})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  get_target_property(outside_needs fauna-${layer}-objects LINK_LIBRARIES)
  list(FILTER outside_needs EXCLUDE REGEX "^fauna-")
  list(APPEND targets ${target})
endmacro()

# An archive hides nothing, so its private names get a prefix.
macro(fauna_static_library)
  fauna_public_library(${library_NAME} STATIC ${layer}_static)
  set(archives $<TARGET_FILE:${library_NAME}>)
  if(library_ABOVE)
    target_link_libraries(${library_NAME} PUBLIC fauna::${library_ABOVE}_static)
    list(APPEND archives $<TARGET_FILE:fauna-${library_ABOVE}-inside>)
  endif()
  target_link_libraries(${library_NAME} PRIVATE "$<BUILD_INTERFACE:${outside_needs}>"
                        INTERFACE "$<INSTALL_INTERFACE:${library_LINKS}>")
  if(CMAKE_OBJCOPY AND NOT APPLE)
    # objcopy cannot rename in the compiler's own code.
    target_compile_options(fauna-${layer}-objects PRIVATE -fno-lto)
    add_custom_command(
      TARGET ${library_NAME} POST_BUILD
      COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY} "-DARCHIVES=${archives}" -P
              ${PROJECT_SOURCE_DIR}/cmake/prefix_private.cmake
      VERBATIM)
  endif()
endmacro()

# The layer below exports only what is public, so this one carries a hidden copy of the rest that it calls.
macro(fauna_shared_library)
  set(shared ${library_NAME}-shared)
  fauna_public_library(${shared} SHARED ${layer})
  set_target_properties(${shared} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${FAUNA_SONAME})
  if(library_ABOVE)
    target_link_libraries(${shared} PUBLIC fauna::${library_ABOVE} PRIVATE fauna-${library_ABOVE}-inside)
    target_link_options(${shared} PRIVATE LINKER:--exclude-libs=ALL,--gc-sections,--as-needed)
    set_target_properties(${shared} PROPERTIES INSTALL_RPATH $ORIGIN)
  endif()
  target_link_libraries(${shared} PRIVATE ${outside_needs})
endmacro()

macro(fauna_install_library)
  install(TARGETS ${targets} EXPORT fauna)
  add_dependencies(installable ${targets})
  set(requires "")
  if(library_ABOVE)
    get_target_property(below fauna::${library_ABOVE}_static OUTPUT_NAME)
    set(requires "${below} = ${PROJECT_VERSION}")
  endif()
  list(JOIN library_LINKS " -l" links)
  file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(packaging/library.pc.in ${library_NAME}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library_NAME}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endmacro()

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(installable)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(fauna-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${PROJECT_BINARY_DIR}/fauna-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/fauna)
  install(EXPORT fauna NAMESPACE fauna:: FILE fauna-config.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/fauna)
  file(GLOB headers CONFIGURE_DEPENDS include/fauna/*.h)
  if(FAUNA_CORE_ONLY)
    list(FILTER headers EXCLUDE REGEX "/(tools|track)\\.h$")
  endif()
  install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fauna)
endif()
