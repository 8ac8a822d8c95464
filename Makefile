# The front door. CMake builds the C, Vite builds the page; docs/development.md has the rest.
.DEFAULT_GOAL := all
TOOLS := tools-build tools-package tools-test tools-long tools-browsers
.PHONY: all native wasm page run test test-long check format pictures bench bench-long clean
.PHONY: $(TOOLS) packages check-core testable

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

packages: tools-build
	@scripts/install-packages.sh

native wasm: packages
	@$(call cmake_build,$@)

# The slowest part to compile needs no packages, so it need not wait for them.
check-core: tools-test
	@$(call cmake_build,check) --target reversi_core

check: check-core packages
	@cmake --build build/check

page: wasm
	@tsx scripts/site/build.ts

# PORT=8000 picks the port; LAN=1 serves the home network and prints a QR code.
run: page
	@tsx scripts/serve.ts $(if $(PORT),--port $(PORT)) $(if $(filter-out 0,$(LAN)),--lan)

# Each of these builds leaves cores idle at times, so they run side by side.
testable: all check manual
build_for_tests = $(MAKE) --no-print-directory -j testable

test: tools-test
	@$(build_for_tests)
	@tsx tests/run.ts

test-long: tools-long
	@$(build_for_tests)
	@tsx tests/run.ts analyzer long

format: tools-test packages
	@biome check --write
	@format=$$(scripts/find-linter.sh clang-format) && \
		git ls-files -co --exclude-standard '*.c' '*.h' | xargs $$format -i

pictures: tools-test page
	@tsx scripts/pictures.ts

clean:
	rm -rf build dist test-results

# Each part adds its own benchmarks to `bench` and `bench-long`. They must not run side by side.
ifneq ($(MAKECMDGOALS),testable)
.NOTPARALLEL:
endif
include $(sort $(wildcard mk/*.mk))
