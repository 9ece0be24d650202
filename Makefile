# `make help` lists the targets. CC, CPPFLAGS, CFLAGS, LDFLAGS, PREFIX and DESTDIR are honoured.
# After a change of compiler or flags, `make clean` first, or name another folder with BUILD=.

VERSION := $(shell sed -n 's/^.define KNIGHT_VERSION "\(.*\)"/\1/p' lib/knight.h)
SONAME  := libknight.so.$(firstword $(subst ., ,$(VERSION)))
SHARED  := libknight.so.$(VERSION)
PREFIX  ?= /usr/local
BUILD   := build
QUERIES  = docs/sample.txt

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
            -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wcast-qual
LANGUAGE := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -I. -Ilib
COMPILE   = $(CC) $(LANGUAGE) $(OWN_FLAGS) -O3 -pthread $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK      = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LIBS      = -lz $(LDLIBS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard $(1))))
LIB_OBJECTS    := $(call objects,lib/*.c lib/*/*.c)
CLI_OBJECTS    := $(call objects,cli/*.c)
GEN_OBJECTS    := $(call objects,gen/*.c)
LOOKUP_OBJECTS := $(call objects,lookup/*.c lookup/*/*.c)
PROGRAMS       := $(BUILD)/knight-gen $(BUILD)/knight-lookup
TABLES         := tables/knight.ktb tables/knight.ktb.gz

.PHONY: all tables run verify install uninstall dist clean help
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(BUILD)/libknight.a $(BUILD)/libknight.so ## both programs and both libraries

# ---- Building ----

HASH := \#
NO_ZLIB := zlib's headers are missing: install zlib1g-dev (Debian, Ubuntu), zlib-devel (Fedora) \
           or zlib-dev (Alpine)
compiles = $(shell echo '$(HASH)include <$(1)>' | \
                   $(CC) $(CPPFLAGS) $(CFLAGS) -E -x c - >/dev/null 2>&1 && echo yes)

# A compiler that does not work at all is left to speak for itself.
$(BUILD)/obj/.checked:
	$(if $(call compiles,zlib.h),,$(if $(call compiles,stddef.h),$(error $(NO_ZLIB))))
	@mkdir -p $(@D) && touch $@

$(BUILD)/obj/lib/%.o: OWN_FLAGS = -fPIC -fvisibility=hidden
$(BUILD)/obj/lookup/%.o: OWN_FLAGS = -Ilookup

$(BUILD)/obj/%.o: %.c | $(BUILD)/obj/.checked
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/libknight.a: $(LIB_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/libknight.so: $(LIB_OBJECTS)
	$(LINK) -shared -Wl,-soname,$(SONAME) $^ $(LIBS) -o $(BUILD)/$(SHARED)
	ln -sf $(SHARED) $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/knight-gen: $(GEN_OBJECTS) $(CLI_OBJECTS) $(BUILD)/libknight.a
	$(LINK) $^ $(LIBS) -o $@

$(BUILD)/knight-lookup: $(LOOKUP_OBJECTS) $(CLI_OBJECTS) $(BUILD)/libknight.a
	$(LINK) $^ $(LIBS) -o $@

# ---- Using ----

tables: $(TABLES) ## tables/knight.ktb and tables/knight.ktb.gz, boards 4 to 300

# A pattern rule with two targets makes both in one run.
tables/%.ktb tables/%.ktb.gz: $(BUILD)/knight-gen
	$< --piece $* -o tables/$*.ktb -o tables/$*.ktb.gz

run: all tables ## answer QUERIES=FILE, or a small sample
	@$(BUILD)/knight-lookup batch "$(QUERIES)"

verify: all tables ## check every table entry against an independent search (minutes)
	$(BUILD)/knight-lookup verify --full --tables tables/knight.ktb

-include tests/rules.mk

# ---- Shipping ----

ROOT = $(DESTDIR)$(PREFIX)
INSTALLED := bin/knight-gen bin/knight-lookup include/knight.h lib/libknight.a lib/$(SHARED) \
             lib/$(SONAME) lib/libknight.so lib/pkgconfig/knight.pc share/knight/knight.ktb \
             share/knight/knight.ktb.gz share/man/man1/knight-gen.1 \
             share/man/man1/knight-lookup.1 share/man/man3/libknight.3

install: all tables ## install under PREFIX, which is /usr/local by default
	for folder in $(sort $(dir $(INSTALLED))); do install -d "$(ROOT)/$$folder" || exit; done
	install -m 755 $(PROGRAMS) "$(ROOT)/bin"
	install -m 644 lib/knight.h "$(ROOT)/include"
	install -m 644 $(BUILD)/libknight.a "$(ROOT)/lib"
	install -m 755 $(BUILD)/$(SHARED) "$(ROOT)/lib"
	ln -sf $(SHARED) "$(ROOT)/lib/$(SONAME)"
	ln -sf $(SONAME) "$(ROOT)/lib/libknight.so"
	sed 's|@PREFIX@|$(if $(filter /%,$(firstword $(PREFIX)/)),,$(CURDIR)/)$(PREFIX)|; s|@VERSION@|$(VERSION)|' \
	    lib/knight.pc.in >$(BUILD)/knight.pc
	install -m 644 $(BUILD)/knight.pc "$(ROOT)/lib/pkgconfig"
	install -m 644 $(TABLES) "$(ROOT)/share/knight"
	install -m 644 docs/man/*.1 "$(ROOT)/share/man/man1"
	install -m 644 docs/man/*.3 "$(ROOT)/share/man/man3"

uninstall: ## remove what install put there
	for file in $(INSTALLED); do rm -f "$(ROOT)/$$file" || exit; done
	rmdir "$(ROOT)/share/knight" 2>/dev/null || true

DIST := knight-$(VERSION)

dist: ## build/knight-VERSION.tar.gz
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)/tables
	cp -R Makefile README.md .ci .clang-format .clang-tidy .gitignore cli docs gen lib lookup tests \
	    $(BUILD)/$(DIST)
	cp tables/README.md $(BUILD)/$(DIST)/tables
	tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST)

clean: ## remove build/ and the two tables that `make tables` writes
	rm -rf $(BUILD) $(TABLES)

help: ## this list
	@sed -n 's/^\([a-z]*\):.* ## /\1 /p' Makefile tests/rules.mk | \
	    while read -r target text; do printf '  %-10s %s\n' "$$target" "$$text"; done

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)
