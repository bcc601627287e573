/* A whole map, small. */
#ifndef UI_PREVIEW_H
#define UI_PREVIEW_H

#include "game/map.h"
#include "ui/canvas.h"

void preview_paint(const map *level, canvas *page, rect area);

#endif
