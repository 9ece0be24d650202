# The targets install, install-strip and uninstall. The Makefile includes this file.

PREFIX       ?= /usr/local
prefix       ?= $(PREFIX)
exec_prefix  ?= $(prefix)
datarootdir  ?= $(prefix)/share
BINDIR       ?= $(exec_prefix)/bin
LIBDIR       ?= $(exec_prefix)/lib
INCLUDEDIR   ?= $(prefix)/include
DATADIR      ?= $(datarootdir)
MANDIR       ?= $(datarootdir)/man
bindir       ?= $(BINDIR)
libdir       ?= $(LIBDIR)
includedir   ?= $(INCLUDEDIR)
datadir      ?= $(DATADIR)
mandir       ?= $(MANDIR)
man1dir      ?= $(mandir)/man1
man3dir      ?= $(mandir)/man3
docdir       ?= $(datarootdir)/doc/knight
pkgconfigdir ?= $(libdir)/pkgconfig
cmakedir     ?= $(libdir)/cmake/knight
STRIP        ?= strip

INSTALL         ?= install
INSTALL_PROGRAM ?= $(INSTALL)
INSTALL_DATA    ?= $(INSTALL) -m 644

# A cross-build cannot run its own generator. Set KNIGHT_GEN to a generator that runs on the
# build machine, or TABLES_FROM to a folder of finished tables.
KNIGHT_GEN  ?= $(BUILD)/knight-gen
TABLES_FROM ?=

absolute = $(if $(filter /%,$(firstword $(1))),,$(CURDIR)/)$(1)

# The shell, C, pkg-config and CMake each give a meaning to some of " $ \ and `, so a folder with
# one of them is refused before anything is built or written. make itself drops the $b of a$b, so
# the value as it was typed is checked too: it may have a $ only in $(NAME) or ${NAME}.
FOLDER_VARIABLES := DESTDIR PREFIX prefix exec_prefix datarootdir BINDIR LIBDIR INCLUDEDIR DATADIR \
                    MANDIR bindir libdir includedir datadir mandir man1dir man3dir docdir \
                    pkgconfigdir cmakedir bashdir zshdir fishdir
SPECIAL      := " $$ \ `
OPEN         := (
full_path     = $(if $(filter DESTDIR,$(1)),$(DESTDIR),$(call absolute,$($(1))))
stray_dollar  = $(findstring $$,$(subst $$$(OPEN),,$(subst $${,,$(value $(1)))))
special_in    = $(firstword $(call stray_dollar,$(1)) \
                    $(foreach char,$(SPECIAL),$(findstring $(char),$(call full_path,$(1)))))
check_folder  = $(if $(call special_in,$(1)),$(error the path of $(1), $(value $(1)), has a \
                    $(call special_in,$(1)) in it; choose a folder without any of $(SPECIAL)))

# Only some shells expand the ~ of PREFIX=~/.local. Left as it is, it would name a folder here.
check_tilde   = $(if $(filter ~%,$(firstword $($(1)))),$(error the path of $(1), $($(1)), begins with a \
                    ~ that the shell did not expand; write "$$HOME" in its place))

# knight-lookup looks for tables in ../share/knight from its own folder. Any other place is
# compiled in.
TABLES_FLAG = $(if $(call differ,$(bindir):$(datadir),$(prefix)/bin:$(prefix)/share),\
                  -DINSTALLED_TABLES=$(call quoted,"$(call absolute,$(datadir))/knight"))

# A file that holds a folder's path is linked anew for each installation, in a temporary folder.
# Such files are knight-lookup, if it needs TABLES_FLAG, and the shared library of macOS.
TABLE_FINDER    := lookup/plan/found_table
INSTALLED_LOOKUP = $(if $(TABLES_FLAG),@,$(BUILD))/knight-lookup
INSTALLED_SHARED = $(if $(APPLE),@,$(BUILD))/$(SHARED)

# Each function of knight.h gets a man page that points to libknight.3.
CALLS = $(shell sed -n 's/^KNIGHT_API .*[ *]\(knight_[a-z_]*\)[^a-z_ ].*/\1/p' lib/knight.h)

# The source is not installed, so a page's link into a folder of the source becomes plain text.
PAGES             := $(wildcard docs/*.md)
DROP_SOURCE_LINKS := s|\[\([^][]*\)\](\.\./[^)/]*/[^)]*)|\1|g

tablesdir = $(datadir)/knight
pagesdir  = $(docdir)/docs
bashdir  ?= $(datadir)/bash-completion/completions
zshdir   ?= $(datadir)/zsh/site-functions
fishdir  ?= $(datadir)/fish/vendor_completions.d

# Each entry of FILES is FOLDER_VARIABLE:PROGRAM|DATA:SOURCE[:NAME]. Installing must not write in
# the tree, so a SOURCE under @ is first made in a temporary folder.
FILES = bindir:PROGRAM:$(BUILD)/knight-gen bindir:PROGRAM:$(INSTALLED_LOOKUP) \
        includedir:DATA:lib/knight.h libdir:DATA:$(BUILD)/libknight.a \
        libdir:PROGRAM:$(INSTALLED_SHARED) \
        pkgconfigdir:DATA:@/knight.pc cmakedir:DATA:@/knight-config.cmake \
        cmakedir:DATA:@/knight-config-version.cmake $(TABLES:tables/%=tablesdir:DATA:@/%) \
        $(patsubst %,man1dir:DATA:%,$(wildcard docs/man/*.1)) man3dir:DATA:docs/man/libknight.3 \
        docdir:DATA:README.md $(PAGES:docs/%=pagesdir:DATA:@/%) \
        $(patsubst %,pagesdir:DATA:%,$(wildcard docs/*.svg docs/*.txt)) \
        $(CALLS:%=man3dir:DATA:@/call.3:%.3) \
        $(foreach name,knight-gen knight-lookup,bashdir:DATA:cli/completion/knight.bash:$(name) \
            fishdir:DATA:cli/completion/$(name).fish) zshdir:DATA:cli/completion/_knight

field     = $(word $(1),$(subst :, ,$(2)))
folder_of = $(DESTDIR)$($(call field,1,$(1)))
source_of = $(patsubst @/%,"$(TEMPORARY)"/%,$(call field,3,$(1)))
path_of   = $(call folder_of,$(1))/$(or $(call field,4,$(1)),$(notdir $(call field,3,$(1))))

# A folder that exists keeps its mode, which `install -d` would change.
define install_file
$(call step,PUT,"$(call path_of,$(1))")(umask 022 && mkdir -p "$(call folder_of,$(1))") && \
    $(INSTALL_$(call field,2,$(1))) $(call source_of,$(1)) "$(call path_of,$(1))"

endef

# The files for pkg-config and CMake name a folder by way of ${prefix} where they can. in_prefix
# puts <> before each path, so that only its start can match. Both kinds of file read \# as #.
in_prefix = $(subst <>,,$(subst <>$(call absolute,$(prefix))/,$${prefix}/,<>$(call absolute,$(1))))
for_sed   = $(subst $(HASH),\\$(HASH),$(subst &,\&,$(subst |,\|,$(1))))
fill      = -e $(call quoted,s|@$(1)@|$(call for_sed,$(2))|g)

# The flags in knight.pc are quoted only if a path has a blank or an apostrophe, because
# pkg-config --define-prefix adds its own escapes.
QUOTE = $(if $(word 2,$(subst ', ,$(call absolute,$(libdir))$(call absolute,$(includedir)).)),")

POINTER_SIZE = $(shell echo __SIZEOF_POINTER__ | $(CC) $(CPPFLAGS) $(CFLAGS) -E -x c - | grep -x '[0-9]')

# CMake wants the name that the loader looks for. On macOS that name is a whole path.
IMPORTED_SONAME = $(if $(APPLE),$(call absolute,$(libdir))/)$(SONAME)

PLAIN_VALUES := VERSION SHARED IMPORTED_SONAME QUOTE POINTER_SIZE

# DESTDIR goes in front of each folder, and so needs folders that begin at the root.
check_staged = $(if $(and $(DESTDIR),$(filter-out /%,$(firstword $($(1))))),$(error with DESTDIR, $(1) \
                   must be an absolute path, and $($(1)) is not))

ifneq ($(filter install install-strip uninstall,$(MAKECMDGOALS)),)
$(foreach name,$(FOLDER_VARIABLES),$(call check_folder,$(name))$(call check_tilde,$(name)))
$(foreach name,$(filter-out DESTDIR,$(FOLDER_VARIABLES)),$(call check_staged,$(name)))
endif

.PHONY: install install-from-temporary install-strip uninstall

install: all ## install under PREFIX, /usr/local by default
	@folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && \
	    $(MAKE) --no-print-directory install-from-temporary TEMPORARY="$$folder"

install-from-temporary:
	@for file in knight.pc knight-config.cmake knight-config-version.cmake; do \
	    sed $(foreach name,$(PLAIN_VALUES),$(call fill,$(name),$($(name)))) \
	        $(foreach name,prefix cmakedir,$(call fill,$(name),$(call absolute,$($(name))))) \
	        $(foreach name,libdir includedir tablesdir,$(call fill,$(name),$(call in_prefix,$($(name))))) \
	        lib/package/$$file.in >"$(TEMPORARY)/$$file" || exit; \
	done
	@for page in $(PAGES:docs/%=%); do \
	    sed '$(DROP_SOURCE_LINKS)' docs/$$page >"$(TEMPORARY)/$$page" || exit; \
	done
	@echo '.so man3/libknight.3' >"$(TEMPORARY)/call.3"
ifneq ($(TABLES_FLAG),)
	$(call step,CC,$(TABLE_FINDER).c)$(COMPILE) -Ilookup $(TABLES_FLAG) -c $(TABLE_FINDER).c \
	    -o "$(TEMPORARY)/finder.o"
	$(call step,LINK,knight-lookup)$(LINK) "$(TEMPORARY)/finder.o" \
	    $(filter-out %/$(TABLE_FINDER).o,$(LOOKUP_OBJECTS)) $(CLI_OBJECTS) $(BUILD)/libknight.a \
	    $(CLI_LIBS) -o "$(TEMPORARY)/knight-lookup"
endif
ifneq ($(APPLE),)
	$(call step,LINK,$(SHARED))$(SHARED_LINK) $(SHARED_FLAGS) $(LIB_OBJECTS) $(LIBS) \
	    -o "$(TEMPORARY)/$(SHARED)"
endif
ifeq ($(TABLES_FROM),)
	@$(KNIGHT_GEN) --quiet $(TABLES:tables/%=-o "$(TEMPORARY)/%")
else
	@cp $(TABLES:tables/%="$(TABLES_FROM)/%") "$(TEMPORARY)"
endif
	$(foreach file,$(FILES),$(call install_file,$(file)))
	@ln -sf $(SHARED) "$(DESTDIR)$(libdir)/$(SONAME)"
	@ln -sf $(SONAME) "$(DESTDIR)$(libdir)/$(LINK_NAME)"

install-strip: install ## install, and strip the symbols
	$(STRIP) -x $(PROGRAMS:$(BUILD)/%="$(DESTDIR)$(bindir)/%") "$(DESTDIR)$(libdir)/$(SHARED)"

uninstall: ## remove what install put there
	@rm -f $(foreach file,$(FILES),"$(call path_of,$(file))") \
	    "$(DESTDIR)$(libdir)/$(SONAME)" "$(DESTDIR)$(libdir)/$(LINK_NAME)"
	@rmdir "$(DESTDIR)$(tablesdir)" "$(DESTDIR)$(cmakedir)" "$(DESTDIR)$(pagesdir)" \
	    "$(DESTDIR)$(docdir)" 2>/dev/null || true
