"""Set a GameOn table by hand: hands by label, dice as 00 to 99, and each seat's answers."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence

from hardwood_core import Component, IllegalDecision, Variant
from hardwood_core.testing import Script, ScriptedTable
from hardwood_gameon.card_files import stand_in
from hardwood_gameon.cards import DONE, PASS, Deck
from hardwood_gameon.events import RollMade
from hardwood_gameon.ruleset import GAMEON
from hardwood_gameon.stages import play_possession
from hardwood_gameon.state import Game


class _TopCards(Script):
    """A draw that is not scripted takes the highest-numbered card left."""

    def draw(self, deck: str, pile: list[int]) -> int:
        return super().draw(deck, pile) if self.cards else pile.pop()


class GameOnTable(ScriptedTable[Game]):
    """A table with the decks shuffled and the given hands dealt.

    A seat gives its next answer in `plays` as soon as that is legal, and until then passes. An answer such as
    `"post-possession: Timeout"` waits for that question. What cannot be passed, the `auto` coach answers.
    """

    def __init__(
        self,
        hands: Mapping[str, Sequence[str]] | None = None,
        *,
        plays: Mapping[str, Sequence[str]] | None = None,
        rolls: Iterable[int] = (),
        score: Mapping[str, int] | None = None,
        cards: Component | None = None,
        variants: Iterable[Variant] = (),
        **options: object,
    ) -> None:
        super().__init__(GAMEON, options=options, components={"cards": cards or stand_in()}, variants=variants)
        self.script = self._chance = _TopCards(digit or 10 for number in rolls for digit in divmod(number, 10))
        self.plays = {seat: deque((plays or {}).get(seat, ())) for seat in self.seats}
        self.offers: list[tuple[str, str, list[str]]] = []
        """Each question asked: its seat, its name and what was legal."""
        self.state.score.update(score or {})
        for deck, pile in self.state.decks.items():
            self.shuffle(deck.value, len(pile))
        for seat, labels in (hands or {}).items():
            for label in labels:
                self.give(seat, label)

    def give(self, seat: str, label: str) -> None:
        """Deal a card by its label, or by its name where the figure does not matter."""
        for deck in Deck:
            for card in self.state.decks.get(deck, ()):
                if label in (card.label, card.name) and card.number in self._piles[deck]:
                    self.script.cards.append(card.number)
                    self.deal(deck.value, seat)
                    return
        raise AssertionError(f"no {label!r} is left in the piles")

    def possession(self, seat: str = "1") -> "GameOnTable":
        """Play a whole possession, which must use every scripted roll."""
        play_possession(self, seat)
        if self.script.dice:
            raise AssertionError(f"{len(self.script.dice) // 2} scripted rolls were not used")
        return self

    @property
    def ratings(self) -> list[int]:
        """What each roll so far was made against."""
        return [roll.rating for roll in self.all(RollMade)]

    @property
    def unplayed(self) -> list[str]:
        """The scripted answers that never became legal."""
        return [label for labels in self.plays.values() for label in labels]

    def _answer(self, seat: str, name: str, legal: Collection[str]) -> str:
        self.offers.append((seat, name, list(legal)))
        if self.plays[seat]:
            question, _, wanted = self.plays[seat][0].rpartition(": ")
            named = [card.label for card in self.state.hand(seat) if card.name == wanted]
            found = [label for label in (wanted, *named) if label in legal]
            if found and (question == name or (not question and name != "discard")):
                self.plays[seat].popleft()
                return found[0]
            if question == name:
                raise IllegalDecision(f"{wanted!r} is no answer to {name!r}; the choices are {', '.join(legal)}")
        return next((word for word in (PASS, DONE) if word in legal), None) or super()._answer(seat, name, legal)
