"""Opening and closing a Season."""

from functools import partial

from companion_api.games.contract import Refusal
from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import card_name, effect_text
from companion_api.games.parks.cards.decks import Season
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import BOX
from companion_api.games.parks.trail import sites as trail
from companion_api.games.parks.trail.sites import SEASONS, SiteId, Tile, site_action, site_name
from companion_api.games.parks.turn import turns
from companion_api.message import Message
from companion_api.problem import Problem


def open_season(draft: Draft) -> None:
    state = draft.state
    kept = [tile.site for tile in state.trail] or list(trail.basic_sites(state.party))
    draft.emit(events.SeasonOpened(season=state.season + 1, kept=tuple(kept)))
    draft.then(Step("lay_site"), Step("deal_season"), Step("begin_season"))
    if state.options["trail"] == "app":
        sites = trail.shuffled_sites(draft.chance, state.season + 1, kept)
        draft.emit(events.TrailLaid(trail=trail.without_weather(sites)))


def ask_site(state: State, step: Step) -> Question:
    position = len(state.trail) + 1

    def lay(draft: Draft, site: SiteId) -> None:
        draft.say(Message("parks-site-laid", number=position, site=site_name(site)))
        draft.emit(events.TrailLaid((*state.trail, Tile(site, None))))
        draft.then(step)

    def explain(move: moves.Move) -> Refusal | None:
        return (
            Refusal(Problem.WRONG_SITES, Message("parks-tile-once"))
            if isinstance(move, moves.LaySite)
            else None
        )

    options = [
        Option(
            Message("parks-lay-site", site=site_name(site), action=site_action(site)),
            moves.LaySite(site),
            partial(lay, site=site),
        )
        for site in trail.next_sites(state.kept_sites, [tile.site for tile in state.trail])
    ]
    prompt = Message("parks-ask-site", season=state.season, number=position)
    return Question("lay_site", prompt, options, automatic=True, explain=explain)


def deal(draft: Draft, card: Season) -> None:
    """Turns up the card and places its weather. Once Hikers are out, weather that was taken stays taken."""
    before = draft.state
    sites = [tile.site for tile in before.trail]
    draft.emit(events.TrailLaid(trail=trail.without_weather(sites)))
    draft.emit(events.ParkTokensSet(count=0))
    tiles = trail.with_weather(sites, card.weather, draft.state.supply() if before.full else BOX)
    if before.season_card and (not before.untouched or any(before.rangers.positions)):
        tiles = [new if old.weather else old for new, old in zip(tiles, before.trail, strict=True)]
    draft.emit(events.SeasonDealt(card=card, trail=tuple(tiles)))
    if before.full and "on_parks" in card.effect:
        left = draft.state.supply().held(card.effect["on_parks"])
        draft.emit(events.ParkTokensSet(count=min(left, before.trail_end.face_up)))


def _turn_up(draft: Draft, card: Season) -> None:
    draft.say(
        Message(
            "parks-season-dealt",
            number=draft.state.season,
            season=card_name(card),
            effect=effect_text(card.effect),
        )
    )
    deal(draft, card)


def deal_season(draft: Draft, step: Step) -> None:
    state = draft.state
    if state.options["seasons"] == "app":
        _turn_up(draft, trail.drawn_season(draft.chance, state.cards, state.past_seasons))
    else:
        draft.then(Step("draw_season"))


def repeat_refusal(state: State, card: str) -> Refusal | None:
    if card in state.past_seasons:
        return Refusal(Problem.SEASON_TWICE, Message("parks-season-twice"))
    return None


def ask_season_card(state: State, step: Step) -> Question:
    def explain(move: moves.Move) -> Refusal | None:
        return repeat_refusal(state, move.season_card) if isinstance(move, moves.DrawSeason) else None

    options = [
        Option(card_name(card), moves.DrawSeason(card.id), partial(_turn_up, card=card))
        for card in state.cards.seasons.values()
        if card.id not in state.past_seasons
    ]
    return Question(
        "draw_season", Message("parks-ask-season-card", number=state.season), options, explain=explain
    )


def begin_season(draft: Draft, step: Step) -> None:
    state = draft.state
    if not state.tracks_hikers:
        draft.then(Step("next_season"))
        return
    seat = state.marker or state.players[0].seat
    draft.then(Step("next_turn", seat))
    if state.solo and state.marker is None and state.options["rangers_start"]:
        draft.say(Message("parks-rangers-start"))
        draft.then(Step("rangers", seat))


def ask_next_season(state: State, step: Step) -> Question:
    last = state.season == SEASONS
    label = Message("parks-score-game") if last else Message("parks-start-season", number=state.season + 1)
    option = Option(label, moves.NextSeason(), partial(end_season, step=step))
    return Question("next_season", Message("parks-ask-next-season", number=state.season), [option])


def close_season(draft: Draft, step: Step) -> None:
    state = draft.state
    draft.then(Step("end_season"))
    if state.solo and not state.rangers_home:
        draft.say(Message("parks-rangers-follow"))
    if state.camera and state.full:
        turns.begin_turn(draft, state.camera)
        draft.then(Step("season_photo", state.camera))
    elif state.camera:
        draft.say(Message("parks-may-take-photo", name=state.player(state.camera).name))


def end_season(draft: Draft, step: Step) -> None:
    draft.say(Message("parks-season-over", number=draft.state.season))
    draft.emit(events.SeasonEnded())
    if draft.state.season < SEASONS:
        open_season(draft)
    else:
        draft.emit(events.ScoringBegan())
