SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.whist_copy_ban() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE ratings SET banned = NEW.banned WHERE player_id = NEW.id;
    RETURN NULL;
END $$;
CREATE FUNCTION public.whist_count_ratings() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.whist_delete_play() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM rounds WHERE game_id = OLD.id;
    DELETE FROM bids WHERE game_id = OLD.id;
    DELETE FROM tricks WHERE game_id = OLD.id;
    DELETE FROM events WHERE game_id = OLD.id;
    RETURN NULL;
END $$;
CREATE FUNCTION public.whist_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$SELECT statement_timestamp()$$;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bans (
    hash bytea NOT NULL,
    id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL
);
CREATE TABLE public.bids (
    game_id uuid NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    tricks smallint NOT NULL,
    seq integer NOT NULL
);
CREATE TABLE public.blocks (
    player_id uuid NOT NULL,
    blocked_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL
);
CREATE TABLE public.departures (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    seat smallint NOT NULL,
    player_id uuid NOT NULL,
    removed boolean NOT NULL
);
CREATE TABLE public.entrants (
    id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    player_id uuid,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    listed boolean DEFAULT true NOT NULL,
    withdrawn boolean DEFAULT false NOT NULL,
    removed boolean DEFAULT false NOT NULL,
    points double precision DEFAULT 0 NOT NULL,
    score integer DEFAULT 0 NOT NULL,
    games smallint DEFAULT 0 NOT NULL,
    forfeits smallint DEFAULT 0 NOT NULL,
    game_id uuid,
    seat smallint,
    outcome json
);
CREATE TABLE public.events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    public json NOT NULL,
    hands json,
    prompt json
);
CREATE TABLE public.games (
    id uuid NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    visibility text NOT NULL,
    practice boolean NOT NULL,
    hints boolean NOT NULL,
    turn_seconds integer,
    seat_count smallint NOT NULL,
    rules json NOT NULL,
    secret text NOT NULL,
    first_dealer smallint NOT NULL,
    deals json NOT NULL,
    invite_code text,
    starts_at timestamp with time zone,
    rematch_id uuid,
    turn_seat smallint,
    turn_started_at timestamp with time zone,
    due_at timestamp with time zone,
    due_attempts smallint NOT NULL,
    revision integer NOT NULL,
    rated boolean NOT NULL,
    rematch_of uuid,
    shelf text COLLATE pg_catalog."C",
    current_round json,
    hurried_until timestamp with time zone,
    reminded boolean NOT NULL,
    idle_since timestamp with time zone,
    tournament_id uuid,
    heat smallint,
    ends_at timestamp with time zone,
    sealed boolean NOT NULL,
    CONSTRAINT games_status_check CHECK ((status = ANY (ARRAY['waiting'::text, 'active'::text, 'finished'::text, 'abandoned'::text]))),
    CONSTRAINT games_visibility_check CHECK ((visibility = ANY (ARRAY['private'::text, 'public'::text])))
);
CREATE TABLE public.idempotency_keys (
    player_id uuid,
    key text NOT NULL,
    fingerprint bytea,
    created_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE public.identities (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    issuer text NOT NULL,
    subject text NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL
);
CREATE TABLE public.invitations (
    guest_id uuid NOT NULL,
    host_id uuid NOT NULL,
    game_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL
);
CREATE TABLE public.jobs (
    id uuid NOT NULL,
    kind text NOT NULL,
    payload json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    run_at timestamp with time zone NOT NULL,
    attempts smallint NOT NULL,
    running boolean NOT NULL
);
CREATE TABLE public.nonces (
    hash bytea NOT NULL,
    used_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.packs (
    game_id uuid NOT NULL,
    last_seq integer NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    seen_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    banned boolean DEFAULT false NOT NULL,
    external_id text,
    recovery_hash bytea,
    recovery_created_at timestamp with time zone,
    avatar text,
    app_settings text
);
CREATE TABLE public.rating_counts (
    listed integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.ratings (
    player_id uuid NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    games integer NOT NULL,
    rivals integer DEFAULT 0 NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    listed integer GENERATED ALWAYS AS (
CASE
    WHEN ((games >= 5) AND (NOT banned)) THEN round(mu)
    ELSE NULL::double precision
END) STORED
);
CREATE TABLE public.reports (
    id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    reporter_id uuid,
    player_id uuid,
    name text,
    game_id uuid NOT NULL,
    reason text NOT NULL,
    comment text,
    resolved boolean DEFAULT false NOT NULL
);
CREATE TABLE public.rivals (
    player_id uuid NOT NULL,
    rival_id uuid NOT NULL
);
CREATE TABLE public.rounds (
    game_id uuid NOT NULL,
    number smallint NOT NULL,
    dealer smallint NOT NULL,
    hands json NOT NULL,
    trump_card text
);
CREATE TABLE public.seats (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    kind text NOT NULL,
    player_id uuid,
    bot_level text,
    host boolean NOT NULL,
    autopilot boolean NOT NULL,
    timeouts smallint NOT NULL,
    game_created_at timestamp with time zone NOT NULL,
    auto_play text NOT NULL,
    rating smallint,
    rating_change smallint,
    game_status text NOT NULL,
    declined_id uuid,
    missed_moves smallint NOT NULL,
    gone_seq integer,
    forfeit text,
    rating_sigma double precision,
    new_rating smallint,
    game_updated_at timestamp with time zone,
    CONSTRAINT seats_kind_check CHECK ((kind = ANY (ARRAY['human'::text, 'bot'::text, 'open'::text, 'reserved'::text])))
);
CREATE TABLE public.stats (
    player_id uuid NOT NULL,
    games_finished integer NOT NULL,
    wins integer NOT NULL,
    rounds_played integer NOT NULL,
    exact_bids integer NOT NULL
);
CREATE TABLE public.tokens (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    used_at timestamp with time zone
);
CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    name text NOT NULL,
    format text NOT NULL,
    seat_count smallint NOT NULL,
    rules json NOT NULL,
    heats smallint NOT NULL,
    heat_seconds integer NOT NULL,
    turn_seconds integer,
    opponents text NOT NULL,
    organiser_id uuid,
    invite_code text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    heat smallint NOT NULL,
    heat_ends_at timestamp with time zone,
    games_left smallint NOT NULL,
    created_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    updated_at timestamp with time zone DEFAULT public.whist_now() NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.tricks (
    game_id uuid NOT NULL,
    round smallint NOT NULL,
    number smallint NOT NULL,
    leader smallint NOT NULL,
    winner smallint NOT NULL,
    cards text[] NOT NULL
);
INSERT INTO public.alembic_version VALUES
	('0003');
INSERT INTO public.bids VALUES
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 1, 2, 0, 6),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 1, 0, 0, 7),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 1, 1, 0, 8),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, 1, 0, 6),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, 2, 0, 7),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, 0, 0, 8),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 2, 2, 0, 20),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 2, 0, 0, 21),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 2, 1, 3, 23),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, 1, 0, 5),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, 2, 1, 6),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, 0, 0, 7),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 2, 2, 0, 19),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 2, 0, 0, 20),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 2, 1, 0, 21),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 1, 1, 1, 4),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 1, 0, 0, 5),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 0, 0, 4),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 1, 0, 5),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 2, 2, 6),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 3, 0, 7),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, 1, 0, 21),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, 2, 0, 22),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, 3, 0, 23),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, 0, 0, 24),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 1, 0, 0, 4),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 1, 1, 1, 5);
INSERT INTO public.departures VALUES
	('6b50a2af-53b5-4c1b-ad2e-d9b473d907ba', 2, 0, 'bf8fa751-8864-491a-9bd4-d92738cc62a6', false),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 8, 0, 'ffba1afe-1a8d-4351-9d57-4b6995283008', false);
INSERT INTO public.entrants VALUES
	('33dd4c4c-3c36-4218-bac6-4511519738a9', '028d8ac3-25b3-4620-ada4-cdee2610e2f4', 'ffba1afe-1a8d-4351-9d57-4b6995283008', '2026-12-30 01:18:49.310127+00', true, false, false, 0, 0, 0, 0, '91704a8a-6c16-4b17-8f9b-5e29557a4898', 0, NULL),
	('39c73f50-85f4-45c8-9b5a-0a86e7dbe49a', '028d8ac3-25b3-4620-ada4-cdee2610e2f4', 'bf8fa751-8864-491a-9bd4-d92738cc62a6', '2026-12-30 01:18:49.336501+00', true, false, false, 0, 0, 0, 0, '1a009852-c53c-4880-8446-1004d612cb6c', 0, '[10, false]');
INSERT INTO public.events VALUES
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 2, '{"seq":2,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 3, '{"seq":3,"type":"seat_changed","seat":2,"kind":"human","host":false,"autopilot":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 4, '{"seq":4,"type":"game_started","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 5, '{"seq":5,"type":"round_started","round":1,"hand_size":1,"dealer":1,"trump":"C","trump_card":"KC","at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"bid","round":1}}', '[["AD"],["JD"],["AH"]]', '[[0,1],0]'),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 6, '{"seq":6,"type":"bid_made","round":1,"seat":2,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"bid","round":1}}', NULL, '[[0,1],0]'),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 7, '{"seq":7,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"bid","round":1}}', NULL, '[[0,1],0]'),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 8, '{"seq":8,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 9, '{"seq":9,"type":"bidding_closed","round":1,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":1,"trick":1}}', '[["AD"],["JD"],["AH"]]', '[["AH"],0]'),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":2,"card":"AH","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', NULL, '[["AD"],0]'),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":0,"card":"AD","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"play","round":1,"trick":1}}', NULL, '[["JD"],0]'),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 12, '{"seq":12,"type":"card_played","round":1,"trick":1,"seat":1,"card":"JD","auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 13, '{"seq":13,"type":"trick_won","round":1,"trick":1,"seat":2,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 14, '{"seq":14,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":1,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":2,"bid":0,"tricks_won":1,"points":-1,"bonus":0,"total":-1}],"streaks":[0,0,0],"places":[1,1,3],"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 15, '{"seq":15,"type":"game_finished","winners":[0,1],"places":[1,1,3],"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 16, '{"seq":16,"type":"rematch_offered","rematch_id":"44d8d776-61c8-4e4a-a51e-8f40f5a74e54","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('44d8d776-61c8-4e4a-a51e-8f40f5a74e54', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 2, '{"seq":2,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 3, '{"seq":3,"type":"seat_changed","seat":2,"kind":"human","host":false,"autopilot":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 4, '{"seq":4,"type":"game_started","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 5, '{"seq":5,"type":"round_started","round":1,"hand_size":2,"dealer":0,"trump":"H","trump_card":"KH","at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"bid","round":1,"deadline":"2026-12-30T01:28:48Z"}}', '[["TH","AC"],["AS","QH"],["KS","JS"]]', '[[0,1,2],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 6, '{"seq":6,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"bid","round":1,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[[0,1,2],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 7, '{"seq":7,"type":"bid_made","round":1,"seat":2,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[[0,1,2],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 8, '{"seq":8,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 9, '{"seq":9,"type":"bidding_closed","round":1,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"play","round":1,"trick":1,"deadline":"2026-12-30T01:28:48Z"}}', '[["TH","AC"],["AS","QH"],["KS","JS"]]', '[["AS","QH"],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":1,"card":"AS","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":1,"trick":1,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[["KS","JS"],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":2,"card":"KS","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"play","round":1,"trick":1,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[["TH"],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 12, '{"seq":12,"type":"card_played","round":1,"trick":1,"seat":0,"card":"TH","auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 13, '{"seq":13,"type":"trick_won","round":1,"trick":1,"seat":0,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"play","round":1,"trick":2,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[["AC"],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 14, '{"seq":14,"type":"card_played","round":1,"trick":2,"seat":0,"card":"AC","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"play","round":1,"trick":2,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[["QH"],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 15, '{"seq":15,"type":"card_played","round":1,"trick":2,"seat":1,"card":"QH","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":1,"trick":2,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[["JS"],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 16, '{"seq":16,"type":"card_played","round":1,"trick":2,"seat":2,"card":"JS","auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 17, '{"seq":17,"type":"trick_won","round":1,"trick":2,"seat":1,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 18, '{"seq":18,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":1,"points":-1,"bonus":0,"total":-1},{"seat":1,"bid":0,"tricks_won":1,"points":-1,"bonus":0,"total":-1},{"seat":2,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5}],"streaks":[-1,-1,1],"places":[2,2,1],"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 19, '{"seq":19,"type":"round_started","round":2,"hand_size":3,"dealer":1,"trump":"C","trump_card":"9C","at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"bid","round":2,"deadline":"2026-12-30T01:28:48Z"}}', '[["KS","QH","AD"],["QS","KH","JC"],["AS","JD","KC"]]', '[[0,1,2,3],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 20, '{"seq":20,"type":"bid_made","round":2,"seat":2,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"bid","round":2,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[[0,1,2,3],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 21, '{"seq":21,"type":"bid_made","round":2,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"bid","round":2,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[[0,1,2,3],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 22, '{"seq":22,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":true,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"bid","round":2}}', NULL, '[[0,1,2,3],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 23, '{"seq":23,"type":"bid_made","round":2,"seat":1,"tricks":3,"auto":true,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 24, '{"seq":24,"type":"bidding_closed","round":2,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":2,"trick":1,"deadline":"2026-12-30T01:28:48Z"}}', '[["KS","QH","AD"],["QS","KH","JC"],["AS","JD","KC"]]', '[["AS","JD","KC"],0]'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 25, '{"seq":25,"type":"seat_changed","seat":2,"kind":"bot","host":false,"autopilot":false,"bot_level":"medium","forfeit":"left","places":[1,1,3],"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":2,"trick":1}}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 26, '{"seq":26,"type":"card_played","round":2,"trick":1,"seat":2,"card":"KC","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"play","round":2,"trick":1,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[["KS","QH","AD"],0]'),
	('44d8d776-61c8-4e4a-a51e-8f40f5a74e54', 2, '{"seq":2,"type":"seat_changed","seat":2,"kind":"open","host":false,"autopilot":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 2, '{"seq":2,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 3, '{"seq":3,"type":"game_started","at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 4, '{"seq":4,"type":"round_started","round":1,"hand_size":2,"dealer":0,"trump":"S","trump_card":"QS","at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"bid","round":1}}', '[["JS","TH"],["QH","QC"],["TS","TD"]]', '[[0,1,2],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 5, '{"seq":5,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"bid","round":1}}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 6, '{"seq":6,"type":"bid_made","round":1,"seat":2,"tricks":1,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"bid","round":1}}', NULL, '[[0,2],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 7, '{"seq":7,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 8, '{"seq":8,"type":"bidding_closed","round":1,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"play","round":1,"trick":1}}', '[["JS","TH"],["QH","QC"],["TS","TD"]]', '[["QH","QC"],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":0,"card":"TH","auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 12, '{"seq":12,"type":"trick_won","round":1,"trick":1,"seat":2,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 13, '{"seq":13,"type":"card_played","round":1,"trick":2,"seat":2,"card":"TD","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"play","round":1,"trick":2}}', NULL, '[["JS"],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 14, '{"seq":14,"type":"card_played","round":1,"trick":2,"seat":0,"card":"JS","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"play","round":1,"trick":2}}', NULL, '[["QC"],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 15, '{"seq":15,"type":"card_played","round":1,"trick":2,"seat":1,"card":"QC","auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 16, '{"seq":16,"type":"trick_won","round":1,"trick":2,"seat":0,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 17, '{"seq":17,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":1,"points":-1,"bonus":0,"total":-1},{"seat":1,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":2,"bid":1,"tricks_won":1,"points":6,"bonus":0,"total":6}],"streaks":[-1,1,1],"places":[3,2,1],"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 18, '{"seq":18,"type":"round_started","round":2,"hand_size":2,"dealer":1,"trump":"S","trump_card":"9S","at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"bid","round":2}}', '[["QH","TH"],["9D","TC"],["AD","TD"]]', NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 19, '{"seq":19,"type":"bid_made","round":2,"seat":2,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"bid","round":2}}', NULL, '[[0,1,2],0]'),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 8, '{"seq":8,"type":"seat_changed","seat":0,"kind":"bot","host":false,"autopilot":false,"bot_level":"medium","forfeit":"left","places":[2,1],"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 9, '{"seq":9,"type":"game_abandoned","places":[2,1],"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 27, '{"seq":27,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"play","round":2,"trick":1,"deadline":"2026-12-30T01:28:48Z"}}', NULL, '[["KS","QH","AD"],1]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 25, '{"seq":25,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"play","round":2,"trick":1}}', NULL, '[["9D"],0]'),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 4, '{"seq":4,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-30T01:28:49Z"}}', NULL, '[[0,1],0]'),
	('44d8d776-61c8-4e4a-a51e-8f40f5a74e54', 3, '{"seq":3,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('441a1325-8f9f-4d6f-a29d-ff0f8a22b292', 2, '{"seq":2,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, '{"seq":2,"type":"game_started","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":2,"dealer":3,"trump":"H","trump_card":"TH","at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":1}}', '[["7D","TC"],["QD","8D"],["AS","8H"],["KS","7C"]]', '[[0,1,2],0]'),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 2, '{"seq":2,"type":"game_started","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":2,"dealer":3,"trump":"H","trump_card":"TH","at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":1}}', '[["7D","TC"],["QD","8D"],["AS","8H"],["KS","7C"]]', '[[0,1,2],0]'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 4, '{"seq":4,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"bid","round":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 5, '{"seq":5,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":2,"action":"bid","round":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 6, '{"seq":6,"type":"bid_made","round":1,"seat":2,"tricks":2,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":3,"action":"bid","round":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 7, '{"seq":7,"type":"bid_made","round":1,"seat":3,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 8, '{"seq":8,"type":"bidding_closed","round":1,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', '[["7D","TC"],["QD","8D"],["AS","8H"],["KS","7C"]]', '[["7D","TC"],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 9, '{"seq":9,"type":"card_played","round":1,"trick":1,"seat":1,"card":"QH","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":2,"card":"TS","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', NULL, '[["TH"],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 20, '{"seq":20,"type":"bid_made","round":2,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":1,"action":"bid","round":2}}', NULL, '[[0,1],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 21, '{"seq":21,"type":"bid_made","round":2,"seat":1,"tricks":0,"auto":false,"at":"2026-12-30T01:18:48Z"}', NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 22, '{"seq":22,"type":"bidding_closed","round":2,"at":"2026-12-30T01:18:48Z","turn":{"seat":2,"action":"play","round":2,"trick":1}}', '[["QH","TH"],["9D","TC"],["AD","TD"]]', NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 23, '{"seq":23,"type":"card_played","round":2,"trick":1,"seat":2,"card":"TD","auto":false,"at":"2026-12-30T01:18:48Z","turn":{"seat":0,"action":"play","round":2,"trick":1}}', NULL, '[["QH","TH"],0]'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 24, '{"seq":24,"type":"card_played","round":2,"trick":1,"seat":0,"card":"QH","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"play","round":2,"trick":1}}', NULL, '[["9D"],0]'),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 2, '{"seq":2,"type":"game_started","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":1,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-30T01:28:49Z"}}', '[["AS"],["KS"]]', '[[0,1],0]'),
	('6b50a2af-53b5-4c1b-ad2e-d9b473d907ba', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('6b50a2af-53b5-4c1b-ad2e-d9b473d907ba', 2, '{"seq":2,"type":"seat_changed","seat":0,"kind":"open","host":false,"autopilot":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('6b50a2af-53b5-4c1b-ad2e-d9b473d907ba', 3, '{"seq":3,"type":"game_abandoned","places":[1,1],"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('441a1325-8f9f-4d6f-a29d-ff0f8a22b292', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 2, '{"seq":2,"type":"game_started","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":0,"trump":"C","trump_card":"JC","at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"bid","round":1}}', '[["AS"],["AD"]]', NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 4, '{"seq":4,"type":"bid_made","round":1,"seat":1,"tricks":1,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-30T01:19:49Z"}}', NULL, '[[0,1],0]'),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 5, '{"seq":5,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 6, '{"seq":6,"type":"bidding_closed","round":1,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"play","round":1,"trick":1}}', '[["AS"],["AD"]]', NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 7, '{"seq":7,"type":"card_played","round":1,"trick":1,"seat":1,"card":"AD","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"play","round":1,"trick":1,"deadline":"2026-12-30T01:19:49Z"}}', NULL, '[["AS"],0]'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 9, '{"seq":9,"type":"card_played","round":1,"trick":1,"seat":0,"card":"7D","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":1,"card":"8D","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":2,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":2,"card":"8H","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":3,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 12, '{"seq":12,"type":"card_played","round":1,"trick":1,"seat":3,"card":"KS","auto":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 13, '{"seq":13,"type":"trick_won","round":1,"trick":1,"seat":2,"at":"2026-12-30T01:18:49Z","turn":{"seat":2,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 14, '{"seq":14,"type":"card_played","round":1,"trick":2,"seat":2,"card":"AS","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":3,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 15, '{"seq":15,"type":"card_played","round":1,"trick":2,"seat":3,"card":"7C","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"play","round":1,"trick":2}}', NULL, '[["TC"],0]'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 16, '{"seq":16,"type":"card_played","round":1,"trick":2,"seat":0,"card":"TC","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 17, '{"seq":17,"type":"card_played","round":1,"trick":2,"seat":1,"card":"QD","auto":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 18, '{"seq":18,"type":"trick_won","round":1,"trick":2,"seat":2,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 19, '{"seq":19,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":1,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":2,"bid":2,"tricks_won":2,"points":7,"bonus":0,"total":7},{"seat":3,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5}],"streaks":[1,1,1,1],"places":[2,2,1,2],"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 20, '{"seq":20,"type":"round_started","round":2,"hand_size":1,"dealer":0,"trump":"C","trump_card":"QC","at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"bid","round":2}}', '[["7H"],["AS"],["8S"],["KH"]]', NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 21, '{"seq":21,"type":"bid_made","round":2,"seat":1,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":2,"action":"bid","round":2}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 22, '{"seq":22,"type":"bid_made","round":2,"seat":2,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":3,"action":"bid","round":2}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 23, '{"seq":23,"type":"bid_made","round":2,"seat":3,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":2}}', NULL, '[[0,1],0]'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 24, '{"seq":24,"type":"bid_made","round":2,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 25, '{"seq":25,"type":"bidding_closed","round":2,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"play","round":2,"trick":1}}', '[["7H"],["AS"],["8S"],["KH"]]', NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 26, '{"seq":26,"type":"card_played","round":2,"trick":1,"seat":1,"card":"AS","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":2,"action":"play","round":2,"trick":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 27, '{"seq":27,"type":"card_played","round":2,"trick":1,"seat":2,"card":"8S","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":3,"action":"play","round":2,"trick":1}}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 28, '{"seq":28,"type":"card_played","round":2,"trick":1,"seat":3,"card":"KH","auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"play","round":2,"trick":1}}', NULL, '[["7H"],0]'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 29, '{"seq":29,"type":"card_played","round":2,"trick":1,"seat":0,"card":"7H","auto":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 30, '{"seq":30,"type":"trick_won","round":2,"trick":1,"seat":1,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 31, '{"seq":31,"type":"round_scored","round":2,"results":[{"seat":0,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":10},{"seat":1,"bid":0,"tricks_won":1,"points":-1,"bonus":0,"total":4},{"seat":2,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":12},{"seat":3,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":10}],"streaks":[1,1,1,1],"places":[2,4,1,2],"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 32, '{"seq":32,"type":"game_finished","winners":[2],"places":[2,4,1,2],"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 2, '{"seq":2,"type":"game_started","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":1,"trump":"S","trump_card":"JS","at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":1}}', '[["KH"],["QS"]]', '[[0,1],0]'),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 4, '{"seq":4,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-30T01:18:49Z","turn":{"seat":1,"action":"bid","round":1}}', NULL, NULL),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 5, '{"seq":5,"type":"bid_made","round":1,"seat":1,"tricks":1,"auto":false,"at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 6, '{"seq":6,"type":"bidding_closed","round":1,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', '[["KH"],["QS"]]', '[["KH"],0]'),
	('4ed2680b-6be2-4e01-a04f-e1dc25235ea6', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('4ed2680b-6be2-4e01-a04f-e1dc25235ea6', 2, '{"seq":2,"type":"game_started","at":"2026-12-30T01:18:49Z"}', NULL, NULL),
	('4ed2680b-6be2-4e01-a04f-e1dc25235ea6', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":1,"at":"2026-12-30T01:18:49Z","turn":{"seat":0,"action":"bid","round":1}}', '[["AS"],["KS"]]', '[[0,1],0]'),
	('d9ce1208-b267-42cb-a487-cded5df08bd0', 1, '{"seq":1,"type":"game_created","at":"2026-12-30T01:18:49Z"}', NULL, NULL);
INSERT INTO public.games VALUES
	('540509b1-b3b1-4388-8bbb-8150433290ea', 'abandoned', 9, '2026-12-30 01:18:49.145037+00', '2026-12-30 01:18:49.198515+00', '2026-12-30 01:18:49.198515+00', 'public', false, true, 60, 2, '{"preset":"basic","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '3b73a0e29353580815bb319c75b2833947bc29991015a5a40e2a1d756be1e1d9', 0, '[]', NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.190659+00', NULL, 0, 3, false, NULL, NULL, '{"format":1,"number":1,"dealer":0,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["AS"],["AD"]],"trump_card":"JC","bids":[1,0],"cards":["AD"]}', NULL, false, '2026-12-30 01:18:49.198515+00', NULL, NULL, NULL, false),
	('44d8d776-61c8-4e4a-a51e-8f40f5a74e54', 'waiting', 3, '2026-12-30 01:18:48.462758+00', '2026-12-30 01:18:49.260627+00', NULL, 'private', false, false, NULL, 3, '{"preset":"basic","pattern":"custom","schedule":[1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'd2dc0e458476fe837e159a4277a3521a45c0ce587452ee321568d18cea81b1d4', 1, '[]', 'GDEPWDAF', NULL, NULL, NULL, NULL, '2027-01-29 01:18:48.462758+00', 0, 3, false, '13febf6a-19ee-46cb-a46b-a9a690c1e40a', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false),
	('441a1325-8f9f-4d6f-a29d-ff0f8a22b292', 'waiting', 2, '2026-12-30 01:18:49.131279+00', '2026-12-30 01:18:49.261802+00', NULL, 'private', false, false, NULL, 3, '{"preset":"basic","pattern":"custom","schedule":[1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'aadb3c05b2e97e2653282a291d709134bb35ba08975b7c6041060a47d9b78cdb', 0, '[]', '29D93MPQ', NULL, NULL, NULL, NULL, '2027-01-29 01:18:49.131279+00', 0, 2, false, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 'finished', 16, '2026-12-30 01:18:48.119999+00', '2026-12-30 01:18:48.453562+00', '2026-12-30 01:18:48.396495+00', 'private', false, false, NULL, 3, '{"preset":"basic","pattern":"custom","schedule":[1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '858b466c8b140e864cf90d7b8deea60160f546931a0b1b76e6aff765042785dc', 1, '[]', 'UKSE29W8', NULL, '44d8d776-61c8-4e4a-a51e-8f40f5a74e54', NULL, '2026-12-30 01:18:48.396495+00', NULL, 0, 10, false, NULL, NULL, '{"format":1,"number":1,"dealer":1,"totals":[0,0,0],"streaks":[0,0,0],"records":[],"last_trick":[1,1,2,["AH","AD","JD"],2],"hands":[["AD"],["JD"],["AH"]],"trump_card":"KC","bids":[0,0,0],"cards":["AH","AD","JD"]}', NULL, false, '2026-12-30 01:18:48.396495+00', NULL, NULL, NULL, false),
	('1a009852-c53c-4880-8446-1004d612cb6c', 'finished', 32, '2026-12-30 01:18:49.369288+00', '2026-12-30 01:18:49.452729+00', '2026-12-30 01:18:49.452729+00', 'private', false, false, NULL, 4, '{"preset":"basic","pattern":"custom","schedule":[2,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '7f5fbcef1205cdc9aac65f4bc0c6edf56e561eec0de1d472862a2ec536369040', 3, '[]', NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.452729+00', NULL, 0, 6, false, NULL, NULL, '{"format":1,"number":2,"dealer":0,"totals":[5,5,7,5],"streaks":[1,1,1,1],"records":[[0,1,0,0],[0,1,0,0],[2,1,0,0],[0,1,0,0]],"last_trick":[2,1,1,["AS","8S","KH","7H"],1],"hands":[["7H"],["AS"],["8S"],["KH"]],"trump_card":"QC","bids":[0,0,0,0],"cards":["AS","8S","KH","7H"]}', NULL, false, '2026-12-30 01:18:49.452729+00', '028d8ac3-25b3-4620-ada4-cdee2610e2f4', 1, '2026-12-31 01:18:49.369288+00', true),
	('6b50a2af-53b5-4c1b-ad2e-d9b473d907ba', 'abandoned', 3, '2026-12-30 01:18:49.076454+00', '2026-12-30 01:18:49.087078+00', '2026-12-30 01:18:49.087078+00', 'public', false, false, 60, 2, '{"preset":"basic","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'f76745d7e7f7887ce9fd1c0b7f4c33d93dadac0039f6c47e18ef7b645549cc4e', 0, '[]', '5ZU9NBBA', NULL, NULL, NULL, NULL, NULL, 0, 2, false, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 'active', 27, '2026-12-30 01:18:48.488872+00', '2026-12-30 01:18:49.254545+00', NULL, 'private', false, false, 600, 3, '{"preset":"basic","pattern":"custom","schedule":[2,3,2],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '9ed4a35ea6b4a7a4de0702b0eae1df6639993790545578d8c048822c26d84820', 0, '[]', 'Q7EUNAFR', NULL, NULL, 0, '2026-12-30 01:18:48.740217+00', '2026-12-30 01:28:48.522246+00', 0, 17, false, NULL, NULL, '{"format":1,"number":2,"dealer":1,"totals":[-1,-1,5],"streaks":[-1,-1,1],"records":[[0,0,1,0],[0,0,1,0],[0,1,0,0]],"last_trick":[1,2,0,["AC","QH","JS"],1],"hands":[["KS","QH","AD"],["QS","KH","JC"],["AS","JD","KC"]],"trump_card":"9C","bids":[0,0,3],"cards":["KC"]}', NULL, false, '2026-12-30 01:18:48.740217+00', NULL, NULL, NULL, false),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 'active', 25, '2026-12-30 01:18:48.836869+00', '2026-12-30 01:18:49.256358+00', NULL, 'private', false, false, NULL, 3, '{"preset":"premiere","pattern":"custom","schedule":[2,2,1],"hook":true,"streak_bonus":10,"streak_penalty":10,"streak_length":2,"streak_one_card":"skip","one_card_view":"hidden","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'd096110f59daf423f97ab4ee561f94df659f25092a99fb555a3eee22c3a358f4', 0, '[]', 'G7PFQ88S', NULL, NULL, 1, '2026-12-30 01:18:49.020439+00', '2027-01-29 01:18:48.836869+00', 0, 12, false, NULL, NULL, '{"format":1,"number":2,"dealer":1,"totals":[-1,5,6],"streaks":[-1,1,1],"records":[[0,0,1,0],[0,1,0,0],[1,1,0,0]],"last_trick":[1,2,2,["TD","JS","QC"],0],"hands":[["QH","TH"],["9D","TC"],["AD","TD"]],"trump_card":"9S","bids":[0,0,0],"cards":["TD","QH"]}', NULL, false, '2026-12-30 01:18:49.020439+00', NULL, NULL, NULL, false),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 'active', 4, '2026-12-30 01:18:49.03391+00', '2026-12-30 01:18:49.257736+00', NULL, 'private', true, true, 600, 2, '{"preset":"basic","pattern":"custom","schedule":[1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '15f60480c6d76ac27c9e6bdefff4ef87ac4e70e022d394c1e3e012d3464ec590', 1, '[[[["AS"],["KS"]],null],[[["JH"],["JC"]],"AC"]]', NULL, NULL, NULL, 0, '2026-12-30 01:18:49.03391+00', '2026-12-30 01:28:49.03391+00', 0, 2, false, NULL, NULL, '{"format":1,"number":1,"dealer":1,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["AS"],["KS"]],"trump_card":null,"bids":[],"cards":[]}', NULL, false, '2026-12-30 01:18:49.03391+00', NULL, NULL, NULL, false),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 'active', 3, '2026-12-30 01:18:49.369288+00', '2026-12-30 01:18:49.369288+00', NULL, 'private', false, false, NULL, 4, '{"preset":"basic","pattern":"custom","schedule":[2,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '7f5fbcef1205cdc9aac65f4bc0c6edf56e561eec0de1d472862a2ec536369040', 3, '[]', NULL, NULL, NULL, 0, '2026-12-30 01:18:49.369288+00', '2026-12-31 01:18:49.369288+00', 0, 1, false, NULL, NULL, '{"format":1,"number":1,"dealer":3,"totals":[0,0,0,0],"streaks":[0,0,0,0],"records":[],"last_trick":null,"hands":[["7D","TC"],["QD","8D"],["AS","8H"],["KS","7C"]],"trump_card":"TH","bids":[],"cards":[]}', NULL, false, '2026-12-30 01:18:49.369288+00', '028d8ac3-25b3-4620-ada4-cdee2610e2f4', 1, '2026-12-31 01:18:49.369288+00', true),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 'active', 6, '2026-12-30 01:18:49.484905+00', '2026-12-30 01:18:49.492921+00', NULL, 'private', false, false, NULL, 2, '{"preset":"basic","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '43078f4ca6e3ef63f6ac6ce9f4a22f4cd9e883b8c5800a0d3f5e97086a8e2502', 1, '[]', NULL, NULL, NULL, 0, '2026-12-30 01:18:49.492921+00', '2027-01-29 01:18:49.484905+00', 0, 2, true, NULL, NULL, '{"format":1,"number":1,"dealer":1,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["KH"],["QS"]],"trump_card":"JS","bids":[0,1],"cards":[]}', NULL, false, '2026-12-30 01:18:49.492921+00', NULL, NULL, NULL, false),
	('4ed2680b-6be2-4e01-a04f-e1dc25235ea6', 'active', 3, '2026-12-30 01:18:49.517023+00', '2026-12-30 01:18:49.517023+00', NULL, 'private', true, true, NULL, 2, '{"preset":"basic","pattern":"custom","schedule":[1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '03c6e152665c429dae914f4ed2428f0113bffb54919f5cd136449cbf42344d21', 1, '[[[["AS"],["KS"]],null],[[["JH"],["JC"]],"AC"]]', NULL, NULL, NULL, 0, '2026-12-30 01:18:49.517023+00', '2027-01-29 01:18:49.517023+00', 0, 1, false, NULL, NULL, '{"format":1,"number":1,"dealer":1,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["AS"],["KS"]],"trump_card":null,"bids":[],"cards":[]}', NULL, false, '2026-12-30 01:18:49.517023+00', NULL, NULL, NULL, false),
	('d9ce1208-b267-42cb-a487-cded5df08bd0', 'waiting', 1, '2026-12-30 01:18:49.55107+00', '2026-12-30 01:18:49.55107+00', NULL, 'public', false, false, 60, 2, '{"preset":"premiere","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":true,"streak_bonus":10,"streak_penalty":10,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '6741cac83d0540e494a8db802ab912ecf7c9576718987864800b7756aec14c14', 1, '[]', 'TV8XW5UW', '2026-12-30 01:20:49.55107+00', NULL, NULL, NULL, '2026-12-30 01:20:49.55107+00', 0, 1, false, NULL, 'waiting 2 premiere False', NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.idempotency_keys VALUES
	('ffba1afe-1a8d-4351-9d57-4b6995283008', 'before the upgrade', '\x403cdd7b7822017eb15f5256dbc34c03776292e03fef673deeaeb42741a14cc4', '4ed2680b-6be2-4e01-a04f-e1dc25235ea6', '2026-12-30 01:18:49.521029+00', '\xe06da43ff84af5723e561418517d1a772c804b49b993d1af94be360af19c113c'),
	('ffba1afe-1a8d-4351-9d57-4b6995283008', 'before the upgrade', '\x809292a1fe6505ddab279e4ab28caf9511f02cfc533e7aa5c807dcd131e89ca2', 'd9ce1208-b267-42cb-a487-cded5df08bd0', '2026-12-30 01:18:49.55646+00', '\x8c5878837421b9d1ac2fa21068a6ae1932aece0a26bfa6a7a9c3b7cd2d37ca44');
INSERT INTO public.jobs VALUES
	('74076002-aa6e-4773-8af3-8a483b0d4db8', 'pack', '{"type":"game.over","data":{"game_id":"13febf6a-19ee-46cb-a46b-a9a690c1e40a"}}', '2026-12-30 01:18:48.396495+00', '2026-12-30 01:19:08.396495+00', 0, false),
	('daee8a4a-a663-4c59-9d16-f1dcbe6d340a', 'pack', '{"type":"game.over","data":{"game_id":"6b50a2af-53b5-4c1b-ad2e-d9b473d907ba"}}', '2026-12-30 01:18:49.087078+00', '2026-12-30 01:19:09.087078+00', 0, false),
	('98f126a5-c337-491a-8c1e-ab89918892cf', 'pack', '{"type":"game.over","data":{"game_id":"540509b1-b3b1-4388-8bbb-8150433290ea"}}', '2026-12-30 01:18:49.198515+00', '2026-12-30 01:19:09.198515+00', 0, false),
	('0e3a40eb-7bb8-4c26-a9dc-2e84acf9d3a8', 'pack', '{"type":"game.over","data":{"game_id":"1a009852-c53c-4880-8446-1004d612cb6c"}}', '2026-12-30 01:18:49.452729+00', '2026-12-30 01:19:09.452729+00', 0, false);
INSERT INTO public.players VALUES
	('bf8fa751-8864-491a-9bd4-d92738cc62a6', 'Ștefan', '2026-12-30 01:18:48.077477+00', '2026-12-30 01:18:48.077477+00', 'stefan', false, NULL, NULL, NULL, NULL, NULL),
	('ffba1afe-1a8d-4351-9d57-4b6995283008', 'Ana', '2026-12-30 01:18:48.040178+00', '2026-12-30 01:18:48.040178+00', 'ana', false, NULL, NULL, NULL, 'fox', '{"pace":"slow"}');
INSERT INTO public.rounds VALUES
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 1, 1, '[["AD"],["JD"],["AH"]]', 'KC'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, 0, '[["TH","AC"],["AS","QH"],["KS","JS"]]', 'KH'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 2, 1, '[["KS","QH","AD"],["QS","KH","JC"],["AS","JD","KC"]]', '9C'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, 0, '[["JS","TH"],["QH","QC"],["TS","TD"]]', 'QS'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 2, 1, '[["QH","TH"],["9D","TC"],["AD","TD"]]', '9S'),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 1, 1, '[["AS"],["KS"]]', NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 1, 0, '[["AS"],["AD"]]', 'JC'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 3, '[["7D","TC"],["QD","8D"],["AS","8H"],["KS","7C"]]', 'TH'),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 1, 3, '[["7D","TC"],["QD","8D"],["AS","8H"],["KS","7C"]]', 'TH'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, 0, '[["7H"],["AS"],["8S"],["KH"]]', 'QC'),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 1, 1, '[["KH"],["QS"]]', 'JS'),
	('4ed2680b-6be2-4e01-a04f-e1dc25235ea6', 1, 1, '[["AS"],["KS"]]', NULL);
INSERT INTO public.seats VALUES
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 1, 'human', 'bf8fa751-8864-491a-9bd4-d92738cc62a6', NULL, false, false, 0, '2026-12-30 01:18:48.119999+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:48.453562+00'),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:48.119999+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:48.453562+00'),
	('44d8d776-61c8-4e4a-a51e-8f40f5a74e54', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:48.462758+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('44d8d776-61c8-4e4a-a51e-8f40f5a74e54', 1, 'reserved', 'bf8fa751-8864-491a-9bd4-d92738cc62a6', NULL, false, false, 0, '2026-12-30 01:18:48.462758+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:48.488872+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, 'human', 'bf8fa751-8864-491a-9bd4-d92738cc62a6', NULL, false, true, 0, '2026-12-30 01:18:48.488872+00', 'never', NULL, NULL, 'active', NULL, 1, 23, NULL, NULL, NULL, NULL),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:48.488872+00', 'never', NULL, NULL, 'active', NULL, 6, 25, 'left', NULL, NULL, NULL),
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 2, 'human', NULL, NULL, false, false, 0, '2026-12-30 01:18:48.119999+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:48.453562+00'),
	('44d8d776-61c8-4e4a-a51e-8f40f5a74e54', 2, 'open', NULL, NULL, false, false, 0, '2026-12-30 01:18:48.462758+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:48.836869+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, 'human', 'bf8fa751-8864-491a-9bd4-d92738cc62a6', NULL, false, false, 0, '2026-12-30 01:18:48.836869+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 2, 'bot', NULL, 'expert', false, false, 0, '2026-12-30 01:18:48.836869+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:49.03391+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('27789d04-9f2a-4e6e-984a-4fd1ab702d86', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-30 01:18:49.03391+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('6b50a2af-53b5-4c1b-ad2e-d9b473d907ba', 0, 'open', NULL, NULL, false, false, 0, '2026-12-30 01:18:49.076454+00', 'never', NULL, NULL, 'abandoned', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.087078+00'),
	('6b50a2af-53b5-4c1b-ad2e-d9b473d907ba', 1, 'open', NULL, NULL, false, false, 0, '2026-12-30 01:18:49.076454+00', 'never', NULL, NULL, 'abandoned', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.087078+00'),
	('441a1325-8f9f-4d6f-a29d-ff0f8a22b292', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:49.131279+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('441a1325-8f9f-4d6f-a29d-ff0f8a22b292', 1, 'open', NULL, NULL, false, false, 0, '2026-12-30 01:18:49.131279+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('441a1325-8f9f-4d6f-a29d-ff0f8a22b292', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:49.131279+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 0, 'bot', 'ffba1afe-1a8d-4351-9d57-4b6995283008', 'medium', false, false, 0, '2026-12-30 01:18:49.145037+00', 'never', NULL, NULL, 'abandoned', NULL, 91, 8, 'left', NULL, NULL, '2026-12-30 01:18:49.198515+00'),
	('540509b1-b3b1-4388-8bbb-8150433290ea', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-30 01:18:49.145037+00', 'never', NULL, NULL, 'abandoned', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.198515+00'),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 1, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('91704a8a-6c16-4b17-8f9b-5e29557a4898', 3, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('1a009852-c53c-4880-8446-1004d612cb6c', 0, 'human', 'bf8fa751-8864-491a-9bd4-d92738cc62a6', NULL, false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.452729+00'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.452729+00'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.452729+00'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 3, 'bot', NULL, 'medium', false, false, 0, '2026-12-30 01:18:49.369288+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-30 01:18:49.452729+00'),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:49.484905+00', 'never', 1500, NULL, 'active', NULL, 0, NULL, NULL, 350, NULL, NULL),
	('84e35a5e-afac-420c-83d0-53c6aca50d58', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-30 01:18:49.484905+00', 'never', 755, NULL, 'active', NULL, 0, NULL, NULL, 0, NULL, NULL),
	('4ed2680b-6be2-4e01-a04f-e1dc25235ea6', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:49.517023+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('4ed2680b-6be2-4e01-a04f-e1dc25235ea6', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-30 01:18:49.517023+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d9ce1208-b267-42cb-a487-cded5df08bd0', 0, 'human', 'ffba1afe-1a8d-4351-9d57-4b6995283008', NULL, true, false, 0, '2026-12-30 01:18:49.55107+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d9ce1208-b267-42cb-a487-cded5df08bd0', 1, 'open', NULL, NULL, false, false, 0, '2026-12-30 01:18:49.55107+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stats VALUES
	('ffba1afe-1a8d-4351-9d57-4b6995283008', 2, 1, 3, 1),
	('bf8fa751-8864-491a-9bd4-d92738cc62a6', 2, 1, 5, 4);
INSERT INTO public.tokens VALUES
	('a9f2ceef-95be-4062-a09e-cd5a49bc0679', 'ffba1afe-1a8d-4351-9d57-4b6995283008', '\x505f2789ca26a88322beca6d200cdd0166c49edb08c501a99b9af2b432f23818', '2026-12-30 01:18:48.053879+00', '2026-12-30 01:18:48.102637+00'),
	('83ccb3c3-d3a7-4fbd-b463-9268fc423f98', 'bf8fa751-8864-491a-9bd4-d92738cc62a6', '\x4812a8e1d7e7276542ef91f7c93087e61da5ca21f41e067bdc352185f0763569', '2026-12-30 01:18:48.078658+00', '2026-12-30 01:18:48.174114+00');
INSERT INTO public.tournaments VALUES
	('028d8ac3-25b3-4620-ada4-cdee2610e2f4', 'Seara de whist', 'duplicate', 4, '{"preset": "basic", "pattern": "custom", "schedule": [2, 1], "hook": false, "streak_bonus": 0, "streak_penalty": 0, "streak_length": 5, "streak_one_card": "skip", "one_card_view": "normal", "one_card_trump": true, "scoring": "standard", "exact_bid_points": 5, "blind_finale": false}', 1, 86400, NULL, 'medium', 'ffba1afe-1a8d-4351-9d57-4b6995283008', 'EC33BPVK', 'active', 5, 1, '2026-12-31 01:18:49.369288+00', 1, '2026-12-30 01:18:49.275142+00', '2026-12-30 01:18:49.464466+00', NULL);
INSERT INTO public.tricks VALUES
	('13febf6a-19ee-46cb-a46b-a9a690c1e40a', 1, 1, 2, 2, '{AH,AD,JD}'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, 1, 1, 0, '{AS,KS,TH}'),
	('d7e6db69-222a-4c98-914c-6a0ff4d2d3b2', 1, 2, 0, 1, '{AC,QH,JS}'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, 1, 1, 2, '{QH,TS,TH}'),
	('e57f6acd-34fb-4612-a332-1df16dbdd387', 1, 2, 2, 0, '{TD,JS,QC}'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 1, 0, 2, '{7D,8D,8H,KS}'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 1, 2, 2, 2, '{AS,7C,TC,QD}'),
	('1a009852-c53c-4880-8446-1004d612cb6c', 2, 1, 1, 1, '{AS,8S,KH,7H}');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.bids
    ADD CONSTRAINT bids_pkey PRIMARY KEY (game_id, round, seat);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_id_player_id_key UNIQUE (tournament_id, player_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (guest_id, host_id, game_id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nonces
    ADD CONSTRAINT nonces_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rivals
    ADD CONSTRAINT rivals_pkey PRIMARY KEY (player_id, rival_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_player_id_key UNIQUE (game_id, player_id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tricks
    ADD CONSTRAINT tricks_pkey PRIMARY KEY (game_id, round, number);
CREATE INDEX bans_id_idx ON public.bans USING btree (id);
CREATE INDEX blocks_blocked_id_idx ON public.blocks USING btree (blocked_id);
CREATE INDEX blocks_player_id_created_at_blocked_id_idx ON public.blocks USING btree (player_id, created_at, blocked_id);
CREATE INDEX departures_player_id_game_id_seq_idx ON public.departures USING btree (player_id, game_id, seq);
CREATE INDEX entrants_player_id_idx ON public.entrants USING btree (player_id);
CREATE INDEX games_due_at_idx ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX games_ended_at_idx ON public.games USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE UNIQUE INDEX games_invite_code_idx ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX games_matchmaking_idx ON public.games USING btree (shelf, turn_seconds, created_at) WHERE ((shelf IS NOT NULL) AND (starts_at IS NOT NULL));
CREATE INDEX games_shelf_created_at_id_idx ON public.games USING btree (shelf, created_at, id) WHERE (shelf IS NOT NULL);
CREATE INDEX games_shelf_turn_seconds_created_at_id_idx ON public.games USING btree (shelf, turn_seconds, created_at, id) WHERE (shelf IS NOT NULL);
CREATE INDEX games_status_created_at_id_idx ON public.games USING btree (status, created_at, id);
CREATE INDEX games_tournament_id_created_at_id_idx ON public.games USING btree (tournament_id, created_at, id) WHERE (tournament_id IS NOT NULL);
CREATE INDEX idempotency_keys_created_at_idx ON public.idempotency_keys USING btree (created_at);
CREATE INDEX idempotency_keys_player_id_hash_idx ON public.idempotency_keys USING btree (player_id, hash);
CREATE INDEX identities_player_id_created_at_id_idx ON public.identities USING btree (player_id, created_at, id);
CREATE INDEX invitations_created_at_idx ON public.invitations USING btree (created_at);
CREATE INDEX invitations_host_id_idx ON public.invitations USING btree (host_id);
CREATE INDEX jobs_kind_run_at_idx ON public.jobs USING btree (kind, run_at);
CREATE INDEX nonces_expires_at_idx ON public.nonces USING btree (expires_at);
CREATE UNIQUE INDEX players_external_id_idx ON public.players USING btree (external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX players_name_key_id_idx ON public.players USING btree (name_key, id);
CREATE UNIQUE INDEX players_recovery_hash_idx ON public.players USING btree (recovery_hash) WHERE (recovery_hash IS NOT NULL);
CREATE INDEX players_seen_at_idx ON public.players USING btree (seen_at);
CREATE INDEX rating_counts_listed_players_idx ON public.rating_counts USING btree (listed, players);
CREATE INDEX ratings_listed_player_id_idx ON public.ratings USING btree (listed, player_id) WHERE (listed IS NOT NULL);
CREATE INDEX reports_player_id_idx ON public.reports USING btree (player_id);
CREATE INDEX reports_reporter_id_created_at_id_idx ON public.reports USING btree (reporter_id, created_at, id);
CREATE INDEX reports_resolved_created_at_id_idx ON public.reports USING btree (resolved, created_at, id);
CREATE INDEX rivals_rival_id_idx ON public.rivals USING btree (rival_id);
CREATE INDEX seats_by_activity_idx ON public.seats USING btree (player_id, game_status, game_updated_at, game_id) WHERE ((player_id IS NOT NULL) AND (game_updated_at IS NOT NULL));
CREATE INDEX seats_declined_id_idx ON public.seats USING btree (declined_id) WHERE (declined_id IS NOT NULL);
CREATE INDEX seats_of_player_idx ON public.seats USING btree (player_id, game_status, game_created_at, game_id) WHERE (player_id IS NOT NULL);
CREATE INDEX tokens_player_id_created_at_id_idx ON public.tokens USING btree (player_id, created_at, id);
CREATE INDEX tournaments_ended_at_idx ON public.tournaments USING btree (ended_at);
CREATE INDEX tournaments_organiser_id_idx ON public.tournaments USING btree (organiser_id);
CREATE INDEX tournaments_status_created_at_id_idx ON public.tournaments USING btree (status, created_at, id);
CREATE TRIGGER copy_ban AFTER UPDATE OF banned ON public.players FOR EACH ROW EXECUTE FUNCTION public.whist_copy_ban();
CREATE TRIGGER count_deletes AFTER DELETE ON public.ratings REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION public.whist_count_ratings();
CREATE TRIGGER count_inserts AFTER INSERT ON public.ratings REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.whist_count_ratings();
CREATE TRIGGER count_updates AFTER UPDATE ON public.ratings REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.whist_count_ratings();
CREATE TRIGGER delete_play AFTER DELETE ON public.games FOR EACH ROW EXECUTE FUNCTION public.whist_delete_play();
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.rivals
    ADD CONSTRAINT rivals_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rivals
    ADD CONSTRAINT rivals_rival_id_fkey FOREIGN KEY (rival_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_declined_id_fkey FOREIGN KEY (declined_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_organiser_id_fkey FOREIGN KEY (organiser_id) REFERENCES public.players(id) ON DELETE SET NULL;
