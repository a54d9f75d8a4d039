#include "xiangqi/phrase.h"

// The type of U"" literals; not every C library has <uchar.h>.
typedef uint_least32_t Symbol;

enum { MAX_SYMBOLS = 8, IDEOGRAPHIC_SPACE = 0x3000, FULL_WIDTH_OFFSET = 0xFEE0 };

// The first characters of a text, with full-width forms made ASCII. Unused ones are 0.
typedef struct {
    Symbol at[MAX_SYMBOLS];
    size_t ends[MAX_SYMBOLS]; // Byte offsets.
} Symbols;

// Every character of the notations takes one or three bytes. Any other ends the text.
static size_t decode(const unsigned char *text, Symbol *symbol)
{
    *symbol = text[0];
    if (text[0] < 0x80)
        return text[0] != 0;
    if ((text[0] & 0xF0U) != 0xE0 || (text[1] & 0xC0U) != 0x80 || (text[2] & 0xC0U) != 0x80)
        return 0;
    *symbol = (text[0] & 0x0FU) << 12U | (text[1] & 0x3FU) << 6U | (text[2] & 0x3FU);
    if (*symbol >= U'！' && *symbol <= U'～')
        *symbol -= FULL_WIDTH_OFFSET;
    return 3;
}

static Symbols read_symbols(const char *text)
{
    Symbols symbols = {0};
    size_t offset = 0;
    for (size_t count = 0; count < MAX_SYMBOLS;) {
        Symbol symbol;
        size_t length = decode((const unsigned char *)text + offset, &symbol);
        if (length == 0)
            break;
        offset += length;
        // Chinese moves are sometimes spaced out, as in "马 8 进 7".
        if ((symbol == ' ' || symbol == IDEOGRAPHIC_SPACE) && symbols.at[0] >= 0x80)
            continue;
        symbols.at[count] = symbol;
        symbols.ends[count++] = offset;
    }
    return symbols;
}

static Symbol lower(Symbol symbol)
{
    return symbol >= 'A' && symbol <= 'Z' ? symbol - 'A' + 'a' : symbol;
}

// The place of `symbol` in `set`, from 1, or 0.
static int find(const Symbol *set, Symbol symbol)
{
    for (int i = 0; set[i]; i++) {
        if (set[i] == symbol)
            return i + 1;
    }
    return 0;
}

// Which of the sets holds `symbol`, from 1, or 0.
static int classify(const Symbol *const *sets, size_t count, Symbol symbol)
{
    for (size_t i = 0; i < count; i++) {
        if (find(sets[i], lower(symbol)))
            return (int)i + 1;
    }
    return 0;
}

static PieceKind kind_of(Symbol symbol)
{
    static const Symbol *const sets[] = {U"kg帅帥将將", U"a仕士",     U"eb相象", U"hn马馬傌㐷",
                                         U"r车車俥伡",  U"c炮砲包礮", U"ps兵卒"};
    return (PieceKind)classify(sets, COUNT_OF(sets), symbol);
}

static Action action_of(Symbol symbol)
{
    static const Symbol *const sets[] = {U"+进進", U"-退−–", U".=平"};
    return (Action)classify(sets, COUNT_OF(sets), symbol);
}

static Place place_of(Symbol symbol)
{
    static const Symbol *const sets[] = {U"+前", U".=中", U"-后後−–"};
    return (Place)classify(sets, COUNT_OF(sets), symbol);
}

static int number_of(Symbol symbol)
{
    return symbol < 0x80 ? find(U"123456789", symbol) : find(U"一二三四五六七八九", symbol);
}

static bool set_place(Phrase *phrase, Place place, int ordinal)
{
    phrase->place = ordinal > 0 ? PLACE_ORDINAL : place;
    phrase->ordinal = ordinal;
    return phrase->place != PLACE_ANY && ordinal <= xiangqi_piece_supply(PIECE_SOLDIER);
}

// The symbols before the action, which say what moves. Returns their number, or 0.
static size_t scan_subject(const Symbol *at, Phrase *phrase)
{
    if (kind_of(at[0])) {
        phrase->kind = kind_of(at[0]);
        if (number_of(at[1])) { // C2, 炮二
            phrase->file = number_of(at[1]);
            return 2;
        }
        int ordinal = phrase->kind == PIECE_SOLDIER ? find(U"abcde", lower(at[1])) : 0;
        return set_place(phrase, place_of(at[1]), ordinal) ? 2 : 0; // C+, Pb
    }
    if (!set_place(phrase, place_of(at[0]), number_of(at[0])))
        return 0;
    if (number_of(at[1])) { // 前七, +7, 27
        phrase->kind = PIECE_SOLDIER;
        phrase->file = number_of(at[1]);
        return 2;
    }
    phrase->kind = kind_of(at[1]);
    if (phrase->place == PLACE_ORDINAL && phrase->kind != PIECE_SOLDIER)
        return 0;
    if (phrase->kind && at[0] >= 0x80 && number_of(at[2])) { // 前兵七
        phrase->file = number_of(at[2]);
        return 3;
    }
    return phrase->kind ? 2 : 0; // 前炮, +C, 三兵
}

static size_t scan_relative(const Symbol *at, Phrase *phrase)
{
    *phrase = (Phrase){.file = PHRASE_ANY};
    size_t count = scan_subject(at, phrase);
    if (count == 0)
        return 0;
    phrase->action = action_of(at[count]);
    phrase->amount = number_of(at[count + 1]);
    phrase->chinese = at[count] >= U'一';
    phrase->chinese_numeral = at[count + 1] >= 0x80;
    // In "12.17.6" the first digits are a move number, and "1.C2.5" has no middle cannon.
    bool in_number = at[0] < 0x80 && !kind_of(at[0]) && find(U"0123456789.", at[count + 2]);
    bool mixed = phrase->chinese != (at[0] >= U'㐀') && !number_of(at[0]);
    return phrase->action && phrase->amount && !in_number && !mixed ? count + 2 : 0;
}

static int file_of(Symbol symbol)
{
    return find(U"abcdefghi", lower(symbol)) - 1;
}

static int rank_of(Symbol symbol)
{
    return find(U"0123456789", symbol) - 1;
}

static bool is_point(const Symbol *at)
{
    return file_of(at[0]) != PHRASE_ANY && rank_of(at[1]) != PHRASE_ANY;
}

// An origin with the given parts, an optional "-" or "x", and the destination.
static size_t scan_squares(const Symbol *at, bool has_file, bool has_rank, Phrase *phrase)
{
    size_t count = 0;
    phrase->from_file = has_file ? file_of(at[count++]) : PHRASE_ANY;
    phrase->from_rank = has_rank ? rank_of(at[count++]) : PHRASE_ANY;
    if ((has_file && phrase->from_file == PHRASE_ANY) ||
        (has_rank && phrase->from_rank == PHRASE_ANY))
        return 0;
    count += lower(at[count]) == 'x' || (has_file && has_rank && at[count] == '-');
    if (!is_point(at + count))
        return 0;
    phrase->to = xiangqi_point(file_of(at[count]), rank_of(at[count + 1]));
    return count + 2;
}

static size_t scan_iccs(const Symbol *at, Phrase *phrase)
{
    *phrase = (Phrase){0};
    return scan_squares(at, true, true, phrase);
}

// XBoard's notation: a capital for the piece or none for a soldier, and as little origin as needed.
static size_t scan_algebraic(const Symbol *at, Phrase *phrase)
{
    size_t named = at[0] != lower(at[0]);
    *phrase = (Phrase){.kind = named ? kind_of(at[0]) : PIECE_SOLDIER};
    static const bool origins[][2] = {{true, true}, {true, false}, {false, true}, {false, false}};
    for (size_t i = 0; phrase->kind && i < COUNT_OF(origins); i++) {
        size_t count = scan_squares(at + named, origins[i][0], origins[i][1], phrase);
        // Without a capital, "2e4" is a move number and a move.
        if (count > 0 && (named || origins[i][0] || file_of(at[0]) != PHRASE_ANY))
            return named + count;
    }
    return 0;
}

size_t phrase_scan(const char *text, Phrase *phrase)
{
    Symbols symbols = read_symbols(text);
    const Symbol *at = symbols.at;
    size_t count = scan_relative(at, phrase);
    // "H2e2" is XBoard's horse from rank 2, whereas "h2e2" and "H2E2" are ICCS.
    Symbol last_file = lower(at[2]) == 'x' ? at[3] : at[2];
    bool names_piece = at[0] != lower(at[0]) && kind_of(at[0]) && last_file >= 'a';
    if (count == 0 && !names_piece)
        count = scan_iccs(at, phrase);
    if (count == 0)
        count = scan_algebraic(at, phrase);
    return count > 0 ? symbols.ends[count - 1] : 0;
}

Tandem phrase_tandem(const XiangqiPosition *position, int point)
{
    Piece piece = position->board[point];
    Tandem tandem = {0};
    int earlier = 0;
    for (int file = XIANGQI_FILES - 1; file >= 0; file--) {
        int count = 0;
        bool own_file = false;
        for (int rank = XIANGQI_RANKS - 1; rank >= 0; rank--) {
            int other = xiangqi_own_view(piece_side(piece), xiangqi_point(file, rank));
            if (other == point) {
                own_file = true;
                tandem.index = count;
                tandem.overall = earlier + count;
            }
            count += position->board[other] == piece;
        }
        if (own_file)
            tandem.on_file = count;
        if (count > 1) {
            earlier += count;
            tandem.crowded_files++;
        }
    }
    return tandem;
}
