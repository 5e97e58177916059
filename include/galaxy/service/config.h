/* The configuration file. galaxy.conf.example explains each key. */
#pragma once

#include "galaxy/base/settings.h"
#include "galaxy/engine/orders.h"
#include "galaxy/mail/letter.h"
#include "galaxy/mail/transport.h"

typedef struct {
    LetterLimits letter;
    OrderLimits order;
    int commands, relayed_bytes, stored_orders, simulation_steps;
    int race_letters, answers, all_answers, spam_answers, failed_logins; /* an hour */
    int web_requests, web_guesses;                                       /* likewise */
    int walls, anonymous_letters;                                        /* a day */
} Limits;

typedef struct {
    char *url; /* an origin, with no slash at its end; NULL if there is no web front */
    char *listen, *name;
    char *certificate, *key; /* both or neither */
    char *proxies;           /* or NULL */
    int practice_games;
    int connections, timeout /* seconds */, body_bytes;
} WebConfig;

typedef struct {
    char *path;
    char *address;
    char *language;                /* the code of one that is built in */
    char *database, *rules_folder; /* absolute, as all paths here are */
    gboolean require_subject;
    int lock_wait;      /* seconds */
    int threads;        /* 0 for one a processor */
    int reminder_hours; /* 0 for no reminders */
    char *gm_address, *gm_password;
    char *gm_senders;     /* further addresses that may write #gm letters, with commas between */
    char *alert_command;  /* or NULL */
    Endpoint send, fetch; /* fetch.url is NULL if there is no mailbox */
    int send_rate;        /* letters an hour; 0 for any number */
    int send_daily;       /* letters in 24 hours; 0 for any number */
    int send_bytes;       /* the size of an encoded letter */
    char *times_schedule; /* one that schedule_parse takes */
    WebConfig web;
    Limits limits;
} Config;

extern const Setting config_keys[];

/* `given` if it is not NULL, else $GALAXY_CONFIG, else the user's file, unless only the system's
 * exists. The file may be missing. */
char *config_path(const char *given);

Config *config_load(const char *path, GError **error);

/* The same from text that is, or is to be, the file at `path`. */
Config *config_parse(const char *text, const char *path, GError **error);

gboolean config_is_gm_sender(const Config *config, const char *address);

/* Whether there is HTTPS in [web] url, which must be set. */
gboolean config_web_is_secure(const Config *config);

/* The IP address and the port of [web] listen; and the addresses of [web] proxies. */
char *config_web_listener(const WebConfig *web, int *port);
GStrv config_web_proxies(const WebConfig *web);

/* The game master's own rule set of that name, else the built-in one. */
Rules *config_rule_set(const Config *config, const char *name, GError **error);

void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)
