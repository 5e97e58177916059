# make demo [DIR=FOLDER]   plays a small game through real letters, in a scratch folder of build/,
#                          and says how to play on in a terminal or a browser

.PHONY: demo

# Not in /tmp, where Ubuntu's confined browsers could not open the viewer.
demo:
	@tools/packages build
	@$(MAKE) --no-print-directory $(JOBS) all
	@TMPDIR=$(BUILD) $(BUILD)/galaxy-admin demo $(if $(filter command line,$(origin DIR)),"$(DIR)")
