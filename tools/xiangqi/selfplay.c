#include "xiangqi/selfplay.h"

#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/repetition.h"

enum {
    // One game in this many starts with pieces missing, to meet every balance of material.
    THINNED_ONE_IN = 4,
    // One in this many is played to mate, so that the net also learns how to finish.
    PLAYED_OUT_ONE_IN = 6,
    EXPLORED_ONE_IN = 50,
    EXPLORING_NODES = 150,
    FAIR_START = 350,
    WON_SCORE = 900,
    WON_PLIES = 4,
};

typedef struct {
    Engine *engine;
    Rng *rng;
    Record *record;
    Board board;
} Play;

static SearchResult search(Play *play, int64_t nodes, int whim)
{
    SearchLimits limits = limits_none();
    limits.nodes = 4 * nodes;
    SearchControl control;
    control_start(&control, &limits, 0);
    SearchRequest request = {
        .options = {.lines = 1, .soft_nodes = nodes},
        .handicap = {.whim = whim, .seed = rng_next(play->rng)},
    };
    return engine_search(play->engine, &play->board, &request, &control);
}

static void make_move(Play *play, Step step, int score)
{
    play->record->plies[play->record->length++] = (RecordPly){step, (int16_t)score};
    board_play_in_game(&play->board, step);
}

static void explore(Play *play, int whim)
{
    make_move(play, search(play, EXPLORING_NODES, whim).best, SCORE_NONE);
}

static bool try_opening(Play *play, bool thinned)
{
    Record *record = play->record;
    record->length = 0;
    record->missing = 0;
    uint32_t percent = thinned ? 5 + rng_below(play->rng, 45) : 0;
    for (int i = 0; i < 32; i++)
        record->missing |= (uint32_t)(rng_below(play->rng, 100) < percent) << i;
    if (!record_set_up(record, &play->board) || abs(search(play, 1, 0).score) > FAIR_START)
        return false;

    int whim = 60 + (int)rng_below(play->rng, 300);
    for (uint32_t plies = 3 + rng_below(play->rng, 8); plies > 0; plies--) {
        if (!movegen_has_legal(&play->board))
            return false;
        explore(play, whim);
    }
    return abs(search(play, EXPLORING_NODES, 0).score) <= FAIR_START;
}

// By the rules, or because nothing is happening. The result is for the side to move.
static bool has_ended(Play *play, int last_score, int *result)
{
    Board *board = &play->board;
    Ruling ruling = repetition_rule(board, 0);
    *result = movegen_has_legal(board) ? (ruling == RULING_WIN) - (ruling == RULING_LOSS) : -1;
    int quiet = board_state(board)->quiet_plies;
    return *result != 0 || ruling != RULING_NONE || !board_has_attackers(board) ||
           quiet >= MOVE_LIMIT_PLIES || play->record->length == RECORD_MAX_PLIES ||
           (quiet >= 60 && abs(last_score) < 150) ||
           (quiet >= 16 && abs(last_score) < 20 && board_big_count(board, RED) <= 1 &&
            board_big_count(board, BLACK) <= 1);
}

void selfplay_game(Engine *engine, int64_t nodes, Rng *rng, Record *record)
{
    Play play = {.engine = engine, .rng = rng, .record = record};
    engine_new_game(engine);
    bool thinned = rng_below(rng, THINNED_ONE_IN) == 0;
    while (!try_opening(&play, thinned))
        continue;

    bool played_out = rng_below(rng, PLAYED_OUT_ONE_IN) == 0;
    int score = SCORE_NONE;
    int won_plies = 0;
    int result = 0;
    while (!has_ended(&play, score, &result)) {
        if (rng_below(rng, EXPLORED_ONE_IN) == 0) {
            explore(&play, 250);
            continue;
        }
        SearchResult found = search(&play, nodes, 0);
        score = found.score;
        won_plies = abs(score) >= WON_SCORE ? won_plies + 1 : 0;
        make_move(&play, found.best, score);
        if ((won_plies >= WON_PLIES && !played_out) || score_is_mate(score)) {
            result = score > 0 ? -1 : 1;
            break;
        }
    }
    record->result = (int16_t)(play.board.turn == RED ? result : -result);
}
