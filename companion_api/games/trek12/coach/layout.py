"""The network's shape, which the coach and its trainer share. A change here needs `make train`.

Each fact about a position names one row of the first layer. A block holds the rows of one kind of fact.
"""

from itertools import accumulate
from typing import Final

WIDE: Final = 128  # units in the first layer
NARROW: Final = 32  # and in the second
OUTPUT_POINTS: Final = 10  # what an output of 1 is worth
CIRCLE_POINTS: Final = 4  # counted for each empty circle, so that the network learns only the difference

NUMBERS: Final = 13  # 0 to 12
TOO_HIGH: Final = 13  # stands for every result above 12, and for a frown
DANGER_LIMIT: Final = 6
# An empty region's class, by its number of circles.
REGION: Final = (0, 0, 1, 2, 3, 4, 4, *[5] * 14)

(
    TICKS,
    SMALL_TICKS,
    LARGE_TICKS,
    LINKING,
    LONGEST,
    LARGEST,
    WANTED_LOW,
    WANTED_HIGH,
    END,
    END_REGION,
    LEAD_REGION,
    LEAD_ROOM,
    LEAD_SAFETY,
    GAP,
    ZONE,
    ZONE_REGION,
    EMPTY,
    EMPTY_RIVALS,
    EMPTY_LOW,
    EMPTY_HIGH,
    DOUBLE,
    BOX_EMPTY,
    BOX_NUMBER,
    BOX_LEAD,
    ROWS,
) = accumulate(
    (
        5 * 5 * 21,  # operation, its ticks, circles left
        5 * 5 * 5,  # ticks of lower, higher and difference
        5 * 5,  # ticks of sum and product
        2 * 21,  # the linking rule, circles left
        11 * 21,  # the longest line, circles left
        9 * 21,  # the largest zone, circles left
        128,  # which of 0 to 6 would join something somewhere
        64,  # which of 7 to 12 would
        2 * 13 * 11 * 3,  # a line's open end: direction, number, length, exits
        2 * 13 * 3 * 6,  # direction, number, orphan or longest or neither, region
        2 * 11 * 9,  # an end of the longest line: direction, length, region
        2 * 3 * 5,  # direction, exits, circles one step further
        13 * 5,  # its top number, safe circles within two steps
        3 * 13 * 11,  # two ends that could meet: numbers missing, lower end's number, joint length
        13 * 8 * 3,  # a zone, or one number: number, size, exits
        9 * 2 * 6,  # size, whether the largest, region
        2 * 4 * 6 * 6,  # an empty circle: dangerous, empty neighbours, region, numbers that would join
        2 * 8 * 3 * 3,  # dangerous, which leading groups touch it, orphans beside it, empty neighbours
        2 * 128,  # whether it is shut in, which of 0 to 6 would join something there
        2 * 64,  # the same for 7 to 12
        13 * 3,  # a number that would join both a zone and a line there: number, line below or above
        3 * 19,  # on a sheet of the box: an empty circle
        3 * 19 * 13,  # a circle with an empty neighbour, its number
        3 * 19 * 2,  # an end of the longest line, its direction
    ),
    initial=0,
)
