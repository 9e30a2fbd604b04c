/** "grid" in ASCII. It tells our files from those of other programs. */
export const APPLICATION_ID = 0x67726964

/**
 * The statements that lead from each version to the next; `user_version` counts those that have run. An entry never
 * changes once it is released. The columns of version 1, but for `record` and `file`, only repeat the record, to be
 * indexed. Names and moves are JSON strings, since SQLite's text cannot hold a NUL or half a surrogate pair.
 */
export const MIGRATIONS: ReadonlyArray<ReadonlyArray<string>> = [
  [
    `CREATE TABLE games (
      number INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      game TEXT NOT NULL,
      series TEXT NOT NULL,
      round INTEGER NOT NULL,
      started_at TEXT NOT NULL,
      status TEXT NOT NULL,
      file TEXT,
      record TEXT NOT NULL
    )`,
    `CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID`,
    `CREATE TABLE seats (
      player TEXT NOT NULL REFERENCES players,
      started_at TEXT NOT NULL,
      number INTEGER NOT NULL REFERENCES games,
      seat INTEGER NOT NULL,
      game TEXT NOT NULL,
      result TEXT NOT NULL,
      score INTEGER,
      PRIMARY KEY (player, started_at, number, seat)
    ) WITHOUT ROWID`,
    `CREATE INDEX games_by_time ON games (started_at)`,
    `CREATE INDEX games_by_game ON games (game, started_at)`,
    `CREATE INDEX games_by_status ON games (status, started_at)`,
    `CREATE INDEX games_by_series ON games (series, started_at)`,
    `CREATE INDEX seats_by_score ON seats (game, score DESC, started_at, number, seat) WHERE score IS NOT NULL`,
    `PRAGMA application_id = ${APPLICATION_ID}`,
  ],
  // A move of an unfinished game adds a row to `moves` and rewrites its row of `progress`, and leaves `record` alone.
  [
    `CREATE TABLE progress (number INTEGER PRIMARY KEY REFERENCES games, steps INTEGER NOT NULL, result TEXT NOT NULL)`,
    `CREATE TABLE moves (
      number INTEGER NOT NULL REFERENCES games,
      step INTEGER NOT NULL,
      move TEXT NOT NULL,
      PRIMARY KEY (number, step)
    ) WITHOUT ROWID`,
  ],
  [`CREATE TABLE rooms (id TEXT PRIMARY KEY, room TEXT NOT NULL)`],
]
