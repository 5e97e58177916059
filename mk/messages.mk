# make messages   extracts every sentence that a player may be told, to build/galaxy.pot

# Each function or macro that takes a sentence, with the places of its forms and its meaning.
SENTENCE_TAKERS := SENTENCE MEANING:1c,2 message_of message_plural:1,2 message_plural_as:1c,2,3 say:2 \
	say_plural:2,3 fail:3 error_set:3 fail_null:3 message_counted:1,1 say_counted:2,2 fail_counted:3,3 \
	error_prefix:2 refuse:2 refuse_limit:2,2 order_remark:2 warn_of:2 words_count:2,3 node_fail:2 \
	worded:2 reject:5 order_remark_plural:2,3 tell_deed:2 tell_trouble:2
SCRIPT_TAKERS := say sayWith sayAs:1c,2 sayCounted:1,2 sayCountedAs:1c,2,3

# What these say reaches only the game master, an auditor or a log.
UNTRANSLATED := src/front/admin/% src/front/shell/% src/front/cron/% src/front/program/% src/store/% \
	src/mail/transport/% src/format/gamefile/% src/format/fields/% src/format/pieces/% src/format/record/% \
	src/format/toolkit/node.c src/base/settings.c src/base/process.c src/engine/game/switch.c \
	src/engine/bot/character.c src/engine/bot/builtin.c \
	$(patsubst %,src/service/%.c,audit verify restore forgetting delivery_state) \
	src/service/alert% src/service/audit_% src/service/config% src/service/doctor%
TRANSLATED = $(filter-out $(UNTRANSLATED),$(sort $(shell find src include -name '*.[ch]')))
EXTRACT := xgettext --from-code=UTF-8 --keyword --no-wrap --add-comments=Translators: --force-po --output=-
AS_UTF8 := sed s/charset=CHARSET/charset=UTF-8/

# The usual events' texts, as src/engine/house/events/deck.c looks them up.
EVENTS := rules/house/events.conf
EXTRACT_EVENTS := awk 'sub(/^text = /, "") { gsub(/["\\]/, "\\\\&"); gsub(/%/, "%%"); \
	printf "\n\#: %s:%d\n\#, c-format\nmsgctxt \"event\"\nmsgid \"%s\"\nmsgstr \"\"\n", FILENAME, FNR, $$0 }'

.PHONY: messages

messages: $(BUILD)/galaxy.pot

$(BUILD)/galaxy.pot: $(TRANSLATED) $(wildcard viewer/*.js) $(EVENTS) mk/messages.mk
	@mkdir -p $(@D)
	@$(EXTRACT) $(SENTENCE_TAKERS:%=--keyword=%) $(TRANSLATED) | $(AS_UTF8) >$@.c
	@$(EXTRACT_EVENTS) $(EVENTS) >>$@.c
	@$(EXTRACT) $(SCRIPT_TAKERS:%=--keyword=%) $(sort $(wildcard viewer/*.js)) | $(AS_UTF8) >$@.js
	@xgettext --package-name=galaxy-plus --package-version=$(VERSION) --no-wrap --language=PO \
		--output=$@ $@.c $@.js
	@# A macro such as G_GINT64_FORMAT inside a sentence cuts it short.
	@! grep '^msgid.*[^%]%"$$' $@
