.PHONY: coach-tools bench-review bench-coach

bench: bench-review
bench-long: bench-coach

coach-tools: native
	@cmake --build build/native --target beginners reasons

bench-review: tools-test page coach-tools
	@tsx bench/review-page.ts

bench-coach: coach-tools
	@tsx bench/coach.ts
