// teahouse-cli info: what each game in some files holds.
#include "cli/records/input.h"
#include "gomoku/gomoku.h"
#include "records/gomoku/stones.h"
#include "records/unplayable.h"
#include "records/xiangqi/start.h"

typedef struct {
    Cli *cli;
    const char *file;
} Listing;

static JsonArray *main_line(const Record *record)
{
    JsonArray *moves = json_array_new();
    Game *game = game_new(record->rules, record->setup, NULL);
    for (const RecordNode *node = record->root->child; node; node = node->child) {
        char text[MOVE_TEXT_SIZE];
        game_format_move(game, node->move, NOTATION_PLAIN, text);
        json_array_add_string_element(moves, text);
    }
    game_free(game);
    return moves;
}

static void emit(const Listing *listing, const Record *record, size_t number)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "file", listing->file);
    json_object_set_int_member(object, "number", (gint64)number);
    json_object_set_string_member(object, "game", record->rules->name);
    JsonObject *tags = json_object_new();
    for (size_t i = 0; i < record->tag_count; i++)
        json_object_set_string_member(tags, record->tags[i].name, record->tags[i].value);
    json_object_set_object_member(object, "tags", tags);
    json_object_set_array_member(object, "moves", main_line(record));
    size_t unplayable = unplayable_count(record);
    json_object_set_int_member(object, "tree_moves", (gint64)(record->move_count + unplayable));
    json_object_set_int_member(object, "unplayable_moves", (gint64)unplayable);
    json_object_set_int_member(object, "comments", (gint64)record_comment_count(record));
    json_object_set_string_member(object, "result", result_text(record->result));
    json_object_set_string_member(object, "setup", record->setup);
    if (record->rules == &gomoku_rules) {
        GomokuBoard board = stones_setup_of(record).board;
        json_object_set_int_member(object, "size", board.size);
        json_object_set_string_member(object, "rule", gomoku_rule_name(board.rule));
    } else {
        char fen[XIANGQI_FEN_SIZE];
        final_fen(record, fen);
        json_object_set_string_member(object, "position", fen);
    }
    cli_emit(listing->cli, object);
}

static void describe(const Listing *listing, const Record *record, size_t number)
{
    Cli *cli = listing->cli;
    cli_say(cli, _("%s, game %zu"), listing->file, number);
    if (record->rules == &gomoku_rules) {
        GomokuBoard board = stones_setup_of(record).board;
        cli_say(cli, _("  Gomoku, %d×%d, %s"), board.size, board.size,
                gomoku_rule_name(board.rule));
    } else {
        char fen[XIANGQI_FEN_SIZE];
        final_fen(record, fen);
        cli_say(cli, _("  Xiangqi, ending at %s"), fen);
    }
    for (size_t i = 0; i < record->tag_count; i++)
        cli_say(cli, "  %s: %s", record->tags[i].name, record->tags[i].value);
    cli_say(cli, _("  Moves: %u (%zu with variations). Comments: %zu. Result: %s"),
            record_line_end(record->root)->ply, record->move_count + unplayable_count(record),
            record_comment_count(record), result_text(record->result));
}

static bool list_record(Record *record, size_t number, void *data)
{
    const Listing *listing = data;
    (listing->cli->json ? emit : describe)(listing, record, number);
    record_free(record);
    return true;
}

static void run(Cli *cli)
{
    g_autofree char *encoding = NULL;
    const GOptionEntry options[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
         N_("The encoding of the files, if it is detected wrongly"), "E"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, CLI_ANY_NUMBER) || !cli_check_encoding(cli, encoding))
        return;
    for (char **path = cli->args; *path; path++) {
        g_autofree char *name = g_filename_display_name(*path);
        cli_read_records(cli, *path, encoding, list_record, &(Listing){cli, name});
    }
}

const Command command_info = {"info", "FILE...", N_("Describe each game in some files."), run};
