// The rules of Trek 12 in our own words, with every ruling.
import { html } from "../core/html.js";
import { Example } from "./examples.js";

/** @param {string} caption @param {Parameters<typeof Example>[0]} drawn @returns {import("../rules/screen.js").Example} */
const example = (caption, drawn) => ({ caption, picture: () => html`<${Example} ...${drawn} />` });

/** @type {import("../rules/screen.js").Rule[]} */
export default [
  {
    id: "ascent",
    title: "An ascent",
    text: [
      "The yellow die runs from 0 to 5, and the red from 1 to 6. There is one roll for each circle: 19 on the sheets in the box. Everyone answers the same roll on a sheet of their own.",
      "Choose one of five results: the lower die, the higher die, their difference, their sum or their product. Tick one of its four boxes; with all four ticked, it is used up.",
      "Write the result in an empty circle. The first may go anywhere. After that, it must touch a circle that is filled.",
    ],
  },
  {
    id: "limits",
    title: "Dangerous circles",
    text: ["A circle holds 12 at most, and a dangerous one, drawn here with a dashed ring, 6 at most. Anything higher becomes a frown, and you may do that on purpose. A frown is not a number, and joins nothing."],
    example: example("An 8 fits a plain circle. In the dangerous one beside it, another 8 became a frown. A 6 is safe.", {
      numbers: [8, null, "frown", null, 6],
      dangerous: [3, 5],
    }),
    rulings: ["A frown ticks its box, and counts as a filled circle."],
  },
  {
    id: "lines",
    title: "Fixed Lines",
    text: [
      "A new number must be linked, at once, to a touching number one lower and to a touching number one higher, if they are free. A number is free unless it already has a link to the number you wrote. You choose only between neighbours that hold the same number.",
      "So a line never branches or repeats a number, and a new number can join two lines even when that loses points. 0 is a number like any other.",
      "A line scores its highest number, plus 1 for each other circle: 11-12 is 13.",
    ],
    example: example("The line 4-5-6-7 scores 7, and 3 for its other circles: 10.", { numbers: [4, 5, 6, null, 7], links: [[1, 2], [2, 3], [3, 5]] }),
    rulings: [
      "Linking both ways follows the later printings. An early English one allows a single link, of your choice. A table can play either way, and Max and the sheet checker follow it.",
      "One English text leaves out the word “other” for lines and zones. The booklets’ own examples need it, so the app keeps it.",
    ],
  },
  {
    id: "zones",
    title: "Zones",
    text: [
      "Two or more touching circles with the same number make a Zone, with nothing to draw. A circle can be in a line and a zone at once.",
      "A zone scores its number, plus 1 for each other circle: three 6s are 8.",
    ],
    example: example("Three 6s score 8 as a Zone. One of them also makes the line 6-7, for 8 more.", {
      numbers: [6, 6, 6, null, 7],
      links: [[3, 5]],
      zones: [[1, 2, 3]],
    }),
  },
  {
    id: "bonuses",
    title: "Bonuses",
    text: ["Your longest line earns a bonus, and so does your largest zone: 1 for three circles, 3 for four, 6 for five, 10 for six, and 5 more for each circle after that."],
  },
  {
    id: "frowns",
    title: "Frowns and orphans",
    text: [
      "Each frown costs 3 points. So does each orphan: a number in no line and no zone once the sheet is full.",
      "While you play, a number that is still alone has dots under it. It costs nothing yet.",
    ],
    example: example("The 9 is an orphan so far. An 8, a 9 or a 10 in the empty circle would save it.", {
      numbers: [2, 3, "frown", null, 9],
      links: [[1, 2]],
      orphans: [5],
    }),
  },
  {
    id: "winning",
    title: "The summit, and winning",
    text: ["The highest total wins. Whoever scores at least the sheet’s summit has reached the top."],
    rulings: ["Equal totals share the place."],
  },
  {
    id: "checking",
    title: "Checking a paper sheet",
    text: [
      "Enter each circle’s number, even one that you crossed out as an orphan. Enter a frown only where no number was written.",
      "The numbers alone may allow several sets of links. The app asks about those in doubt, and until then scores the lowest. Given the rolls too, it looks for an order of play that gives exactly your sheet.",
    ],
    rulings: ["Without the rolls, the app checks limits and links only, and not that each circle touched an earlier one."],
  },
  {
    id: "expedition",
    title: "Expedition",
    text: [
      "We do not have this mode’s manual. These rules come from the printed sheets and from published descriptions; where yours differs, follow it.",
      "Climb Dunai, Kagkot and Dhaulagiri, in that order. Each gives stars for reaching its summit, for the top score, and for beating its record. Most stars wins.",
    ],
    rulings: [
      "Everyone tied for the top score gets its stars, even below the summit.",
      "The record’s star goes to the top score if it reaches the summit and is strictly above the record, or if there is no record yet. Records are set in Expeditions, and the host can enter those from the box’s roll of honour.",
      "The records to beat are those that stood when the table was set, unless the host enters another.",
      "A missed ascent earns nothing, and the host can close an ascent without waiting for everyone.",
      "Equal stars are split by total points. If those are equal too, the place is shared.",
    ],
  },
  {
    id: "assist",
    title: "Assist cards",
    text: [
      "In an Expedition, three more cards than there are players lie face up. Making a new Zone of 0s, 1s or 2s earns one. Each card that you still hold at the end of an ascent is worth 3 points, for three cards at most.",
      "A card bends the rules once. The app does not know the cards’ texts: read yours, and tell the app what it allowed. It asks how many you hold at the start and the end of each ascent, offering its own count.",
    ],
    rulings: [
      "The points for cards held count toward the summit, the top score and the record.",
      "Cards held at the end of an ascent carry over to the next.",
      "After an extra link, a line is the whole group of linked circles.",
      "A paper sheet on which a card was played is scored as entered, and shown as unchecked.",
    ],
  },
  {
    id: "max",
    title: "Free Solo: Max",
    text: [
      "We do not have this mode’s manual, and know it from a single second-hand source.",
      "After each of your moves, Max writes the higher die in the same circle of his own sheet. He has no boxes to tick. His lines and zones score as yours do, but each of his orphans earns him 3 points.",
    ],
    rulings: [
      "You settle Max’s choices of link. He earns both bonuses, and stars, but no Assist cards. A tie is shared.",
      "Max can take the stars for a record, but never enters the roll of honour.",
    ],
  },
];
