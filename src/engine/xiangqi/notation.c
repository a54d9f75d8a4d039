#include "engine/xiangqi/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "engine/common/text.h"

enum { LARGEST_COUNTER = 1000000 };

static const char *const COLOUR_NAMES[2] = {"Red", "Black"};
static const char *const KIND_NAMES[KINDS] = {"",      "soldier", "advisor", "elephant",
                                              "horse", "cannon",  "chariot", "general"};

static Piece piece_from_letter(char letter)
{
    static const char LETTERS[] = "pabenhcrk";
    static const Kind LETTER_KINDS[] = {SOLDIER, ADVISOR, ELEPHANT, ELEPHANT, HORSE,
                                        HORSE,   CANNON,  CHARIOT,  GENERAL};
    const char *found = strchr(LETTERS, tolower((unsigned char)letter));
    if (!found)
        return NO_PIECE;
    return piece_make(*found == letter ? BLACK : RED, LETTER_KINDS[found - LETTERS]);
}

static bool read_rank(const char *text, size_t length, int rank, Piece *at, Error *error)
{
    int file = 0;
    for (size_t i = 0; i < length && file <= FILES; i++) {
        if (text[i] >= '1' && text[i] <= '9') {
            file += text[i] - '0';
            continue;
        }
        Piece piece = piece_from_letter(text[i]);
        if (!piece)
            return error_set(error, "'%c' on rank %d is not a Xiangqi piece",
                             isprint((unsigned char)text[i]) ? text[i] : '?', rank);
        if (file < FILES)
            at[point_at(file, rank)] = piece;
        file++;
    }
    if (file > FILES)
        return error_set(error, "rank %d is long: it has more than 9 points", rank);
    return file == FILES || error_set(error, "rank %d is short: it has %d of 9 points", rank, file);
}

static bool read_placement(const char *text, Piece *at, Error *error)
{
    int ranks = 1;
    for (const char *letter = text; *letter; letter++)
        ranks += *letter == '/';
    if (ranks != RANKS)
        return error_set(error, "the FEN has %d rank%s, but Xiangqi has 10%s", ranks,
                         ranks == 1 ? "" : "s", ranks == 8 ? " (is it a chess FEN?)" : "");
    for (int rank = RANKS - 1; rank >= 0; rank--) {
        size_t length = strcspn(text, "/");
        if (!read_rank(text, length, rank, at, error))
            return false;
        text += length + 1;
    }
    return true;
}

static bool check_pieces(const Piece *at, Error *error)
{
    static const int MOST[KINDS] = {0, 5, 2, 2, 2, 2, 2, 1};
    int count[PIECES] = {0};
    for (int point = 0; point < POINTS; point++) {
        Piece piece = at[point];
        if (!piece)
            continue;
        const char *colour = COLOUR_NAMES[piece_colour(piece)];
        const char *kind = KIND_NAMES[piece_kind(piece)];
        if (++count[piece] > MOST[piece_kind(piece)])
            return error_set(error, "%s has too many %ss", colour, kind);
        if (geometry.slot[piece][point] == NO_SLOT)
            return error_set(error, "%s's %s cannot stand on %c%d", colour, kind,
                             'a' + point % FILES, point / FILES);
    }
    for (Colour colour = RED; colour <= BLACK; colour++)
        if (!count[piece_make(colour, GENERAL)])
            return error_set(error, "%s's general is missing", COLOUR_NAMES[colour]);
    return true;
}

static bool check_waiting_general(const Board *board, Error *error)
{
    Colour waiting = colour_other(board->turn);
    int general = board_general(board, waiting);
    Bitboard checkers = board_checkers(board, board->turn, general, board_view(board, general));
    if (bits_any(checkers & board->by_kind[GENERAL]))
        return error_set(error, "the generals face each other");
    return !bits_any(checkers) ||
           error_set(error, "%s is in check but not to move", COLOUR_NAMES[waiting]);
}

// Plies since a capture, then the move number.
static bool read_counters(char *cursor, int64_t counters[2], Error *error)
{
    const char *word = text_next_word(&cursor);
    for (int dashes = 0; dashes < 2 && text_is(word, "-"); dashes++)
        word = text_next_word(&cursor);
    for (int i = 0; i < 2 && word; i++, word = text_next_word(&cursor))
        if (!text_to_integer(word, 0, LARGEST_COUNTER, &counters[i]))
            return error_set(error, "'%.40s' in the FEN is not a move counter", word);
    return !word || error_set(error, "unexpected '%.40s' after the FEN", word);
}

static bool read_fields(Board *board, char *cursor, Error *error)
{
    Piece at[POINTS] = {0};
    const char *placement = text_next_word(&cursor);
    if (!placement)
        return error_set(error, "the FEN is empty");
    if (!read_placement(placement, at, error) || !check_pieces(at, error))
        return false;

    const char *side = text_next_word(&cursor);
    if (side && !text_is(side, "w") && !text_is(side, "r") && !text_is(side, "b"))
        return error_set(error, "the side to move is '%.40s', not w, r or b", side);
    int64_t counters[2] = {0, 1};
    if (!read_counters(cursor, counters, error))
        return false;

    board_set_up(board, at, text_is(side, "b") ? BLACK : RED, (int)counters[0]);
    board->game_ply = 2 * int_max((int)counters[1] - 1, 0) + (board->turn == BLACK);
    return check_waiting_general(board, error);
}

bool notation_read_fen(Board *board, const char *fen, Error *error)
{
    geometry_init();
    char *copy = mem_copy_string(fen);
    bool valid = read_fields(board, copy, error);
    free(copy);
    return valid;
}

static int read_point(const char *text)
{
    int file = tolower((unsigned char)text[0]) - 'a';
    int rank = text[1] - '0';
    return file >= 0 && file < FILES && rank >= 0 && rank < RANKS ? point_at(file, rank) : -1;
}

Step notation_read_step(const Board *board, const char *text, Error *error)
{
    int from = strlen(text) == 4 ? read_point(text) : -1;
    int to = from >= 0 ? read_point(text + 2) : -1;
    if (to < 0) {
        error_set(error, "'%.40s' is not a move such as h2e2", text);
        return NO_STEP;
    }
    Step step = step_make(from, to);
    Piece piece = board->at[from];
    if (!piece || piece_colour(piece) != board->turn)
        error_set(error, "illegal move %s: %s has no piece on %.2s", text,
                  COLOUR_NAMES[board->turn], text);
    else if (!board_is_pseudo_legal(board, step))
        error_set(error, "illegal move %s: the %s cannot go there", text,
                  KIND_NAMES[piece_kind(piece)]);
    else if (!board_is_legal(board, step))
        error_set(error, "illegal move %s: it leaves the general exposed", text);
    else
        return step;
    return NO_STEP;
}

StepText notation_step(Step step)
{
    int from = step_from(step);
    int to = step_to(step);
    return (StepText){{(char)('a' + from % FILES), (char)('0' + from / FILES),
                       (char)('a' + to % FILES), (char)('0' + to / FILES), '\0'}};
}
