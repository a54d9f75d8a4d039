// The fields that narrow the library's list.
#pragma once

#include <adwaita.h>

#include "store/library.h"

// Emits "changed".
#define TYPE_SEARCH_BAR (search_bar_get_type())
G_DECLARE_FINAL_TYPE(SearchBar, search_bar, APP, SEARCH_BAR, AdwBin)

// With a `position`, which is copied, the search starts narrowed to it.
SearchBar *search_bar_new(const Game *position);
// Valid until the bar next changes. A date that cannot be read is marked, and left out.
LibraryQuery search_bar_query(SearchBar *self);
