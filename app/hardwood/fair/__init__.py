"""An owner's side of a fair exchange: his files, his own steps, and what he is shown."""
