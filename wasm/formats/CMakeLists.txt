reversi_wasm_module(formats base text rules game notation collection formats)
target_compile_options(formats PRIVATE -Os -flto)
