"""Players, devices and blocks as the API shows them."""

from typing import Protocol

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.accounts.blocks import Block
from rummy_service.accounts.devices import Device
from rummy_service.platform.identity import Principal


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str | None: ...
    @property
    def program(self) -> bool | None: ...


def player_view(player: Named) -> Json:
    return {"id": player.id, "name": player.name, "program": bool(player.program)}


def device_view(device: Device, caller: Principal) -> Json:
    return {
        "id": device.id,
        "device": device.label,
        "created_at": write_time(device.created_at),
        "current": caller.token_hash in device.token_hashes,
    }


def block_view(block: Block) -> Json:
    return player_view(block) | {"blocked_at": write_time(block.created_at)}
