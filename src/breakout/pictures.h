// The bricks of the campaign, from the easiest level to the hardest.
#pragma once

typedef struct {
    const char *name;
    int top; // The first row.
    // With spaces between them. A row of seven letters is mirrored.
    const char *rows;
} Picture;

extern const Picture pictures[];
extern const int picture_count;
