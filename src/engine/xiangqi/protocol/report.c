#include "engine/xiangqi/protocol/report.h"

#include <inttypes.h>

#include "base/buffer.h"
#include "engine/common/output.h"
#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/notation.h"

// UCCI has no word for mate: by custom it is 10,000 less the plies. A ruling shows just below.
enum { UCCI_MATE = 10000, SHOWN_RULING = 9500 };

static void print_score(Buffer *line, Dialect dialect, int score)
{
    int sign = score < 0 ? -1 : 1;
    int plies = SCORE_MATE - abs(score);
    if (!score_is_mate(score))
        buffer_printf(line, " score %s%d", dialect == DIALECT_UCI ? "cp " : "",
                      sign * int_min(abs(score), SHOWN_RULING));
    else if (dialect == DIALECT_UCI)
        buffer_printf(line, " score mate %d", sign * (plies + 1) / 2);
    else
        buffer_printf(line, " score %d", sign * (UCCI_MATE - plies));
}

void report_progress(void *dialect, const Progress *progress)
{
    Buffer line = {0};
    buffer_printf(&line, "info depth %d seldepth %d multipv %d", progress->depth,
                  progress->deepest_ply, progress->rank);
    print_score(&line, *(const Dialect *)dialect, progress->score);
    int64_t speed = progress->nodes * 1000 / (progress->milliseconds ? progress->milliseconds : 1);
    buffer_printf(&line, " nodes %" PRId64 " nps %" PRId64 " hashfull %d time %" PRId64 " pv",
                  progress->nodes, speed, progress->permille_full, progress->milliseconds);
    for (int i = 0; i < progress->line->length; i++)
        buffer_printf(&line, " %s", notation_step(progress->line->steps[i]).text);
    output_line("%s", line.data);
    buffer_clear(&line);
}

void report_result(Dialect dialect, const Board *board, const SearchResult *result)
{
    if (result->best && result->ponder) {
        output_line("bestmove %s ponder %s", notation_step(result->best).text,
                    notation_step(result->ponder).text);
    } else if (result->best) {
        output_line("bestmove %s", notation_step(result->best).text);
    } else if (dialect == DIALECT_UCCI) {
        output_line("nobestmove");
    } else {
        if (!movegen_has_legal(board))
            output_line("info depth 0 score mate 0");
        output_line("bestmove (none)");
    }
}
