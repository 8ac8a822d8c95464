.PHONY: bench-review

bench: bench-review
bench-review: tools-test page
	@tsx bench/review-page.ts
