#include "engine/gomoku/winning_line.h"

#include "engine/gomoku/fours.h"
#include "engine/gomoku/tactics.h"

enum { FOURS_BUDGET = 10000, SEARCH_BUDGET = 100000 };

static bool probe_win(Searcher *searcher, TableEntry *entry)
{
    return table_probe(&searcher->shared->table, board_key(&searcher->board), 0, entry) &&
           score_is_win(entry->score) && (entry->bound & BOUND_LOWER) &&
           searcher->board.stones[entry->move] == EMPTY;
}

// A move that keeps the win of the side to move, and the plies it takes; or none.
static FoursWin find_win(Searcher *searcher, int fours_budget)
{
    Board *board = &searcher->board;
    int64_t nodes = 0;
    FoursWin win = fours_find_quickly(board, &nodes);
    TableEntry entry;
    if (probe_win(searcher, &entry) && (!win.plies || SCORE_WIN - entry.score < win.plies))
        win = (FoursWin){SCORE_WIN - entry.score, entry.move};
    return win.plies || !fours_budget ? win : fours_find_thoroughly(board, fours_budget, &nodes);
}

static Cell any_legal_move(Board *board)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (board->stones[cell] == EMPTY && board_may_play(board, board->to_move, cell))
            return cell;
    return NO_CELL;
}

// The longest defence among those whose refutation is at hand.
static Cell find_defence(Searcher *searcher)
{
    Board *board = &searcher->board;
    Cell cells[MAX_STONES];
    bool defending;
    int count = tactics_faces_five(board) ? tactics_blocks(board, cells)
                                          : moves_candidates(board, cells, &defending);
    Cell best = NO_CELL;
    int longest = -1;
    for (int i = 0; i < count; i++) {
        if (!board_may_play(board, board->to_move, cells[i]))
            continue;
        board_play(board, cells[i]);
        int plies = find_win(searcher, 0).plies;
        board_undo(board);
        if (plies > longest) {
            longest = plies;
            best = cells[i];
        }
    }
    return best != NO_CELL ? best : any_legal_move(board);
}

// The table may have lost a step of the proof, which then has to be found again.
static Cell find_attack(Searcher *searcher)
{
    FoursWin win = find_win(searcher, FOURS_BUDGET);
    return win.plies ? win.first : search_winning_move(searcher, SEARCH_BUDGET);
}

void winning_line_complete(Searcher *searcher, Variation *variation, int score)
{
    if (!score_is_proven(score))
        return;
    Board *board = &searcher->board;
    Colour winner = score > 0 ? board->to_move : other_colour(board->to_move);
    int known = variation->length;
    int length = 0;
    for (bool five = false; !five && length < MAX_PLY; length++) {
        Cell move = length < known             ? variation->moves[length]
                    : board->to_move == winner ? find_attack(searcher)
                                               : find_defence(searcher);
        if (move == NO_CELL)
            break;
        five = board->threats[board->to_move][move] == THREAT_FIVE;
        variation->moves[length] = move;
        board_play(board, move);
    }
    variation->length = length;
    while (length-- > 0)
        board_undo(board);
}
