// All that the shared screens need to know about one board game.
#pragma once

#include "app/shell/game-entry.h"
#include "paint/marks.h"

enum { POINT_TEXT_SIZE = 4, MAX_CHOICES = 8, MAX_PALETTE = 14 };

// A move that is made with a button, not on the board.
typedef struct {
    Move move;
    char label[64];
} Choice;

// What the player should know about a position, besides whose turn it is.
typedef struct {
    char *text; // NULL when there is nothing to say.
    bool urgent;
    size_t choice_count;
    Choice choices[MAX_CHOICES];
} Advice;

typedef enum { MOVE_QUIET, MOVE_CAPTURES, MOVE_CHECKS } MoveImpact;

// The new-game settings, which each game keeps under its own name.
typedef struct {
    ChoiceSetting opponent;
    ChoiceSetting colour;
    ChoiceSetting level;
    ChoiceSetting second_level;
    FlagSetting clocks;
    NumberSetting minutes;
    NumberSetting increment;
} TableSettings;

typedef struct {
    GameEntry entry; // First, so that an entry can be cast to its game.
    const BoardArt *art;
    bool pieces_move; // Otherwise they are placed.
    TableSettings settings;
    const char *sample_moves; // The home screen's picture when no game is in progress.
    const char *move_example; // Marked N_().
    // Whole sentences by Side, marked N_().
    const char *to_move[2];
    const char *wins[2];
    uint8_t emblems[2]; // The piece that stands for each side.
    size_t palette_size;
    uint8_t palette[MAX_PALETTE]; // Every piece: the first side's, then the second's.

    const char *(*piece_name)(uint8_t piece); // Translated.
    Side (*piece_side)(uint8_t piece);
    void (*format_point)(int point, char text[POINT_TEXT_SIZE]);

    // The move that the player means. `from` is POINT_NONE where pieces are placed.
    Move (*move_between)(const Game *game, int from, int to);
    // Optional. Why a move that the rules allow is still refused in play.
    const Reason *(*veto)(const Game *game, Move move);
    // Optional. About the last move.
    MoveImpact (*impact)(const Game *game);
    void (*add_marks)(const Game *game, MarkList *marks);
    Advice (*advise)(const Game *game);

    void (*add_setup_rows)(AdwPreferencesGroup *group, Settings *settings);
    // Set-up strings and descriptions are the caller's to free.
    char *(*setup_from_settings)(Settings *settings);
    // Optional. Draws lots for who opens, where two people have asked for that.
    char *(*draw_opener)(Settings *settings, const char *setup);
    char *(*describe_setup)(const Game *game);
    // Optional. The position as other programs paste it, where that is not its moves.
    char *(*position_text)(const Game *game);
    // For the editor. NULL, with the translated fault and its point, when play cannot start there.
    char *(*setup_from_diagram)(const Game *model, const Diagram *diagram, Side to_move,
                                const char **fault, int *point);
} BoardGame;

extern const BoardGame gomoku_game, xiangqi_game;

const BoardGame *board_game_for(const Rules *rules);
// "red cannon (h2)". The caller frees it.
char *board_game_name_piece(const BoardGame *kind, const Diagram *diagram, int point);
// Why the game ended, naming the pieces concerned. The caller frees it.
char *board_game_explain(const BoardGame *kind, const Game *game, Outcome outcome);
// "Red wins", "Draw" or "Unfinished", translated.
const char *board_game_verdict(const BoardGame *kind, Result result);
