// A board game on the home screen.

#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/table/table-page.h"
#include "store/saved.h"

// A board on which nobody has moved is not a game in progress.
static Match *game_in_progress(const BoardGame *kind, Context *context)
{
    SavedSlot slot = {0};
    Match *match = saved_resume(context->store, kind->art->rules, &slot, NULL);
    if (match && match_game(match)->ply == 0)
        g_clear_pointer(&match, match_free);
    return match;
}

static Game *sample_game(const BoardGame *kind)
{
    Game *game = game_new(kind->art->rules, "", NULL);
    g_auto(GStrv) moves = g_strsplit(kind->sample_moves, " ", -1);
    Move move = MOVE_NONE;
    for (char **text = moves; *text && !game_parse_move(game, *text, &move); text++)
        game_play(game, move);
    return game;
}

void table_draw_preview(const GameEntry *entry, Context *context, cairo_t *cr, double width,
                        double height)
{
    const BoardGame *kind = (const BoardGame *)entry;
    Match *match = game_in_progress(kind, context);
    Game *game = match ? game_copy(match_game(match)) : sample_game(kind);
    Diagram diagram = diagram_of_game(game);
    BoardLayout layout = layout_fit(&diagram, appearance_style(context->settings), width, height);
    layout.slab = (cairo_rectangle_t){0, 0, width, height};
    diagram_paint(cr, &diagram, &layout);
    g_autofree MarkList *marks = g_new0(MarkList, 1);
    marks_add_last_move(marks, game);
    marks_paint(cr, marks, &layout);
    game_free(game);
    g_clear_pointer(&match, match_free);
}

char *table_describe_progress(const GameEntry *entry, Context *context)
{
    Match *match = game_in_progress((const BoardGame *)entry, context);
    if (!match)
        return NULL;
    size_t moves = match_game(match)->ply;
    match_free(match);
    return g_strdup_printf(ngettext("%u move played", "%u moves played", moves), (unsigned)moves);
}
