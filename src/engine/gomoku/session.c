#include "engine/gomoku/session.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "engine/common/output.h"
#include "engine/gomoku/level.h"
#include "engine/gomoku/opening.h"

enum {
    DETAIL_LINES = 2,
    SWAP2_FIRST_STONES = 3,
    SWAP2_ALL_STONES = 5,
    SHORT_THOUGHT_MS = 5000,
    SHORT_THOUGHT_NODES = 5000000,
};

static void output_points(const char *prefix, const Cell *cells, int count)
{
    Buffer text = {0};
    buffer_printf(&text, "%s", prefix);
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s%d,%d", text.length ? " " : "", cell_x(cells[i]), cell_y(cells[i]));
    output_line("%s", text.data);
    buffer_clear(&text);
}

static void output_analysis(const LineReport *report, void *context)
{
    int score = report->score;
    output_line("INFO PV %d", report->index);
    output_line("INFO NUMPV %d", report->line_count);
    output_line("INFO DEPTH %d", max_int(report->depth, 1));
    output_line("INFO SELDEPTH %d", report->deepest_ply);
    output_line("INFO TOTALNODES %" PRId64, report->nodes);
    output_line("INFO TOTALTIME %" PRId64, report->milliseconds);
    output_line("INFO SPEED %" PRId64, report->nodes * 1000 / (report->milliseconds + 1));
    if (score_is_proven(score))
        output_line("INFO EVAL %cM%d", score > 0 ? '+' : '-', SCORE_WIN - abs(score));
    else
        output_line("INFO EVAL %d", score);
    output_line("INFO WINRATE %.4f", 1 / (1 + exp(-(double)score / SCORE_PER_LOGIT)));
    output_points("INFO BESTLINE", report->variation->moves, report->variation->length);
    output_line("INFO PV DONE");
}

static void answer_with(Session *session, Cell move)
{
    // The protocol has no pass, so Black must name a forbidden point, which loses.
    if (move == NO_CELL) {
        output_line("MESSAGE every empty point is forbidden to Black");
        while (session->board->stones[move] != EMPTY)
            move++;
    }
    position_play(&session->position, move, NULL);
    output_points("", &move, 1);
}

static void think_of_move(void *context)
{
    Session *session = context;
    answer_with(session, engine_think(session->engine, &session->request).move);
}

static void propose_opening(void *context)
{
    Session *session = context;
    opening_add_balanced(session->engine, session->board, &session->request, SWAP2_FIRST_STONES);
    Cell cells[SWAP2_FIRST_STONES];
    for (int i = 0; i < SWAP2_FIRST_STONES; i++) {
        cells[i] = session->board->history[i].cell;
        position_play(&session->position, cells[i], NULL);
    }
    output_points("", cells, SWAP2_FIRST_STONES);
}

// White is to move: keep that colour and move, or take Black.
static void choose_colour(void *context)
{
    Session *session = context;
    Decision decision = engine_think(session->engine, &session->request);
    if (decision.score < 0)
        output_line("SWAP");
    else
        answer_with(session, decision.move);
}

static void start(Session *session, int line_count, WorkerJob *job)
{
    const Position *position = &session->position;
    session->request =
        settings_request(&session->settings, position->size * position->size - position->count);
    session->request.line_count = line_count;
    if (session->settings.show_detail >= DETAIL_LINES || line_count > 1)
        session->request.report = output_analysis;
    engine_start_clock(session->engine, &session->request);
    session->board = position_set_up(position, session->settings.rule, session->engine);
    if (!worker_start(&session->worker, job, session))
        job(session);
}

bool session_start_move(Session *session, int line_count, Error *error)
{
    if (session->position.count == session->position.size * session->position.size)
        return error_set(error, "the board is full");
    start(session, line_count, think_of_move);
    return true;
}

bool session_start_swap2(Session *session, Error *error)
{
    int count = session->position.count;
    if (count != 0 && count != SWAP2_FIRST_STONES && count != SWAP2_ALL_STONES)
        return error_set(error, "SWAP2BOARD takes 0, 3 or 5 stones, not %d", count);
    start(session, 1, count == 0 ? propose_opening : choose_colour);
    return true;
}

void session_show_forbidden(Session *session)
{
    Board *board = position_set_up(&session->position, session->settings.rule, session->engine);
    Buffer text = {0};
    buffer_printf(&text, "FORBID ");
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (board->stones[cell] == EMPTY && !board_may_play(board, board->to_move, cell))
            buffer_printf(&text, "%02d%02d", cell_x(cell), cell_y(cell));
    output_line("%s.", text.data);
    buffer_clear(&text);
}

bool session_may_think_long(const Session *session)
{
    const Request *request = &session->request;
    return request->level == LEVEL_FULL_STRENGTH && request->limits.nodes > SHORT_THOUGHT_NODES &&
           budget_for_move(&request->limits, 0).maximum > SHORT_THOUGHT_MS;
}
