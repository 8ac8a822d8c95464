# The front door. CMake builds the C, Vite builds the page; docs/development.md has the rest.
.DEFAULT_GOAL := all
TOOLS := tools-build tools-package tools-test tools-long tools-browsers
.PHONY: all native wasm page run test test-long check format pictures bench bench-long clean $(TOOLS)

# Apple's clang has no WebAssembly linker, so Homebrew's comes first where there is one.
BREW := $(shell brew --prefix 2>/dev/null)
export PATH := $(CURDIR)/node_modules/.bin:$(if $(BREW),$(BREW)/opt/llvm/bin:)$(PATH)
# With a shell that it knows, Apple's make runs simple commands itself, and not by that PATH.
SHELL := /usr/bin/env sh

# $(call cmake_build,PRESET)
cmake_build = cmake --preset $(1) --log-level=WARNING >/dev/null && cmake --build build/$(1)

all: native page

$(TOOLS): tools-%:
	@scripts/setup.sh $*

native wasm: tools-build
	@$(call cmake_build,$@)

check: tools-test
	@$(call cmake_build,check)

page: wasm
	@tsx scripts/site/build.ts

# PORT=8000 picks the port; LAN=1 serves the home network and prints a QR code.
run: page
	@tsx scripts/serve.ts $(if $(PORT),--port $(PORT)) $(if $(filter-out 0,$(LAN)),--lan)

test: tools-test all check
	@tsx tests/run.ts

test-long: tools-long all check
	@tsx tests/run.ts analyzer long

format: tools-test
	@biome check --write
	@format=$$(scripts/find-linter.sh clang-format) && \
		git ls-files -co --exclude-standard '*.c' '*.h' | xargs $$format -i

pictures: tools-test page
	@tsx scripts/pictures.ts

clean:
	rm -rf build dist test-results

# Each part adds its own benchmarks to `bench` and `bench-long`. They must not run side by side.
.NOTPARALLEL:
include $(sort $(wildcard mk/*.mk))
