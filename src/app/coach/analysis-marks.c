#include "app/coach/analysis-marks.h"

#include "app/coach/line-preview.h"
#include "coach/tactics.h"

static void mark_note(MarkList *marks, Note note)
{
    switch (note.kind) {
    case NOTE_THREE:
    case NOTE_FOUR:
        marks_add_ghost(marks, note.point, note.side, note.kind == NOTE_FOUR ? "4" : "3", true);
        break;
    case NOTE_WIN:
        marks_add_ghost(marks, note.point, note.side, "★", false);
        marks_add(marks, MARK_RING, note.point, MARK_GOLD);
        break;
    case NOTE_UNDEFENDED:
        marks_add(marks, MARK_RING, note.point, MARK_BLUE)->faint = true;
        break;
    case NOTE_ATTACKED:
    case NOTE_HANGING:
        marks_add(marks, MARK_RING, note.point, note.kind == NOTE_HANGING ? MARK_RED : MARK_AMBER);
        break;
    }
}

void analysis_mark_survey(MarkList *marks, const Game *game)
{
    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(Note));
    tactics_for(game->rules)->survey(game, notes);
    for (guint i = 0; i < notes->len; i++)
        mark_note(marks, g_array_index(notes, Note, i));
}

// The best is drawn last, on top.
void analysis_mark_lines(MarkList *marks, const Game *game, const EngineReport *report, bool threat)
{
    for (size_t rank = report->line_count; rank > 0; rank--) {
        char number[4];
        g_snprintf(number, sizeof number, "%zu", rank);
        Rgb colour = threat ? MARK_RED : rank == 1 ? MARK_GREEN : MARK_BLUE;
        marks_add_move(marks, board_art_for(game->rules), report->lines[rank - 1].moves[0], colour,
                       threat ? "!" : number, rank > 1);
    }
}
