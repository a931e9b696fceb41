// The rules of PARKS in our own words. Each card's and Site's line comes from the server's own data.
import { call } from "../core/api.js";
import { html } from "../core/html.js";
import { Trail } from "./trail.js";

const cards = await call("GET", "/parks/cards");

const WEATHERED = { forest: null, vista: "sun", ocean: "water", lodge: "sun", mountain: "sun", valley: "water" };

/** @type {import("../rules/screen.js").Rule[]} */
const RULES = [
  {
    id: "trail",
    title: "The trail and the Seasons",
    text: [
      "A game has four Seasons. The first trail is the basic Sites and one advanced Site, shuffled; the Waterfall is used only with 4 or 5 players. Each later Season adds another advanced Site and shuffles again. The Trailhead and the Trail End are not Sites.",
      "Each player starts with two Hikers, a lit Campfire, a Canteen and a secret Year card, kept from two (in a first game, deal one). The first player has the First Hiker Marker, and the last has the Camera.",
    ],
  },
  {
    id: "weather",
    title: "Weather",
    text: ["Each Season card shows a pattern of sun and water. Lay it out one token a Site, from the second Site on, repeating it as needed. The first Hiker to stop there takes the token, and may use it to pay for the Site’s action."],
    example: {
      picture: () => html`<${Trail} trail=${Object.entries(WEATHERED).map(([site, weather]) => ({ site, weather }))} sites=${cards.sites} />`,
      caption: "The pattern sun, water, sun on six Sites. The first Site gets none.",
    },
    rulings: ["When a Season ends, weather that nobody took goes back to the supply, and so do tokens left on Parks. If the supply runs short, the last Sites get no weather."],
  },
  {
    id: "turn",
    title: "A turn",
    text: [
      "The marker’s holder starts the Season, and turns go clockwise, skipping anyone whose Hikers are both home.",
      "Move one Hiker forward, as far as you like. Take the weather there, then do all of the Site’s action. If you cannot pay for it, or the supply lacks its tokens, you cannot stop there. End the turn with 12 tokens at most.",
      "When only one Hiker in the whole game is still out, it must go to the Trail End on its next turn, and cannot use the Tent.",
    ],
    rulings: [
      "Wildlife counts toward the 12. Water on Canteens, and Photos, do not.",
      "A bonus from a Season or a Canteen gives as much as the supply has.",
    ],
  },
  {
    id: "campfire",
    title: "The Campfire",
    text: ["To stop on a Site that has any Hiker or Ranger on it, your own included, put out your Campfire. While it is out you cannot. It is lit again when a Hiker of yours reaches the Trail End."],
  },
  { id: "wildlife", title: "Wildlife tokens", text: ["Wildlife stands in for any token when you pay for a Park, a Photo, Gear or the River. It never fills a Canteen."] },
  {
    id: "canteens",
    title: "Canteens",
    text: ["Only water that you gained this turn can fill a Canteen, even one that you have just drawn. Its effect comes at once, at any point in the turn, and you may fill several. The water stays on it until the Season ends."],
    rulings: ["When you pay water, your older water goes first.", "If the Canteen deck is empty, none can be drawn."],
  },
  {
    id: "photos",
    title: "Photos and the Camera",
    text: ["A Photo is worth 1 point. It costs any 2 tokens, or 1 if you have the Camera. Only a Photo taken by the Vista’s action gets you the Camera."],
    rulings: ["Copying the Vista from the River gets you the Camera too. The Camera also cuts the price of a Wide Angle Lens Photo.", "Photos never run out."],
  },
  {
    id: "trail-end",
    title: "The Trail End",
    text: [
      "A Hiker that arrives lights your Campfire, and then does one thing: reserve a Park, buy Gear or visit a Park.",
      "The Season’s first Hiker to reserve here takes the First Hiker Marker. The first to buy Gear here pays 1 sun less; with 4 or 5 players, the first two do.",
    ],
    rulings: ["A player who can do none of the three passes."],
  },
  { id: "marker", title: "The First Hiker Marker", text: ["Its holder starts the next Season, and it is worth 1 point at the end. It goes to the Season’s first Hiker to reserve a Park at the Trail End."] },
  {
    id: "parks",
    title: "Parks",
    text: [
      "Three Parks lie face up, and one that is taken is replaced. To visit one, or one that you have reserved, pay the tokens that it shows. Only visited Parks score.",
      "You may reserve a face-up Park or the top of the deck. You can visit it from your next turn on, and it costs you nothing if you never do.",
    ],
    rulings: ["You may hold any number of reserved Parks."],
  },
  {
    id: "gear",
    title: "Gear",
    text: [
      "Gear costs sun, and lasts for the game. Effects add up, even from copies of one card, but no price falls below nothing.",
      "Discounts come first, and touch only the symbols printed on a Park: a sun discount does not reduce sun that is paid in place of forest.",
    ],
    rulings: ["On one visit to a Site, only one card can replace its usual tokens."],
  },
  {
    id: "season-end",
    title: "The end of a Season",
    text: ["Whoever has the Camera may take one Photo for 1 token, after the fourth Season too. Then the Canteens are emptied into the supply, and the Hikers go back to the Trailhead."],
  },
  {
    id: "scoring",
    title: "Scoring",
    text: [
      "Add up your visited Parks, 1 for each Photo, your Year card’s bonus, and 1 for the First Hiker Marker. A tie goes to the player with more visited Parks, and after that is shared.",
      "A Year card pays 2 or 3, never both. It counts only visited Parks, by what is printed on them, and Gear by its printed cost.",
      "The app’s card values come from public transcriptions, not from the cards. If yours differs, yours is right: correct it from the menu in a fully tracked game, or tally the Park by its points.",
    ],
  },
  {
    id: "rangers",
    title: "Solo: the Rangers",
    text: [
      "You start with the marker and the Camera, and no Gear is face up. After each of your turns, flip the top Gear card onto the pile for its cost. One Ranger moves that many positions: the front one if your front Hiker is strictly ahead of both, and otherwise the back one.",
      "A Ranger that would stop on a Hiker’s Site goes on to the next position with no Hiker. Rangers may share a Site, and stop at the Trail End at the latest.",
      "A Ranger that reaches the Trail End acts by the card’s cost, unless the other has already arrived by the same cost. 1: discard the left Park, and the Rangers take the marker, which you cannot win back this Season; if you have already won it by reserving, reserving at the Trail End closes instead. 2: discard the middle Park, and the Camera goes to the supply. 3: discard the right Park, and shuffle the cost-3 pile into the deck. A discarded Park’s place stays empty for the Season, and a token on it goes back to the supply.",
      "You get no Trail End discount on Gear, and each Hiker that arrives lights your Campfire. When both your Hikers are home, the Rangers follow without acting. When both Rangers are home, your Hikers follow, and you take one Trail End action in all.",
      "The ratings are for under 20, 20 to 24, 25 to 29, and 30 or more. Their names are our own.",
    ],
    rulings: [
      "A Hiker at the Trail End counts as ahead of Rangers on the trail. A table can choose to count only Hikers on the trail.",
      "Rangers who hold the marker start the Season. A table can choose that the player always starts.",
      "A last Hiker is not hurried in solo.",
      "Only the top card of a pile can be bought, which uncovers the one beneath. An empty Gear deck is remade from the piles’ covered cards.",
      "The Flashlight and the Season of Wind still reduce Gear prices.",
    ],
  },
  {
    id: "tracker",
    title: "Solo: the Ranger Tracker",
    text: ["Weather on the Site where a Ranger stops goes onto the Tracker. The third sun, or the third water, sets off that row of the face-up event card, and those three go back to the supply. The other row stays."],
    rulings: ["The Tracker keeps its tokens from one Season to the next."],
  },
  {
    id: "events",
    title: "Solo: events",
    text: [
      "The app does not know the event cards’ texts. It says which row fired and which Ranger is active (the one that took the third token): read the real card, and enter what it changed. Then put the card under its deck, and turn up the next.",
      "A Hiker that an event moves to a Site takes no action there.",
    ],
    rulings: ["A Hiker that an event moves to the Trail End arrives as usual. A Ranger that it moves there acts by the card last flipped. After every event and correction, the app checks again whether the Season is over."],
  },
];

// What the data's one line leaves unsaid.
const SITES = {
  lodge: { text: ["You may swap a token for one of the same kind."] },
  lookout: { rulings: ["There is no marker and no Gear discount here."] },
  river: {
    text: ["You take that Site’s action, but it is no visit: you get neither its weather nor the Gear tied to it. The Season’s effect does apply."],
    rulings: ["A Site with only a Ranger on it cannot be copied."],
  },
};

/** @param {{on_gain?: string, on_parks?: string}} effect @returns {{text?: string[], rulings?: string[]} | undefined} */
function seasonNotes({ on_gain: gain, on_parks: token }) {
  if (token) return { text: ["It arrives in time to pay with, or to fill a Canteen. Parks that are turned up later get none."] };
  if (gain === "canteen") return { rulings: ["Once a turn, and not for the Canteen that you start with."] };
  return gain && { text: ["Any way of gaining it counts, the Lodge, the River and Canteens too. The bonus arrives at once."] };
}

/** @param {string} id @param {string} title @param {string[]} text @param {{text?: string[], rulings?: string[]}} [more] */
const rule = (id, title, text, more) => ({ id, title, text: [...text, ...(more?.text ?? [])], rulings: more?.rulings });

const GROUPS = {
  "Every Site": Object.entries(cards.sites).map(([id, { name, gives }]) => rule(`site-${id}`, `Site: ${name}`, [`${gives}.`], SITES[id])),
  "Every Season card": cards.seasons.map(({ id, name, text, weather, effect }) => rule(`season-${id}`, name, [text, `Its weather: ${weather.join(", ")}.`], seasonNotes(effect))),
  "Every Gear card": cards.gear.map(({ id, title, text, cost }) => rule(`gear-${id}`, title, [text, `Gear that costs ${cost} sun.`])),
  "Every Canteen": cards.canteens.map(({ id, text }) => rule(`canteen-${id}`, `Canteen: ${id.replaceAll("-", " ")}`, [`When you fill it: ${text}.`])),
  "Every Year card": cards.years.map(({ id, name, text }) => rule(`year-${id}`, name, [text])),
};

export default [...RULES, ...Object.entries(GROUPS).flatMap(([group, rules]) => rules.map((each) => ({ ...each, group })))];
