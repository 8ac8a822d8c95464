# The tar.gz, and the deb where there is dpkg.
find_program(DPKG dpkg)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)

set(CPACK_GENERATOR TGZ)
if(DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
string(TOLOWER "reversi-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
# It holds bin/, lib/ and share/, so that it unpacks straight into a prefix.
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-layout.cmake)

# Debian requires an address, and the project has none. Whoever publishes a deb gives their own.
set(CPACK_PACKAGE_CONTACT "The Reversi for Two contributors <nobody@reversi-for-two.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "board game for two people at one phone, PC or terminal")
set(CPACK_PACKAGE_DESCRIPTION
    "The game as one web page and at a terminal, in Korean, Ukrainian and English,
with tools that check, convert and analyse games, and a C library of the rules.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" is for commands in /usr/games, which not every user has on their path.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
if(DPKG_SHLIBDEPS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
else()
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
endif()
include(CPack)
