/* The parts of position_from_json, in the order in which they are called. */
#pragma once

#include "format.h"

void load_races(Reading *reading, const Node *top);
void load_planets(Reading *reading, const Node *top);
void load_groups(Reading *reading, const Node *node, int owner);
void load_plans(const Reading *reading, const Node *node);
void load_treaties(const Reading *reading, const Node *node);
void check_treaties(const Reading *reading, const Node *node); /* once all races have theirs */
void load_events(const Reading *reading, const Node *top);
void load_house_rules(const Reading *reading, const Node *top);
void load_memories(const Reading *reading, const Node *top);

/* Adds the names under a key to a list and to its table, and refuses one that is repeated. */
void load_names(const Node *node, const char *key, NameKind kind, GArray *list, NameTable *names);

/* A ship type whose serial must be above `last_serial`, and is by default the next. */
void load_type(const Node *node, int last_serial, ShipType *type);

/* Its shares are scaled to add up to 1. */
void load_science(const Node *node, Science *science);

/* The "tech" of ships of this type. */
void load_ship_tech(const Node *node, const ShipType *type, double tech[TECHS]);

/* The product under a key, as reports show it. The label stays as it is if there is none. */
void load_product_label(const Node *node, const char *key, ProductLabel label);

/* A load needs a cargo; a cargo without a load becomes EMP. */
void check_cargo(const Node *node, Cargo *cargo, double load);

/* For a key whose value needs a house rule that the rules lack. */
void refuse_house_key(const Rules *rules, House house, const Node *node, const char *key);
