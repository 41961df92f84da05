"""The experiment of the thesis on private Foil Trees, for any public table: many releases at each epsilon."""
