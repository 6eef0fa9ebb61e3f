"""The category of Hardwood's warnings."""


class HardwoodWarning(UserWarning):
    """Something that a user should know, which does not stop the work."""
