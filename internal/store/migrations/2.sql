-- docs/data.md describes this format. In each table, sum is the checksum of the table's name and the other columns.

ALTER TABLE players RENAME TO players_1;
ALTER TABLE rounds RENAME TO rounds_1;
ALTER TABLE lists RENAME TO lists_1;
DROP INDEX rounds_in_order;

CREATE TABLE players (
	sum  INTEGER NOT NULL,
	id   INTEGER PRIMARY KEY,
	name TEXT NOT NULL
);

CREATE TABLE lists (
	sum      INTEGER NOT NULL,
	id       INTEGER PRIMARY KEY,
	name     TEXT NOT NULL, -- In a folder: the folder's name, a tab, and its own.
	language TEXT NOT NULL,
	size     INTEGER NOT NULL,
	edition  INTEGER NOT NULL,
	choices  TEXT NOT NULL, -- JSON.
	entries  TEXT NOT NULL -- A line each. Last, so that the rest is read without it.
);

-- These keep each name on a second page, so that a rescue can say what it has lost.
CREATE INDEX player_names ON players (name);
CREATE INDEX list_names ON lists (name);

CREATE TABLE trash (
	sum      INTEGER NOT NULL,
	id       INTEGER PRIMARY KEY,
	kind     TEXT NOT NULL,    -- player or list.
	deleted  INTEGER NOT NULL, -- Microseconds since 1970.
	name     TEXT NOT NULL,
	language TEXT NOT NULL,
	size     INTEGER NOT NULL,
	choices  TEXT NOT NULL,
	entries  TEXT NOT NULL
);

CREATE TABLE rounds (
	sum      INTEGER NOT NULL,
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
	sum   INTEGER NOT NULL,
	owner INTEGER NOT NULL, -- A player, or 0 for what belongs to the machine.
	key   TEXT NOT NULL,
	value TEXT NOT NULL,    -- JSON.
	UNIQUE (owner, key)
);

INSERT INTO players SELECT checksum('players', id, name), id, name FROM players_1;
INSERT INTO lists SELECT checksum('lists', id, name, language, size, changed, '{}', entries), id, name, language, size, changed, '{}', entries FROM lists_1;

-- A slot was "daily/DATE" or "match/ID/TURN", with five digits for the turn.
INSERT OR IGNORE INTO rounds
SELECT 0, id, player, iif(mode = 'daily-late', 'daily', mode), category, title, scored, counted,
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

INSERT INTO state SELECT 0, 0, 'machine', state FROM machine;
INSERT INTO state SELECT 0, id, 'settings', settings FROM players_1;
INSERT INTO state SELECT 0, player, format('%s/%020d', mode, id), plan FROM matches;
INSERT INTO state SELECT 0, player, 'deck/' || category, format('{"seed":%u,"position":%u}', seed, position) FROM decks;

UPDATE rounds SET sum = checksum('rounds', id, player, mode, category, title, scored, counted, series, turn, name, touched,
	setup, moves, extra, finished, day, won, misses, points);
UPDATE state SET sum = checksum('state', owner, key, value);

DROP TABLE lists_1;
DROP TABLE rounds_1;
DROP TABLE matches;
DROP TABLE decks;
DROP TABLE machine;
DROP TABLE players_1;
