.PHONY: bench-page test-browsers

bench: bench-page

bench-page: tools-test page
	@tsx bench/page.ts

# Firefox and WebKitGTK are large installs, so they are not part of `make test`.
test-browsers: tools-browsers page
	@xvfb-run -a node --import tsx --test tests/browsers/*.test.ts
