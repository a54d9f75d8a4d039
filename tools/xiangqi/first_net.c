#include "xiangqi/first_net.h"

#include <stdlib.h>
#include <string.h>

static int red_piece_value(Kind kind, int point)
{
    int rank = geometry.point[point].rank;
    int centre = 4 - abs(geometry.point[point].file - 4);
    switch (kind) {
    case SOLDIER:
        if (!point_across_river(point, RED))
            return 40 + 4 * centre + 12 * (rank - 3);
        return rank == RANKS - 1 ? 45 : 85 + 12 * centre + (rank > 5 ? 8 * centre : 0);
    case ADVISOR:
    case ELEPHANT:
        return centre == 4 ? 125 : 110;
    case HORSE:
        return 330 + 6 * int_min(centre, 2) + 7 * int_min(rank, 7);
    case CANNON:
        return centre == 4 ? 415 : 390;
    case CHARIOT:
        return 820 + 6 * int_min(centre, 3) + 6 * int_min(rank, 4);
    default:
        return -25 * rank + (centre == 4 ? 15 : 0);
    }
}

static void seed_activity(int16_t *values)
{
    static const int16_t CHARIOT_AIM[4] = {0, 15, 4, 0};
    static const int16_t CANNON_AIM[4] = {80, 0, 30, 8};
    for (int i = 0; i < CHARIOT_REACH * CHARIOT_REACH; i++)
        values[ACTIVITY_CHARIOT + i] = (int16_t)(5 * (i / CHARIOT_REACH) + 3 * (i % CHARIOT_REACH));
    for (int i = 0; i < 2 * 9; i++)
        values[ACTIVITY_HORSE + i] = (int16_t)(9 * (i % 9));
    for (int i = 0; i < 9; i++)
        values[ACTIVITY_CANNON + i] = (int16_t)(3 * i);
    for (int i = 0; i < 2 * 4; i++) {
        values[ACTIVITY_AIM + i] = (int16_t)(CHARIOT_AIM[i % 4] / (1 + i / 4));
        values[ACTIVITY_AIM + 8 + i] = (int16_t)(CANNON_AIM[i % 4] / (1 + i / 4));
    }
    for (int i = 0; i < 10; i++)
        values[ACTIVITY_PALACE + i] = (int16_t)(7 * i);
}

void first_net_fill(Net *net)
{
    geometry_init();
    memset(net, 0, sizeof *net);
    for (Kind kind = SOLDIER; kind < KINDS; kind++)
        for (int point = 0; point < POINTS; point++) {
            int slot = geometry.slot[piece_make(RED, kind)][point];
            if (slot == NO_SLOT)
                continue;
            int value = NET_LINEAR_ONE * red_piece_value(kind, point);
            net->placement_value[slot] = (int16_t)value;
            net->placement_value[geometry.slot_flipped[slot]] = (int16_t)-value;
        }

    int16_t values[ACTIVITY_FEATURES] = {0};
    seed_activity(values);
    for (int i = 0; i < ACTIVITY_FEATURES; i++) {
        net->activity_value[OWN][i] = (int16_t)(NET_LINEAR_ONE * values[i]);
        net->activity_value[OPPOSING][i] = (int16_t)(-NET_LINEAR_ONE * values[i]);
    }
    for (int phase = 0; phase < NET_PHASES; phase++)
        net->tempo[phase] = NET_LINEAR_ONE * 10;
}
