"""Opening and closing a Season."""

from dataclasses import asdict
from functools import partial

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards.card_text import effect_text
from companion_api.games.parks.cards.decks import Season
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import BOX
from companion_api.games.parks.trail import sites as trail
from companion_api.games.parks.trail.sites import SEASONS, SITES, Tile
from companion_api.games.parks.turn import turns


def open_season(draft: Draft) -> None:
    state = draft.state
    kept = [tile.site for tile in state.trail] or list(trail.basic_sites(state.party))
    draft.emit("season_opened", season=state.season + 1, kept=kept)
    draft.then(Step("lay_site"), Step("deal_season"), Step("begin_season"))
    if state.options["trail"] == "app":
        sites = trail.shuffled_sites(draft.chance, state.season + 1, kept)
        draft.emit("trail_laid", trail=trail.written(map(Tile, sites)))


def ask_site(state: State, step: Step) -> Question:
    position = len(state.trail) + 1

    def lay(draft: Draft, site: str) -> None:
        draft.say(f"Site {position} is the {SITES[site].name}.")
        draft.emit("trail_laid", trail=trail.written([*state.trail, Tile(site)]))
        draft.then(step)

    def explain(move: Json) -> Refusal | None:
        detail = "Each tile is laid once, and a Season adds just one advanced Site."
        return Refusal("wrong-sites", detail) if move["type"] == "lay_site" else None

    options = [
        Option(
            f"{SITES[site].name}: {SITES[site].gives}",
            {"type": "lay_site", "site": site},
            partial(lay, site=site),
        )
        for site in trail.next_sites(state.kept_sites, [tile.site for tile in state.trail])
    ]
    prompt = f"Season {state.season}: which tile is Site {position}?"
    return Question("lay_site", prompt, options, automatic=True, explain=explain)


def deal(draft: Draft, card: Season) -> None:
    """Turns up the card and places its weather. Once Hikers are out, weather that was taken stays taken."""
    before = draft.state
    sites = [tile.site for tile in before.trail]
    draft.emit("trail_laid", trail=trail.written(map(Tile, sites)))
    draft.emit("park_tokens_set", count=0)
    tiles = trail.with_weather(sites, card.weather, draft.state.supply() if before.full else BOX)
    if before.season_card and (not before.untouched or any(before.rangers.positions)):
        tiles = [new if old.weather else old for new, old in zip(tiles, before.trail, strict=True)]
    draft.emit("season_dealt", card=asdict(card), trail=trail.written(tiles))
    if before.full and "on_parks" in card.effect:
        left = draft.state.supply().held(card.effect["on_parks"])
        draft.emit("park_tokens_set", count=min(left, before.trail_end.face_up))


def _turn_up(draft: Draft, card: Season) -> None:
    draft.say(f"Season {draft.state.season} is the {card.name}. {effect_text(card.effect)}")
    deal(draft, card)


def deal_season(draft: Draft, step: Step) -> None:
    state = draft.state
    if state.options["seasons"] == "app":
        _turn_up(draft, trail.drawn_season(draft.chance, state.cards, state.past_seasons))
    else:
        draft.then(Step("draw_season"))


def repeat_refusal(state: State, card: str | None) -> Refusal | None:
    if card in state.past_seasons:
        return Refusal("season-twice", "No Season card comes twice in a game.")
    return None


def ask_season_card(state: State, step: Step) -> Question:
    options = [
        Option(card.name, {"type": "draw_season", "season_card": card.id}, partial(_turn_up, card=card))
        for card in state.cards.seasons.values()
        if card.id not in state.past_seasons
    ]
    prompt = f"Season {state.season}: which Season card did you turn up?"
    return Question(
        "draw_season", prompt, options, explain=lambda move: repeat_refusal(state, move.get("season_card"))
    )


def begin_season(draft: Draft, step: Step) -> None:
    state = draft.state
    if not state.tracks_hikers:
        draft.then(Step("next_season"))
        return
    seat = state.marker or state.players[0].seat
    draft.then(Step("next_turn", seat))
    if state.solo and state.marker is None and state.options["rangers_start"]:
        draft.say("The Rangers have the First Hiker Marker, so they start.")
        draft.then(Step("rangers", seat))


def ask_next_season(state: State, step: Step) -> Question:
    label = "Score the game" if state.season == SEASONS else f"Start Season {state.season + 1}"
    option = Option(label, {"type": "next_season"}, partial(end_season, step=step))
    return Question("next_season", f"When Season {state.season} is over", [option])


def close_season(draft: Draft, step: Step) -> None:
    state = draft.state
    draft.then(Step("end_season"))
    if state.solo and not state.rangers_home:
        draft.say("Both Hikers are home, so the Rangers follow without acting.")
    if state.camera and state.full:
        turns.begin_turn(draft, state.camera)
        draft.then(Step("season_photo", state.camera))
    elif state.camera:
        draft.say(f"{state.player(state.camera).name} has the Camera, and may take a Photo for 1 token.")


def end_season(draft: Draft, step: Step) -> None:
    draft.say(f"Season {draft.state.season} is over.")
    draft.emit("season_ended")
    if draft.state.season < SEASONS:
        open_season(draft)
    else:
        draft.emit("scoring_began")
