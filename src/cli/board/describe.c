#include "cli/board/describe.h"

#include "gomoku/gomoku.h"
#include "platform/language.h"
#include "xiangqi/xiangqi.h"

char *describe_side(const Game *game, Side side)
{
    return g_ascii_strdown(game->rules->side_names[side], -1);
}

static void append_file_letters(GString *text, int count)
{
    g_string_append(text, "  ");
    for (int file = 0; file < count; file++)
        g_string_append_printf(text, " %c", 'a' + file);
}

static char gomoku_mark(const Game *game, int point)
{
    Stone stone = gomoku_stone_at(game, point);
    if (stone != STONE_NONE)
        return stone == STONE_BLACK ? 'X' : 'O';
    return gomoku_foul_at(game, point) ? '!' : '.';
}

// Letters rather than characters: they line up in every terminal.
static char xiangqi_mark(const Game *game, int point)
{
    Piece piece = xiangqi_position(game)->board[point];
    return piece == PIECE_NONE ? '.' : piece_letter(piece);
}

static void append_row(GString *text, const Game *game, int row, int width)
{
    bool gomoku = game->rules == &gomoku_rules;
    Move last = game_last_move(game);
    int marked = gomoku ? gomoku_move_point(last) : last ? xiangqi_move_to(last) : POINT_NONE;
    g_string_append_printf(text, "%2d", gomoku ? row + 1 : row);
    bool after_mark = false;
    for (int x = 0; x < width; x++) {
        int point = gomoku ? gomoku_point(x, row) : xiangqi_point(x, row);
        g_string_append_c(text, point == marked ? '(' : after_mark ? ')' : ' ');
        g_string_append_c(text, gomoku ? gomoku_mark(game, point) : xiangqi_mark(game, point));
        after_mark = point == marked;
    }
    g_string_append(text, after_mark ? ")\n" : "\n");
}

char *describe_board(const Game *game)
{
    bool gomoku = game->rules == &gomoku_rules;
    int width = gomoku ? gomoku_board(game)->size : XIANGQI_FILES;
    GString *text = g_string_new(NULL);
    for (int row = (gomoku ? width : XIANGQI_RANKS) - 1; row >= 0; row--) {
        append_row(text, game, row, width);
        if (!gomoku && row == XIANGQI_RANKS / 2)
            g_string_append(text, "   ~~~~~~~~~~~~~~~~~\n");
    }
    append_file_letters(text, width);
    return g_string_free(text, FALSE);
}

char *describe_state(const Game *game, Outcome outcome)
{
    const char *const *sides = game->rules->side_names;
    if (outcome.result == RESULT_NONE)
        return g_strdup_printf(_("%s is to move."), _(sides[game_side_to_move(game)]));
    g_autofree char *verdict =
        outcome.result == RESULT_DRAW
            ? g_strdup(_("The game is drawn."))
            : g_strdup_printf(_("%s wins."), _(sides[outcome.result == RESULT_SECOND_WINS]));
    return g_strjoin(" ", result_text(outcome.result), verdict, _(outcome.reason->text), NULL);
}

void describe_position(JsonObject *object, const Game *game, Outcome outcome)
{
    g_autofree char *side = describe_side(game, game_side_to_move(game));
    json_object_set_string_member(object, "result", result_text(outcome.result));
    json_object_set_string_member(object, "reason", outcome.reason ? outcome.reason->code : NULL);
    json_object_set_string_member(object, "to_move", side);
    if (game->rules == &gomoku_rules) {
        json_object_set_int_member(object, "size", gomoku_board(game)->size);
        json_object_set_string_member(object, "rule", gomoku_rule_name(gomoku_board(game)->rule));
    } else {
        char fen[XIANGQI_FEN_SIZE];
        xiangqi_fen_format(xiangqi_position(game), fen);
        json_object_set_string_member(object, "position", fen);
    }
}

GStrv describe_moves(const Game *game, size_t first)
{
    GStrv words = g_new0(char *, game->ply - first + 1);
    Game *replay = game_copy(game);
    while (replay->ply > first) {
        char text[MOVE_TEXT_SIZE];
        game_undo(replay);
        game_format_move(replay, game->moves[replay->ply], NOTATION_PLAIN, text);
        words[replay->ply - first] = g_strdup(text);
    }
    game_free(replay);
    return words;
}

JsonArray *describe_words(char *const *words)
{
    JsonArray *array = json_array_new();
    for (; *words; words++)
        json_array_add_string_element(array, *words);
    return array;
}

Notation describe_notation(void)
{
    switch (language_current()) {
    case LANGUAGE_SIMPLIFIED_CHINESE:
        return NOTATION_CHINESE;
    case LANGUAGE_TRADITIONAL_CHINESE:
        return NOTATION_CHINESE_TRADITIONAL;
    default:
        return NOTATION_PLAIN;
    }
}
