#include "records/xiangqi/start.h"

static Piece roster_piece(int slot)
{
    static const char letters[ROSTER_SIZE + 1] = "RNBAKABNRCCPPPPPrnbakabnrccppppp";
    return piece_from_letter(letters[slot]);
}

bool roster_to_position(const int roster[ROSTER_SIZE], XiangqiPosition *position)
{
    *position = (XiangqiPosition){.move_number = 1};
    for (int slot = 0; slot < ROSTER_SIZE; slot++) {
        if (roster[slot] == POINT_NONE)
            continue;
        if (position->board[roster[slot]] != PIECE_NONE)
            return false;
        position->board[roster[slot]] = roster_piece(slot);
    }
    return true;
}

Side roster_from_record(RecordsWriter *writer, const Record *record, int roster[ROSTER_SIZE])
{
    XiangqiPosition left = start_of_record(record);
    if (left.quiet_plies != 0 || left.move_number != 1)
        writer->losses |= RECORDS_LOSS_DETAILS;
    for (int slot = 0; slot < ROSTER_SIZE; slot++) {
        Piece piece = roster_piece(slot);
        roster[slot] = POINT_NONE;
        for (int i = XIANGQI_POINTS - 1; i >= 0 && roster[slot] == POINT_NONE; i--) {
            int own = xiangqi_point(i / XIANGQI_RANKS, i % XIANGQI_RANKS);
            int point = xiangqi_own_view(piece_side(piece), own);
            if (left.board[point] == piece) {
                left.board[point] = PIECE_NONE;
                roster[slot] = point;
            }
        }
    }
    return left.to_move;
}

XiangqiPosition start_of_record(const Record *record)
{
    XiangqiPosition position;
    xiangqi_fen_parse(*record->setup ? record->setup : XIANGQI_START_FEN, &position, NULL);
    return position;
}

void final_fen(const Record *record, char fen[XIANGQI_FEN_SIZE])
{
    XiangqiPosition position = start_of_record(record);
    for (const RecordNode *node = record->root->child; node; node = node->child)
        xiangqi_apply(&position, node->move);
    xiangqi_fen_format(&position, fen);
}

void start_set(Record *record, const XiangqiPosition *position)
{
    char fen[XIANGQI_FEN_SIZE];
    xiangqi_fen_format(position, fen);
    record_set_setup(record, g_str_equal(fen, XIANGQI_START_FEN) ? "" : fen);
}

void start_set_by_first_move(Record *record, XiangqiPosition position)
{
    const RecordNode *first = record->root->child;
    int from = first ? xiangqi_move_from(first->move) : XIANGQI_POINTS;
    int point;
    if (from < XIANGQI_POINTS && position.board[from] != PIECE_NONE)
        position.to_move = piece_side(position.board[from]);
    else if (xiangqi_position_fault(&position, &point) && point != POINT_NONE)
        position.to_move = side_other(position.to_move); // Only the side in check can be to move.
    start_set(record, &position);
}

Move move_between(int from, int to)
{
    if (from == POINT_NONE || to == POINT_NONE || from == to)
        return xiangqi_move(XIANGQI_POINTS, XIANGQI_POINTS);
    return xiangqi_move(from, to);
}

bool result_from_words(const char *words, Result *result)
{
    static const char *const spellings[] = {
        [RESULT_NONE] = " * ? 未知 ",
        [RESULT_FIRST_WINS] =
            " 1-0 1:0 2-0 红胜 紅勝 红先胜 紅先勝 先胜 先勝 红方胜 紅方勝 黑负 黑負 ",
        [RESULT_SECOND_WINS] =
            " 0-1 0:1 0-2 黑胜 黑勝 红先负 紅先負 先负 先負 黑方胜 黑方勝 红负 紅負 ",
        [RESULT_DRAW] = " 1/2-1/2 1/2 1⁄2-1⁄2 0.5-0.5 1-1 和 和棋 和局 红先和 紅先和 先和 ",
    };
    // Compatibility forms: full-width characters, and ½.
    g_autofree char *plain = g_utf8_normalize(words, -1, G_NORMALIZE_NFKC);
    g_autofree char *word = g_strconcat(" ", g_strstrip(plain), " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (strstr(spellings[i], word)) {
            *result = (Result)i;
            return true;
        }
    }
    return false;
}
