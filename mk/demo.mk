# make demo [DIR=FOLDER]   plays a small game through real letters, in a scratch folder

.PHONY: demo

demo:
	@tools/packages build demo
	@$(MAKE) --no-print-directory $(JOBS) all
	@$(BUILD)/galaxy-admin demo $(if $(filter command line,$(origin DIR)),"$(DIR)")
