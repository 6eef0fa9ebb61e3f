"""A party's own two steps: committing, and revealing."""

import os
from collections.abc import Sequence
from typing import Any

import attrs

from hardwood_core import InputError
from hardwood_core.plugins import Plugins
from hardwood_replays.fair.forms import Commitment, Reveal, promise_of, roll_call, sign
from hardwood_replays.fair.plans import Plans, check_plans
from hardwood_replays.fair.signing import Signer, short_key
from hardwood_replays.fair.terms import FairTerms
from hardwood_replays.fair.tree import Tree


@attrs.frozen
class Hand:
    """What a party holds between his steps. The caller sees to it that he has one hand, and reveals it once."""

    commitment: Commitment
    secret: str = attrs.field(repr=False)
    plans: tuple[dict[str, str], ...] = attrs.field(repr=False)
    components: dict[str, Any] = attrs.field(repr=False)


def commit(terms: FairTerms, signer: Signer, plugins: Plugins, plans: Plans | None = None) -> Hand:
    """Draw a secret, and commit to it and to the game plans."""
    party = terms.agreement.party(signer.key)
    if party is None:
        names = ", ".join(each.name for each in terms.parties)
        raise InputError(f"your key, {short_key(signer.key)}, is not that of any party to these terms: {names}")
    given = plans or [{} for _ in terms.fixtures]
    terms.check_playable(plugins)
    check_plans(terms, party, given, plugins)
    secret = os.urandom(32).hex()
    digests = tuple({seat: plan.digest for seat, plan in by_seat.items()} for by_seat in given)
    promise = promise_of(terms.digest, signer.key, secret, Tree(digests).root)
    commitment = sign(Commitment(terms.digest, signer.key, promise, ""), signer)
    components = {plan.digest: plan.read() for by_seat in given for plan in by_seat.values()}
    return Hand(commitment, secret, digests, components)


def reveal(hand: Hand, commitments: Sequence[Commitment], signer: Signer) -> Reveal:
    """Open a hand against every party's commitment, as `Exchange.commitments` gives them."""
    own = hand.commitment
    if own not in commitments or own.key != signer.key:
        raise InputError("your own commitment is not among those that you would reveal against")
    countersignature = signer.sign(roll_call(commitments))
    unsigned = Reveal(
        own.terms, own.key, tuple(commitments), countersignature, hand.secret, hand.plans, hand.components, ""
    )
    return sign(unsigned, signer)
