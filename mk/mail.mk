# The programs against private instances of Postfix, procmail and Dovecot, which start as root.

.PHONY: test-mail

test-mail:
	@tools/packages build test
	@tests/mail/install-servers
	@$(MAKE) --no-print-directory $(JOBS) all
	@$(if $(filter 0,$(shell id -u)),,sudo) env GALAXY_BIN=$(BUILD) \
		$(PYTHON) -B tests/run.py $(wildcard tests/mail/test_*.py)
