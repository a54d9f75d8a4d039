#include "coach/line.h"

void line_append(Line *line, const Move *moves, size_t count)
{
    for (size_t i = 0; i < count && line->length < LINE_MAX_MOVES; i++)
        line->moves[line->length++] = moves[i];
}

Line line_after(Move first, const Line *rest)
{
    Line line = {1, {first}};
    line_append(&line, rest->moves, rest->length);
    return line;
}

Move line_first(const Line *line)
{
    return line->length > 0 ? line->moves[0] : MOVE_NONE;
}

Game *line_play(const Game *game, const Line *line)
{
    g_autoptr(Game) end = game_copy(game);
    for (size_t i = 0; i < line->length; i++) {
        if (game_play(end, line->moves[i]))
            return NULL;
    }
    return g_steal_pointer(&end);
}

bool line_wins(const Game *game, const Line *line)
{
    g_autoptr(Game) end = line_play(game, line);
    return end && game_outcome(end).result == result_win_for(game_side_to_move(game));
}

// Plays the moves on `game`.
static char *format_moves(Game *game, const Move *moves, size_t count, Notation notation)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        char word[MOVE_TEXT_SIZE];
        game_format_move(game, moves[i], notation, word);
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", word);
        game_play(game, moves[i]);
    }
    return g_string_free(text, FALSE);
}

static bool play_words(Game *game, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        Move move = MOVE_NONE;
        if (game_parse_move(game, *word, &move) || game_play(game, move))
            return false;
    }
    return true;
}

char *line_format(const Game *game, const Line *line, Notation notation)
{
    g_autoptr(Game) copy = game_copy(game);
    return format_moves(copy, line->moves, line->length, notation);
}

bool line_parse(const Game *game, const char *text, Line *line)
{
    g_autoptr(Game) end = game_copy(game);
    line->length = 0;
    if (!play_words(end, text))
        return false;
    for (size_t ply = game->ply; ply < end->ply; ply++)
        line_append(line, &end->moves[ply], 1);
    return true;
}

char *history_format(const Game *game)
{
    g_autoptr(Game) start = game_new(game->rules, game->setup, NULL);
    return format_moves(start, game->moves, game->ply, NOTATION_PLAIN);
}

Game *history_parse(const Rules *rules, const char *setup, const char *moves)
{
    g_autoptr(Game) game = game_new(rules, setup, NULL);
    return game && play_words(game, moves) ? g_steal_pointer(&game) : NULL;
}
