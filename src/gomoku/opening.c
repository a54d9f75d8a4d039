#include "gomoku/opening.h"

#include <stdlib.h>

#include "tabletop/game.h"

static const Reason not_now = {"not-this-step",
                               TRANSLATABLE("That cannot be done at this stage of the game.")};
static const Reason choose_first = {"choose-colour",
                                    TRANSLATABLE("A colour must be chosen first.")};
static const Reason too_far = {
    "too-far-from-centre",
    TRANSLATABLE("The first three stones go on the centre, in the central 3×3 square and in the "
                 "central 5×5 square.")};
static const Reason bad_count = {"bad-offer-count",
                                 TRANSLATABLE("Declare from one to eight fifth stones.")};
static const Reason same_offer = {
    "symmetrical-offer",
    TRANSLATABLE("That point is already on offer, or is symmetrical to one that is.")};
static const Reason not_offered = {"not-offered",
                                   TRANSLATABLE("The fifth stone must be one of those offered.")};

enum { ANYWHERE = -1, SYMMETRIES = 8, SOOSORV_STONES = 4 };

// One line of an opening's script.
typedef struct {
    GomokuStepKind kind;
    Side actor; // The colour that the acting seat holds at the time.
    int reach;
    const char *guidance;
} Cue;

static const char choose_guidance[] = TRANSLATABLE("Choose whether to play Black or White.");

static const Cue free_script[] = {{GOMOKU_STEP_PLAY, SIDE_FIRST, ANYWHERE, NULL}};

static const Cue swap_first_script[] = {
    {GOMOKU_STEP_PLACE, SIDE_FIRST, ANYWHERE,
     TRANSLATABLE("Place the first black stone. Your opponent then chooses a colour, so keep it "
                  "fair.")},
    {GOMOKU_STEP_CHOOSE, SIDE_SECOND, ANYWHERE, choose_guidance},
    {GOMOKU_STEP_PLAY, SIDE_FIRST, ANYWHERE, NULL},
};

static const Cue swap2_script[] = {
    {GOMOKU_STEP_PLACE, SIDE_FIRST, ANYWHERE,
     TRANSLATABLE("Set up a fair position of three stones. Start with a black one.")},
    {GOMOKU_STEP_PLACE, SIDE_FIRST, ANYWHERE, TRANSLATABLE("Now place a white stone.")},
    {GOMOKU_STEP_PLACE, SIDE_FIRST, ANYWHERE,
     TRANSLATABLE("Place one more black stone. Your opponent then chooses a colour.")},
    {GOMOKU_STEP_CHOOSE_OR_ADD, SIDE_SECOND, ANYWHERE,
     TRANSLATABLE("Play Black, play White, or add two stones and let your opponent choose.")},
    {GOMOKU_STEP_PLACE, SIDE_SECOND, ANYWHERE, TRANSLATABLE("Now place a white stone.")},
    {GOMOKU_STEP_PLACE, SIDE_SECOND, ANYWHERE,
     TRANSLATABLE("Place one more black stone. Your opponent then chooses a colour.")},
    {GOMOKU_STEP_CHOOSE, SIDE_FIRST, ANYWHERE, choose_guidance},
    {GOMOKU_STEP_PLAY, SIDE_FIRST, ANYWHERE, NULL},
};

static const Cue soosorv8_script[] = {
    {GOMOKU_STEP_PLACE, SIDE_FIRST, 0, TRANSLATABLE("Place a black stone on the centre.")},
    {GOMOKU_STEP_PLACE, SIDE_FIRST, 1, TRANSLATABLE("Place a white stone next to it.")},
    {GOMOKU_STEP_PLACE, SIDE_FIRST, 2,
     TRANSLATABLE("Place a black stone in the central 5×5 square. Your opponent then chooses a "
                  "colour.")},
    {GOMOKU_STEP_CHOOSE, SIDE_SECOND, ANYWHERE, choose_guidance},
    {GOMOKU_STEP_PLACE, SIDE_SECOND, ANYWHERE, TRANSLATABLE("Place the fourth stone anywhere.")},
    {GOMOKU_STEP_DECLARE, SIDE_SECOND, ANYWHERE,
     TRANSLATABLE("Declare how many fifth stones Black must offer, from one to eight. Your "
                  "opponent then chooses a colour.")},
    {GOMOKU_STEP_CHOOSE, SIDE_FIRST, ANYWHERE, choose_guidance},
    {GOMOKU_STEP_OFFER, SIDE_FIRST, ANYWHERE,
     TRANSLATABLE("Offer as many fifth stones as were declared. No two may be symmetrical.")},
    {GOMOKU_STEP_SELECT, SIDE_SECOND, ANYWHERE,
     TRANSLATABLE("Choose which of the offered black stones stays on the board.")},
    {GOMOKU_STEP_PLAY, SIDE_FIRST, ANYWHERE, NULL},
};

static const Cue *const scripts[GOMOKU_OPENING_COUNT] = {free_script, swap_first_script,
                                                         swap2_script, soosorv8_script};

static Seat acting_seat(const Cue *cue, Seat black_seat)
{
    return cue->actor == SIDE_FIRST ? black_seat : seat_other(black_seat);
}

// Notes the move in `step`, and returns the cue that follows it.
static const Cue *advance(const Cue *cue, GomokuStep *step, Move move)
{
    Seat actor = acting_seat(cue, step->black_seat);
    GomokuMoveKind kind = gomoku_move_kind(move);
    if (kind == GOMOKU_MOVE_TAKE_BLACK || kind == GOMOKU_MOVE_TAKE_WHITE) {
        step->black_seat = kind == GOMOKU_MOVE_TAKE_BLACK ? actor : seat_other(actor);
        if (cue->kind == GOMOKU_STEP_CHOOSE_OR_ADD)
            return &swap2_script[COUNT_OF(swap2_script) - 1];
    } else if (kind == GOMOKU_MOVE_DECLARE) {
        step->declared = gomoku_move_value(move);
    } else if (kind == GOMOKU_MOVE_OFFER) {
        step->offers[step->offer_count++] = gomoku_move_value(move);
        if (step->offer_count < step->declared)
            return cue;
    } else if (cue->kind == GOMOKU_STEP_SELECT) {
        step->offer_count = 0;
    }
    return cue + 1;
}

GomokuStep gomoku_opening_step(GomokuOpening opening, const Move *moves, size_t count)
{
    GomokuStep step = {.black_seat = SEAT_A};
    const Cue *cue = scripts[opening];
    for (size_t i = 0; i < count && cue->kind != GOMOKU_STEP_PLAY; i++)
        cue = advance(cue, &step, moves[i]);
    step.kind = cue->kind;
    step.guidance = cue->guidance;
    step.seat = acting_seat(cue, step.black_seat);
    step.reach = cue->reach;
    return step;
}

typedef struct {
    int x, y;
} Offset;

static Offset turn(Offset offset, unsigned symmetry)
{
    Offset turned = symmetry & 4U ? (Offset){offset.y, offset.x} : offset;
    return (Offset){symmetry & 1U ? -turned.x : turned.x, symmetry & 2U ? -turned.y : turned.y};
}

// Scaled by the number of stones, so that their centre of gravity has whole coordinates.
static Offset from_centre(int point, Offset sum)
{
    return (Offset){gomoku_x(point) * SOOSORV_STONES - sum.x,
                    gomoku_y(point) * SOOSORV_STONES - sum.y};
}

static bool maps_to(int from, int to, Offset sum, unsigned symmetry)
{
    Offset image = turn(from_centre(from, sum), symmetry);
    Offset target = from_centre(to, sum);
    return image.x == target.x && image.y == target.y;
}

// Whether some turn or reflection keeps the four stones in place and takes `a` to `b`. As in
// tournaments, only the shape counts, not its distance from the edges.
static bool symmetrical(const GomokuBoard *board, int a, int b)
{
    int stones[SOOSORV_STONES];
    int count = 0;
    Offset sum = {0, 0};
    for (int point = 0; point < GOMOKU_POINTS && count < SOOSORV_STONES; point++) {
        if (board->stones[point] != STONE_NONE) {
            stones[count++] = point;
            sum = (Offset){sum.x + gomoku_x(point), sum.y + gomoku_y(point)};
        }
    }
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++)
                kept += board->stones[stones[i]] == board->stones[stones[j]] &&
                        maps_to(stones[i], stones[j], sum, symmetry);
        }
        if (kept == count && maps_to(a, b, sum, symmetry))
            return true;
    }
    return false;
}

static const Reason *check_stone(const GomokuStep *step, int size, int point)
{
    switch (step->kind) {
    case GOMOKU_STEP_PLAY:
    case GOMOKU_STEP_PLACE: {
        bool near = abs(gomoku_x(point) - size / 2) <= step->reach &&
                    abs(gomoku_y(point) - size / 2) <= step->reach;
        return step->reach == ANYWHERE || near ? NULL : &too_far;
    }
    case GOMOKU_STEP_SELECT:
        for (int i = 0; i < step->offer_count; i++) {
            if (step->offers[i] == point)
                return NULL;
        }
        return &not_offered;
    case GOMOKU_STEP_CHOOSE:
    case GOMOKU_STEP_CHOOSE_OR_ADD:
        return &choose_first;
    default:
        return step->kind == GOMOKU_STEP_DECLARE ? &bad_count : &not_now;
    }
}

static const Reason *check_offer(const GomokuStep *step, const GomokuBoard *board, int point)
{
    if (step->kind != GOMOKU_STEP_OFFER)
        return &not_now;
    for (int i = 0; i < step->offer_count; i++) {
        if (symmetrical(board, step->offers[i], point))
            return &same_offer;
    }
    return NULL;
}

const Reason *gomoku_opening_check(const GomokuStep *step, const GomokuBoard *board, Move move)
{
    int value = gomoku_move_value(move);
    bool allowed = false;
    switch (gomoku_move_kind(move)) {
    case GOMOKU_MOVE_STONE:
        return check_stone(step, board->size, value);
    case GOMOKU_MOVE_OFFER:
        return check_offer(step, board, value);
    case GOMOKU_MOVE_DECLARE:
        if (step->kind != GOMOKU_STEP_DECLARE)
            return &not_now;
        return value >= 1 && value <= GOMOKU_MAX_OFFERS ? NULL : &bad_count;
    case GOMOKU_MOVE_PASS:
        allowed = step->kind == GOMOKU_STEP_PLAY;
        break;
    case GOMOKU_MOVE_TAKE_BLACK:
    case GOMOKU_MOVE_TAKE_WHITE:
        allowed = step->kind == GOMOKU_STEP_CHOOSE || step->kind == GOMOKU_STEP_CHOOSE_OR_ADD;
        break;
    case GOMOKU_MOVE_ADD_TWO:
        allowed = step->kind == GOMOKU_STEP_CHOOSE_OR_ADD;
        break;
    }
    return allowed && value == 0 ? NULL : &not_now;
}
