#include "xiangqi/notation.h"

#include <stdio.h>
#include <stdlib.h>

#include "xiangqi/phrase.h"

typedef struct {
    const char *pieces[2][PIECE_KIND_COUNT];
    const char *actions[ACTION_TRAVERSE + 1];
    const char *places[PLACE_REAR + 1];
    const char *const *numbers[2];
} Vocabulary;

static const char *const digits[] = {"", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
static const char *const wide_digits[] = {"", "１", "２", "３", "４", "５", "６", "７", "８", "９"};
static const char *const numerals[] = {"", "一", "二", "三", "四", "五", "六", "七", "八", "九"};

static const Vocabulary vocabularies[] = {
    [NOTATION_WXF] = {{{"", "K", "A", "E", "H", "R", "C", "P"},
                       {"", "K", "A", "E", "H", "R", "C", "P"}},
                      {"", "+", "-", "."},
                      {"", "+", "", "-"},
                      {digits, digits}},
    [NOTATION_CHINESE] = {{{"", "帅", "仕", "相", "马", "车", "炮", "兵"},
                           {"", "将", "士", "象", "马", "车", "炮", "卒"}},
                          {"", "进", "退", "平"},
                          {"", "前", "中", "后"},
                          {numerals, wide_digits}},
    [NOTATION_CHINESE_TRADITIONAL] = {{{"", "帥", "仕", "相", "馬", "車", "炮", "兵"},
                                       {"", "將", "士", "象", "馬", "車", "炮", "卒"}},
                                      {"", "進", "退", "平"},
                                      {"", "前", "中", "後"},
                                      {numerals, wide_digits}},
};

// The two words that say which piece moves.
typedef struct {
    const char *first, *second;
} Subject;

static Subject subject_of(const XiangqiPosition *position, int from, Notation notation)
{
    const Vocabulary *words = &vocabularies[notation];
    Side side = piece_side(position->board[from]);
    PieceKind kind = piece_kind(position->board[from]);
    const char *piece = words->pieces[side][kind];
    const char *file = words->numbers[side][phrase_file(side, from)];
    Tandem tandem = phrase_tandem(position, from);
    // Of two advisors or elephants on a file, one can only advance and the other only retreat.
    if (tandem.on_file == 1 || kind == PIECE_ADVISOR || kind == PIECE_ELEPHANT)
        return (Subject){piece, file};

    bool wxf = notation == NOTATION_WXF;
    if (tandem.on_file > (wxf ? 2 : 3))
        return wxf ? (Subject){digits[tandem.index + 1], file}
                   : (Subject){numerals[tandem.index + 1], piece};
    const char *place = words->places[tandem.index == 0                   ? PLACE_FRONT
                                      : tandem.index < tandem.on_file - 1 ? PLACE_MIDDLE
                                                                          : PLACE_REAR];
    if (tandem.crowded_files > 1)
        return (Subject){place, file};
    return wxf ? (Subject){piece, place} : (Subject){place, piece};
}

void xiangqi_move_format(const XiangqiPosition *position, Move move, Notation notation,
                         char text[MOVE_TEXT_SIZE])
{
    int from = xiangqi_move_from(move);
    int to = xiangqi_move_to(move);
    if (notation == NOTATION_PLAIN) {
        xiangqi_point_format(from, text);
        xiangqi_point_format(to, text + 2);
        return;
    }
    Side side = piece_side(position->board[from]);
    int advance =
        xiangqi_rank(xiangqi_own_view(side, to)) - xiangqi_rank(xiangqi_own_view(side, from));
    Action action = advance > 0 ? ACTION_ADVANCE : advance < 0 ? ACTION_RETREAT : ACTION_TRAVERSE;
    bool names_file = advance == 0 || phrase_names_file(piece_kind(position->board[from]));
    const Vocabulary *words = &vocabularies[notation];
    Subject subject = subject_of(position, from, notation);
    snprintf(text, MOVE_TEXT_SIZE, "%s%s%s%s", subject.first, subject.second,
             words->actions[action],
             words->numbers[side][names_file ? phrase_file(side, to) : abs(advance)]);
}
