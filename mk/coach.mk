.PHONY: bench-coach

bench-long: bench-coach

bench-coach: native
	@cmake --build build/native --target beginners reasons
	@tsx bench/coach.ts
