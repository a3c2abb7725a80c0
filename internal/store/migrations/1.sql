-- docs/data.md describes this format.

CREATE TABLE players (
	id       INTEGER PRIMARY KEY,
	name     TEXT NOT NULL,
	folded   TEXT NOT NULL UNIQUE,       -- The name without its case.
	settings TEXT NOT NULL,              -- JSON, read over the defaults.
	totals   TEXT NOT NULL DEFAULT '{}', -- JSON, rebuilt from the rounds if it is of another version.
	totals_version INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE rounds (
	id       INTEGER PRIMARY KEY,
	player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
	mode     TEXT NOT NULL,
	category TEXT NOT NULL,
	title    TEXT NOT NULL,
	scored   INTEGER NOT NULL,
	counted  INTEGER NOT NULL,           -- Whether it is part of the player's statistics.
	slot     TEXT,                       -- Its place in a series that has each round just once.
	name     TEXT NOT NULL,              -- Given when the round is put aside.
	touched  INTEGER NOT NULL,           -- Microseconds since 1970.

	word     TEXT NOT NULL,
	clue     TEXT NOT NULL,
	grade    INTEGER NOT NULL,
	language TEXT NOT NULL,
	keys     TEXT NOT NULL,
	level    INTEGER NOT NULL,
	hints    INTEGER NOT NULL,           -- Whether there are any.
	moves    TEXT NOT NULL,              -- JSON.
	pool     TEXT NOT NULL,              -- The evil host's words, as in lists. Emptied when the round ends.

	-- Set once, when the round ends. Later rules never change them.
	finished INTEGER,                    -- Its place among the player's finished rounds.
	day      TEXT,
	won      INTEGER,
	misses   INTEGER,
	points   INTEGER
);
CREATE UNIQUE INDEX rounds_in_order ON rounds (player, finished);
CREATE UNIQUE INDEX rounds_by_slot ON rounds (player, slot) WHERE slot IS NOT NULL;

CREATE TABLE matches (
	id     INTEGER PRIMARY KEY,
	player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
	mode   TEXT NOT NULL,
	plan   TEXT NOT NULL                 -- JSON.
);

CREATE TABLE lists (
	id       INTEGER PRIMARY KEY,
	name     TEXT NOT NULL,
	folded   TEXT NOT NULL UNIQUE,
	language TEXT NOT NULL,
	size     INTEGER NOT NULL,
	changed  INTEGER NOT NULL,
	entries  TEXT NOT NULL               -- A line each: word, tab, clue. Last, so that the rest is read without it.
);

CREATE TABLE decks (
	player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
	category TEXT NOT NULL,
	seed     INTEGER NOT NULL,
	position INTEGER NOT NULL,
	PRIMARY KEY (player, category)
) WITHOUT ROWID;

CREATE TABLE machine (
	id    INTEGER PRIMARY KEY CHECK (id = 1),
	state TEXT NOT NULL                  -- JSON: what belongs to no one player.
);
INSERT INTO machine VALUES (1, '{}');
