"""The schema of release 1.2."""

from alembic import op

revision = "0003"
down_revision = "0002"

ACCOUNTS = """
ALTER TABLE players ADD recovery_created_at timestamptz;
ALTER TABLE tokens ADD used_at timestamptz;
UPDATE tokens SET used_at = created_at;

CREATE TABLE bans (
    hash bytea PRIMARY KEY,
    id uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT whist_now()
);
CREATE INDEX ON bans (id);

CREATE TABLE nonces (
    hash bytea PRIMARY KEY,
    used_at timestamptz NOT NULL DEFAULT whist_now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON nonces (expires_at);

ALTER TABLE reports DROP CONSTRAINT reports_reporter_id_game_id_player_id_reason_key;
"""


def upgrade() -> None:
    for script in (ACCOUNTS,):
        op.execute(script)
