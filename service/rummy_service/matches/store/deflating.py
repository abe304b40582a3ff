"""The short form of a finished match's snapshot, which spares each list and read a replay."""

import zlib

_MARK = b"\0"
"""No JSON starts with it."""

# Stored values depend on these words, so they may never change.
_USUAL = (
    b'"game":"rummy","opening":40},"hand":{"key":"","laid_off":["",""],"table":["JK"],"owners":[0,1'
    b'],"last_move":[0,{"type":"discard","card":""},"",false],"owed":"","put_backs":0,"just_opened"'
    b':false},"easy","medium","hard","hand":null,"scored":false,"ending":"cancelled","ending":"expi'
    b'red","ending":"resigned","version":2,"hands_won":[],"game":"gin","options":{"target":100,"tur'
    b'n_seconds":null,"assist":false,"assist":true},"commitment":"","rematch_of":null,"seats":[['
    b'"",null,"",0,false,0],["",null,"",0,false,0]],"secret":"","deals":[4,5],"first_seat":0,"hand"'
    b':{"held":["",""],"stock":"","pile":"","turn":null,"discards":0,"last_move":{"seat":0,"move":{'
    b'"type":"knock","card":""},"card":""},"newest":null,"abandoned":false},"reshuffles":0,"scored"'
    b':true,"ending":"won","winner":0,"reason":"won","seq":0,"turn_began":1,"version":1}'
)


def deflate(text: str, match_id: str, last_hash: str) -> bytes:
    deflater = zlib.compressobj(9, wbits=-12, memLevel=4, zdict=_known(match_id, last_hash))
    return _MARK + deflater.compress(text.rstrip().encode()) + deflater.flush()


def inflate(plain: bytes, match_id: str, last_hash: str) -> str:
    """From either form. The value has been authenticated."""
    if plain.startswith(_MARK):
        plain = zlib.decompressobj(-12, _known(match_id, last_hash)).decompress(plain[1:])
    return plain.decode()


def _known(match_id: str, last_hash: str) -> bytes:
    return _USUAL + f'{{"id":"{match_id}","hash":"{last_hash}","at":1'.encode()
