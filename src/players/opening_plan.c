#include "players/opening_plan.h"

#include <stdlib.h>

#include "base/rng.h"
#include "gomoku/gomoku.h"

enum {
    BALANCE_TRIES = 12,
    NEAR = 2,
    CENTRE_REACH = 3,
    DEFAULT_TIME = 2000,
    CLOCK_SHARE = 40,
    DECISIVE = 10000000,
};

typedef enum {
    GOAL_ANY,     // Take the first candidate unseen.
    GOAL_BALANCE, // The opponent picks a colour next, so leave nothing to pick.
    GOAL_SELECT,  // White plays the offer that is worst for Black.
    GOAL_COLOUR,
    GOAL_DECLARE, // As many fifth stones as leave the worst of them even.
    GOAL_OFFER,
} Goal;

struct OpeningPlan {
    Game *game;
    GomokuStep step;
    Goal goal;
    SearchLimits limits;
    Move candidates[RULES_MAX_MOVES];
    size_t candidate_count;
    size_t question_count;
    size_t answer_count;
    Game *question;
    Move best;
    Score score;
};

static int lines_apart(int a, int b)
{
    return MAX(abs(gomoku_x(a) - gomoku_x(b)), abs(gomoku_y(a) - gomoku_y(b)));
}

static bool is_sensible(const OpeningPlan *plan, int point)
{
    const GomokuBoard *board = gomoku_board(plan->game);
    // A lone first stone is fair only far from the centre.
    if (plan->game->ply == 0) {
        int from_centre = lines_apart(point, gomoku_point(board->size / 2, board->size / 2));
        return plan->goal == GOAL_BALANCE ? from_centre >= board->size / 2 - NEAR
                                          : from_centre <= CENTRE_REACH;
    }
    for (int other = 0; other < GOMOKU_POINTS; other++) {
        if (board->stones[other] != STONE_NONE && lines_apart(point, other) <= NEAR)
            return true;
    }
    return false;
}

// Shuffles the candidates, so that games vary, and drops those far from the action.
static void pick_points(OpeningPlan *plan, uint64_t seed)
{
    Rng rng = rng_from_seed(seed ^ game_position_key(plan->game));
    Move *moves = plan->candidates;
    size_t kept = 0;
    for (size_t i = 0; i < plan->candidate_count; i++) {
        Move move = moves[i];
        if (!is_sensible(plan, gomoku_move_value(move)))
            continue;
        size_t place = rng_below(&rng, (uint32_t)kept + 1);
        moves[kept++] = moves[place];
        moves[place] = move;
    }
    if (kept > 0)
        plan->candidate_count = kept;
}

static bool places_again(Game *game, Move move)
{
    Seat seat = game_seat_to_move(game);
    game_play(game, move);
    bool again = game_seat_to_move(game) == seat && gomoku_step(game).kind == GOMOKU_STEP_PLACE;
    game_undo(game);
    return again;
}

static void choose_goal(OpeningPlan *plan, uint64_t seed)
{
    switch (plan->step.kind) {
    case GOMOKU_STEP_PLACE:
        plan->goal = places_again(plan->game, plan->candidates[0]) ? GOAL_ANY : GOAL_BALANCE;
        pick_points(plan, seed);
        plan->question_count =
            plan->goal == GOAL_ANY ? 0 : MIN(plan->candidate_count, BALANCE_TRIES);
        break;
    case GOMOKU_STEP_CHOOSE:
    case GOMOKU_STEP_CHOOSE_OR_ADD:
        plan->goal = GOAL_COLOUR;
        plan->question_count = 1;
        break;
    case GOMOKU_STEP_OFFER:
        plan->goal = GOAL_OFFER;
        pick_points(plan, seed);
        plan->question_count = 1;
        break;
    case GOMOKU_STEP_SELECT:
        plan->goal = GOAL_SELECT;
        plan->question_count = plan->candidate_count;
        break;
    case GOMOKU_STEP_DECLARE:
        plan->goal = GOAL_DECLARE;
        plan->question_count = 1;
        break;
    case GOMOKU_STEP_PLAY:
        plan->candidates[0] = gomoku_move(GOMOKU_MOVE_PASS, 0);
        break;
    }
}

static SearchLimits share_out(const SearchLimits *limits, size_t parts)
{
    Millis time = limits->move_time;
    if (time == 0 && limits->clock)
        time = limits->clock / CLOCK_SHARE + 1;
    if (time == 0 && !limits->nodes && !limits->depth)
        time = DEFAULT_TIME;
    return (SearchLimits){
        .move_time = (time + (Millis)parts - 1) / (Millis)parts,
        .nodes = (limits->nodes + parts - 1) / parts,
        .depth = limits->depth,
    };
}

OpeningPlan *opening_plan_new(const Game *game, const SearchLimits *limits, uint64_t seed)
{
    if (game->rules != &gomoku_rules ||
        (gomoku_step(game).kind == GOMOKU_STEP_PLAY && !gomoku_must_pass(game)))
        return NULL;
    OpeningPlan *plan = g_new0(OpeningPlan, 1);
    plan->game = game_copy(game);
    plan->step = gomoku_step(game);
    plan->candidate_count = game_legal_moves(game, plan->candidates);
    choose_goal(plan, seed);
    plan->best = plan->candidates[0];
    plan->limits = share_out(limits, MAX(plan->question_count, 1));
    // Each earlier offer rules out itself and its mirror image.
    if (plan->goal == GOAL_OFFER)
        plan->limits.lines = 2 * plan->step.offer_count + 1;
    if (plan->goal == GOAL_COLOUR)
        plan->limits.lines = MAX(2 * plan->step.declared - 1, 1);
    if (plan->goal == GOAL_DECLARE)
        plan->limits.lines = 2 * GOMOKU_MAX_OFFERS - 1;
    return plan;
}

void opening_plan_free(OpeningPlan *plan)
{
    game_free(plan->game);
    game_free(plan->question);
    g_free(plan);
}

const Game *opening_plan_question(OpeningPlan *plan, SearchLimits *limits)
{
    if (plan->answer_count >= plan->question_count)
        return NULL;
    GomokuSetup setup = *gomoku_setup(plan->game);
    setup.opening = GOMOKU_OPENING_FREE;
    char *text = gomoku_setup_format(&setup);
    game_free(plan->question);
    plan->question = game_new(&gomoku_rules, text, NULL);
    free(text);
    for (size_t ply = 0; ply < plan->game->ply; ply++) {
        if (gomoku_move_point(plan->game->moves[ply]) != POINT_NONE)
            game_play(plan->question, plan->game->moves[ply]);
    }
    if (plan->goal == GOAL_BALANCE || plan->goal == GOAL_SELECT)
        game_play(plan->question, plan->candidates[plan->answer_count]);
    *limits = plan->limits;
    return plan->question;
}

static int worth_to_black(Score score)
{
    if (score.kind != SCORE_FORCED)
        return score.value;
    return (score.value > 0 ? DECISIVE : -DECISIVE) - score.value;
}

static int cost(const OpeningPlan *plan, Score score)
{
    return plan->goal == GOAL_BALANCE ? abs(worth_to_black(score)) : worth_to_black(score);
}

// The scores of the stones that Black would offer, best first. Returns how many are known.
static int score_offers(const OpeningPlan *plan, const EngineReport *answer,
                        Score scores[GOMOKU_MAX_OFFERS])
{
    GomokuStep offering = {.kind = GOMOKU_STEP_OFFER};
    for (size_t i = 0; i < answer->line_count && offering.offer_count < GOMOKU_MAX_OFFERS; i++) {
        int point = gomoku_move_point(answer->lines[i].moves[0]);
        if (point == POINT_NONE || gomoku_opening_check(&offering, gomoku_board(plan->game),
                                                        gomoku_move(GOMOKU_MOVE_OFFER, point)))
            continue;
        scores[offering.offer_count] = answer->lines[i].score;
        offering.offers[offering.offer_count++] = point;
    }
    return offering.offer_count;
}

static void choose_declaration(OpeningPlan *plan, const EngineReport *answer)
{
    Score scores[GOMOKU_MAX_OFFERS];
    int known = score_offers(plan, answer, scores);
    for (int i = 0; i < known; i++) {
        if (i == 0 || abs(worth_to_black(scores[i])) < abs(worth_to_black(plan->score))) {
            plan->best = gomoku_move(GOMOKU_MOVE_DECLARE, i + 1);
            plan->score = scores[i];
        }
    }
}

static void choose_colour(OpeningPlan *plan, const EngineReport *answer)
{
    // Black will be left with the worst of the stones that must be offered.
    Score scores[GOMOKU_MAX_OFFERS];
    int known = MIN(score_offers(plan, answer, scores), plan->step.declared);
    plan->score = known > 0 ? scores[known - 1] : answer->lines[0].score;
    // Without a score, Black: the first move is worth more than most openings take back.
    bool black = worth_to_black(plan->score) >= 0;
    plan->best = gomoku_move(black ? GOMOKU_MOVE_TAKE_BLACK : GOMOKU_MOVE_TAKE_WHITE, 0);
}

static void choose_offer(OpeningPlan *plan, const EngineReport *answer)
{
    for (size_t i = 0; i < answer->line_count; i++) {
        int point = gomoku_move_point(answer->lines[i].moves[0]);
        if (point != POINT_NONE && !game_check(plan->game, gomoku_move(GOMOKU_MOVE_OFFER, point))) {
            plan->best = gomoku_move(GOMOKU_MOVE_OFFER, point);
            plan->score = answer->lines[i].score;
            return;
        }
    }
}

void opening_plan_learn(OpeningPlan *plan, const EngineReport *answer)
{
    Score score = answer->lines[0].score;
    if (plan->goal == GOAL_COLOUR) {
        choose_colour(plan, answer);
    } else if (plan->goal == GOAL_DECLARE) {
        choose_declaration(plan, answer);
    } else if (plan->goal == GOAL_OFFER) {
        choose_offer(plan, answer);
    } else if (plan->answer_count == 0 || cost(plan, score) < cost(plan, plan->score)) {
        plan->best = plan->candidates[plan->answer_count];
        plan->score = score;
    }
    plan->answer_count++;
}

void opening_plan_report(const OpeningPlan *plan, EngineReport *report)
{
    report->best = plan->best;
    report->nodes = 0;
    report->line_count = 1;
    report->lines[0] =
        (EngineLine){.score = plan->score, .win_rate = -1, .length = 1, .moves = {plan->best}};
}
