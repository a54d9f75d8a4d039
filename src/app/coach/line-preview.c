#include "app/coach/line-preview.h"

enum { STEP_MS = 950, INK_ON_BLACK = 0xFFFFFF, INK_ON_WHITE = 0x1A1714 };

MarkList *mark_list_new(void)
{
    MarkList *marks = g_new(MarkList, 1);
    marks->count = 0;
    return marks;
}

void board_point_out(GameBoard *board, const Game *game, Move move, Rgb colour, const char *text)
{
    g_autofree MarkList *marks = mark_list_new();
    const BoardArt *art = board_art_for(game->rules);
    MovePath path = art->move_path(move);
    // An arrow would hide the character of a piece that has arrived.
    if (path.from != POINT_NONE && game_last_move(game) == move)
        marks_add(marks, MARK_RING, path.to, colour);
    else
        marks_add_move(marks, art, move, colour, text, false);
    game_board_set_overlay(board, marks);
}

void marks_add_ghost(MarkList *marks, int point, Side side, const char *text, bool faint)
{
    Mark *mark =
        marks_add(marks, MARK_GHOST, point, side == SIDE_FIRST ? INK_ON_BLACK : INK_ON_WHITE);
    mark->piece = stone_of_side(side);
    mark->faint = faint;
    g_strlcpy(mark->text, text, sizeof mark->text);
}

static void lay_stones(LinePreview *self)
{
    g_autofree MarkList *marks = mark_list_new();
    for (size_t i = 0; i < self->line.length; i++) {
        int point = board_art_for(self->game->rules)->move_path(self->line.moves[i]).to;
        char number[8];
        g_snprintf(number, sizeof number, "%zu", i + 1);
        if (point != POINT_NONE)
            marks_add_ghost(marks, point, game_side_to_move(self->game), number, false);
        if (point != POINT_NONE && i == 0)
            marks_add(marks, MARK_RING, point, MARK_GREEN);
        game_play(self->game, self->line.moves[i]);
    }
    game_board_set_overlay(self->board, marks);
}

static void point_out_next(LinePreview *self)
{
    char number[8];
    g_snprintf(number, sizeof number, "%zu", self->played + 1);
    board_point_out(self->board, self->game, self->line.moves[self->played],
                    self->played % 2 ? MARK_BLUE : MARK_GREEN, number);
}

static gboolean step(gpointer data)
{
    LinePreview *self = data;
    game_play(self->game, self->line.moves[self->played++]);
    game_board_show(self->board, self->game, false);
    if (self->played < self->line.length)
        point_out_next(self);
    self->timer = self->played < self->line.length ? g_timeout_add(STEP_MS, step, self) : 0;
    return G_SOURCE_REMOVE;
}

void line_preview_start(LinePreview *self, GameBoard *board, const Game *from, const Line *line)
{
    line_preview_stop(self);
    *self = (LinePreview){board, game_copy(from), .line = *line};
    game_board_show(board, from, false);
    if (!board_game_for(from->rules)->pieces_move) {
        lay_stones(self);
    } else if (line->length > 0) {
        point_out_next(self);
        self->timer = g_timeout_add(STEP_MS, step, self);
    }
}

bool line_preview_stop(LinePreview *self)
{
    bool was_shown = self->game != NULL;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->game, game_free);
    return was_shown;
}
