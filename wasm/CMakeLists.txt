find_program(WASM_LD wasm-ld REQUIRED)
# Linking through clang would run wasm-opt wherever that happens to be installed.
set(CMAKE_C_LINK_EXECUTABLE "${WASM_LD} <LINK_FLAGS> <OBJECTS> -o <TARGET>")

# reversi_wasm_module(NAME ROOM...) builds NAME.wasm from the calling folder and those rooms.
function(reversi_wasm_module name)
  reversi_room_sources(core ${ARGN})
  file(GLOB own CONFIGURE_DEPENDS *.c ${PROJECT_SOURCE_DIR}/wasm/*.c)
  add_executable(${name} ${own} ${core})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/wasm)
  # With the stack first, an overflow traps instead of corrupting the data above it.
  target_link_options(${name} PRIVATE --no-entry --stack-first -zstack-size=262144 --strip-all
                                      --compress-relocations)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm
                                           RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module IN LISTS modules)
  get_filename_component(folder ${module} DIRECTORY)
  add_subdirectory(${folder})
endforeach()

file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*/*_table.h)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/declared.ts
  COMMAND node --import tsx scripts/types/build.ts ${CMAKE_C_COMPILER} ${PROJECT_BINARY_DIR}/declared.ts
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${tables} ${PROJECT_SOURCE_DIR}/scripts/types/build.ts
  COMMENT "Declaring the page's types"
  VERBATIM)
add_custom_target(declared_types ALL DEPENDS ${PROJECT_BINARY_DIR}/declared.ts)
