#include <glib/gi18n.h>

#include "coach/gomoku/parts.h"

const LessonStep gomoku_lesson[] = {
    {N_("Placing a stone"),
     N_("Black and White take turns to put a stone where two lines cross. Stones never move. Put "
        "the first one on the centre point, h8."),
     N_("From the centre, a row has room to grow in every direction."), "", "h8"},
    {N_("Five in a row"),
     N_("Five of your stones in a row win: across, up or on a slant. You have four. Make five."),
     N_("That is the whole goal of the game."), "black=f6,g7,h8,i9 white=e5,g8,h7,i7", "j10"},
    {N_("Blocking a four"),
     N_("White has four stones that one more would make five. This is a four, and it cannot "
        "wait. Block it."),
     N_("A four can have its gap in the middle, so look along the whole line."),
     "black=e8,g7,h9,i6 white=f8,g8,i8,j8", "h8"},
    {N_("The open four"),
     N_("Your three stones have room at both ends. Make four in a row with both ends free."),
     N_("White can block only one end, and you make five at the other."),
     "black=g8,h8,i8 white=g7,h9,j10", "f8 j8"},
    {N_("Blocking an open three"),
     N_("Now White has an open three, and threatens an open four. Block it at one end."),
     N_("Answer an open three at once, unless you can make a four yourself."),
     "black=h7,f8,j8 white=g7,h8,i9", "f6 j10"},
    {N_("The double three"),
     N_("One threat can be blocked; two at once cannot. Find the stone that makes two open "
        "threes."),
     N_("Whichever three White blocks, the other becomes an open four. In Renju only White may "
        "do this."),
     "black=f8,g8,h9,h10 white=f9,g10,j11,e6", "h8"},
    {N_("The four-three"), N_("Find the stone that makes a four and an open three together."),
     N_("White must block the four, and then your three becomes an open four. Most games are won "
        "this way."),
     "black=e8,f8,g8,h9,h10 white=d8,f9,g10,j11,e6", "h8"},
    {0},
};
