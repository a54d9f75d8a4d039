#include "xiangqi/factors.h"

#include <string.h>

enum { GROUPS_PER_SLOT = 3 };

static void find_groups(int piece, int point, int groups[GROUPS_PER_SLOT])
{
    groups[0] = piece * GROUPS_PER_PIECE;
    groups[1] = groups[0] + 1 + geometry.point[point].rank;
    groups[2] = groups[0] + 1 + RANKS + geometry.point[point].file;
}

static void add_row(float *restrict sum, const float *restrict row)
{
    for (int i = 0; i < NET_WIDTH; i++)
        sum[i] += row[i];
}

void factors_to_model(const Factors *factors, Model *model)
{
    *model = factors->own;
    for (int piece = 0; piece < PIECES; piece++)
        for (int point = 0; point < POINTS; point++) {
            int slot = geometry.slot[piece][point];
            int groups[GROUPS_PER_SLOT];
            find_groups(piece, point, groups);
            for (int i = 0; slot != NO_SLOT && i < GROUPS_PER_SLOT; i++) {
                add_row(model->placement[slot], factors->placement[groups[i]]);
                model->placement_value[slot] += factors->placement_value[groups[i]];
            }
        }
    for (int phase = 0; phase < NET_PHASES; phase++)
        for (Relation relation = OWN; relation <= OPPOSING; relation++)
            add_row(model->output[phase][relation], factors->output[relation]);
}

void factors_share_gradient(Factors *gradient)
{
    memset((char *)gradient + sizeof gradient->own, 0, sizeof *gradient - sizeof gradient->own);
    for (int piece = 0; piece < PIECES; piece++)
        for (int point = 0; point < POINTS; point++) {
            int slot = geometry.slot[piece][point];
            int groups[GROUPS_PER_SLOT];
            find_groups(piece, point, groups);
            for (int i = 0; slot != NO_SLOT && i < GROUPS_PER_SLOT; i++) {
                add_row(gradient->placement[groups[i]], gradient->own.placement[slot]);
                gradient->placement_value[groups[i]] += gradient->own.placement_value[slot];
            }
        }
    for (int phase = 0; phase < NET_PHASES; phase++)
        for (Relation relation = OWN; relation <= OPPOSING; relation++)
            add_row(gradient->output[relation], gradient->own.output[phase][relation]);
}
