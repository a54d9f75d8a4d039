// The actions of `teahouse-cli library`, and the search options that several of them share.
#pragma once

#include "cli/board/start.h"
#include "store/library.h"

void action_import(Cli *cli);
void action_export(Cli *cli);
void action_list(Cli *cli);
void action_explore(Cli *cli);
void action_show(Cli *cli);
void action_delete(Cli *cli);

// Starts as {0}.
typedef struct {
    StartOptions start;
    char *game;
    char *player;
    char *event;
    char *date;
    char *from;
    char *until;
    char *result;
    gboolean played;
} Filter;

void filter_clear(Filter *filter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Filter, filter_clear)
// cli_parse() with the search options added to `own`, and exactly `arg_count` other words.
bool filter_parse(Cli *cli, Filter *filter, const GOptionEntry *own, int arg_count);
// The ids of the games that pass, or NULL after complaining.
GArray *filter_search(Cli *cli, const Filter *filter, Store *store);
