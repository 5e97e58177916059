/* The command table and its handlers. */
#pragma once

#include "order.h"

/* Runs one line. If it is refused, nothing has changed. */
gboolean command_run(Order *order, const char *line, GError **error);

/* word[0] is the command's own word. The table has checked how many follow; absent ones are NULL.
 */
typedef gboolean Handler(Order *order, char *const *word, GError **error);

/* cargo.c */
Handler command_load, command_unload, command_scrap;

/* designs.c */
Handler command_design_type, command_delete_type, command_rename_type;
Handler command_define_science, command_delete_science;

/* flight.c */
Handler command_send_group, command_send_fleet;

/* groups.c */
Handler command_break_off, command_merge, command_join_fleet, command_unite_fleets, command_give;

/* options.c */
Handler command_option;

/* planets.c */
Handler command_name_planet, command_produce, command_route;

/* politics.c */
Handler command_peace, command_war, command_vote, command_quit;

/* post.c */
Handler command_countermand, command_map, command_report, command_forecast, command_finish;
Handler command_subscribe, command_unsubscribe;

/* upgrade.c */
Handler command_upgrade;

/* house/market/commands.c */
Handler command_buy, command_sell, command_bid, command_deal;
