reversi_wasm_module(filing base text rules game notation collection)
target_compile_options(filing PRIVATE -O2 -flto)
