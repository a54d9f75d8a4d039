#include "records/reader.h"

#include <string.h>

#include "gomoku/gomoku.h"
#include "records/text.h"
#include "records/unplayable.h"
#include "tabletop/cursor.h"
#include "xiangqi/xiangqi.h"

enum { MAX_PROBLEMS = 50, MAX_QUOTED_CHARACTERS = 24 };

static void free_string(void *string)
{
    g_string_free(string, TRUE);
}

// `message` takes the game's number and the limit.
static bool within(Reader *reader, size_t value, int limit, const char *message)
{
    if (value > (size_t)limit && !reader->stopped) {
        g_set_error(&reader->error, RECORDS_ERROR, RECORDS_ERROR_TOO_LARGE, _(message),
                    reader->game, limit);
        reader->stopped = true;
    }
    return !reader->stopped;
}

Record *reader_begin(Reader *reader, const Rules *rules)
{
    reader->game++;
    reader->problems = reader->comment_bytes = 0;
    within(reader, reader->game, RECORDS_MAX_GAMES,
           N_("Game %zu is beyond the limit of %d games in a file."));
    reader->record = record_new(rules, "");
    reader->comments = g_hash_table_new_full(NULL, NULL, NULL, free_string);
    return reader->record;
}

static void report(Reader *reader, const char *message, bool harmless)
{
    if (reader->stopped || !reader->sink->on_problem || ++reader->problems > MAX_PROBLEMS)
        return;
    g_autofree char *last = NULL;
    if (reader->problems == MAX_PROBLEMS)
        message = last = g_strdup_printf(_("Game %zu has more problems than these."), reader->game);
    reader->sink->on_problem(&(RecordsProblem){reader->game, message, harmless && !last},
                             reader->sink->data);
}

static void report_cause(Reader *reader, const char *format, va_list arguments)
{
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    g_autofree char *cause = g_utf8_make_valid(raw, -1);
    g_autofree char *message = g_strdup_printf(_("Game %zu: %s"), reader->game, cause);
    report(reader, message, false);
}

void reader_problem(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_cause(reader, format, arguments);
    va_end(arguments);
}

void reader_cut_short(Reader *reader)
{
    reader_problem(reader, _("The file ends in the middle of the game."));
}

// Xiangqi numbers pairs of moves, and Gomoku single ones.
static size_t move_number(const Record *record, size_t ply)
{
    if (record->rules != &xiangqi_rules)
        return ply + 1;
    XiangqiPosition start;
    if (!xiangqi_fen_parse(record->setup, &start, NULL))
        return ply / 2 + 1;
    return (size_t)start.move_number + (ply + start.to_move) / 2;
}

void reader_bad_move(Reader *reader, const RecordNode *parent, const char *text, size_t length,
                     const char *cause)
{
    if (reader->problems >= MAX_PROBLEMS)
        return;
    g_autofree char *quoted = g_utf8_make_valid(text, (gssize)length);
    if (g_utf8_strlen(quoted, -1) > MAX_QUOTED_CHARACTERS)
        *g_utf8_offset_to_pointer(quoted, MAX_QUOTED_CHARACTERS) = '\0';
    g_autofree char *message =
        g_strdup_printf(_("Game %zu, move %zu (%s): %s"), reader->game,
                        move_number(reader->record, parent->ply), quoted, cause);
    report(reader, message, false);
}

static void end_game(Reader *reader)
{
    g_clear_pointer(&reader->record, record_free);
    g_clear_pointer(&reader->comments, g_hash_table_unref);
    if (!reader->stopped)
        reader->stopped =
            g_cancellable_set_error_if_cancelled(reader->sink->cancellable, &reader->error);
}

void reader_refuse(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_cause(reader, format, arguments);
    va_end(arguments);
    end_game(reader);
}

RecordNode *reader_add(Reader *reader, RecordNode *parent, Move move)
{
    bool allowed = within(reader, reader->record->move_count + 1, RECORDS_MAX_TREE_MOVES,
                          N_("Game %zu has more moves than the limit of %d.")) &&
                   within(reader, parent->ply + 1, RECORDS_MAX_LINE_PLIES,
                          N_("Game %zu has a line longer than the limit of %d moves."));
    return allowed ? record_add(reader->record, parent, move) : parent;
}

static bool within_length(Reader *reader, size_t bytes)
{
    return within(reader, bytes > RECORDS_MAX_GAME_BYTES, 0,
                  N_("Game %zu has more text than one game may have."));
}

bool reader_allow_length(Reader *reader, size_t bytes)
{
    if (within_length(reader, bytes))
        return true;
    end_game(reader);
    return false;
}

bool reader_allow_nesting(Reader *reader, size_t depth)
{
    return within(reader, depth, RECORDS_MAX_NESTING,
                  N_("Game %zu has variations nested deeper than the limit of %d."));
}

RecordNode *reader_add_preorder(Reader *reader, Preorder *walk, Move move, bool has_child,
                                bool has_sibling)
{
    RecordNode *node = move == MOVE_NONE ? walk->parent : reader_add(reader, walk->parent, move);
    if (has_sibling && reader_allow_nesting(reader, walk->forks->len + 1))
        g_ptr_array_add(walk->forks, walk->parent);
    if (reader->stopped || (!has_child && walk->forks->len == 0))
        walk->parent = NULL;
    else
        walk->parent =
            has_child ? node : g_ptr_array_steal_index(walk->forks, walk->forks->len - 1);
    return node;
}

void reader_comment(Reader *reader, RecordNode *node, const char *text)
{
    reader->comment_bytes += strlen(text);
    if (!within_length(reader, reader->comment_bytes))
        return;
    g_autoptr(GString) tidy = g_string_new(text);
    text_tidy(tidy);
    if (!*g_strstrip(tidy->str))
        return;
    GString *comment = g_hash_table_lookup(reader->comments, node);
    if (comment)
        g_string_append(g_string_append_c(comment, '\n'), tidy->str);
    else
        g_hash_table_insert(reader->comments, node, g_string_new(tidy->str));
}

void reader_tag(Reader *reader, const char *name, const char *value)
{
    g_autofree char *trimmed = g_strstrip(g_strdelimit(g_strdup(value), "\r\n", ' '));
    if (!*name || !*trimmed || g_str_equal(trimmed, "?") || g_str_equal(trimmed, "????.??.??") ||
        !within(reader, reader->record->tag_count + 1, RECORDS_MAX_TAGS,
                N_("Game %zu has more tags than the limit of %d.")))
        return;
    g_autofree char *date = g_str_equal(name, "Date") ? text_standard_date(trimmed) : NULL;
    record_set_tag(reader->record, name, date ? date : trimmed);
}

bool reader_fits(const Reader *reader)
{
    Cursor *cursor = cursor_new(reader->record, NULL);
    RecordNode *node = reader->record->root;
    while (cursor && node && cursor_go(cursor, node))
        node = record_next(node);
    cursor_free(cursor);
    return node == NULL;
}

static RecordNode *node_after_subtree(const RecordNode *node)
{
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}

static void report_illegal_move(Reader *reader, const Game *game, const RecordNode *node)
{
    const Reason *refusal = game_check(game, node->move);
    bool is_a_move =
        refusal != &xiangqi_off_board && node->move != gomoku_stone_move(GOMOKU_POINTS);
    char text[MOVE_TEXT_SIZE] = "?";
    if (is_a_move)
        game_format_move(game, node->move, NOTATION_PLAIN, text);
    if (!is_a_move || game->rules != &xiangqi_rules || record_on_main_line(node)) {
        reader_bad_move(reader, node->parent, text, strlen(text), _(refusal->text));
        return;
    }
    unplayable_set_aside(game, node);
    g_autofree char *message = g_strdup_printf(
        _("Game %zu, move %zu (%s): %s This variation is kept as a comment."), reader->game,
        move_number(reader->record, node->parent->ply), text, _(refusal->text));
    report(reader, message, true);
}

static void cut_illegal_moves(Reader *reader, Cursor *cursor)
{
    RecordNode *node = reader->record->root->child;
    while (node) {
        if (cursor_go(cursor, node)) {
            node = record_next(node);
            continue;
        }
        report_illegal_move(reader, cursor->game, node);
        RecordNode *next = node_after_subtree(node);
        record_delete(reader->record, node);
        node = next;
    }
}

static void set_comment(void *node, void *comment, void *unused)
{
    record_set_comment(node, ((GString *)comment)->str);
}

static void finish(Reader *reader, const char *reached, bool judge)
{
    Record *record = reader->record;
    g_hash_table_foreach(reader->comments, set_comment, NULL);
    if (!reader->stopped && !records_is_text_page(record)) {
        Error error;
        Cursor *cursor = cursor_new(record, &error);
        if (!cursor) {
            reader_refuse(reader, _("The starting position cannot be used: %s"), error.message);
            return;
        }
        cut_illegal_moves(reader, cursor);
        if (judge && record->result == RESULT_NONE &&
            cursor_go(cursor, record_line_end(record->root)))
            record_set_result(record, game_outcome(cursor->game).result, NULL);
        cursor_free(cursor);
    }
    const RecordsSink *sink = reader->sink;
    if (!reader->stopped)
        reader->stopped =
            !sink->on_record(g_steal_pointer(&reader->record), reader->game, sink->data);
    if (!reader->stopped && sink->on_progress)
        sink->on_progress((double)(reached - reader->start) / (double)reader->length, sink->data);
    end_game(reader);
}

void reader_finish(Reader *reader, const char *reached)
{
    finish(reader, reached, false);
}

void reader_finish_judged(Reader *reader, const char *reached)
{
    finish(reader, reached, true);
}
