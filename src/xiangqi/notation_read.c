#include "xiangqi/notation.h"

#include <stdlib.h>
#include <string.h>

#include "xiangqi/phrase.h"

const Reason xiangqi_unreadable = {
    "unreadable", TRANSLATABLE("That is not a move. Write it like h2e2, C2.5 or 炮二平五.")};
const Reason xiangqi_ambiguous = {
    "ambiguous", TRANSLATABLE("More than one piece can make that move. Say which one.")};

static const Reason no_such_piece = {"no-such-piece",
                                     TRANSLATABLE("No such piece stands where the move says.")};
static const Reason no_such_move = {"no-such-move",
                                    TRANSLATABLE("That piece does not move in that way.")};

static bool place_matches(const XiangqiPosition *position, const Phrase *phrase, int from)
{
    if (phrase->place == PLACE_ANY)
        return true;
    Tandem tandem = phrase_tandem(position, from);
    if (tandem.on_file < 2)
        return false;
    switch (phrase->place) {
    case PLACE_FRONT:
        return tandem.index == 0;
    case PLACE_MIDDLE:
        return tandem.index > 0 && tandem.index < tandem.on_file - 1 &&
               abs(2 * tandem.index + 1 - tandem.on_file) <= 1;
    case PLACE_REAR:
        return tandem.index == tandem.on_file - 1;
    default:
        return phrase->ordinal - 1 == (phrase->file == PHRASE_ANY ? tandem.overall : tandem.index);
    }
}

static bool origin_matches(const XiangqiPosition *position, const Phrase *phrase, int from)
{
    if (phrase->kind != PIECE_NONE &&
        position->board[from] != piece_of(position->to_move, phrase->kind))
        return false;
    if (phrase->action == ACTION_NONE)
        return (phrase->from_file == PHRASE_ANY || phrase->from_file == xiangqi_file(from)) &&
               (phrase->from_rank == PHRASE_ANY || phrase->from_rank == xiangqi_rank(from));
    return (phrase->file == PHRASE_ANY || phrase->file == phrase_file(position->to_move, from)) &&
           place_matches(position, phrase, from);
}

// Where the phrase takes the piece on `from`, or why it leads nowhere.
static const Reason *destination(const Phrase *phrase, Side side, int from, int *to)
{
    *to = phrase->to;
    if (phrase->action == ACTION_NONE)
        return NULL;
    int file = xiangqi_file(xiangqi_own_view(side, from));
    int rank = xiangqi_rank(xiangqi_own_view(side, from));
    int sign = phrase->action == ACTION_ADVANCE ? 1 : -1;
    if (phrase_names_file(phrase->kind)) {
        int across = abs(XIANGQI_FILES - phrase->amount - file);
        if (phrase->action == ACTION_TRAVERSE || across < 1 || across > 2)
            return &no_such_move;
        file = XIANGQI_FILES - phrase->amount;
        rank += sign * (phrase->kind == PIECE_HORSE ? 3 - across : across);
    } else if (phrase->action == ACTION_TRAVERSE) {
        file = XIANGQI_FILES - phrase->amount;
    } else {
        rank += sign * phrase->amount;
    }
    if (!xiangqi_on_board(file, rank))
        return &xiangqi_off_board;
    *to = xiangqi_own_view(side, xiangqi_point(file, rank));
    return *to == from ? &no_such_move : NULL;
}

size_t xiangqi_move_readings(const XiangqiPosition *position, const char *text,
                             Move readings[XIANGQI_MAX_READINGS], const Reason **refusal)
{
    Phrase phrase;
    text += strspn(text, " \t\r\n");
    size_t length = phrase_scan(text, &phrase);
    *refusal = &xiangqi_unreadable;
    if (length == 0 || text[length + strspn(text + length, " \t\r\n+#!?")] != '\0')
        return 0;

    *refusal = &no_such_piece;
    size_t count = 0;
    for (int from = 0; from < XIANGQI_POINTS && count < XIANGQI_MAX_READINGS; from++) {
        if (!origin_matches(position, &phrase, from))
            continue;
        int to;
        const Reason *why_not = destination(&phrase, position->to_move, from, &to);
        if (!why_not)
            why_not = xiangqi_refusal(position, xiangqi_move(from, to));
        if (!why_not)
            readings[count++] = xiangqi_move(from, to);
        // Of two pieces, the one that fails only for its general's sake was probably meant.
        else if (*refusal != &xiangqi_leaves_check && *refusal != &xiangqi_generals_face)
            *refusal = why_not;
    }
    if (count > 0)
        *refusal = NULL;
    return count;
}

size_t xiangqi_move_length(const char *text)
{
    Phrase phrase;
    return phrase_scan(text, &phrase);
}

bool xiangqi_move_numerals(const char *text, Side *side)
{
    Phrase phrase;
    if (phrase_scan(text, &phrase) == 0 || !phrase.chinese)
        return false;
    *side = phrase.chinese_numeral ? SIDE_FIRST : SIDE_SECOND;
    return true;
}
