// The hints of a practice game.
