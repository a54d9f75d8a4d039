#include "xiangqi/repetition.h"

#include "xiangqi/chase.h"
#include "xiangqi/xiangqi.h"

const Reason xiangqi_perpetual_check = {
    "perpetual-check", TRANSLATABLE("Perpetual check is forbidden: the side that gives it loses.")};
const Reason xiangqi_perpetual_chase = {
    "perpetual-chase",
    TRANSLATABLE("Perpetual chase is forbidden: the side that keeps chasing one piece loses.")};
const Reason xiangqi_repetition = {"repetition",
                                   TRANSLATABLE("The same position has come up three times.")};

typedef enum { OFFENCE_NONE, OFFENCE_CHASE, OFFENCE_CHECK } Offence;

typedef struct {
    Offence offence;
    int offender;
    int victim;
} Conduct;

static int follow(int point, Move move)
{
    return point == xiangqi_move_from(move) ? xiangqi_move_to(move) : point;
}

// Whether every move of `side` chases the piece that starts on `victim`, or checks if that is the
// general.
static Conduct pursuit(const XiangqiPosition *start, const Move *moves, size_t count, Side side,
                       int victim)
{
    bool checks = piece_kind(start->board[victim]) == PIECE_GENERAL;
    XiangqiPosition position = *start;
    int offender = POINT_NONE;
    for (size_t i = 0; i < count; i++) {
        XiangqiPosition before = position;
        xiangqi_apply(&position, moves[i]);
        victim = follow(victim, moves[i]);
        if (before.to_move != side)
            continue;
        offender = checks ? xiangqi_checker(&position, position.to_move)
                          : xiangqi_chaser(&before, moves[i], victim);
        if (offender == POINT_NONE)
            return (Conduct){OFFENCE_NONE, POINT_NONE, POINT_NONE};
    }
    return checks ? (Conduct){OFFENCE_CHECK, offender, POINT_NONE}
                  : (Conduct){OFFENCE_CHASE, offender, victim};
}

static Conduct worst_conduct(const XiangqiPosition *start, const Move *moves, size_t count,
                             Side side)
{
    Conduct worst = {OFFENCE_NONE, POINT_NONE, POINT_NONE};
    for (int victim = 0; victim < XIANGQI_POINTS; victim++) {
        if (start->board[victim] == PIECE_NONE || piece_side(start->board[victim]) == side)
            continue;
        Conduct conduct = pursuit(start, moves, count, side, victim);
        if (conduct.offence > worst.offence)
            worst = conduct;
    }
    return worst;
}

Outcome xiangqi_judge_cycle(const XiangqiPosition *start, const Move *moves, size_t count)
{
    Conduct red = worst_conduct(start, moves, count, SIDE_FIRST);
    Conduct black = worst_conduct(start, moves, count, SIDE_SECOND);
    if (red.offence == black.offence)
        return outcome_of(RESULT_DRAW, &xiangqi_repetition);
    bool red_loses = red.offence > black.offence;
    Conduct worse = red_loses ? red : black;
    return (Outcome){
        red_loses ? RESULT_SECOND_WINS : RESULT_FIRST_WINS,
        worse.offence == OFFENCE_CHECK ? &xiangqi_perpetual_check : &xiangqi_perpetual_chase,
        worse.offender,
        worse.victim,
    };
}
