# Tests, checks and benchmarks. The Makefile includes this.

.PHONY: test check sanitize cross fuzz lint bench bench-python compare

SUPPORT := $(call objects,tests/support/*.c) $(CLI_OBJECTS) \
           $(filter-out %/main.o %/gen/arguments.o,$(GEN_OBJECTS) $(LOOKUP_OBJECTS)) \
           $(BUILD)/libknight.a
FAULTS  := $(call objects,tests/tools/faults.c) $(CLI_OBJECTS) $(BUILD)/libknight.a
WRAPPED := malloc calloc realloc write fsync rename pthread_create
TESTERS := $(addprefix $(BUILD)/,unit helper faulty-gen faulty-lookup faulty-terrain)
FUZZERS := $(addprefix $(BUILD)/fuzz-,reader table drawing)
TEST_PROGRAMS := $(TESTERS) $(FUZZERS) $(BUILD)/bench $(BUILD)/rival

$(BUILD)/obj/tests/%.o: OWN_FLAGS = -Ilookup

$(BUILD)/unit: $(call objects,tests/unit/*.c) $(SUPPORT)
$(BUILD)/helper: $(call objects,tests/tools/helper.c tests/tools/expect.c) $(SUPPORT)
$(BUILD)/faulty-gen: $(GEN_OBJECTS) $(FAULTS)
$(BUILD)/faulty-lookup: $(LOOKUP_OBJECTS) $(FAULTS)
$(BUILD)/faulty-terrain: $(call objects,tests/tools/terrain_calls.c) $(FAULTS)
$(FUZZERS): $(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(SUPPORT)
$(BUILD)/bench: $(filter-out %/rival.o,$(call objects,tests/bench/*.c)) $(SUPPORT)

$(BUILD)/faulty-%: OWN_LINK = $(if $(APPLE),,$(WRAPPED:%=-Wl,--wrap=%))
$(BUILD)/fuzz-%: OWN_LINK = -fsanitize=fuzzer

$(TESTERS) $(FUZZERS) $(BUILD)/bench:
	$(call step,LINK,$@)$(LINK) $(OWN_LINK) $^ $(CLI_LIBS) -o $@

SCRIPTS := $(patsubst tests/cli/%.sh,%,$(sort $(wildcard tests/cli/*/*.sh)))
SUITES  := unit $(SCRIPTS)

test: all $(TESTERS) ## every test, or those named in SUITES
	@MAKE='$(MAKE_COMMAND)' CC='$(CC)' RUNNER='$(RUNNER)' sh tests/run.sh $(BUILD) $(SUITES)

check: test ## the same

# All but the suites that build things of their own, cap memory, or only check the manual.
PORTABLE_SCRIPTS := $(filter-out package/% python/% completion/% os/limits docs/%,$(SCRIPTS))
SANITIZE         := -O1 -g -fno-sanitize-recover=all -fsanitize=address,undefined

sanitize: export SUITE_SECONDS = 900
sanitize: ## the tests under ASan and UBSan, and the threaded ones under TSan
	$(MAKE) test BUILD=$(CHECKS)/asan CFLAGS='$(SANITIZE)' SUITES='unit $(PORTABLE_SCRIPTS)'
	$(MAKE) test BUILD=$(CHECKS)/tsan CFLAGS='-O1 -g -fsanitize=thread' SUITES='threads batch plan/tables'

cross: ## the tests on other CPUs under qemu-user, and builds for macOS and FreeBSD
	MAKE='$(MAKE)' sh tests/cross.sh $(CHECKS) unit $(PORTABLE_SCRIPTS)

LAST_RELEASE := f3a2f8a

compare: all $(TESTERS) ## today's output and status against the last release's; needs git
	MAKE='$(MAKE)' sh tests/release.sh $(BUILD) $(CHECKS) $(LAST_RELEASE) \
	    $(filter-out os/faults,$(PORTABLE_SCRIPTS))

FUZZ_SECONDS := 600

fuzz: ## the fuzzers, for FUZZ_SECONDS each; needs clang
	$(MAKE) BUILD=$(CHECKS)/fuzz CC=clang \
	    CFLAGS='$(SANITIZE),fuzzer-no-link -fno-sanitize-coverage=trace-cmp' \
	    $(FUZZERS:$(BUILD)/%=$(CHECKS)/fuzz/%)
	sh tests/fuzz/run.sh $(CHECKS)/fuzz $(FUZZ_SECONDS)

C_FILES := $(wildcard $(foreach folder,lib cli gen lookup tests,$(folder)/*.[ch] $(folder)/*/*.[ch] \
                $(folder)/*/*/*.[ch]))
TIDIED  := $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))

PYTHON_FILES := lib/setup.py lib/python tests/python tests/bench/python.py
RUFF_OPTIONS := --no-cache --config lib/pyproject.toml

lint: $(TIDIED) ## clang-format, clang-tidy, shellcheck, ruff, mypy, and gcc and clang with -Werror
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck --external-sources .ci/run tests/*.sh tests/*/*.sh tests/cli/*/*.sh \
	    cli/completion/knight.bash
	ruff format --check $(RUFF_OPTIONS) $(PYTHON_FILES)
	ruff check $(RUFF_OPTIONS) $(PYTHON_FILES)
	mypy --config-file lib/pyproject.toml --cache-dir $(CHECKS)/mypy lib/setup.py lib/python/knight
	mandoc -T lint -W warning docs/man/*
	for compiler in gcc clang; do \
	    $(MAKE) BUILD=$(CHECKS)/$$compiler CC=$$compiler CFLAGS=-Werror all \
	        $(addprefix $(CHECKS)/$$compiler/,unit helper faulty-gen faulty-terrain bench rival) || exit; \
	done
	$(MAKE) BUILD=$(CHECKS)/debug CC=gcc CFLAGS='-g -Og -Werror' all

tidy/%:
	clang-tidy --quiet $* -- $(LANGUAGE) $(if $(filter lookup/% tests/%,$*),-Ilookup) $(WARNINGS)

$(BUILD)/rival: $(call objects,tests/bench/rival.c)
	$(call step,LINK,$@)$(LINK) $^ -o $@

bench: all tables $(BUILD)/bench $(BUILD)/rival ## every figure that the docs quote, and the plot
	mkdir -p $(CHECKS)/bench-files
	cd $(CHECKS)/bench-files && PATH="$(abspath $(BUILD)):$$PATH" KNIGHT_TABLES="$(CURDIR)/tables" \
	    bench ../bench.svg $(PART)
	$(if $(filter-out mazes,$(PART)),,$(MAKE) bench-python)
	rm -rf $(CHECKS)/bench-files

PYTHON := python3

# This is a step of `make bench`, which has drawn the maze. PYTHON needs NumPy, SciPy and pip.
bench-python:
	cp -R lib $(CHECKS)/bench-files/package
	cd $(CHECKS)/bench-files && \
	    $(PYTHON) -m pip install -q --no-build-isolation --no-index --no-deps --target site ./package && \
	    PYTHONPATH="site:$(CURDIR)/tests/python" $(PYTHON) -B "$(CURDIR)/tests/bench/python.py"
