.PHONY: coach-tools bench-review bench-coach fit-coach

bench: bench-review
bench-long: bench-coach

coach-tools: native
	@cmake --build build/native --target beginners fit pairs reasons

bench-review: tools-test page coach-tools
	@tsx bench/review-page.ts

bench-coach: coach-tools
	@tsx bench/coach.ts

# Writes src/coach/fitted.c, from other games than bench-coach measures on.
fit-coach: coach-tools
	@tsx tools/coach/fit.ts
