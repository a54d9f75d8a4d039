// One conversation with an engine, as text in and text out. There is no I/O and no timing here.
#pragma once

#include "players/engine_client.h"

// A best line as the engine gave it. It is read against the rules only when someone wants it.
typedef struct {
    Score score;     // From the mover's viewpoint.
    double win_rate; // Likewise; negative if unknown.
    int depth;
    char *moves; // NULL while there is no such line.
} HeardLine;

typedef enum {
    HEARD_NOTHING,
    HEARD_READY,     // What greet() or prepare() waited for.
    HEARD_LINE,      // `lines` changed.
    HEARD_MOVE,      // `answer` is set.
    HEARD_COMPLAINT, // `complaint` is set, though the engine may carry on.
    HEARD_STRANGER,  // It does not know this dialect, or this game.
    HEARD_TOO_PLAIN, // It cannot give several lines. Start it anew with `one_line_only`.
} Heard;

typedef enum {
    PREPARED,
    PREPARING,         // Wait for HEARD_READY, then prepare again.
    PREPARING_UNHEARD, // The same, but it may have missed the question, so ask again shortly.
} Preparation;

typedef enum { AWAIT_NOTHING, AWAIT_GREETING, AWAIT_READY, AWAIT_PROBE, AWAIT_MOVE } Awaited;

typedef struct Protocol Protocol;

typedef struct {
    const Protocol *protocol;
    Dialect dialect;
    EngineInfo *info; // Borrowed, and filled in.
    GString *out;     // To be sent.
    Awaited awaited;
    bool configured; // The spec's settings have been sent.
    bool new_game;
    uint32_t seed;
    SearchLimits limits; // Of the last search.

    char *answer;
    char *complaint;
    uint64_t nodes;
    HeardLine lines[ENGINE_MAX_LINES];

    // Gomocup only.
    int board_size;
    int rule;
    bool one_line_only;
    bool just_moved;
    int partial_index;
    HeardLine partial;
} Talk;

struct Protocol {
    // Begins the conversation. Wait for HEARD_READY.
    void (*greet)(Talk *talk, const Game *game);
    Preparation (*prepare)(Talk *talk, const Game *game);
    void (*go)(Talk *talk, const Game *game, const SearchLimits *limits);
    const char *stop;
    Heard (*hear)(Talk *talk, const char *line);
    // A legal move, or MOVE_NONE.
    Move (*read_move)(const Talk *talk, const Game *game, const char *word);
};

extern const Protocol protocol_gomocup;
extern const Protocol protocol_uci; // UCCI too.

Talk *talk_new(Dialect dialect, EngineInfo *info);
void talk_free(Talk *talk);
// Forgets the last search and starts the next.
void talk_go(Talk *talk, const Game *game, const SearchLimits *limits);
// What has been heard about `game`. `best` is the engine's answer, or MOVE_NONE while it thinks.
void talk_report(const Talk *talk, Game *game, Move best, EngineReport *report);

// For the protocols.
void talk_say(Talk *talk, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Keeps the start of `text` in `*field`, short enough to quote in a message.
void talk_keep(char **field, const char *text);
// Takes `line->moves`.
Heard talk_set_line(Talk *talk, int index, HeardLine *line);
// Splits at blanks, leaving no empty words.
GStrv talk_words(const char *text);
// The number that `text` starts with, within bounds that are safe to compute with.
int talk_number(const char *text);
bool talk_is_teahouse(const Talk *talk);
