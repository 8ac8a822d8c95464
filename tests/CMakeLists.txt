# RV_ASSERT checks its invariants in this build only.
target_compile_definitions(reversi_core PUBLIC RV_CHECKED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700
                                               REVERSI_ROOT="${PROJECT_SOURCE_DIR}")
# cmocka 2 deprecates assert_in_range, and what replaces it is missing from cmocka 1.
target_compile_options(test_support PUBLIC -Wno-deprecated-declarations)
target_link_libraries(test_support PUBLIC reversi_catalogs PkgConfig::cmocka Threads::Threads)

# tests/game/undo_test.c becomes the program game_undo_test.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "\\.c$" "" name ${source})
  string(REPLACE "/" "_" name ${name})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
