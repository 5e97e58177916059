/* The languages that are built in: English, and one for each file of po/. See docs/languages.md.
 * They need no locale, and any thread may use any of them. */
#pragma once

#include "galaxy/base/embedded.h"
#include "galaxy/base/error.h"

struct Language {
    const char *code;                  /* "ru" */
    const unsigned char *catalogue;    /* as msgfmt writes it; NULL for English */
    unsigned (*form)(unsigned long n); /* which plural form a count takes */
    const EmbeddedFile *texts;         /* its own files of rules/, by the English ones' paths */
};

/* English is the first, and NULL ends them. */
extern const Language *const languages[];

/* The one with this code in any case, or NULL; also for NULL. */
const Language *language_find(const char *code);

/* The same for what somebody has typed. The refusal lists the codes. */
const Language *language_read(const char *word, GError **error);

/* What it calls itself. */
char *language_name(const Language *language);

/* "O LANG RU", for each language but `own`: its code after `head`, in the letter case that `cased`
 * gives. They are joined by "or". */
Message *language_offers(const Language *own, const char *head,
                         char *(*cased)(const char *, gssize));

/* A sentence's translation, in the form for `count` if it has several; or NULL. It may reorder the
 * arguments, as in "%2$s". */
const char *language_translate(const Language *language, const char *sentence, gint64 count);

/* All its forms; or NULL. */
GStrv language_forms(const Language *language, const char *sentence);

/* A file of rules/, such as "rules/manual.txt", in the language; failing that, in English. */
const char *language_text(const Language *language, const char *path);
