#include "store/record_text.h"

#include <glib/gi18n.h>

#include "players/games.h"

// "5:hello". The length makes escapes needless.
static void append_counted(GString *text, const char *value)
{
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_string_append_printf(text, "%zu:%s", strlen(valid), valid);
}

static char *take_counted(const char **text)
{
    char *colon;
    guint64 length = g_ascii_strtoull(*text, &colon, 10);
    if (colon == *text || *colon != ':' || length > G_MAXINT ||
        strnlen(colon + 1, length) < length || !g_utf8_validate_len(colon + 1, length, NULL))
        return NULL;
    *text = colon + 1 + length;
    return g_strndup(colon + 1, length);
}

char *record_text_tags(const Record *record)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < record->tag_count; i++) {
        append_counted(text, record->tags[i].name);
        append_counted(text, record->tags[i].value);
    }
    return g_string_free(text, FALSE);
}

static bool read_tags(Record *record, const char *text)
{
    while (*text) {
        g_autofree char *name = take_counted(&text);
        g_autofree char *value = name ? take_counted(&text) : NULL;
        if (!value)
            return false;
        record_set_tag(record, name, value);
    }
    return true;
}

static void append_comment(GString *text, const RecordNode *node)
{
    if (!node->comment)
        return;
    g_string_append_c(text, '#');
    append_counted(text, node->comment);
    g_string_append_c(text, ' ');
}

// Returns the node whose move is illegal, if there is one.
static const RecordNode *write_tree(GString *text, const Record *record, Game *game,
                                    MainLineFunc visit, void *data)
{
    if (visit && !record->root->child)
        visit(game, "", data);
    for (const RecordNode *node = record->root->child; node; node = record_next(node)) {
        if (game->ply >= node->ply)
            g_string_append_printf(text, "<%zu ", game->ply - node->ply + 1);
        while (game->ply >= node->ply)
            game_undo(game);
        if (game_check(game, node->move))
            return node;
        char move[MOVE_TEXT_SIZE];
        game_format_move(game, node->move, NOTATION_PLAIN, move);
        g_string_append(text, move);
        g_string_append_c(text, ' ');
        append_comment(text, node);
        if (visit)
            visit(game, move, data);
        game_play(game, node->move);
        if (visit && !node->child) {
            visit(game, "", data);
            visit = NULL;
        }
    }
    return NULL;
}

char *record_text_tree(const Record *record, MainLineFunc visit, void *data, GError **error)
{
    Error refusal;
    Game *game = game_new(record->rules, record->setup, &refusal);
    if (!game && record->root->child) {
        g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED, _("The game cannot be stored: %s"),
                    _(refusal.message));
        return NULL;
    }
    GString *text = g_string_new(NULL);
    append_comment(text, record->root);
    const RecordNode *illegal = game ? write_tree(text, record, game, visit, data) : NULL;
    game_free(game);
    if (illegal) {
        g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                    _("The game cannot be stored, because move %u is illegal."), illegal->ply);
    }
    return g_string_free(text, illegal != NULL);
}

static bool read_comment(RecordNode *node, const char **text)
{
    ++*text;
    g_autofree char *comment = take_counted(text);
    record_set_comment(node, comment);
    return comment != NULL;
}

static bool read_word(Cursor *cursor, const char **text)
{
    if (**text == '#')
        return read_comment(cursor->node, text);
    char word[MOVE_TEXT_SIZE];
    size_t length = strcspn(*text, " ");
    if (length >= sizeof word)
        return false;
    memcpy(word, *text, length);
    word[length] = '\0';
    *text += length;

    if (word[0] != '<') {
        Move move;
        return !game_parse_move(cursor->game, word, &move) && !cursor_play(cursor, move);
    }
    guint64 steps;
    if (!g_ascii_string_to_unsigned(word + 1, 10, 0, cursor->node->ply, &steps, NULL))
        return false;
    while (steps-- > 0)
        cursor_back(cursor);
    return true;
}

static bool read_tree(Record *record, const char *text)
{
    if (*text == '#' && (!read_comment(record->root, &text) || *text++ != ' '))
        return false;
    Cursor *cursor = cursor_new(record, NULL);
    bool sound = cursor || !*text;
    while (sound && *text)
        sound = read_word(cursor, &text) && *text++ == ' ';
    cursor_free(cursor);
    return sound;
}

Record *record_text_read(const SqlRows *rows, GError **error)
{
    enum { RULES, SETUP, TAGS, RESULT, REASON, TREE };
    const Rules *rules = games_find(sql_text(rows, RULES));
    Record *record = rules ? record_new(rules, sql_text(rows, SETUP)) : NULL;
    const char *tree = (const char *)sqlite3_column_text(rows->row, TREE);
    Result result;
    if (record && read_tags(record, sql_text(rows, TAGS)) &&
        result_parse(sql_text(rows, RESULT), &result) && (!tree || read_tree(record, tree))) {
        record_set_result(record, result, sql_text(rows, REASON));
        return record;
    }
    record_free(record);
    g_set_error_literal(error, STORE_ERROR, STORE_ERROR_DAMAGED,
                        _("A stored game is damaged and cannot be read."));
    return NULL;
}
