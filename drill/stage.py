"""All that one drill has set up, for its faults and its checks."""

from dataclasses import dataclass, field

from drill.tables import Table, Tally
from drill.wire import Wire
from harness.postgres import Cluster
from harness.site import Server, Site


@dataclass
class Stage:
    site: Site
    cluster: Cluster | None
    servers: list[Server]
    tables: list[Table]
    wire: Wire
    """A client that no table uses, for the main thread."""
    tally: Tally
    """Whatever is counted here is printed. The audit must find as many as `matches` says."""
    findings: list[tuple[str, str]] = field(default_factory=list)
    """The kind of each, and what was seen. Any finding fails the drill."""
