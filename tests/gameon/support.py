from hardwood_gameon.testing import GameOnTable

TEAMS = {"seats": 4, "teams": True}


def possession(*cards, **setting):
    """Seat 1's possession. Each seat holds its list of cards, and plays them in order where it may."""
    plays = {str(seat): labels for seat, labels in enumerate(cards, 1)}
    hands = {seat: [label.rpartition(": ")[2] for label in labels] for seat, labels in plays.items()}
    return GameOnTable(hands, plays=plays, **setting).possession()
