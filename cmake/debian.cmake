# The .deb: one package with the command, the libraries and their headers.
set(FAUNA_PACKAGER "The fauna authors" CACHE STRING "The .deb's Maintainer, as Name <address>")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${FAUNA_PACKAGER})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A species and a seed become a sculpted, painted, rigged animal, written as a
GLB with its clips. fauna also packs a creature of your own with moves from
video or mocap, and plays shaders and live animals that react to visitors.

This package holds the command, the C libraries and their headers.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no linker sees: GL is loaded at run time, ffmpeg is a child process, and fontconfig finds the font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libegl-mesa0, libgles2, libgl1-mesa-dri, ffmpeg, fonts-dejavu-core")
# For linking libfauna-tools.a.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libjansson-dev, libpng-dev, libjpeg-dev, nettle-dev, libstb-dev, libmeshoptimizer-dev")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
