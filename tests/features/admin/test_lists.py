"""A page costs the same however long its list is."""

import psycopg

from tests.support.servers import ADMIN_TOKEN, eventually
from whist.app import create_app
from whist.backend import Backend
from whist.db.migrate import migrate
from whist.settings import Settings

MANY = """
    INSERT INTO players (id, name, name_key, external_id)
        SELECT gen_random_uuid(), 'P' || n, 'p' || n, n FROM generate_series(1, 2000) n;
    INSERT INTO blocks (player_id, blocked_id) SELECT '{me}', id FROM players;
    INSERT INTO identities SELECT id, '{me}', 'issuer', name FROM players;
    INSERT INTO reports (id, game_id, reason, resolved)
        SELECT id, id, 'name', name !~ '00' FROM players;
    INSERT INTO games SELECT copy.* FROM games, players,
        jsonb_populate_record(games, jsonb_build_object('id', players.id)) copy;
    INSERT INTO seats SELECT copy.* FROM seats, players,
        jsonb_populate_record(seats, jsonb_build_object('game_id', players.id)) copy;
    ANALYZE
"""
ROWS_READ = """
    SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables) + sum(idx_tup_read)
    FROM pg_stat_user_indexes
"""
SESSIONS = "SELECT FROM pg_stat_activity WHERE datname = %s AND application_name = 'whist'"


def test_two_pages_of_a_long_list_read_few_rows(database_url):
    migrate(database_url)
    backend = Backend(Settings(database_url=database_url, admin_token=ADMIN_TOKEN))
    app = create_app(backend).test_client()
    me = app.post("/v1/players", json={"name": "Ana"}).json
    app.post("/v1/games", headers={"Authorization": f"Bearer {me['token']}"})
    paths = ["players/me/blocks?", "players/me/identities?", "admin/players?"]
    paths += ["admin/players?name=p7&", "admin/players?external_id=7&", "admin/games?"]
    paths += ["admin/games?status=finished&", f"admin/games?player_id={me['id']}&"]
    paths += ["admin/reports?", "admin/reports?resolved=false&"]

    with psycopg.connect(database_url, autocommit=True) as watcher:

        def rows_read():
            backend.database.close_idle()  # a session reports its counts as it ends
            eventually(lambda: not watcher.execute(SESSIONS, [watcher.info.dbname]).rowcount)
            return watcher.execute(ROWS_READ).fetchone()[0]

        with psycopg.connect(database_url, application_name="whist") as filler:
            filler.execute(MANY.format(me=me["id"]))
        for path in paths:
            before, cursor = rows_read(), ""
            token = {"Authorization": f"Bearer {ADMIN_TOKEN if 'admin' in path else me['token']}"}
            for _ in range(2):
                page = app.get(f"/v1/{path}limit=2{cursor}", headers=token).json
                assert page["items"] or "finished" in path
                cursor = f"&cursor={page['next_cursor']}" if "next_cursor" in page else ""
            assert rows_read() - before < 200, path
