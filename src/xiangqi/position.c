#include "xiangqi/position.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char letters[] = " KABNRCP";
static const char blanks[] = " \t\r\n";

enum { MAX_COUNTER = 99999 };

const char *piece_name(Piece piece)
{
    static const char *const names[2][PIECE_KIND_COUNT] = {
        {"", TRANSLATABLE("red general"), TRANSLATABLE("red advisor"), TRANSLATABLE("red elephant"),
         TRANSLATABLE("red horse"), TRANSLATABLE("red chariot"), TRANSLATABLE("red cannon"),
         TRANSLATABLE("red soldier")},
        {"", TRANSLATABLE("black general"), TRANSLATABLE("black advisor"),
         TRANSLATABLE("black elephant"), TRANSLATABLE("black horse"), TRANSLATABLE("black chariot"),
         TRANSLATABLE("black cannon"), TRANSLATABLE("black soldier")},
    };
    return names[piece_side(piece)][piece_kind(piece)];
}

char piece_letter(Piece piece)
{
    char letter = letters[piece_kind(piece)];
    return piece_side(piece) == SIDE_FIRST ? letter : (char)tolower(letter);
}

Piece piece_from_letter(char letter)
{
    int upper = toupper((unsigned char)letter);
    upper = upper == 'H' ? 'N' : upper == 'E' ? 'B' : upper;
    for (PieceKind kind = PIECE_GENERAL; kind < PIECE_KIND_COUNT; kind++) {
        if (letters[kind] == upper)
            return piece_of(isupper((unsigned char)letter) ? SIDE_FIRST : SIDE_SECOND, kind);
    }
    return PIECE_NONE;
}

void xiangqi_point_format(int point, char text[3])
{
    text[0] = (char)('a' + xiangqi_file(point));
    text[1] = (char)('0' + xiangqi_rank(point));
    text[2] = '\0';
}

const char *xiangqi_handicap_fen(XiangqiHandicap handicap)
{
    static const char *const fens[XIANGQI_HANDICAP_COUNT] = {
        XIANGQI_START_FEN,
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w - - 0 1",
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKAB1R w - - 0 1",
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w - - 0 1",
    };
    return fens[handicap];
}

static bool parse_rank(const char *text, size_t length, int rank, Piece *board, Error *error)
{
    size_t file = 0;
    for (size_t i = 0; i < length; i++) {
        Piece piece = piece_from_letter(text[i]);
        if (text[i] >= '1' && text[i] <= '9') {
            file += (size_t)(text[i] - '0');
        } else if (piece == PIECE_NONE) {
            return error_set(error, TRANSLATABLE("the FEN has “%c”, which is no Xiangqi piece"),
                             isgraph((unsigned char)text[i]) ? text[i] : '?');
        } else if (file++ < XIANGQI_FILES) {
            board[xiangqi_point((int)file - 1, rank)] = piece;
        }
    }
    return file == XIANGQI_FILES ||
           error_set(error, TRANSLATABLE("rank %d of the FEN has %zu points instead of 9"), rank,
                     file);
}

static bool parse_board(const char *text, size_t length, Piece *board, Error *error)
{
    size_t ranks = 1;
    for (size_t i = 0; i < length; i++)
        ranks += text[i] == '/';
    if (ranks != XIANGQI_RANKS)
        return error_set(error, TRANSLATABLE("a Xiangqi FEN has 10 ranks, but this one has %zu"),
                         ranks);
    for (int rank = XIANGQI_RANKS - 1; rank >= 0; rank--) {
        size_t span = strcspn(text, "/ \t\r\n");
        if (!parse_rank(text, span, rank, board, error))
            return false;
        text += span + (rank > 0);
    }
    return true;
}

// Moves `*text` from one word of `length` bytes to the next, and returns the length of that.
static size_t next_word(const char **text, size_t length)
{
    *text += length;
    *text += strspn(*text, blanks);
    return strcspn(*text, blanks);
}

static bool parse_counters(const char *text, XiangqiPosition *position, Error *error)
{
    int *counters[] = {&position->quiet_plies, &position->move_number};
    size_t found = 0;
    for (size_t length = next_word(&text, 0); length > 0; length = next_word(&text, length)) {
        if (length == 1 && *text == '-')
            continue;
        if (found == COUNT_OF(counters))
            return error_set(error, TRANSLATABLE("the FEN goes on after its two counters"));
        long value = strtol(text, NULL, 10);
        if (strspn(text, "0123456789") != length || value > MAX_COUNTER)
            return error_set(error,
                             TRANSLATABLE("the counters of a FEN must be numbers from 0 to %d"),
                             MAX_COUNTER);
        *counters[found++] = (int)value;
    }
    if (position->move_number == 0)
        position->move_number = 1;
    return true;
}

bool xiangqi_fen_parse(const char *fen, XiangqiPosition *position, Error *error)
{
    *position = (XiangqiPosition){.to_move = SIDE_FIRST, .move_number = 1};
    size_t length = next_word(&fen, 0);
    if (!parse_board(fen, length, position->board, error))
        return false;
    length = next_word(&fen, length);
    if (length == 0)
        return true;
    if (length != 1 || !strchr("wrbWRB", *fen))
        return error_set(error, TRANSLATABLE("the side to move in a FEN must be w, r or b"));
    position->to_move = tolower(*fen) == 'b' ? SIDE_SECOND : SIDE_FIRST;
    return parse_counters(fen + length, position, error);
}

void xiangqi_fen_format(const XiangqiPosition *position, char fen[XIANGQI_FEN_SIZE])
{
    size_t length = 0;
    for (int rank = XIANGQI_RANKS - 1; rank >= 0; rank--) {
        for (int file = 0; file < XIANGQI_FILES; file++) {
            Piece piece = position->board[xiangqi_point(file, rank)];
            if (piece != PIECE_NONE)
                fen[length++] = piece_letter(piece);
            else if (file > 0 && isdigit((unsigned char)fen[length - 1]))
                fen[length - 1]++;
            else
                fen[length++] = '1';
        }
        fen[length++] = rank > 0 ? '/' : ' ';
    }
    snprintf(fen + length, XIANGQI_FEN_SIZE - length, "%c - - %d %d",
             position->to_move == SIDE_FIRST ? 'w' : 'b', position->quiet_plies,
             position->move_number);
}
