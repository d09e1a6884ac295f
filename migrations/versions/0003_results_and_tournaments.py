"""The schema of release 1.2."""

from alembic import op

revision = "0003"
down_revision = "0002"

ACCOUNTS = """
ALTER TABLE players ADD recovery_created_at timestamptz, ADD avatar text, ADD app_settings text;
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

# Games that are already over get no forfeits, so that they keep their places.
RESULTS = """
ALTER TABLE games ADD idle_since timestamptz;
UPDATE games SET idle_since = updated_at WHERE status = 'active';
ALTER TABLE events ADD prompt json;
UPDATE jobs SET payload = json_build_object('type', 'game.over', 'data', payload)
WHERE kind = 'pack';

ALTER TABLE seats
    ADD declined_id uuid REFERENCES players ON DELETE SET NULL,
    ADD missed_moves smallint NOT NULL DEFAULT 0,
    ADD gone_seq integer,
    ADD forfeit text,
    ADD rating_sigma double precision,
    ADD new_rating smallint,
    ADD game_updated_at timestamptz;
ALTER TABLE seats ALTER missed_moves DROP DEFAULT;
UPDATE seats SET
    player_id = coalesce(player_id, leaver_id),
    game_updated_at = CASE WHEN ended_at IS NOT NULL THEN updated_at END
FROM games WHERE games.id = game_id AND (ended_at IS NOT NULL OR leaver_id IS NOT NULL);
ALTER TABLE seats DROP leaver_id;
CREATE INDEX ON seats (declined_id) WHERE declined_id IS NOT NULL;
CREATE INDEX seats_by_activity_idx ON seats (player_id, game_status, game_updated_at, game_id)
    WHERE player_id IS NOT NULL AND game_updated_at IS NOT NULL;

-- A seat was left if a computer player took it after the game had started.
UPDATE seats SET forfeit = 'left', gone_seq = taken.seq FROM events taken
WHERE game_status = 'active' AND taken.game_id = seats.game_id
    AND taken.public->>'type' = 'seat_changed' AND taken.public->>'kind' = 'bot'
    AND (taken.public->>'seat')::int = seat
    AND taken.seq > (
        SELECT seq FROM events WHERE game_id = seats.game_id AND public->>'type' = 'game_started'
    );
UPDATE seats SET (missed_moves, gone_seq) = (
    SELECT
        CASE WHEN forfeit IS NULL THEN count(*) FILTER (WHERE auto) ELSE (
            SELECT sum(size::int + 1) FROM games, json_array_elements_text(rules->'schedule') size
            WHERE games.id = seats.game_id
        ) - count(*) FILTER (WHERE NOT auto AND seq < gone_seq) END,
        coalesce(gone_seq, min(seq) FILTER (WHERE seq > coalesce(last_own, 0)))
    FROM (
        SELECT seq, auto, max(seq) FILTER (WHERE NOT auto) OVER () AS last_own FROM (
            SELECT seq, (public->>'auto')::boolean AS auto FROM events
            WHERE game_id = seats.game_id AND public->>'type' IN ('bid_made', 'card_played')
                AND (public->>'seat')::int = seats.seat
        ) moves
    ) moves
) WHERE game_status = 'active' AND (kind = 'human' OR forfeit IS NOT NULL);
UPDATE seats SET rating_sigma = CASE WHEN kind = 'bot' AND forfeit IS NULL THEN 0
    ELSE coalesce((SELECT sigma FROM ratings WHERE player_id = seats.player_id), 350) END
WHERE game_status = 'active' AND rating IS NOT NULL;

CREATE TABLE invitations (
    guest_id uuid REFERENCES players ON DELETE CASCADE,
    host_id uuid REFERENCES players ON DELETE CASCADE,
    game_id uuid,
    created_at timestamptz NOT NULL DEFAULT whist_now(),
    PRIMARY KEY (guest_id, host_id, game_id)
);
CREATE INDEX ON invitations (host_id);
CREATE INDEX ON invitations (created_at);
"""

RATINGS = """
ALTER TABLE ratings
    ADD rivals integer NOT NULL DEFAULT 0,
    ADD banned boolean NOT NULL DEFAULT false;
UPDATE ratings SET banned = true WHERE player_id IN (SELECT id FROM players WHERE banned);
ALTER TABLE ratings ADD listed integer
    GENERATED ALWAYS AS (CASE WHEN games >= 5 AND NOT banned THEN round(mu) END) STORED;
DROP INDEX ratings_mu_player_id_idx;
CREATE INDEX ON ratings (listed, player_id) WHERE listed IS NOT NULL;

CREATE TABLE rivals (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    rival_id uuid REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, rival_id)
);
CREATE INDEX ON rivals (rival_id);

CREATE TABLE rating_counts (listed integer NOT NULL, players integer NOT NULL);
CREATE INDEX ON rating_counts (listed, players);
INSERT INTO rating_counts SELECT listed, count(*) FROM ratings WHERE listed IS NOT NULL GROUP BY 1;

CREATE FUNCTION whist_count_ratings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        INSERT INTO rating_counts
        SELECT listed, -count(*) FROM old_rows WHERE listed IS NOT NULL GROUP BY 1;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO rating_counts
        SELECT listed, count(*) FROM new_rows WHERE listed IS NOT NULL GROUP BY 1;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER count_inserts AFTER INSERT ON ratings REFERENCING NEW TABLE new_rows
    EXECUTE FUNCTION whist_count_ratings();
CREATE TRIGGER count_updates AFTER UPDATE ON ratings
    REFERENCING OLD TABLE old_rows NEW TABLE new_rows EXECUTE FUNCTION whist_count_ratings();
CREATE TRIGGER count_deletes AFTER DELETE ON ratings REFERENCING OLD TABLE old_rows
    EXECUTE FUNCTION whist_count_ratings();

CREATE FUNCTION whist_copy_ban() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE ratings SET banned = NEW.banned WHERE player_id = NEW.id;
    RETURN NULL;
END $$;
CREATE TRIGGER copy_ban AFTER UPDATE OF banned ON players
    FOR EACH ROW EXECUTE FUNCTION whist_copy_ban();
"""

TOURNAMENTS = """
CREATE TABLE tournaments (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    format text NOT NULL,
    seat_count smallint NOT NULL,
    rules json NOT NULL,
    heats smallint NOT NULL,
    heat_seconds integer NOT NULL,
    turn_seconds integer,
    opponents text NOT NULL,
    organiser_id uuid REFERENCES players ON DELETE SET NULL,
    invite_code text NOT NULL UNIQUE,
    status text NOT NULL,
    version integer NOT NULL,
    heat smallint NOT NULL,
    heat_ends_at timestamptz,
    games_left smallint NOT NULL,
    created_at timestamptz NOT NULL DEFAULT whist_now(),
    updated_at timestamptz NOT NULL DEFAULT whist_now(),
    ended_at timestamptz
);
CREATE INDEX ON tournaments (organiser_id);
CREATE INDEX ON tournaments (status, created_at, id);
CREATE INDEX ON tournaments (ended_at);

CREATE TABLE entrants (
    id uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id uuid REFERENCES players ON DELETE SET NULL,
    created_at timestamptz NOT NULL DEFAULT whist_now(),
    listed boolean NOT NULL DEFAULT true,
    withdrawn boolean NOT NULL DEFAULT false,
    removed boolean NOT NULL DEFAULT false,
    points double precision NOT NULL DEFAULT 0,
    score integer NOT NULL DEFAULT 0,
    games smallint NOT NULL DEFAULT 0,
    forfeits smallint NOT NULL DEFAULT 0,
    game_id uuid,
    seat smallint,
    outcome json,
    UNIQUE (tournament_id, player_id)
);
CREATE INDEX ON entrants (player_id);

ALTER TABLE games
    ADD tournament_id uuid,
    ADD heat smallint,
    ADD ends_at timestamptz,
    ADD sealed boolean NOT NULL DEFAULT false;
ALTER TABLE games ALTER sealed DROP DEFAULT;
CREATE INDEX ON games (tournament_id, created_at, id) WHERE tournament_id IS NOT NULL;
"""

# A fingerprint is now a hash of the body as it was given, which an old one cannot be turned into.
FORMATS = """
ALTER TABLE idempotency_keys
    ALTER fingerprint DROP NOT NULL, ADD hash bytea, DROP CONSTRAINT idempotency_keys_pkey;
UPDATE idempotency_keys SET
    fingerprint = NULL, hash = sha256(convert_to(concat_ws(' ', player_id, route, key), 'UTF8'));
ALTER TABLE idempotency_keys ADD PRIMARY KEY (hash), ALTER player_id DROP NOT NULL, DROP route;
ALTER TABLE idempotency_keys RENAME game_id TO created_id;
CREATE INDEX ON idempotency_keys (player_id, hash);
UPDATE games SET current_round = json_build_object(
    'format', 1, 'number', current_round->0, 'dealer', current_round->1,
    'totals', current_round->2, 'streaks', current_round->3, 'records', current_round->4,
    'last_trick', current_round->5, 'hands', current_round->6, 'trump_card', current_round->7,
    'bids', current_round->8, 'cards', current_round->9
) WHERE json_typeof(current_round) = 'array';
"""

# The cards of an open trick are in the game's row, and in its events.
TRICKS = """
ALTER TABLE tricks ADD cards text[];
UPDATE tricks t SET cards = ARRAY(
    SELECT card FROM plays
    WHERE game_id = t.game_id AND round = t.round AND trick = t.number ORDER BY seq
);
ALTER TABLE tricks ALTER cards SET NOT NULL;
DROP TABLE plays;
CREATE OR REPLACE FUNCTION whist_delete_play() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM rounds WHERE game_id = OLD.id;
    DELETE FROM bids WHERE game_id = OLD.id;
    DELETE FROM tricks WHERE game_id = OLD.id;
    DELETE FROM events WHERE game_id = OLD.id;
    RETURN NULL;
END $$;
"""


def upgrade() -> None:
    for script in (ACCOUNTS, RESULTS, RATINGS, TOURNAMENTS, FORMATS, TRICKS):
        op.execute(script)
