"""Receipts and seals."""

from rummy_service.platform.http.fields import OPTIONAL, Answer, Text, Whole


class Receipt(Answer):
    """The service's signed word that event `seq` of this match has this hash."""

    key_id = Text("Which of `/v1/keys` signed it.")
    match_id = Text("The match's id.")
    seq = Whole("The event's number.")
    hash = Text("The event's hash.")
    signature = Text("Ed25519, in hex, over `match_id`, `seq` and `hash`.")
    holder = Text("In a match's `receipt`: the id of the player or app that asked.", **OPTIONAL)
    entropy = Text(
        "The entropy that the request sent; empty for sitting down with none. It is not signed: "
        "check that it is yours, and `rummy verify` holds the deal to it.",
        **OPTIONAL,
    )
