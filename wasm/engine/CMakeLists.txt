reversi_wasm_module(engine base text rules game notation engine coach)
target_sources(engine PRIVATE ../texts/texts.c)
# No link-time optimisation: the assembler would then not find the weights.
target_compile_options(engine PRIVATE -O2 -msimd128)
set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/engine/built_in.c PROPERTY OBJECT_DEPENDS
             ${PROJECT_SOURCE_DIR}/src/engine/weights.bin)
