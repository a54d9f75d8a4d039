#include "engine/xiangqi/protocol/go.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "engine/common/clock.h"
#include "engine/common/output.h"
#include "engine/common/text.h"
#include "engine/xiangqi/book.h"
#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/notation.h"
#include "engine/xiangqi/protocol/report.h"

enum { DEEPEST_PERFT = 8, GRACE_MS = 2000, NAP_NS = 2000000 };

typedef enum {
    GO_RED_TIME,
    GO_BLACK_TIME,
    GO_OWN_TIME,
    GO_OTHER_TIME,
    GO_RED_INCREMENT,
    GO_BLACK_INCREMENT,
    GO_OWN_INCREMENT,
    GO_OTHER_INCREMENT,
    GO_MOVES,
    GO_OTHER_MOVES,
    GO_MOVE_TIME,
    GO_DEPTH,
    GO_NODES,
    GO_MATE,
    GO_PERFT,
    GO_NUMBERS,
} Number;

#define ANY_TIME -INT64_C(1000000000000), INT64_C(1000000000000)

static const struct {
    const char *name;
    int64_t low, high;
} NUMBERS[GO_NUMBERS] = {
    [GO_RED_TIME] = {"wtime", ANY_TIME},          [GO_BLACK_TIME] = {"btime", ANY_TIME},
    [GO_OWN_TIME] = {"time", ANY_TIME},           [GO_OTHER_TIME] = {"opptime", ANY_TIME},
    [GO_RED_INCREMENT] = {"winc", ANY_TIME},      [GO_BLACK_INCREMENT] = {"binc", ANY_TIME},
    [GO_OWN_INCREMENT] = {"increment", ANY_TIME}, [GO_OTHER_INCREMENT] = {"oppincrement", ANY_TIME},
    [GO_MOVES] = {"movestogo", 0, INT32_MAX},     [GO_OTHER_MOVES] = {"oppmovestogo", 0, INT32_MAX},
    [GO_MOVE_TIME] = {"movetime", ANY_TIME},      [GO_DEPTH] = {"depth", 0, INT32_MAX},
    [GO_NODES] = {"nodes", 0, INT64_MAX},         [GO_MATE] = {"mate", 1, MAX_PLY / 2},
    [GO_PERFT] = {"perft", 0, DEEPEST_PERFT},
};

typedef struct {
    int64_t numbers[GO_NUMBERS]; // LIMIT_NONE where not given
    bool infinite, ponder;
    bool restricted;
    bool allowed[1 << STEP_BITS];
} Go;

static Number number_named(const char *word)
{
    Number number = 0;
    while (number < GO_NUMBERS && !text_is(word, NUMBERS[number].name))
        number++;
    return number;
}

static bool read_number(Go *go, Number number, const char *word, Error *error)
{
    if (!word)
        return error_set(error, "%s needs a number", NUMBERS[number].name);
    if (number == GO_DEPTH && text_is(word, "infinite"))
        go->infinite = true;
    else if (!text_to_integer(word, INT64_MIN, INT64_MAX, &go->numbers[number]))
        return error_set(error, "%s needs a number, not '%.40s'", NUMBERS[number].name, word);
    else if (go->numbers[number] < NUMBERS[number].low ||
             go->numbers[number] > NUMBERS[number].high)
        return error_set(error, "%s must be from %" PRId64 " to %" PRId64, NUMBERS[number].name,
                         NUMBERS[number].low, NUMBERS[number].high);
    return true;
}

static bool read_go(Go *go, const Board *board, char *cursor, Error *error)
{
    for (int number = 0; number < GO_NUMBERS; number++)
        go->numbers[number] = LIMIT_NONE;
    for (const char *word; (word = text_next_word(&cursor));) {
        Number number = number_named(word);
        if (number != GO_NUMBERS) {
            if (!read_number(go, number, text_next_word(&cursor), error))
                return false;
        } else if (text_is(word, "infinite")) {
            go->infinite = true;
        } else if (text_is(word, "ponder")) {
            go->ponder = true;
        } else if (text_is(word, "searchmoves")) {
            go->restricted = true;
        } else if (go->restricted) {
            Step step = notation_read_step(board, word, error);
            if (!step)
                return false;
            go->allowed[step] = true;
        } else if (!text_is(word, "draw")) { // UCCI's offer, which playing on declines
            return error_set(error, "go does not know '%.40s'", word);
        }
    }
    return true;
}

static SearchLimits limits_of(const Go *go, const Session *session)
{
    const int64_t *numbers = go->numbers;
    Colour us = session->board.turn;
    SearchLimits limits = {
        .nodes = numbers[GO_NODES],
        .depth = numbers[GO_DEPTH],
        .move_time = numbers[GO_MOVE_TIME],
        .time_left = numbers[GO_RED_TIME + us],
        .increment = numbers[GO_RED_INCREMENT + us],
        .moves_to_go = numbers[GO_MOVES],
    };
    int64_t unit = 1;
    if (numbers[GO_OWN_TIME] != LIMIT_NONE) {
        unit = session->options[OPTION_MILLISECONDS] ? 1 : 1000;
        limits.time_left = numbers[GO_OWN_TIME] * unit;
        limits.increment = numbers[GO_OWN_INCREMENT];
    }
    limits.increment = limits.increment == LIMIT_NONE ? 0 : limits.increment * unit;
    return limits;
}

static bool has_limit(const SearchLimits *limits)
{
    return limits->nodes != LIMIT_NONE || limits->depth != LIMIT_NONE ||
           limits->move_time != LIMIT_NONE || limits->time_left != LIMIT_NONE;
}

static void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = NAP_NS}, NULL);
}

static void think(void *context)
{
    Session *session = context;
    Thinking *thinking = &session->thinking;
    SearchResult result =
        engine_search(session->engine, &thinking->board, &thinking->request, &thinking->control);
    while (thinking->held)
        nap();
    report_result(thinking->dialect, &thinking->board, &result);
    thinking->running = false;
}

// A book move is searched like any other, for its score and line, but alone and briefly.
static void follow_book(Thinking *thinking, SearchLimits *limits)
{
    enum { BOOK_NODES = 20000 };
    Step step = book_choose(&thinking->board, thinking->request.handicap.seed);
    if (!step || thinking->banned[step])
        return;
    for (size_t i = 0; i < COUNT_OF(thinking->banned); i++)
        thinking->banned[i] = i != step;
    if (limits->nodes > BOOK_NODES)
        limits->nodes = BOOK_NODES;
}

static SearchLimits prepare(Session *session, const Go *go)
{
    Thinking *thinking = &session->thinking;
    const int64_t *options = session->options;
    uint64_t seed = options[OPTION_SEED] ? (uint64_t)options[OPTION_SEED] : session->game_seed;
    Handicap handicap = level_handicap((int)options[OPTION_LEVEL], seed, &session->board);
    thinking->board = session->board;
    thinking->dialect = session->dialect;
    for (size_t step = 0; step < COUNT_OF(thinking->banned); step++)
        thinking->banned[step] = session->banned[step] || (go->restricted && !go->allowed[step]);
    thinking->request = (SearchRequest){
        .handicap = handicap,
        .options.lines = (int)options[OPTION_MULTI_PV],
        .options.mate_moves = go->numbers[GO_MATE] == LIMIT_NONE ? 0 : (int)go->numbers[GO_MATE],
        .options.banned = thinking->banned,
        .options.report = report_progress,
        .options.context = &thinking->dialect,
    };

    SearchLimits limits = limits_of(go, session);
    if (handicap.nodes && handicap.nodes < limits.nodes)
        limits.nodes = handicap.nodes;
    thinking->infinite =
        go->infinite || !(go->ponder || has_limit(&limits) || thinking->request.options.mate_moves);
    if (handicap.book_plies > thinking->board.game_ply && options[OPTION_BOOK] &&
        options[OPTION_MULTI_PV] == 1 && !thinking->infinite)
        follow_book(thinking, &limits);
    return limits;
}

static void run_perft(Board *board, int depth)
{
    Step steps[MAX_STEPS];
    int count = depth > 0 ? movegen_legal(board, steps) : 0;
    uint64_t total = depth == 0;
    for (int i = 0; i < count; i++) {
        board_play(board, steps[i]);
        uint64_t nodes = movegen_perft(board, depth - 1);
        board_undo(board);
        output_line("%s: %" PRIu64, notation_step(steps[i]).text, nodes);
        total += nodes;
    }
    output_line("\nNodes searched: %" PRIu64, total);
}

bool go_start(Session *session, char *arguments, Error *error)
{
    go_wait(session);
    Go go = {0};
    if (!session->has_position)
        return error_set(error, "there is no valid position to search");
    if (!read_go(&go, &session->board, arguments, error))
        return false;
    if (go.numbers[GO_PERFT] != LIMIT_NONE) {
        run_perft(&session->board, (int)go.numbers[GO_PERFT]);
        return true;
    }

    Thinking *thinking = &session->thinking;
    SearchLimits limits = prepare(session, &go);
    (go.ponder ? control_start_pondering : control_start)(&thinking->control, &limits,
                                                          session->options[OPTION_OVERHEAD]);
    // With no move to choose there is nothing to wait for.
    thinking->held = go.ponder || (thinking->infinite && movegen_has_legal(&thinking->board));
    thinking->running = true;
    if (worker_start(&thinking->worker, think, session))
        return true;
    thinking->running = false;
    return error_set(error, "cannot start a thread for the search");
}

void go_ponder_hit(Session *session)
{
    Thinking *thinking = &session->thinking;
    if (!thinking->running)
        return;
    control_ponder_hit(&thinking->control);
    thinking->held = thinking->infinite;
}

void go_stop(Session *session)
{
    session->thinking.held = false;
    control_stop(&session->thinking.control);
    worker_join(&session->thinking.worker);
}

void go_wait(Session *session)
{
    if (session->thinking.held)
        go_stop(session);
    worker_join(&session->thinking.worker);
}

void go_wait_briefly(Session *session)
{
    const Thinking *thinking = &session->thinking;
    int64_t deadline = clock_now_ms() + GRACE_MS;
    while (thinking->running && !thinking->held && clock_now_ms() < deadline)
        nap();
}
