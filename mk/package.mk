.PHONY: manual install package test-clone

PREFIX ?= /usr/local

manual: native
	@cmake --build build/native --target manual

# Some shells leave the ~ of PREFIX=~/.local as it is. CMake reads DESTDIR by itself.
install: all manual
	@cmake --install build/native --strip --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

package: tools-package all manual
	@rm -rf build/package
	@cpack --config build/native/CPackConfig.cmake -B build/package \
		$(if $(MAINTAINER),-D "CPACK_PACKAGE_CONTACT=$(MAINTAINER)")
	@rm -rf build/package/_CPack_Packages

# The tests of the packages again, on a fresh clone of HEAD that is deleted before they run.
test-clone: tools-test packages
	@FROM_CLONE=1 playwright test tests/package/installed.spec.ts
