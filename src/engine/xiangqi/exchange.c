#include "engine/xiangqi/exchange.h"

bool exchange_at_least(const Board *board, Step step, int threshold)
{
    int from = step_from(step);
    int to = step_to(step);
    // How far the side that captured last is above what it needs.
    int surplus = exchange_value(board->at[to], to) - threshold;
    if (surplus < 0)
        return false;

    View view = board_view(board, to);
    Bitboard gone = NO_POINTS;
    for (Colour last = board->turn;; last = colour_other(last)) {
        Piece exposed = board->at[from];
        bool is_general = piece_kind(exposed) == GENERAL;
        surplus -= exchange_value(exposed, to);
        if (surplus >= 0 && !is_general)
            return last == board->turn;

        view &= ~geometry.view_bit[to][from];
        gone |= geometry.point[from].bit;
        Bitboard attackers = board_attackers(board, colour_other(last), to, view) & ~gone;
        if (!bits_any(attackers))
            return last == board->turn;
        if (is_general)
            return last != board->turn;

        Kind cheapest = SOLDIER;
        while (!bits_any(attackers & board->by_kind[cheapest]))
            cheapest++;
        from = bits_first(attackers & board->by_kind[cheapest]);
        surplus = -surplus - 1;
    }
}
