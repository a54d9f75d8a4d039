#include "records/gomoku/stones.h"

#include <stdlib.h>
#include <string.h>

#include "records/text.h"

Move stone_from_top(int size, int column, int row)
{
    bool on_board = gomoku_on_board(size, column, row);
    return gomoku_stone_move(on_board ? gomoku_point(column, size - 1 - row) : GOMOKU_POINTS);
}

bool rule_from_words(const char *words, GomokuRule *rule)
{
    static const struct {
        GomokuRule rule;
        const char *codes[3]; // Gomocup's and Yixin's.
        const char *names[12];
    } spellings[] = {
        {GOMOKU_CARO, {"8", "9"}, {"caro"}},
        {GOMOKU_RENJU,
         {"2", "4"},
         {"renju", "rif", "yamaguchi", "soos", "taraguchi", "tarannikov", "sakata", "连珠", "連珠",
          "有禁"}},
        {GOMOKU_STANDARD, {"1"}, {"standard", "exact"}},
        {GOMOKU_FREESTYLE, {"0"}, {"free", "fastgame", "无禁", "無禁"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        bool found = g_strv_contains(spellings[i].codes, words);
        for (const char *const *name = spellings[i].names; *name; name++)
            found |= text_find(words, *name) != NULL;
        if (found) {
            *rule = spellings[i].rule;
            return true;
        }
    }
    return false;
}

bool stones_allow_size(Reader *reader, int width, int height)
{
    if (width == height && width >= GOMOKU_MIN_SIZE && width <= GOMOKU_MAX_SIZE)
        return true;
    reader_refuse(reader, _("The board is %d×%d, but only square boards from %d to %d are played."),
                  width, height, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE);
    return false;
}

void stones_set_setup(Reader *reader, GomokuSetup setup, bool rule_stated)
{
    const GomokuRule rules[] = {setup.board.rule, GOMOKU_STANDARD, setup.board.rule};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        setup.board.rule = rules[i];
        g_autofree char *text = gomoku_setup_format(&setup);
        record_set_setup(reader->record, text);
        if (rule_stated || reader_fits(reader))
            return;
    }
}

static const char *skip_separators(const char *at)
{
    for (;;) {
        const char *next = at;
        int number;
        if (*at && g_utf8_strchr(" ,.;:-、。→", -1, text_peek(at)))
            at = g_utf8_next_char(at);
        else if (text_take_number(&next, &number) && text_peek(next) != '-' &&
                 text_peek(next) != '/')
            at = next;
        else
            return at;
    }
}

Move stones_scan(const char **at)
{
    *at = skip_separators(*at);
    if (g_ascii_strncasecmp(*at, "pass", strlen("pass")) == 0) {
        *at += strlen("pass");
        return gomoku_move(GOMOKU_MOVE_PASS, 0);
    }
    int x = (int)g_unichar_tolower(text_peek(*at)) - 'a';
    if (x < 0 || x >= GOMOKU_MAX_SIZE)
        return MOVE_NONE;
    const char *end = g_utf8_next_char(*at);
    int row;
    if (text_peek(end) == ' ' || !text_take_number(&end, &row) ||
        !gomoku_on_board(GOMOKU_MAX_SIZE, x, row - 1))
        return MOVE_NONE;
    *at = end;
    return gomoku_stone_move(gomoku_point(x, row - 1));
}

RecordNode *stones_add_text(Reader *reader, RecordNode *node, const char *at, const char *end)
{
    while (at < end && !reader->stopped) {
        Move move = stones_scan(&at);
        if (move != MOVE_NONE) {
            node = reader_add(reader, node, move);
        } else if (*at == '\n') {
            at++;
        } else if (at < end) {
            const char *word_end = at;
            while (word_end < end && *word_end != ' ' && *word_end != '\n')
                word_end++;
            g_autofree char *word = g_strndup(at, (gsize)(word_end - at));
            if (!result_parse(word, &reader->record->result)) {
                reader_bad_move(reader, node, word, strlen(word), _(gomoku_unreadable.text));
                return NULL;
            }
            at = word_end;
        }
    }
    return node;
}

GomokuSetup stones_setup_of(const Record *record)
{
    GomokuSetup setup;
    gomoku_setup_parse(record->setup, &setup, NULL);
    return setup;
}

// False if the colours cannot alternate so as to leave the right side to move.
static bool add_setup_stones(const GomokuSetup *setup, GArray *moves)
{
    Move stones[2][GOMOKU_POINTS];
    guint counts[2] = {0, 0};
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        Side side = setup->board.stones[point] == STONE_BLACK ? SIDE_FIRST : SIDE_SECOND;
        if (setup->board.stones[point] != STONE_NONE)
            stones[side][counts[side]++] = gomoku_stone_move(point);
    }
    if (counts[SIDE_FIRST] != counts[SIDE_SECOND] + (setup->to_move == SIDE_SECOND))
        return false;
    for (guint i = 0; i < counts[SIDE_FIRST] + counts[SIDE_SECOND]; i++)
        g_array_append_val(moves, stones[i % 2][i / 2]);
    return true;
}

GArray *stones_flatten(RecordsWriter *writer, const Record *record, bool with_passes)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
    GomokuSetup setup = stones_setup_of(record);
    writer_drop(writer, record, RECORDS_LOSS_VARIATIONS | RECORDS_LOSS_COMMENTS);
    if (!add_setup_stones(&setup, moves)) {
        writer->losses |= RECORDS_LOSS_SETUP;
        writer_drop(writer, record, RECORDS_LOSS_MOVES | RECORDS_LOSS_RESULT);
        return moves;
    }
    writer->losses |= (moves->len > 0 ? RECORDS_LOSS_SETUP : 0) |
                      (setup.opening != GOMOKU_OPENING_FREE ? RECORDS_LOSS_OPENING : 0);
    Game *game = game_new(&gomoku_rules, record->setup, NULL);
    for (const RecordNode *node = record->root->child; node; node = node->child) {
        GomokuMoveKind kind = gomoku_move_kind(node->move);
        if (kind == GOMOKU_MOVE_PASS && !with_passes) {
            writer->losses |= RECORDS_LOSS_PASSES;
            break;
        }
        if (kind == GOMOKU_MOVE_PASS || kind == GOMOKU_MOVE_STONE)
            g_array_append_val(moves, node->move);
        game_play(game, node->move);
    }
    // Reading takes the result from the board.
    if (game_outcome(game).result != record->result)
        writer_drop(writer, record, RECORDS_LOSS_RESULT);
    game_free(game);
    return moves;
}
