"""A GM at the prep board of one game."""

from tests.web.visitors import said

FERRY = {"title": "The ferry", "text": "$lead waits at $hill. Does he pay?", "kind": "squad"}


class Board:
    def __init__(self, house, game):
        self.house, self.id = house, house.add(game)
        self.at = f"/games/{self.id}/prep"
        self.gm = house.gm("/")

    @property
    def view(self):
        return self.house.view(self.id)

    def go(self, path=""):
        return self.gm.go(self.at + path)

    def play(self):
        return self.gm.go(f"/games/{self.id}")

    def post(self, path, **fields):
        return self.gm.post(self.at + path, fields)

    def write(self, starred=False, **changes):
        answer = self.post("/write", **FERRY | changes)
        assert answer.status_code == 204, answer.body
        card = self.view.desk.cards[-1]
        if starred:
            self.post("/star", card=card.id)
        return card

    def titles(self, query):
        return [said(title) for title in self.go(f"/deck{query}").page.select("#cards h2")]
