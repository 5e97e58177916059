/* The ways that mail leaves and arrives. Nothing here waits without a time limit. */
#pragma once

#include <glib.h>

/* The [send] or the [fetch] section of the configuration. It outlives what is opened with it. */
typedef struct {
    char *url;             /* a path in it is absolute, or starts at the working directory */
    char *user, *password; /* or NULL */
    char *ca_file;         /* the authority to trust in place of the system's; or NULL */
    int timeout;           /* the seconds that the other side may stay silent */
} Endpoint;

/* Whether this is a URL to send to, or to fetch from. They touch neither disk nor network, and
 * their EX_CONFIG error does not repeat the URL, which might hold a password. */
gboolean sender_check_url(const char *url, GError **error);
gboolean mailbox_check_url(const char *url, GError **error);

typedef enum {
    SEND_TAKEN,    /* it counts as sent once sender_commit has succeeded */
    SEND_REFUSED,  /* this letter will never be taken */
    SEND_DEFERRED, /* this letter was not taken now, but others may be */
    SEND_BROKEN,   /* the connection failed over this letter; a new one may take others */
    SEND_DOWN,     /* no letter can leave now */
} SendResult;

typedef struct Sender Sender;

/* Connects only when there is something to send, and keeps the connection until it is freed. */
Sender *sender_new(const Endpoint *endpoint, const char *from, GError **error);

/* `letter` has LF line ends. The error is set unless it is taken. */
SendResult sender_send(Sender *sender, const char *to, GBytes *letter, GError **error);

/* Makes the letters taken since the last call durable. */
gboolean sender_commit(Sender *sender, GError **error);

void sender_free(Sender *sender);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sender, sender_free)

/* The text of the last letter that a maildir: sender has left in this folder for `to`. */
char *maildir_newest_text(const char *maildir, const char *to, GError **error);

typedef struct Mailbox Mailbox;

Mailbox *mailbox_new(const Endpoint *endpoint, GError **error);

/* The UIDs (guint32) of the letters that wait, read or not, oldest first. */
GArray *mailbox_list(Mailbox *mailbox, GError **error);

/* At most the first `limit` bytes of a letter. An EX_DATAERR error concerns this letter alone. */
GBytes *mailbox_read(Mailbox *mailbox, guint32 uid, gsize limit, GError **error);

gboolean mailbox_delete(Mailbox *mailbox, guint32 uid, GError **error);

void mailbox_free(Mailbox *mailbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mailbox, mailbox_free)

/* These connect and log in, but send, read and delete nothing. An error says what to mend. */
gboolean sender_probe(const Endpoint *endpoint, GError **error);
gboolean mailbox_probe(const Endpoint *endpoint, GError **error);
