# make install [PREFIX=/usr/local] [DESTDIR=FOLDER]   the programs, manuals, completion and a unit
# make uninstall                                      the same again; games and configurations stay
# make deb                                            a Debian package, in build/
# make test-install                                   both ways, from a clone, into scratch folders

PREFIX ?= /usr/local
# Not every shell expands the tilde of PREFIX=~/.local.
HOME_PREFIX = $(patsubst ~/%,$(HOME)/%,$(PREFIX))
TARGET = $(DESTDIR)$(HOME_PREFIX)
PACKAGE := galaxy-plus
# Installed in the layout of the checkout, so that the links between them work.
DOCUMENTS = $(filter-out contrib/completion/% contrib/systemd/%,$(wildcard README.md docs/*.* docs/*/*.* \
	rules/*.* rules/*/*.* rules/*/*/*.* contrib/*/* web/openapi.json)) galaxy.conf.example
DOCUMENT_FOLDER = $(TARGET)/share/doc/$(PACKAGE)
COMPLETIONS = $(TARGET)/share/bash-completion/completions
UNIT = $(TARGET)/lib/systemd/system/galaxy-web@.service
PROGRAM_NAMES = $(notdir $(PROGRAMS))

.PHONY: install uninstall deb test-install

install: all
	@install -D -t "$(TARGET)/bin" $(PROGRAMS)
	@tools/manual-pages $(BUILD)/galaxy-admin "$(HOME_PREFIX)" "$(TARGET)/share/man"
	@install -D -m 644 contrib/completion/galaxy.bash "$(COMPLETIONS)/galaxy-admin"
	@for name in $(filter-out galaxy-admin,$(PROGRAM_NAMES)); do \
		ln -sf galaxy-admin "$(COMPLETIONS)/$$name" || exit; done
	@for file in $(DOCUMENTS); do install -D -m 644 $$file "$(DOCUMENT_FOLDER)/$$file" || exit; done
	@install -D -m 644 contrib/systemd/galaxy-web@.service "$(UNIT)"
	@sed -i "s|/usr/local/bin/|$(HOME_PREFIX)/bin/|" "$(DOCUMENT_FOLDER)"/contrib/procmail/* "$(UNIT)"
	@echo "Installed in $(TARGET). Next: 'galaxy-admin demo' to try it, 'galaxy-admin init' to host."
	@echo "After an upgrade, restart galaxy-web if it runs."

uninstall:
	@for name in $(PROGRAM_NAMES); do \
		rm -f "$(TARGET)/bin/$$name" "$(TARGET)/share/man/man1/$$name.1" "$(COMPLETIONS)/$$name" || exit; done
	@rm -f "$(TARGET)/share/man/man5/galaxy.conf.5" "$(UNIT)"
	@rm -rf "$(DOCUMENT_FOLDER)"
	@echo "Removed from $(TARGET). Configurations, games and crontabs are left as they are."

# From a copy, since Debian's tools clean the tree and write into it and beside it.
deb:
	@tools/packages build deb
	@rm -rf $(BUILD)/deb $(BUILD)/$(PACKAGE)_*.deb
	@mkdir -p $(BUILD)/deb/$(PACKAGE)
	@cp -R Makefile $(wildcard README.md) galaxy.conf.example contrib debian docs include man mk po rules \
		src tests tools viewer web $(BUILD)/deb/$(PACKAGE)
	@cd $(BUILD)/deb/$(PACKAGE) && env -u MAKEFLAGS -u BUILD dpkg-buildpackage --build=binary --no-sign
	@mv $(BUILD)/deb/$(PACKAGE)_*.deb $(BUILD)
	@echo "Install it with: sudo apt install" $(abspath $(BUILD))/$(PACKAGE)_*.deb

test-install:
	@tools/packages build test deb install
	@$(PYTHON) -B tests/run.py tests/install/test_install.py
