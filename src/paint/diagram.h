// A position as something to look at, and where it falls on a surface. Points are numbered as the
// game's rules number them.
#pragma once

#include "gomoku/board.h"
#include "paint/ink.h"
#include "tabletop/game.h"

enum { DIAGRAM_POINTS = GOMOKU_POINTS, DIAGRAM_PIECE_CODES = 16 };

typedef enum { PIECES_TRADITIONAL, PIECES_SIMPLIFIED, PIECES_PICTORIAL } PieceStyle;

typedef struct {
    PieceStyle pieces;
    bool chinese_numerals; // For Red's files.
    bool coordinates;      // Letters and ranks, in place of file numbers.
    bool flipped;
} BoardStyle;

typedef struct BoardArt BoardArt;

typedef struct {
    const BoardArt *art;
    int columns;
    int rows;
    uint8_t pieces[DIAGRAM_POINTS]; // A Stone or a Piece; 0 is empty.
} Diagram;

typedef struct {
    double x, y;
} Spot;

typedef struct {
    const BoardArt *art;
    int columns;
    int rows;
    BoardStyle style;
    double cell;
    Spot corner; // The top left point.
    cairo_rectangle_t slab;
} BoardLayout;

// What a move does on the board. Either end may be POINT_NONE.
typedef struct {
    int from, to;
} MovePath;

// One game's board and pieces. Lengths are in cells.
struct BoardArt {
    const Rules *rules;
    int stride; // A point is row * stride + column, with row 0 at the bottom.
    double side_margin;
    double end_margin;
    double piece_radius;
    Rgb wood;

    void (*read_game)(const Game *game, Diagram *diagram);
    MovePath (*move_path)(Move move);
    void (*paint_lines)(cairo_t *cr, const BoardLayout *layout);
    // At the origin, with its shadow.
    void (*paint_piece)(cairo_t *cr, uint8_t piece, double radius, PieceStyle style, bool selected);
};

extern const BoardArt gomoku_art, xiangqi_art;

const BoardArt *board_art_for(const Rules *rules);
Diagram diagram_of_game(const Game *game);

// The largest board that fits, centred, with its lines on whole pixels.
BoardLayout layout_fit(const Diagram *diagram, BoardStyle style, double width, double height);
Spot layout_spot(const BoardLayout *layout, int point);
// The nearest point, or POINT_NONE more than half a cell outside the grid.
int layout_point_at(const BoardLayout *layout, Spot spot);
// The point `right` and `down` from `point` as it is seen, stopping at the edges.
int layout_step(const BoardLayout *layout, int point, int right, int down);
// A thickness that keeps the lines crisp.
double layout_line_width(const BoardLayout *layout);

void diagram_paint_board(cairo_t *cr, const BoardLayout *layout);
void diagram_paint_piece(cairo_t *cr, const BoardLayout *layout, uint8_t piece, Spot spot);
// The board and all its pieces.
void diagram_paint(cairo_t *cr, const Diagram *diagram, const BoardLayout *layout);
