#include "gomoku/gomoku.h"

#include <stdlib.h>

#include "base/mem.h"
#include "base/rng.h"

const Reason gomoku_five = {"five", TRANSLATABLE("Five stones stand in a row.")};
const Reason gomoku_board_full = {"board-full", TRANSLATABLE("The board is full.")};
const Reason gomoku_both_passed = {"both-passed", TRANSLATABLE("Both players passed.")};

static const Reason game_over = {"game-over", TRANSLATABLE("The game is over.")};
const Reason gomoku_off_board = {"off-board", TRANSLATABLE("That point is not on the board.")};
static const Reason occupied = {"occupied", TRANSLATABLE("That point is already taken.")};
const Reason gomoku_unreadable = {
    "unreadable", TRANSLATABLE("That is not a point. Give a letter and a number, such as h8.")};

typedef struct {
    Game game;
    GomokuSetup setup;
    GomokuBoard board;
    Side to_move;
    int stone_count;
    uint64_t stones_key;
    int winning_point;  // A stone of the winning line, or POINT_NONE.
    const Reason *foul; // Of the last move.
} Gomoku;

static const Gomoku *state(const Game *game)
{
    return (const Gomoku *)game;
}

static void set_stone(Gomoku *self, int point, Stone stone)
{
    Stone changed = stone == STONE_NONE ? self->board.stones[point] : stone;
    self->stones_key ^= rng_mix((uint64_t)point << 2U | changed);
    self->stone_count += stone == STONE_NONE ? -1 : 1;
    self->board.stones[point] = (uint8_t)stone;
}

static bool wins_at(const GomokuBoard *board, int point)
{
    int line[GOMOKU_MAX_SIZE];
    return gomoku_board_line(board, point, line) > 0;
}

static Game *create(const char *text, Error *error)
{
    GomokuSetup setup;
    if (!gomoku_setup_parse(text, &setup, error))
        return NULL;
    Gomoku *self = mem_alloc(1, sizeof *self);
    self->setup = setup;
    self->board = setup.board;
    self->to_move = setup.to_move;
    self->winning_point = POINT_NONE;
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        Stone stone = setup.board.stones[point];
        if (stone == STONE_NONE)
            continue;
        set_stone(self, point, stone);
        if (!wins_at(&setup.board, point))
            continue;
        if (self->winning_point != POINT_NONE && setup.board.stones[self->winning_point] != stone) {
            free(self);
            error_set(error, TRANSLATABLE("both colours already have five in a row"));
            return NULL;
        }
        self->winning_point = point;
    }
    return &self->game;
}

static void destroy(Game *game)
{
    free(game);
}

static bool is_full(const Gomoku *self)
{
    return self->stone_count == self->board.size * self->board.size;
}

static const Reason *check_in_step(const Gomoku *self, const GomokuStep *step, Move move)
{
    if (self->winning_point != POINT_NONE || self->foul || is_full(self))
        return &game_over;
    GomokuMoveKind kind = gomoku_move_kind(move);
    if (kind == GOMOKU_MOVE_STONE || kind == GOMOKU_MOVE_OFFER) {
        int point = gomoku_move_value(move);
        if (!gomoku_on_board(self->board.size, gomoku_x(point), gomoku_y(point)))
            return &gomoku_off_board;
        if (self->board.stones[point] != STONE_NONE)
            return &occupied;
    }
    return gomoku_opening_check(step, &self->board, move);
}

static const Reason *check(const Game *game, Move move)
{
    GomokuStep step = gomoku_step(game);
    return check_in_step(state(game), &step, move);
}

static size_t legal_moves(const Game *game, Move moves[RULES_MAX_MOVES])
{
    static const struct {
        GomokuMoveKind kind;
        int values;
    } candidates[] = {
        {GOMOKU_MOVE_STONE, GOMOKU_POINTS},
        {GOMOKU_MOVE_OFFER, GOMOKU_POINTS},
        {GOMOKU_MOVE_DECLARE, GOMOKU_MAX_OFFERS + 1},
        {GOMOKU_MOVE_TAKE_BLACK, 1},
        {GOMOKU_MOVE_TAKE_WHITE, 1},
        {GOMOKU_MOVE_ADD_TWO, 1},
        {GOMOKU_MOVE_PASS, 1},
    };
    GomokuStep step = gomoku_step(game);
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        for (int value = 0; value < candidates[i].values; value++) {
            Move move = gomoku_move(candidates[i].kind, value);
            if (!check_in_step(state(game), &step, move))
                moves[count++] = move;
        }
    }
    return count;
}

static bool changes_turn(Move move)
{
    return gomoku_move_kind(move) == GOMOKU_MOVE_STONE ||
           gomoku_move_kind(move) == GOMOKU_MOVE_PASS;
}

static void play(Game *game, Move move)
{
    Gomoku *self = (Gomoku *)game;
    int point = gomoku_move_point(move);
    if (point != POINT_NONE) {
        if (self->to_move == SIDE_FIRST)
            self->foul = gomoku_board_foul(&self->board, point);
        set_stone(self, point, stone_of_side(self->to_move));
        if (wins_at(&self->board, point))
            self->winning_point = point;
    }
    if (changes_turn(move))
        self->to_move = side_other(self->to_move);
}

static void undo(Game *game, Move move)
{
    Gomoku *self = (Gomoku *)game;
    if (gomoku_move_point(move) != POINT_NONE)
        set_stone(self, gomoku_move_point(move), STONE_NONE);
    if (changes_turn(move))
        self->to_move = side_other(self->to_move);
    // No move follows a five or a foul, so there was neither before this one.
    self->winning_point = POINT_NONE;
    self->foul = NULL;
}

static Outcome outcome(const Game *game)
{
    const Gomoku *self = state(game);
    if (self->winning_point != POINT_NONE) {
        bool black = self->board.stones[self->winning_point] == STONE_BLACK;
        return outcome_of(black ? RESULT_FIRST_WINS : RESULT_SECOND_WINS, &gomoku_five);
    }
    if (self->foul)
        return (Outcome){RESULT_SECOND_WINS, self->foul, gomoku_move_point(game_last_move(game)),
                         POINT_NONE};
    if (is_full(self))
        return outcome_of(RESULT_DRAW, &gomoku_board_full);
    Move pass = gomoku_move(GOMOKU_MOVE_PASS, 0);
    if (game->ply >= 2 && game_last_move(game) == pass && game->moves[game->ply - 2] == pass)
        return outcome_of(RESULT_DRAW, &gomoku_both_passed);
    return outcome_of(RESULT_NONE, NULL);
}

static Side side_to_move(const Game *game)
{
    return state(game)->to_move;
}

static Seat seat_to_move(const Game *game)
{
    GomokuStep step = gomoku_step(game);
    if (step.kind != GOMOKU_STEP_PLAY)
        return step.seat;
    return side_to_move(game) == SIDE_FIRST ? step.black_seat : seat_other(step.black_seat);
}

static Side side_of_seat(const Game *game, Seat seat)
{
    return seat == gomoku_step(game).black_seat ? SIDE_FIRST : SIDE_SECOND;
}

// The rule is left out, because many files do not state theirs.
static uint64_t position_key(const Game *game)
{
    const Gomoku *self = state(game);
    return self->stones_key ^ rng_mix((uint64_t)self->board.size << 32U | self->to_move);
}

static const Reason *parse_move(const Game *game, const char *text, Move *move)
{
    *move = gomoku_move_parse(text);
    if (*move == MOVE_NONE)
        return &gomoku_unreadable;
    if (gomoku_step(game).kind == GOMOKU_STEP_OFFER && gomoku_move_point(*move) != POINT_NONE)
        *move = gomoku_move(GOMOKU_MOVE_OFFER, gomoku_move_point(*move));
    return check(game, *move);
}

static void format_move(const Game *game, Move move, Notation notation, char text[MOVE_TEXT_SIZE])
{
    gomoku_move_format(move, text);
}

const Rules gomoku_rules = {
    .name = "gomoku",
    .side_names = {TRANSLATABLE("Black"), TRANSLATABLE("White")},
    .create = create,
    .destroy = destroy,
    .legal_moves = legal_moves,
    .check = check,
    .play = play,
    .undo = undo,
    .outcome = outcome,
    .side_to_move = side_to_move,
    .seat_to_move = seat_to_move,
    .side_of_seat = side_of_seat,
    .position_key = position_key,
    .parse_move = parse_move,
    .format_move = format_move,
};

const GomokuSetup *gomoku_setup(const Game *game)
{
    return &state(game)->setup;
}

const GomokuBoard *gomoku_board(const Game *game)
{
    return &state(game)->board;
}

Stone gomoku_stone_at(const Game *game, int point)
{
    return state(game)->board.stones[point];
}

size_t gomoku_winning_line(const Game *game, int line[GOMOKU_MAX_SIZE])
{
    const Gomoku *self = state(game);
    if (self->winning_point == POINT_NONE)
        return 0;
    return gomoku_board_line(&self->board, self->winning_point, line);
}

static bool is_empty_point(const GomokuBoard *board, int point)
{
    return gomoku_on_board(board->size, gomoku_x(point), gomoku_y(point)) &&
           board->stones[point] == STONE_NONE;
}

const Reason *gomoku_foul_at(const Game *game, int point)
{
    const GomokuBoard *board = gomoku_board(game);
    return is_empty_point(board, point) ? gomoku_board_foul(board, point) : NULL;
}

bool gomoku_must_pass(const Game *game)
{
    if (side_to_move(game) != SIDE_FIRST || check(game, gomoku_move(GOMOKU_MOVE_PASS, 0)))
        return false;
    const GomokuBoard *board = gomoku_board(game);
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        if (is_empty_point(board, point) && !gomoku_board_foul(board, point))
            return false;
    }
    return true;
}

GomokuStep gomoku_step(const Game *game)
{
    return gomoku_opening_step(state(game)->setup.opening, game->moves, game->ply);
}
