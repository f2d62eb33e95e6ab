"""The database's layout. Migration N brings `user_version` from N - 1 to N; never edit one."""

APPLICATION_ID = int.from_bytes(b"wprt")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            facts TEXT NOT NULL
        )""",
        """CREATE TABLE moves (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            at INTEGER NOT NULL,
            seat INTEGER,  -- who made it; NULL for the keeper
            move TEXT NOT NULL,
            forced INTEGER NOT NULL,
            choice TEXT,
            receipt BLOB,  -- a hash of the sender's token and their id for the move
            PRIMARY KEY (code, seq)
        ) WITHOUT ROWID""",
        """CREATE TABLE grants (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            token_hash BLOB NOT NULL,
            keeper INTEGER NOT NULL,
            seats TEXT NOT NULL,
            PRIMARY KEY (code, token_hash)
        ) WITHOUT ROWID""",
        """CREATE TABLE invitations (
            key_hash BLOB PRIMARY KEY,
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            seat INTEGER,  -- NULL for the keeper's role
            expires_at INTEGER NOT NULL
        )""",
        """CREATE TABLE pictures (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            subject TEXT NOT NULL,
            digest TEXT NOT NULL,
            jpeg BLOB NOT NULL,
            PRIMARY KEY (code, subject)
        )""",
        "CREATE TABLE host_keys (key_hash BLOB PRIMARY KEY, expires_at INTEGER NOT NULL)",
        "CREATE TABLE game_files (id TEXT PRIMARY KEY, source TEXT NOT NULL)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)
