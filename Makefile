# A thin front to CMake. Each target first installs the packages that it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
FUZZING = -max_total_time=600
WAYS = prefix deb clone
ARM_TESTS = quick
CTEST = ctest --output-on-failure --no-tests=error -j $(JOBS)
SOURCES = $(shell find include src tests bench examples -name node_modules -prune -o \( -name '*.[ch]' -o -name '*.cpp' \) -print)
NODE_MODULES = tests/outside/node_modules

# $(call build,FOLDER,CMAKE OPTIONS)
build = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(2) >/dev/null && cmake --build $(1) -j $(JOBS)
# $(call cross,TOOLCHAIN)
cross = --no-warn-unused-cli --toolchain cmake/toolchains/$(1).cmake -DFAUNA_CORE_ONLY=ON -DFAUNA_WERROR=ON

.PHONY: all demo install test test-outside test-editors sanitize soak bench lint format pictures clean with-tests samples
.PHONY: uninstall package test-install test-cross fuzz

all:
	@scripts/packages build
	@$(call build,build)

demo: all
	build/fauna make wolf -o wolf.glb
	build/fauna render wolf --quality hero --view sheet -o wolf.png
	@echo
	@echo "Open wolf.png, and drop wolf.glb into your engine or any glTF viewer. Then try:"
	@echo "  build/fauna render wolf --clip Walk --view side -o walk.gif"
	@echo "  build/fauna make wolf --seed 5 --age juvenile -o pup.glb"
	@echo "  build/fauna render --gallery -o gallery.png"
	@echo "  build/fauna --help"

install:
	@scripts/packages build
	@scripts/install add "$(PREFIX)" build $(JOBS)

uninstall:
	@scripts/install remove "$(PREFIX)"

package:
	@scripts/packages build package
	@$(call build,build,-DCMAKE_INSTALL_PREFIX=/usr) --target installable
	@cd build && rm -f fauna_*.deb && cpack

with-tests:
	@scripts/packages build test
	@$(call build,build,-DFAUNA_TESTS=ON)

test: with-tests
	$(CTEST) --test-dir build

$(NODE_MODULES): tests/outside/package-lock.json
	@scripts/packages node
	@cd tests/outside && npm ci --silent --no-audit --no-fund --ignore-scripts

samples: $(NODE_MODULES)
	@scripts/packages build test
	@$(call build,build,-DFAUNA_TESTS=ON) --target fauna-cli expect shoot
	@rm -rf build/outside && mkdir build/outside && cd build/outside && ../tests/expect

test-outside: samples
	@scripts/packages outside
	@node tests/outside/engines.js build/outside three assimp
	@node tests/outside/setups.js setups
	@tests/outside/judge.sh build/fauna
	@tests/outside/models.sh build/fauna
	@tests/outside/packs.sh build/fauna
	@tests/outside/video.sh build
	@tests/outside/people.sh build

test-editors: samples
	@scripts/packages editors
	@node tests/outside/engines.js build/outside blender godot

test-install:
	@scripts/packages build package install
	@for way in $(WAYS); do tests/install/$$way.sh "$(CURDIR)" "$(CURDIR)/build" || exit; done

test-cross:
	@scripts/packages build test cross
	@$(call build,build,-DFAUNA_TESTS=ON) --target fingerprint
	@tests/cross/fetch_cmocka.sh build-arm/cmocka
	@$(call build,build-arm,$(call cross,aarch64) -DFAUNA_TESTS=ON -DFAUNA_NATIVE_BUILD="$(CURDIR)/build")
	$(CTEST) --test-dir build-arm -L $(ARM_TESTS)
	@$(call build,build-mingw,$(call cross,mingw) -DFAUNA_TESTS=ON)

sanitize:
	@scripts/packages build test
	@$(call build,build-sanitize,-DFAUNA_TESTS=ON -DFAUNA_SANITIZE=ON)
	$(CTEST) --test-dir build-sanitize $(if $(SKIP),-E '$(SKIP)')

# libFuzzer is clang's, whose sanitizers would slow the other tests three times as much as gcc's.
fuzz:
	@scripts/packages build test fuzz
	@export CC=clang CXX=clang++ && $(call build,build-fuzz,-DFAUNA_TESTS=ON -DFAUNA_SANITIZE=ON) --target fuzzers
	@basename -s .c tests/fuzz/fuzz_*.c | cut -d _ -f 2 | xargs -P $(JOBS) -I PARSER tests/fuzz/run build-fuzz PARSER $(FUZZING)

soak: with-tests
	build/tests/soak
	@scripts/packages node
	@tests/outside/judge.sh build/fauna 2 3 4 5 6 7

bench: with-tests
	@scripts/packages bench
	@/usr/bin/python3 bench/run.py build $(PARTS)

lint: $(NODE_MODULES)
	@scripts/packages build test lint
	@$(call build,build,-DFAUNA_TESTS=ON -DFAUNA_WERROR=ON)
	@scripts/lint build $(JOBS) $(SOURCES)

format:
	@clang-format -i $(SOURCES)

pictures: with-tests
	@scripts/pictures build docs/pictures

clean:
	rm -rf build build-sanitize build-fuzz build-arm build-mingw $(NODE_MODULES)
