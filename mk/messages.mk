# make messages   extracts every sentence that a reader may be told, to build/galaxy.pot

# Each function or macro that takes a sentence, with the places of its forms.
SENTENCE_TAKERS := SENTENCE message_of message_plural:1,2 say:2 say_plural:2,3 fail:3 error_set:3 \
	fail_null:3 message_counted:1,1 say_counted:2,2 fail_counted:3,3 \
	error_prefix:2 refuse:2 refuse_limit:2,2 order_remark:2 warn_of:2 words_count:2,3 node_fail:2 \
	worded:2 reject:5

.PHONY: messages

messages: $(BUILD)/galaxy.pot

$(BUILD)/galaxy.pot: $(shell find src include -name '*.[ch]')
	@mkdir -p $(@D)
	@xgettext --from-code=UTF-8 --package-name=galaxy-plus --package-version=$(VERSION) --keyword --no-wrap \
		$(SENTENCE_TAKERS:%=--keyword=%) --output=$@ $(sort $^)
	@# A macro such as G_GINT64_FORMAT inside a sentence cuts it short.
	@! grep '^msgid.*[^%]%"$$' $@
	@echo "$$(grep -c '^msgid ' $@) sentences in $@"
