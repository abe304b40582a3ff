"""A match in words, event by event, and its table at any moment."""

import json
from collections.abc import Iterator, Sequence

from rummy_core.events import Event
from rummy_core.gin.rules import STANDARD, rules_of
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_core.options import house_rules
from rummy_core.rewind import open_table
from rummy_core.verify.face_down import is_face_down

_PUBLIC = (
    "turn",
    "seats",
    "stock",
    "pile",
    "last_move",
    "table",
    "owed",
    "knock_limit",
    "doubled",
    "upcard_offered",
)
_MOVED_BY = {"auto": " (auto)", "clock": " (by the clock)"}
_RESIGNED_BY = {
    "player": "resigns",
    "clock": "is resigned by the clock",
    "idle": "is resigned as idle",
}
_INDENT = " " * 9


def table_of(match: Match) -> Json | None:
    """With every card open if the hand has since ended, and otherwise only what is public."""
    if match.hand is None:
        return None
    if not is_face_down(match):
        return open_table(match)
    view = match.game.view(match.hand, None)
    return {name: view[name] for name in _PUBLIC if name in view}


def tell(event: Event, before: Match | None, match: Match) -> Iterator[str]:
    """The event's own line, then the cards that a deal or an ending shows."""
    if event["type"] == "hand_dealt":
        yield ""
    yield f"{event['seq']:>5}  {sentence(event, before, match)}"
    if event["type"] in ("hand_dealt", "hand_ended") and (table := table_of(match)):
        yield from (_INDENT + line for line in [*_melds(table), *_hands(table), *_working(table)])
    if event["type"] == "match_ended" and event["data"].get("totals"):
        for seat, lines in enumerate(match.totals_working()):
            yield f"{_INDENT}Seat {seat}'s total:"
            yield from (f"{_INDENT}{line.points:>+5}  {line.text}" for line in lines)


def show_table(match: Match) -> Iterator[str]:
    table = table_of(match)
    if table is None:
        yield "No cards have been dealt."
        return
    turn = table["turn"]
    state = f"seat {turn['seat']} to {turn['phase']}" if turn else "ended"
    yield f"Hand {match.hand_number}: {state}. Scores: {_listed(match.scores)}."
    yield from _melds(table)
    yield from _hands(table)
    if "hands" in table:
        yield f"Pile, top first: {_cards(table['pile_cards'][::-1])}"
        yield f"Stock, top first: {_cards(table['stock_cards'])}"
    else:
        yield f"Pile: {table['pile']['top'] or 'nothing'} on top, {table['pile']['count']} in all"
        yield f"Stock: {table['stock']} face down"
    yield from _working(table)


def sentence(event: Event, before: Match | None, match: Match) -> str:
    data = event["data"]
    seat = f"Seat {data.get('seat')}"
    match event["type"]:
        case "match_created":
            target = match.options.get("target")
            length = f"to {target}" if target else "one scored hand"
            return (
                f"Match {match.id} is created: {match.game.name}, {data['seats']} seats, {length}."
                f"{_house_rules(match)}"
            )
        case "seat_taken":
            taker = f"a bot ({data['bot']})" if data.get("bot") else f"player {data['player']}"
            return f"{seat} goes to {taker}."
        case "seat_left":
            return f"{seat} is given up."
        case "entropy_added":
            return f"{seat} adds the entropy {data['entropy']!r}."
        case "hand_dealt":
            return (
                f"Hand {data['hand']} is dealt. {data['upcard']} is turned up, "
                f"and seat {data['first_seat']} starts.{_hand_rules(match, data['upcard'])}"
            )
        case "move_made":
            assert before is not None
            return f"{seat} {_move(before, match)}{_MOVED_BY.get(data['by'], '')}."
        case "stock_reshuffled":
            return "The pile is shuffled into a new stock."
        case "seat_resigned":
            relief = f", and a bot ({data['bot']}) takes over" if data["bot"] else ""
            return f"{seat} {_RESIGNED_BY[data['by']]}{relief}."
        case "hand_ended":
            scorer = f"Seat {data['winner']} scores {data['points']}"
            scored = "Nobody scores" if data["winner"] is None else scorer
            return f"Hand {data['hand']} ends: {data['outcome'].replace('_', ' ')}. {scored}."
    winner = "Nobody" if match.winner is None else f"Seat {match.winner}"
    reason = data["reason"].replace("_", " ")
    totals = f" Totals: {_listed(data['totals'])}." if data.get("totals") else ""
    return f"The match ends: {reason}. {winner} wins. Scores: {_listed(match.scores)}.{totals}"


def written_options(options: Json) -> str:
    return ", ".join(f"{name}={json.dumps(value)}" for name, value in options.items())


def _house_rules(match: Match) -> str:
    house = house_rules(match.game, match.options)
    return f" House rules: {written_options(house)}." if house else ""


def _hand_rules(match: Match, upcard: str) -> str:
    rules, said = rules_of(match.options, upcard), ""
    if rules.knock_limit == 0:
        said = " Only gin may knock."
    elif rules.oklahoma or rules.knock_limit != STANDARD.knock_limit:
        said = f" The knock limit is {rules.knock_limit}."
    return f"{said} The hand scores double." if rules.doubled else said


def _move(before: Match, match: Match) -> str:
    assert before.hand is not None
    assert match.hand is not None
    assert match.hand.last_move is not None
    _, move, card, _ = match.hand.last_move
    match move.type:
        case "draw":
            return "draws" if is_face_down(match) else f"draws {before.hand.stock[0]}"
        case "put_back":
            return f"puts {card} back"
        case "pass":
            return f"passes {before.hand.pile[-1]}"
        case "big_gin":
            return "goes big gin"
        case "knock":
            return f"knocks, discarding {card}"
        case "open":
            return f"opens with {_groups(move.melds or ())}"
        case "meld":
            return f"melds {_cards(move.cards or ())}"
        case "lay_off":
            return f"lays {card} off on meld {move.meld}"
        case "swap_joker":
            return f"swaps {card} for the joker in meld {move.meld}"
    return f"{move.type}s {card}"


def _melds(table: Json) -> Iterator[str]:
    for meld in table.get("table", ()):
        yield f"Meld {meld['id']}, of seat {meld['owner']}: {_cards(meld['cards'])}"


def _hands(table: Json) -> Iterator[str]:
    if "hands" not in table:
        for seat in table["seats"]:
            yield f"Seat {seat['seat']}: {seat['cards']} cards, hidden while the hand is in play"
        return
    for hand in table["hands"]:
        if "table" in table:
            # What a seat has played is listed with the table, and is no longer in its hand.
            hand = hand | {"melds": [], "laid_off": []}
        held = " ".join(filter(None, [_groups(hand["melds"]), " ".join(hand["left"])]))
        laid_off = f"; laid off {_cards(hand['laid_off'])}" if hand["laid_off"] else ""
        yield f"Seat {hand['seat']}: {held or 'no cards'} (counts {hand['points']}){laid_off}"


def _working(table: Json) -> Iterator[str]:
    if result := table.get("result"):
        yield from (f"{line['points']:>+5}  {line['text']}" for line in result["lines"])


def _groups(melds: Sequence[Sequence[str]]) -> str:
    return " ".join(f"[{_cards(meld)}]" for meld in melds)


def _cards(cards: Sequence[str]) -> str:
    return " ".join(cards) or "nothing"


def _listed(scores: Sequence[int]) -> str:
    return ", ".join(map(str, scores))
