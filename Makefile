# `make help` lists the targets, and V=1 shows each command in full. CC, CPPFLAGS, CFLAGS and LDFLAGS
# are honoured, and a change of them rebuilds. GNU make 3.81 will do.

# ABI is the number in the library's soname. It changes only if programs must be linked anew.
VERSION := $(shell sed -n 's/^.define KNIGHT_VERSION "\(.*\)"/\1/p' lib/knight.h)
ABI     := 1
BUILD   := build
# The builds that the checks make, each with flags of its own.
CHECKS  := $(BUILD)/knight-checks

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wcast-qual
LANGUAGE := -std=c11 -D_GNU_SOURCE -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 -I. -Ilib

# A packager's -O2 overrides -O3, and gcc then leaves the hot loops at half their speed. These flags
# outlast -O2, and do nothing at -O0. clang lacks them, and does not need them.
LOOP_FLAGS := -ftree-vectorize -fvect-cost-model=dynamic -fpeel-loops -funswitch-loops
OPTIMISE   := -O3 $(shell $(CC) -Werror $(LOOP_FLAGS) -E -x c - </dev/null >/dev/null 2>&1 && \
                          echo $(LOOP_FLAGS))

COMPILE   = $(CC) $(LANGUAGE) $(OWN_FLAGS) $(OPTIMISE) -pthread $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK      = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LIBS      = -lz $(LDLIBS)
CLI_LIBS  = $(LIBS) $(if $(APPLE),-liconv)

# -static is for the programs, and a shared library cannot be linked with it.
SHARED_LINK = $(if $(filter -static%,$(LINK)),$(filter-out -static -static-pie,$(LINK)),$(LINK))

# The compiler knows the target, even in a cross-build.
APPLE := $(shell $(CC) $(CFLAGS) -dumpmachine 2>/dev/null | grep -E 'apple|darwin|macos')
ifeq ($(APPLE),)
LINK_NAME    := libknight.so
SONAME       := libknight.so.$(ABI)
SHARED       := libknight.so.$(VERSION)
SHARED_FLAGS  = -shared -Wl,-soname,$(SONAME)
else
LINK_NAME    := libknight.dylib
SONAME       := libknight.$(ABI).dylib
SHARED       := libknight.$(VERSION).dylib
SHARED_FLAGS  = -dynamiclib -install_name "$(call absolute,$(libdir))/$(SONAME)" \
                -compatibility_version $(ABI).0.0 -current_version $(VERSION)
endif

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard $(1))))
LIB_OBJECTS    := $(filter-out $(BUILD)/obj/lib/python/%,$(call objects,lib/*.c lib/*/*.c lib/*/*/*.c))
CLI_OBJECTS    := $(call objects,cli/*.c cli/*/*.c)
GEN_OBJECTS    := $(call objects,gen/*.c)
LOOKUP_OBJECTS := $(call objects,lookup/*.c lookup/*/*.c)
PROGRAMS       := $(BUILD)/knight-gen $(BUILD)/knight-lookup
TABLES         := tables/knight.ktb tables/knight.ktb.gz

# $(call step,WORD,FILE) goes before a command, and prints those two words in its place.
SILENT := $(findstring s,$(filter-out --% %=%,$(firstword $(MAKEFLAGS)) $(filter -%,$(MAKEFLAGS))))
step    = $(if $(filter 1,$(V)),,@$(if $(SILENT),,printf '  %-5s %s\n' $(1) $(2);))

.PHONY: all tables run verify amalgamation dist clean distclean help always
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(BUILD)/libknight.a $(BUILD)/$(LINK_NAME) ## both programs and both libraries

differ = $(subst <$(1)>,,<$(2)>)
quoted = '$(subst ','\'',$(1))'

include lib/package/install.mk

# ---- Building ----

HASH := \#
NO_ZLIB := zlib's headers are missing: install zlib1g-dev (Debian, Ubuntu), zlib-devel (Fedora) \
           or zlib-dev (Alpine)
compiles = $(shell echo '$(HASH)include <$(1)>' | \
                   $(CC) $(CPPFLAGS) $(CFLAGS) -E -x c - >/dev/null 2>&1 && echo yes)

# The file obj/flags records what the objects were built with, and is rewritten when that changes.
FLAGS   := $(strip $(COMPILE) $(LINK) $(LIBS))
changed  = $(if $(call differ,$(shell cat $(1) 2>/dev/null),$(2)),always)

# A compiler that does not work at all is left to speak for itself.
$(BUILD)/obj/flags: $(call changed,$(BUILD)/obj/flags,$(FLAGS))
	$(if $(call compiles,zlib.h),,$(if $(call compiles,stddef.h),$(error $(NO_ZLIB))))
	@mkdir -p $(@D) && printf '%s\n' $(call quoted,$(FLAGS)) >$@

$(BUILD)/obj/lib/%.o: OWN_FLAGS = -fPIC -fvisibility=hidden
$(BUILD)/obj/lookup/%.o: OWN_FLAGS = -Ilookup

$(BUILD)/obj/%.o: %.c $(BUILD)/obj/flags
	@mkdir -p $(@D)
	$(call step,CC,$<)$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/libknight.a: $(LIB_OBJECTS)
	$(call step,AR,$@)rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/$(LINK_NAME): $(LIB_OBJECTS)
	$(call step,LINK,$@)$(SHARED_LINK) $(SHARED_FLAGS) $(LIB_OBJECTS) $(LIBS) -o $(BUILD)/$(SHARED)
	@ln -sf $(SHARED) $(BUILD)/$(SONAME) && ln -sf $(SONAME) $@

$(BUILD)/knight-gen: $(GEN_OBJECTS) $(CLI_OBJECTS) $(BUILD)/libknight.a
$(BUILD)/knight-lookup: $(LOOKUP_OBJECTS) $(CLI_OBJECTS) $(BUILD)/libknight.a
$(PROGRAMS):
	$(call step,LINK,$@)$(LINK) $^ $(CLI_LIBS) -o $@

# ---- Using ----

tables: $(TABLES) ## tables/knight.ktb and tables/knight.ktb.gz, boards 4 to 300

# A pattern rule with two targets makes both in one run.
tables/%.ktb tables/%.ktb.gz: $(filter $(PROGRAMS),$(KNIGHT_GEN))
	$(call step,GEN,tables/$*.ktb)$(KNIGHT_GEN) --piece $* -o tables/$*.ktb -o tables/$*.ktb.gz

run: all tables ## answer a small sample, or QUERIES=FILE
	@$(BUILD)/knight-lookup batch $(if $(QUERIES),"$(QUERIES)",--output csv docs/sample.txt)

verify: all tables ## check every table entry against an independent search (minutes)
	$(BUILD)/knight-lookup verify --full --tables tables/knight.ktb

-include tests/rules.mk

# ---- Shipping ----

amalgamation: ## build/amalgamation/knight.c and knight.h: the whole library
	@mkdir -p $(BUILD)/amalgamation && cp lib/knight.h $(BUILD)/amalgamation
	$(call step,JOIN,$(BUILD)/amalgamation/knight.c)awk -f lib/package/amalgamate.awk \
	    $(LIB_OBJECTS:$(BUILD)/obj/%.o=%.c) >$(BUILD)/amalgamation/knight.c

DIST := knight-$(VERSION)

# The tarball takes only files of these kinds, so that no product of a build or a tool gets in. pip
# also leaves copies of the source, in the folders that are skipped.
SOURCE_KINDS  := *.[ch13] *.py *.sh *.md *.txt *.svg *.mk *.awk *.in *.toml *.dict *.bash *.fish \
                 _knight py.typed
SOURCE_EXTRAS := Makefile README.md .ci/run .clang-format .clang-tidy .gitignore tables/README.md
LIST_SOURCE    = ls $(SOURCE_EXTRAS) && find cli docs gen lib lookup tests \
    '(' -name '.*' -o -name '*.egg-info' -o -path lib/build -o -path lib/dist ')' -prune -o \
    -type f '(' $(patsubst %,-name '%' -o,$(SOURCE_KINDS)) -path 'tests/format*/*' ')' -print

dist: ## build/knight-VERSION.tar.gz
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	@{ $(LIST_SOURCE); } | tar -cf - -T - | tar -xf - -C $(BUILD)/$(DIST)
	tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST)

# BUILD may be a folder that holds other files too, so only what the build made is removed.
MADE = $(PROGRAMS) $(TEST_PROGRAMS) $(TABLES) $(BUILD)/obj/flags \
       $(BUILD)/libknight.a $(BUILD)/libknight.so* $(BUILD)/libknight*.dylib \
       $(BUILD)/amalgamation/knight.[ch] $(BUILD)/$(DIST).tar.gz
OBJECT_FOLDERS = $(wildcard $(addprefix $(BUILD)/obj/,lib cli gen lookup tests))

clean: ## remove what the build made, and the two tables that `make tables` writes
	rm -f $(MADE)
	rm -rf $(CHECKS) lib/build lib/python/knight.egg-info
	@for folder in $(OBJECT_FOLDERS); do \
	    find $$folder -name '*.[od]' -exec rm -f {} + && find $$folder -depth -type d -exec rmdir {} +; \
	done 2>/dev/null || true
	@rmdir $(BUILD)/obj $(BUILD)/amalgamation $(BUILD) 2>/dev/null || true

distclean: clean ## the same

help: ## this list
	@sed -n 's/^\([a-z-]*\):.* ## /\1 /p' Makefile lib/package/install.mk tests/rules.mk | \
	    while read -r target text; do printf '  %-14s %s\n' "$$target" "$$text"; done

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
