// The study board's Analysis tab: winning chance, best lines, the threat, and marks on the board.
#pragma once

#include "app/study/study-page.h"

GtkWidget *analysis_tab_new(Study *study);
