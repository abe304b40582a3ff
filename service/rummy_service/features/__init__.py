"""The one list of features. Each is a folder, whose `feature.py` says what it adds."""

FEATURES = ("players", "ratings", "matchmaking", "feeds", "live", "coaching", "integrity", "web")
