-- docs/data.md describes this format.

ALTER TABLE players RENAME TO players_1;
ALTER TABLE rounds RENAME TO rounds_1;
DROP INDEX rounds_in_order;

CREATE TABLE players (
	id     INTEGER PRIMARY KEY,
	name   TEXT NOT NULL,
	folded TEXT NOT NULL UNIQUE -- The name without its case.
);

CREATE TABLE rounds (
	id       INTEGER PRIMARY KEY,
	player   INTEGER NOT NULL,
	mode     TEXT NOT NULL,
	category TEXT NOT NULL,
	title    TEXT NOT NULL,
	scored   INTEGER NOT NULL,
	counted  INTEGER NOT NULL, -- Whether it is part of the player's statistics.
	series   TEXT NOT NULL,    -- Such as a match or the daily words, or empty.
	turn     INTEGER NOT NULL, -- Its number in the series.
	name     TEXT NOT NULL,    -- Given when the round is put aside.
	touched  INTEGER NOT NULL, -- Microseconds since 1970.
	setup    TEXT NOT NULL,    -- JSON.
	moves    TEXT NOT NULL,    -- JSON.
	extra    TEXT NOT NULL,    -- Whatever its mode keeps with it.

	-- Set once, when the round ends. Later rules never change them.
	finished INTEGER,          -- Its place among the player's finished rounds.
	day      TEXT,
	won      INTEGER,
	misses   INTEGER,
	points   INTEGER
);
CREATE UNIQUE INDEX rounds_in_order ON rounds (player, finished);
CREATE UNIQUE INDEX rounds_in_series ON rounds (player, series, turn) WHERE series != '';

CREATE TABLE state (
	owner INTEGER NOT NULL, -- A player, or 0 for what belongs to the machine.
	key   TEXT NOT NULL,
	value TEXT NOT NULL,    -- JSON.
	UNIQUE (owner, key)
);

INSERT INTO players SELECT id, name, folded FROM players_1;

-- A slot was "daily/DATE" or "match/ID/TURN", with five digits for the turn.
INSERT INTO rounds
SELECT id, player, iif(mode = 'daily-late', 'daily', mode), category, title, scored, counted,
	CASE WHEN slot LIKE 'daily/%' THEN 'daily'
		WHEN slot LIKE 'match/%' THEN format('%s/%020d', mode, CAST(substr(slot, 7) AS INTEGER))
		ELSE '' END,
	CASE WHEN slot LIKE 'daily/%' THEN coalesce(CAST(julianday(substr(slot, 7)) - julianday('2026-11-30') AS INTEGER), -id)
		WHEN slot LIKE 'match/%' THEN CAST(substr(slot, -5) AS INTEGER)
		ELSE 0 END,
	name, touched,
	json_object('entry', json_object('text', CAST(word AS TEXT), 'clue', CAST(clue AS TEXT), 'grade', CAST(grade AS INTEGER)),
		'language', CAST(language AS TEXT), 'keys', CAST(keys AS TEXT), 'level', CAST(level AS INTEGER),
		'noHints', json(iif(hints, 'false', 'true'))),
	moves, iif(mode = 'daily-late', 'late', pool), finished, day, won, misses, points
FROM rounds_1;

INSERT INTO state SELECT 0, 'machine', state FROM machine;
INSERT INTO state SELECT id, 'settings', settings FROM players_1;
INSERT INTO state SELECT player, format('%s/%020d', mode, id), plan FROM matches;
INSERT INTO state SELECT player, 'deck/' || category, format('{"seed":%u,"position":%u}', seed, position) FROM decks;

DROP TABLE rounds_1;
DROP TABLE matches;
DROP TABLE decks;
DROP TABLE machine;
DROP TABLE players_1;
