"""Sweeps against each wall cell alone, and so takes the next cell's corner for a wall ahead."""
# fails slide: catches on a seam
# passes gap

import kit
from right import time_of_impact as swept


def first_hit(walls, at, size, by, exact=swept.first_hit):
    hits = [exact([wall], at, size, by) for wall in walls]
    return min(hits, key=lambda hit: hit[0], default=(1, None))


swept.first_hit = first_hit
kit.serve(swept.move)
