// A game's main line with an opinion of every position, and what follows from those: grades,
// accuracy, turning points and reasons. Moves count from 1; position N is the one after move N.
#pragma once

#include "coach/fact.h"
#include "tabletop/record.h"

// Read the fields freely.
typedef struct {
    Game *game;        // At the end of the line.
    Opinion *opinions; // By position.
    Side *movers;      // By move.
} Review;

typedef struct {
    Side mover;
    Move played;
    Move best;
    Grade grade;
    double before, after; // The mover's chances.
} Verdict;

// Who reads the sentences.
typedef struct {
    Notation notation;
    bool is_player[2]; // By Side: is called "you".
} Audience;

// Why a move was bad.
typedef struct {
    Fact fact;    // May be FACT_NONE.
    bool allowed; // Fact and line start after the move; otherwise before it.
    Line line;    // What to show.
    char *text;
    bool concrete; // The text says more than numbers.
} Explanation;

// With even chances throughout, for a Reviewer to fill in. NULL if the rules refuse the record.
Review *review_new(const Record *record, Error *error);
void review_free(Review *review);

static inline size_t review_length(const Review *review)
{
    return review->game->ply;
}

Game *review_position(const Review *review, size_t position);
// The node of `record` that the reviewed moves lead to, or NULL if it no longer has them.
RecordNode *review_node(const Review *review, const Record *record, size_t position);

Verdict review_verdict(const Review *review, size_t move);
// From 0 to 100.
double review_accuracy(const Review *review, Side side);
int review_count(const Review *review, Side side, Grade grade);

enum { MAX_TURNING_POINTS = 3 };
// The costliest mistakes and blunders, in the order played. Returns their number.
size_t review_turning_points(const Review *review, size_t moves[MAX_TURNING_POINTS]);

// The text is empty for a sound move.
Explanation review_explain(const Review *review, size_t move, const Audience *audience);
void explanation_clear(Explanation *explanation);

// Adds the better line beside each bad move.
void review_add_variations(const Review *review, Record *record);
// Adds grades, reasons and accuracy after the player's comments, in place of an earlier review's.
void review_add_comments(const Review *review, Record *record, const Audience *audience);

// For the store. Reading gives NULL unless the text is of moves that `record` has.
char *review_to_text(const Review *review);
Review *review_from_text(const Record *record, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Explanation, explanation_clear)
