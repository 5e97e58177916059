#include "handlers.h"

#include <string.h>

static gboolean admin_show_help(Call *call, G_GNUC_UNUSED GError **error)
{
    const AdminCommand *command = call->words[0] ? admin_command_of_line(call->words[0]) : NULL;

    if (command)
        return call_say(call, "usage: %s %s\n%s", command->name, command->usage, command->help);
    g_autofree char *help = admin_help();

    return call_say(call, "%s", help);
}

const AdminCommand admin_commands[] = {
    {"init",
     "[--address ADDRESS] [--gm ADDRESS] [--gm-password WORD] [--send URL] [--fetch URL] "
     "[--user NAME] [--password WORD] [--database FILE] [--oauth COMMAND] "
     "[--alert COMMAND] [--web URL] [--systemd]",
     "Writes a configuration, asking for what is missing, and prints the cron and procmail lines",
     SHELL_ONLY | WITHOUT_HOST, NULL},
    {"doctor", "[--json] [--alert]",
     "Checks the files, the mail and the clock, and says how to mend each; --alert tries the alert "
     "command",
     SHELL_ONLY | WITHOUT_HOST, NULL},
    {"demo", "[DIR]",
     "Plays a small game in a scratch folder, and hands you one of its races; with the DIR of an "
     "earlier demo, lets you play on",
     SHELL_ONLY | WITHOUT_HOST, NULL},

    {"create",
     "GAME [--rules NAME] [--races N] [--size N] [--seed TEXT] [--approval] [--auto-start] "
     "[--description WORDS] [--language CODE]",
     "Opens a game for applications", 0, admin_create},
    {"describe", "GAME TEXT", "Sets what #games and the welcome say of a game; none takes it away",
     OF_GAME, admin_describe},
    {"language", "GAME CODE|none",
     "Sets the language of players who have chosen none; none leaves it to the server", OF_GAME,
     admin_language},
    {"add",
     "GAME RACE [ADDRESS|CHARACTER] [--bot] [--level easy|hard] [--password WORD] [--team NAME] "
     "[--language CODE]",
     "Seats the player at ADDRESS; or with --bot, a builder, raider or diplomat", OF_GAME,
     admin_add},
    {"approve", "GAME RACE", "Accepts an application", OF_GAME, admin_approve},
    {"reject", "GAME RACE", "Turns an application down", OF_GAME, admin_reject},
    {"start", "GAME", "Creates the galaxy and mails the reports of turn 0", OF_GAME, admin_start},

    {"schedule", "GAME DAYS [TIMES...]",
     "Sets when turns run: mon,wed,fri 18:00 Europe/Moscow, daily 06:00,18:00 or none", OF_GAME,
     admin_schedule},
    {"pause", "GAME|all [UNTIL...]",
     "Stops the clock, until resume or a date such as 2030-01-31 18:00", 0, admin_pause},
    {"resume", "GAME|all", "Ends a pause", 0, admin_resume},
    {"run", "GAME [TURN]", "Runs the next turn now; with TURN, only if that is the next", OF_GAME,
     admin_run},

    {"games", "[--json]", "Lists the games", READS, admin_games},
    {"status", "GAME [--json]", "Shows who has sent orders, who is silent and the next deadline",
     READS | OF_GAME, admin_status},
    {"log", "[GAME] [RACE] [--turn N]",
     "Shows a game's orders and changes; without GAME, the server's log", READS, admin_log},
    {"report", "GAME RACE [--turn N] [--format FORMAT] [--language CODE]",
     "Shows the present state or a past report, as text, json or html; RACE GM sees everything",
     READS | OF_GAME, admin_report},
    {"timelapse", "GAME", "Prints a web page that plays the whole game; it is secret until the end",
     READS | OF_GAME, admin_timelapse},

    {"resend", "GAME [RACE]", "Mails the last report again", OF_GAME, admin_resend},
    {"outbox", "", "Lists the letters that wait, were set aside or bounced", READS, admin_outbox},
    {"flush", "[--refused]", "Sends every waiting letter now; with --refused, those set aside too",
     MUST_SEND, admin_flush},
    {"announce", "GAME|all TEXT", "Mails a text at once, and puts it in the next Broadcast Message",
     0, admin_announce},
    {"tell", "GAME RACE TEXT", "Mails a text to one race", OF_GAME, admin_tell},
    {"article", "TEXT", "Adds a piece to the next Galaxy TIMES", 0, admin_article},
    {"times", "[--send] [--withdraw N]",
     "Shows the next Galaxy TIMES, sends it now, or takes its Nth article out", 0, admin_times},

    {"rename", "GAME RACE NAME", "Renames a race", OF_GAME, admin_rename},
    {"address", "GAME RACE ADDRESS", "Changes a race's address, or gives a bot's seat to a person",
     NEEDS_CODE | OF_GAME, admin_address},
    {"handover", "GAME RACE ADDRESS", "Gives a seat to another person, with a clean start",
     NEEDS_CODE | OF_GAME, admin_handover},
    {"password", "GAME RACE [WORD]", "Mails a race a new password", NEEDS_CODE, admin_password},
    {"remove", "GAME RACE", "Takes a race out of the game", NEEDS_CODE | OF_GAME, admin_remove},
    {"bot", "GAME RACE [CHARACTER] [--level easy|hard]",
     "Gives a seat to the computer: a builder, raider or diplomat", NEEDS_CODE | OF_GAME,
     admin_bot},
    {"mute", "GAME RACE", "Bars a race from diplomacy", OF_GAME, admin_mute},
    {"unmute", "GAME RACE", "Lets it write again", OF_GAME, admin_unmute},
    {"ban", "ADDRESS|*@DOMAIN", "Drops every letter from an address or a domain", 0, admin_ban},
    {"unban", "ADDRESS|*@DOMAIN", "Lifts a ban", 0, admin_unban},

    {"players", "[GAME|ADDRESS] [--json]", "Shows each person's turns made and missed", READS,
     admin_players},
    {"vacancies", "[--json]", "Lists the vacant seats, the silent ones and the standby players",
     READS, admin_vacancies},
    {"vacate", "GAME RACE",
     "Gives a seat to the first standby player, and until then to the computer",
     NEEDS_CODE | OF_GAME, admin_vacate},
    {"standby", "ADDRESS [GAME] [--remove]",
     "Adds or approves a standby player, for one game or any; or removes one", NEEDS_CODE,
     admin_standby},
    {"forget", "ADDRESS",
     "Erases a person for good; their seats fall vacant, and the games keep their history",
     SHELL_ONLY | OWN_TRANSACTIONS, admin_forget},

    {"rollback", "GAME TURN", "Goes back to the moment before TURN was run", NEEDS_CODE | OF_GAME,
     admin_rollback},
    {"edit", "GAME planet|race|group ID KEY VALUE...",
     "Corrects one value of the game file; a group's ID is RACE/NUMBER", NEEDS_CODE | OF_GAME,
     admin_edit},
    {"verify", "GAME", "Replays the journal and compares every turn", READS | OF_GAME,
     admin_verify},
    {"end", "GAME [RACE...]", "Ends a game, with these winners, and mails the last reports",
     NEEDS_CODE | OF_GAME, admin_end},
    {"publish", "GAME",
     "Puts a finished game's time-lapse and record on the web now, and not a week after its end",
     NEEDS_CODE | OF_GAME, admin_publish},

    {"import", "FILE", "Reads a game file; sends no mail", SHELL_ONLY | SENDS_NOTHING,
     admin_import},
    {"export", "GAME", "Prints the game file, which is secret", SHELL_ONLY | READS | OF_GAME,
     admin_export},
    {"record", "GAME", "Prints a finished game's record, which anybody may have",
     SHELL_ONLY | READS | OF_GAME, NULL},
    {"audit",
     "FILE [RACE] [--hash HASH] [--turn N] [--edition N] [--format FORMAT] [--charset NAME] "
     "[--language CODE]",
     "Replays and checks a record, with no configuration; with RACE, prints a report",
     SHELL_ONLY | READS | WITHOUT_HOST, NULL},
    {"backup", "FILE", "Writes a consistent copy of the database",
     SHELL_ONLY | READS | OWN_TRANSACTIONS, admin_backup},
    {"restored", "",
     "After a restore from a backup: pauses the running games, and tells their players", SHELL_ONLY,
     NULL},
    {"delete", "GAME [--yes]",
     "Erases a game and its history for good; on a terminal, it asks if the game is running",
     SHELL_ONLY | SENDS_NOTHING | OWN_TRANSACTIONS, admin_delete},
    {"simulate", "FILE [GAME] [RACE] [--rules NAME]",
     "Gives the odds of a battle, described as for #simulate; with GAME and RACE, as that race "
     "sees it",
     SHELL_ONLY | READS | WITHOUT_HOST, NULL},
    {"help", "[COMMAND]", "Lists the commands, or explains one", READS | WITHOUT_HOST,
     admin_show_help},
    {0},
};

const AdminCommand *admin_command_of_line(const char *line)
{
    size_t length = strcspn(line, " ");

    for (const AdminCommand *command = admin_commands; command->name; command++)
        if (strlen(command->name) == length &&
            g_ascii_strncasecmp(line, command->name, length) == 0)
            return command;
    return NULL;
}

gboolean admin_takes_text(const AdminCommand *command)
{
    return g_str_has_suffix(command->usage, "TEXT");
}

char *admin_help(void)
{
    GString *help = g_string_new("Commands:\n");

    for (const AdminCommand *command = admin_commands; command->name; command++)
        g_string_append_printf(help, "  %s%s%s\n      %s%s\n", command->name,
                               *command->usage ? " " : "", command->usage, command->help,
                               command->flags & SHELL_ONLY   ? " *"
                               : command->flags & NEEDS_CODE ? " +"
                                                             : "");
    g_string_append(help,
                    "\nThey also work one a line in a letter that starts with \"#gm PASSWORD\".\n"
                    "* Only in the shell.\n+ By mail, it waits for a #confirm code.");
    return g_string_free(help, FALSE);
}
