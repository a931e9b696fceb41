### The rules in our own words. Each line of a text is a paragraph.
### `-search` lists other words that a player might type to find the rule.

trek12-rule-ascent-title = An ascent
trek12-rule-ascent-search = dice, setup, set up, start, turn, adjacent, next to, neighbour, neighbor, multiply, times, add, plus, subtract, minus, operation, operations, occupied, cell, space
trek12-rule-ascent-text =
    The yellow die runs from 0 to 5, and the red from 1 to 6. There is one roll for each circle: 19 on the sheets in the box. Everyone answers the same roll on a sheet of their own.
    Choose one of five results: the lower die, the higher die, their difference, their sum or their product. Tick one of its four boxes; with all four ticked, it is used up.
    Write the result in an empty circle. The first may go anywhere. After that, it must touch a circle that is filled.

trek12-rule-limits-title = Dangerous circles
trek12-rule-limits-search = limit, maximum, max, too high, over, danger
trek12-rule-limits-text = A circle holds 12 at most, and a dangerous one, drawn here with a dashed ring, 6 at most. Anything higher becomes a frown, and you may do that on purpose. A frown is not a number, and joins nothing.
trek12-rule-limits-rulings = A frown ticks its box, and counts as a filled circle.
trek12-rule-limits-caption = An 8 fits a plain circle. In the dangerous one beside it, another 8 became a frown. A 6 is safe.

trek12-rule-lines-title = Fixed Lines
trek12-rule-lines-search = rope, ropes, path, chain, run, sequence, consecutive, connect, adjacent, scoring
trek12-rule-lines-text =
    A new number must be linked, at once, to a touching number one lower and to a touching number one higher, if they are free. A number is free unless it already has a link to the number you wrote. You choose only between neighbours that hold the same number.
    So a line never branches or repeats a number, and a new number can join two lines even when that loses points. 0 is a number like any other.
    A line scores its highest number, plus 1 for each other circle: 11-12 is 13.
trek12-rule-lines-rulings =
    Linking both ways follows the later printings. An early English one allows a single link, of your choice. A table can play either way, and Max and the sheet checker follow it.
    One English text leaves out the word “other” for lines and zones. The booklets’ own examples need it, so the app keeps it.
trek12-rule-lines-caption = The line 4-5-6-7 scores 7, and 3 for its other circles: 10.

trek12-rule-zones-title = Zones
trek12-rule-zones-search = group, area, same, equal, identical, adjacent, scoring
trek12-rule-zones-text =
    Two or more touching circles with the same number make a Zone, with nothing to draw. A circle can be in a line and a zone at once.
    A zone scores its number, plus 1 for each other circle: three 6s are 8.
trek12-rule-zones-caption = Three 6s score 8 as a Zone. One of them also makes the line 6-7, for 8 more.

trek12-rule-bonuses-title = Bonuses
trek12-rule-bonuses-search = bonus, biggest, scoring
trek12-rule-bonuses-text = Your longest line earns a bonus, and so does your largest zone: 1 for three circles, 3 for four, 6 for five, 10 for six, and 5 more for each circle after that.

trek12-rule-frowns-title = Frowns and orphans
trek12-rule-frowns-search = penalty, penalties, negative, minus, lose, smiley, sad face, isolated, scoring
trek12-rule-frowns-text =
    Each frown costs 3 points. So does each orphan: a number in no line and no zone once the sheet is full.
    While you play, a number that is still alone has dots under it. It costs nothing yet.
trek12-rule-frowns-caption = The 9 is an orphan so far. An 8, a 9 or a 10 in the empty circle would save it.

trek12-rule-winning-title = The summit, and winning
trek12-rule-winning-search = score, scoring, points, win, winner, victory, tie, ties, tied, draw, tiebreak, tiebreaker, tie-break, game end, end of the game
trek12-rule-winning-text = The highest total wins. Whoever scores at least the sheet’s summit has reached the top.
trek12-rule-winning-rulings = Equal totals share the place.

trek12-rule-checking-title = Checking a paper sheet
trek12-rule-checking-search = verify, mistake, error, checker
trek12-rule-checking-text =
    Enter each circle’s number, even one that you crossed out as an orphan. Enter a frown only where no number was written.
    The numbers alone may allow several sets of links. The app asks about those in doubt, and until then scores the lowest. Given the rolls too, it looks for an order of play that gives exactly your sheet.
trek12-rule-checking-rulings = Without the rolls, the app checks limits and links only, and not that each circle touched an earlier one.

trek12-rule-expedition-title = Expedition
trek12-rule-expedition-search = campaign, ties, tiebreak, winner
trek12-rule-expedition-text =
    We do not have this mode’s manual. These rules come from the printed sheets and from published descriptions; where yours differs, follow it.
    Climb Dunai, Kagkot and Dhaulagiri, in that order. Each gives stars for reaching its summit, for the top score, and for beating its record. Most stars wins.
trek12-rule-expedition-rulings =
    Everyone tied for the top score gets its stars, even below the summit.
    The record’s star goes to the top score if it reaches the summit and is strictly above the record, or if there is no record yet. Records are set in Expeditions, and the host can enter those from the box’s roll of honour.
    An ascent is compared with the record as it stood when that ascent began, unless the host enters another.
    A missed ascent earns nothing, and the host can close an ascent without waiting for everyone.
    Equal stars are split by total points. If those are equal too, the place is shared.

trek12-rule-assist-title = Assist cards
trek12-rule-assist-search = help, item, equipment
trek12-rule-assist-text =
    In an Expedition, three more cards than there are players lie face up. Making a new Zone of 0s, 1s or 2s earns one. Each card that you still hold at the end of an ascent is worth 3 points, for three cards at most.
    A card bends the rules once. The app does not know the cards’ texts: read yours, and tell the app what it allowed. It asks how many you hold at the start and the end of each ascent, offering its own count.
trek12-rule-assist-rulings =
    The points for cards held count toward the summit, the top score and the record.
    Cards held at the end of an ascent carry over to the next.
    After an extra link, a line is the whole group of linked circles.
    A paper sheet on which a card was played is scored as entered, and shown as unchecked.

trek12-rule-max-title = Free Solo: Max
trek12-rule-max-search = alone, single player, one player, opponent, automa
trek12-rule-max-text =
    We do not have this mode’s manual, and know it from a single second-hand source.
    After each of your moves, Max writes the higher die in the same circle of his own sheet. He has no boxes to tick. His lines and zones score as yours do, but each of his orphans earns him 3 points.
trek12-rule-max-rulings =
    You settle Max’s choices of link. He earns both bonuses, and stars, but no Assist cards. A tie is shared.
    Max can take the stars for a record, but never enters the roll of honour.
