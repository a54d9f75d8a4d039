#include "xiangqi/chase.h"

static bool can_capture(const XiangqiPosition *position, int from, int to)
{
    XiangqiPosition turn = *position;
    turn.to_move = piece_side(position->board[from]);
    return !xiangqi_refusal(&turn, xiangqi_move(from, to));
}

// Only a legal recapture protects, so a pinned defender does not.
static bool is_protected(const XiangqiPosition *position, int attacker, int victim)
{
    XiangqiPosition after = *position;
    after.to_move = piece_side(position->board[attacker]);
    xiangqi_apply(&after, xiangqi_move(attacker, victim));
    for (int from = 0; from < XIANGQI_POINTS; from++) {
        if (!xiangqi_refusal(&after, xiangqi_move(from, victim)))
            return true;
    }
    return false;
}

static bool threatens(const XiangqiPosition *position, int attacker, int victim)
{
    PieceKind hunter = piece_kind(position->board[attacker]);
    PieceKind prey = piece_kind(position->board[victim]);
    // Generals and soldiers may chase for ever, and a soldier at home may be chased for ever.
    if (hunter == PIECE_NONE || hunter == PIECE_GENERAL || hunter == PIECE_SOLDIER ||
        prey == PIECE_GENERAL)
        return false;
    if (prey == PIECE_SOLDIER && !xiangqi_across_river(piece_side(position->board[victim]), victim))
        return false;
    if (!can_capture(position, attacker, victim))
        return false;
    // Protection does not make up for losing a chariot to a horse or a cannon.
    if (prey == PIECE_CHARIOT && (hunter == PIECE_HORSE || hunter == PIECE_CANNON))
        return true;
    // An attack on a like piece that can strike first is an offer to exchange.
    if (hunter == prey && can_capture(position, victim, attacker))
        return false;
    return !is_protected(position, attacker, victim);
}

int xiangqi_chaser(const XiangqiPosition *before, Move move, int victim)
{
    XiangqiPosition after = *before;
    xiangqi_apply(&after, move);
    // A check counts as a check alone, and checks and chases may alternate.
    if (xiangqi_checker(&after, after.to_move) != POINT_NONE)
        return POINT_NONE;
    for (int attacker = 0; attacker < XIANGQI_POINTS; attacker++) {
        int origin = attacker == xiangqi_move_to(move) ? xiangqi_move_from(move) : attacker;
        if (threatens(&after, attacker, victim) && !threatens(before, origin, victim))
            return attacker;
    }
    return POINT_NONE;
}
