#include <glib/gi18n.h>

#include "coach/xiangqi/parts.h"

const LessonStep xiangqi_lesson[] = {
    {N_("The chariot"),
     N_("A chariot goes any distance along a line, and captures by landing on an enemy. Click "
        "your chariot, then take the horse."),
     N_("The chariot is the strongest piece, worth a horse and a cannon together."),
     "3k5/9/9/1n7/9/9/9/9/1R7/4K4 w", "b1b6"},
    {N_("The horse"),
     N_("A horse goes one step straight, then one on the slant. A piece on the first step blocks "
        "it. Take the cannon that it can reach."),
     N_("The other cannon was safe: your own soldier blocked the horse's leg."),
     "3k5/9/9/9/5c3/2c1P4/4N4/9/9/4K4 w", "e3c4"},
    {N_("The cannon"),
     N_("A cannon moves like a chariot, but to capture it must jump over exactly one piece, its "
        "screen. Take the chariot."),
     N_("Any piece can be the screen, yours or theirs."), "3k5/9/6r2/9/9/9/6P2/9/6C2/4K4 w",
     "g1g7"},
    {N_("The soldier"),
     N_("A soldier steps forward, and never back. Across the river it may also step sideways. "
        "Take the horse."),
     N_("Crossing the river doubles a soldier's worth."), "3k5/9/9/4Pn3/9/9/9/9/9/4K4 w", "e6f6"},
    {N_("The elephant"),
     N_("An elephant goes exactly two points on the slant, if the point between is free. It never "
        "crosses the river. Take the soldier."),
     N_("Elephants stay at home and defend."), "3k5/9/9/9/9/2p6/9/4B4/9/R3K4 w", "e2c4"},
    {N_("The general and his advisors"),
     N_("Both stay in the palace, the box with the cross. The general steps along a line, an "
        "advisor on the slant. A horse attacks your general: this is check. Take it."),
     N_("A check must always be answered. The two generals may never face each other on an open "
        "file, either."),
     "3k5/9/9/9/9/9/9/5n3/4A4/R3K4 w", "e1f2"},
    {N_("Checkmate"),
     N_("You win with a check that has no answer. One chariot already guards the general's way "
        "forward. Give mate with the other."),
     N_("That is the goal of the game. A player with no legal move also loses."),
     "4k4/R8/9/2p6/8R/9/9/9/9/3K5 w", "i5i9"},
    {N_("The fork"),
     N_("Attack two things at once, and one of them falls. Give check with the horse so that it "
        "also attacks the chariot."),
     N_("Black must answer the check, and then you take the chariot."),
     "4k4/7r1/9/9/4N4/9/9/9/9/3K5 w", "e5f7"},
    {N_("Double cannons"),
     N_("One cannon can be the screen for another, and then no piece can block. Give mate."),
     N_("Watch for this whenever a cannon faces your general with nothing between."),
     "3aka3/9/9/4C4/9/9/9/1C7/9/3K5 w", "b2e2"},
    {0},
};
