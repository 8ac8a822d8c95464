.PHONY: bench-ladder bench-habits bench-waits balanced-starts

bench: bench-habits bench-waits
bench-long: bench-ladder

LADDER_GAMES := build/bench/ladder.txt

# Stop it at any time; it goes on from the games it has kept, unless the players have changed.
bench-ladder: native
	@cmake --build build/native --target ladder
	@mkdir -p $(dir $(LADDER_GAMES))
	@if [ build/native/ladder -nt $(LADDER_GAMES) ]; then rm -f $(LADDER_GAMES); fi
	@build/native/ladder --keep $(LADDER_GAMES)

bench-habits: native
	@cmake --build build/native --target habits
	@build/native/habits

bench-waits: wasm
	@tsx tools/practice/waits.ts

balanced-starts: native
	@cmake --build build/native --target starts
	build/native/starts src/game/opening_starts.c
