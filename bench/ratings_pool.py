"""A pool's ratings, kept in memory by the service's own model."""

from collections import defaultdict, deque
from statistics import correlation

from rummy_service.features.ratings import model
from rummy_service.features.ratings.model import Entrant, Rating
from rummy_service.matches.rated import WHOLE


class Pool:
    def __init__(self, beta, version=model.VERSION):
        self.beta, self._version = beta, version
        self.ratings = defaultdict(Rating)
        self._recent = defaultdict(lambda: deque(maxlen=model.RECENT))

    def beat(self, winner, loser, play=WHOLE):
        table = [
            Entrant(winner, 0, self.ratings[winner]),
            Entrant(loser, 1, self.ratings[loser], play),
        ]
        found = model.rate(self.beta, table, self._recent, self._version)
        for each, rated in zip(table, found, strict=True):
            self.ratings[each.player] = rated.after
            self._recent[each.player].append(table)

    def agreement(self, skills):
        """The rank correlation of ratings with these skills, of players numbered from 0."""
        found = [self.ratings[each].rating for each in range(len(skills))]
        return correlation(_ranks(found), _ranks(skills))

    def listed(self):
        return sum(not each.provisional for each in self.ratings.values())


def _ranks(values):
    return [sorted(values).index(value) for value in values]
