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
    DELETE FROM plays WHERE game_id = OLD.id;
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
CREATE TABLE public.plays (
    game_id uuid NOT NULL,
    round smallint NOT NULL,
    trick smallint NOT NULL,
    seat smallint NOT NULL,
    card text NOT NULL,
    seq integer NOT NULL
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
    winner smallint NOT NULL
);
INSERT INTO public.alembic_version VALUES
	('0003');
INSERT INTO public.bids VALUES
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 1, 0, 6),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 2, 0, 7),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 0, 0, 8),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 1, 0, 6),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 2, 0, 7),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 0, 0, 8),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 2, 2, 0, 20),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 2, 0, 0, 21),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 2, 1, 1, 23),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 1, 0, 5),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 2, 0, 6),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 0, 0, 7),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, 2, 0, 19),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, 0, 0, 20),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, 1, 0, 21),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 1, 1, 1, 4),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 1, 0, 0, 4),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 1, 1, 1, 5),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 2, 0, 4),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 3, 1, 5),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 1, 2, 0, 4),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 1, 3, 1, 5),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 0, 0, 6),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 1, 1, 7),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 3, 0, 21),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 0, 0, 22),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 1, 1, 23),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 2, 0, 24),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 1, 0, 0, 4),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 1, 1, 0, 5),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 1, 1, 1, 4);
INSERT INTO public.departures VALUES
	('d87674ad-8203-4845-8403-59a5a804cf8a', 2, 0, '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', false),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 7, 0, '15620dda-f9f6-45da-8927-8e5ce365ecd6', false);
INSERT INTO public.entrants VALUES
	('41cc561b-ad11-4d57-a183-bf750d14cfbb', '189a7a8a-751d-4dd8-864c-0194e1ae2dd8', '15620dda-f9f6-45da-8927-8e5ce365ecd6', '2026-12-29 23:07:49.103214+00', true, false, false, 0, 0, 0, 0, 'd1a3be62-99d7-4b9c-adb7-2521213af8e0', 0, NULL),
	('fa8df61d-d153-40b8-8c9a-1ff42b657960', '189a7a8a-751d-4dd8-864c-0194e1ae2dd8', '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', '2026-12-29 23:07:49.133109+00', true, false, false, 0, 0, 0, 0, '4f5105b8-6afd-4c85-b6a4-324bed4a9399', 0, '[10, false]');
INSERT INTO public.events VALUES
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:47Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 2, '{"seq":2,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":false,"at":"2026-12-29T23:07:47Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 3, '{"seq":3,"type":"seat_changed","seat":2,"kind":"human","host":false,"autopilot":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 4, '{"seq":4,"type":"game_started","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 5, '{"seq":5,"type":"round_started","round":1,"hand_size":1,"dealer":0,"trump":"C","trump_card":"AC","at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":1}}', '[["KC"],["9H"],["JD"]]', '[[0,1],0]'),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 6, '{"seq":6,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"bid","round":1}}', NULL, '[[0,1],0]'),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 7, '{"seq":7,"type":"bid_made","round":1,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"bid","round":1}}', NULL, '[[0,1],0]'),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 8, '{"seq":8,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 9, '{"seq":9,"type":"bidding_closed","round":1,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"play","round":1,"trick":1}}', '[["KC"],["9H"],["JD"]]', '[["9H"],0]'),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":1,"card":"9H","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":1,"trick":1}}', NULL, '[["JD"],0]'),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":2,"card":"JD","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', NULL, '[["KC"],0]'),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 12, '{"seq":12,"type":"card_played","round":1,"trick":1,"seat":0,"card":"KC","auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 13, '{"seq":13,"type":"trick_won","round":1,"trick":1,"seat":0,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 14, '{"seq":14,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":1,"points":-1,"bonus":0,"total":-1},{"seat":1,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":2,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5}],"streaks":[0,0,0],"places":[3,1,1],"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 15, '{"seq":15,"type":"game_finished","winners":[1,2],"places":[3,1,1],"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 16, '{"seq":16,"type":"rematch_offered","rematch_id":"4ba5f5bc-336f-4271-adc0-2d6df0fac361","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('4ba5f5bc-336f-4271-adc0-2d6df0fac361', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 2, '{"seq":2,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 3, '{"seq":3,"type":"seat_changed","seat":2,"kind":"human","host":false,"autopilot":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 4, '{"seq":4,"type":"game_started","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 5, '{"seq":5,"type":"round_started","round":1,"hand_size":2,"dealer":0,"trump":"D","trump_card":"9D","at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":1,"deadline":"2026-12-29T23:17:48Z"}}', '[["JS","JD"],["AH","KC"],["KH","TH"]]', '[[0,1,2],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 6, '{"seq":6,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"bid","round":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[[0,1,2],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 7, '{"seq":7,"type":"bid_made","round":1,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[[0,1,2],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 8, '{"seq":8,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 9, '{"seq":9,"type":"bidding_closed","round":1,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"play","round":1,"trick":1,"deadline":"2026-12-29T23:17:48Z"}}', '[["JS","JD"],["AH","KC"],["KH","TH"]]', '[["AH","KC"],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":1,"card":"AH","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":1,"trick":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[["KH","TH"],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":2,"card":"KH","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":1,"trick":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[["JD"],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 12, '{"seq":12,"type":"card_played","round":1,"trick":1,"seat":0,"card":"JD","auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 13, '{"seq":13,"type":"trick_won","round":1,"trick":1,"seat":0,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":1,"trick":2,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[["JS"],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 14, '{"seq":14,"type":"card_played","round":1,"trick":2,"seat":0,"card":"JS","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"play","round":1,"trick":2,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[["KC"],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 15, '{"seq":15,"type":"card_played","round":1,"trick":2,"seat":1,"card":"KC","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":1,"trick":2,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[["TH"],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 16, '{"seq":16,"type":"card_played","round":1,"trick":2,"seat":2,"card":"TH","auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 17, '{"seq":17,"type":"trick_won","round":1,"trick":2,"seat":0,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 18, '{"seq":18,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":2,"points":-2,"bonus":0,"total":-2},{"seat":1,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":2,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5}],"streaks":[-1,1,1],"places":[3,1,1],"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 19, '{"seq":19,"type":"round_started","round":2,"hand_size":3,"dealer":1,"trump":"C","trump_card":"TC","at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"bid","round":2,"deadline":"2026-12-29T23:17:48Z"}}', '[["KS","AH","JH"],["9H","JD","JC"],["JS","AD","9D"]]', '[[0,1,2,3],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 20, '{"seq":20,"type":"bid_made","round":2,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"bid","round":2,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[[0,1,2,3],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 21, '{"seq":21,"type":"bid_made","round":2,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":2,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[[0,1,2,3],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 22, '{"seq":22,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":true,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":2}}', NULL, '[[0,1,2,3],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 23, '{"seq":23,"type":"bid_made","round":2,"seat":1,"tricks":1,"auto":true,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 24, '{"seq":24,"type":"bidding_closed","round":2,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":2,"trick":1,"deadline":"2026-12-29T23:17:48Z"}}', '[["KS","AH","JH"],["9H","JD","JC"],["JS","AD","9D"]]', '[["JS","AD","9D"],0]'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 25, '{"seq":25,"type":"seat_changed","seat":2,"kind":"bot","host":false,"autopilot":false,"bot_level":"medium","forfeit":"left","places":[2,1,3],"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":2,"trick":1}}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 26, '{"seq":26,"type":"card_played","round":2,"trick":1,"seat":2,"card":"9D","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":2,"trick":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[["KS","AH","JH"],0]'),
	('4ba5f5bc-336f-4271-adc0-2d6df0fac361', 2, '{"seq":2,"type":"seat_changed","seat":2,"kind":"open","host":false,"autopilot":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, '{"seq":2,"type":"seat_changed","seat":1,"kind":"human","host":false,"autopilot":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 3, '{"seq":3,"type":"game_started","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 4, '{"seq":4,"type":"round_started","round":1,"hand_size":2,"dealer":0,"trump":"C","trump_card":"QC","at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":1}}', '[["KH","AD"],["JH","TH"],["AS","QD"]]', '[[0,1,2],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 5, '{"seq":5,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"bid","round":1}}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 6, '{"seq":6,"type":"bid_made","round":1,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"bid","round":1}}', NULL, '[[0,1],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 7, '{"seq":7,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 8, '{"seq":8,"type":"bidding_closed","round":1,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"play","round":1,"trick":1}}', '[["KH","AD"],["JH","TH"],["AS","QD"]]', '[["JH","TH"],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 9, '{"seq":9,"type":"card_played","round":1,"trick":1,"seat":1,"card":"JH","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":2,"card":"AS","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', NULL, '[["KH"],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 13, '{"seq":13,"type":"card_played","round":1,"trick":2,"seat":0,"card":"AD","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"play","round":1,"trick":2}}', NULL, '[["TH"],0]'),
	('d87674ad-8203-4845-8403-59a5a804cf8a', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('ae0920a8-8a55-4548-a8fc-ba574aa427a1', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 2, '{"seq":2,"type":"game_started","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":1,"trump":"H","trump_card":"KH","at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-29T23:08:48Z"}}', '[["JS"],["KD"]]', '[[0,1],0]'),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 4, '{"seq":4,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":1}}', NULL, NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 5, '{"seq":5,"type":"bid_made","round":1,"seat":1,"tricks":1,"auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 6, '{"seq":6,"type":"bidding_closed","round":1,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":1,"trick":1,"deadline":"2026-12-29T23:08:48Z"}}', '[["JS"],["KD"]]', '[["JS"],0]'),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 7, '{"seq":7,"type":"seat_changed","seat":0,"kind":"bot","host":false,"autopilot":false,"bot_level":"medium","forfeit":"left","places":[2,1],"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 8, '{"seq":8,"type":"game_abandoned","places":[2,1],"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, '{"seq":2,"type":"game_started","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":2,"dealer":1,"trump":"C","trump_card":"8C","at":"2026-12-29T23:07:49Z","turn":{"seat":2,"action":"bid","round":1}}', '[["8S","JD"],["8D","9C"],["JH","QD"],["TS","TC"]]', NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 4, '{"seq":4,"type":"bid_made","round":1,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":3,"action":"bid","round":1}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 5, '{"seq":5,"type":"bid_made","round":1,"seat":3,"tricks":1,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"bid","round":1}}', NULL, '[[0,1,2],0]'),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 2, '{"seq":2,"type":"game_started","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":2,"dealer":1,"trump":"C","trump_card":"8C","at":"2026-12-29T23:07:49Z","turn":{"seat":2,"action":"bid","round":1}}', '[["8S","JD"],["8D","9C"],["JH","QD"],["TS","TC"]]', NULL),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 4, '{"seq":4,"type":"bid_made","round":1,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":3,"action":"bid","round":1}}', NULL, NULL),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 5, '{"seq":5,"type":"bid_made","round":1,"seat":3,"tricks":1,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"bid","round":1}}', NULL, '[[0,1,2],0]'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 22, '{"seq":22,"type":"bid_made","round":2,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"bid","round":2}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 23, '{"seq":23,"type":"bid_made","round":2,"seat":1,"tricks":1,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":2,"action":"bid","round":2}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 24, '{"seq":24,"type":"bid_made","round":2,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 25, '{"seq":25,"type":"bidding_closed","round":2,"at":"2026-12-29T23:07:49Z","turn":{"seat":3,"action":"play","round":2,"trick":1}}', '[["JC"],["9H"],["9S"],["8D"]]', NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 26, '{"seq":26,"type":"card_played","round":2,"trick":1,"seat":3,"card":"8D","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"play","round":2,"trick":1}}', NULL, '[["JC"],0]'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 27, '{"seq":27,"type":"card_played","round":2,"trick":1,"seat":0,"card":"JC","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"play","round":2,"trick":1}}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":0,"card":"KH","auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 12, '{"seq":12,"type":"trick_won","round":1,"trick":1,"seat":0,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":1,"trick":2}}', NULL, '[["AD"],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 14, '{"seq":14,"type":"card_played","round":1,"trick":2,"seat":1,"card":"TH","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 15, '{"seq":15,"type":"card_played","round":1,"trick":2,"seat":2,"card":"QD","auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 16, '{"seq":16,"type":"trick_won","round":1,"trick":2,"seat":0,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 17, '{"seq":17,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":2,"points":-2,"bonus":0,"total":-2},{"seat":1,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":2,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5}],"streaks":[-1,1,1],"places":[3,1,1],"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 18, '{"seq":18,"type":"round_started","round":2,"hand_size":2,"dealer":1,"trump":"D","trump_card":"JD","at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"bid","round":2}}', '[["KH","QD"],["9H","JC"],["JS","QH"]]', NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 19, '{"seq":19,"type":"bid_made","round":2,"seat":2,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"bid","round":2}}', NULL, '[[0,1,2],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 20, '{"seq":20,"type":"bid_made","round":2,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":2}}', NULL, '[[0,1],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 21, '{"seq":21,"type":"bid_made","round":2,"seat":1,"tricks":0,"auto":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 22, '{"seq":22,"type":"bidding_closed","round":2,"at":"2026-12-29T23:07:48Z","turn":{"seat":2,"action":"play","round":2,"trick":1}}', '[["KH","QD"],["9H","JC"],["JS","QH"]]', NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 23, '{"seq":23,"type":"card_played","round":2,"trick":1,"seat":2,"card":"JS","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"play","round":2,"trick":1}}', NULL, '[["QD"],0]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 24, '{"seq":24,"type":"card_played","round":2,"trick":1,"seat":0,"card":"QD","auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"play","round":2,"trick":1}}', NULL, '[["9H","JC"],0]'),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 2, '{"seq":2,"type":"game_started","at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":0,"at":"2026-12-29T23:07:48Z","turn":{"seat":1,"action":"bid","round":1}}', '[["AS"],["KS"]]', NULL),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 4, '{"seq":4,"type":"bid_made","round":1,"seat":1,"tricks":1,"auto":false,"at":"2026-12-29T23:07:48Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[[0,1],0]'),
	('d87674ad-8203-4845-8403-59a5a804cf8a', 2, '{"seq":2,"type":"seat_changed","seat":0,"kind":"open","host":false,"autopilot":false,"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('d87674ad-8203-4845-8403-59a5a804cf8a', 3, '{"seq":3,"type":"game_abandoned","places":[1,1],"at":"2026-12-29T23:07:48Z"}', NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 27, '{"seq":27,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"play","round":2,"trick":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[["KS","AH","JH"],1]'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 25, '{"seq":25,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"play","round":2,"trick":1}}', NULL, '[["9H","JC"],1]'),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 5, '{"seq":5,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"bid","round":1,"deadline":"2026-12-29T23:17:48Z"}}', NULL, '[[0,1],1]'),
	('4ba5f5bc-336f-4271-adc0-2d6df0fac361', 3, '{"seq":3,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('ae0920a8-8a55-4548-a8fc-ba574aa427a1', 2, '{"seq":2,"type":"seat_changed","seat":0,"kind":"human","host":true,"autopilot":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 6, '{"seq":6,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"bid","round":1}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 7, '{"seq":7,"type":"bid_made","round":1,"seat":1,"tricks":1,"auto":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 8, '{"seq":8,"type":"bidding_closed","round":1,"at":"2026-12-29T23:07:49Z","turn":{"seat":2,"action":"play","round":1,"trick":1}}', '[["8S","JD"],["8D","9C"],["JH","QD"],["TS","TC"]]', NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 9, '{"seq":9,"type":"card_played","round":1,"trick":1,"seat":2,"card":"QD","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":3,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 10, '{"seq":10,"type":"card_played","round":1,"trick":1,"seat":3,"card":"TC","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', NULL, '[["JD"],0]'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 11, '{"seq":11,"type":"card_played","round":1,"trick":1,"seat":0,"card":"JD","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"play","round":1,"trick":1}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 12, '{"seq":12,"type":"card_played","round":1,"trick":1,"seat":1,"card":"8D","auto":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 13, '{"seq":13,"type":"trick_won","round":1,"trick":1,"seat":3,"at":"2026-12-29T23:07:49Z","turn":{"seat":3,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 14, '{"seq":14,"type":"card_played","round":1,"trick":2,"seat":3,"card":"TS","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"play","round":1,"trick":2}}', NULL, '[["8S"],0]'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 15, '{"seq":15,"type":"card_played","round":1,"trick":2,"seat":0,"card":"8S","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 16, '{"seq":16,"type":"card_played","round":1,"trick":2,"seat":1,"card":"9C","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":2,"action":"play","round":1,"trick":2}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 17, '{"seq":17,"type":"card_played","round":1,"trick":2,"seat":2,"card":"JH","auto":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 18, '{"seq":18,"type":"trick_won","round":1,"trick":2,"seat":1,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 19, '{"seq":19,"type":"round_scored","round":1,"results":[{"seat":0,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":1,"bid":1,"tricks_won":1,"points":6,"bonus":0,"total":6},{"seat":2,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":5},{"seat":3,"bid":1,"tricks_won":1,"points":6,"bonus":0,"total":6}],"streaks":[1,1,1,1],"places":[3,1,3,1],"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 20, '{"seq":20,"type":"round_started","round":2,"hand_size":1,"dealer":2,"trump":"H","trump_card":"KH","at":"2026-12-29T23:07:49Z","turn":{"seat":3,"action":"bid","round":2}}', '[["JC"],["9H"],["9S"],["8D"]]', NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 21, '{"seq":21,"type":"bid_made","round":2,"seat":3,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"bid","round":2}}', NULL, '[[0,1],0]'),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 2, '{"seq":2,"type":"game_started","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":1,"trump":"H","trump_card":"AH","at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"bid","round":1}}', '[["QD"],["JC"]]', '[[0,1],0]'),
	('a04c5fa4-ea2c-40e6-b74a-4814f78c2421', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 28, '{"seq":28,"type":"card_played","round":2,"trick":1,"seat":1,"card":"9H","auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":2,"action":"play","round":2,"trick":1}}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 29, '{"seq":29,"type":"card_played","round":2,"trick":1,"seat":2,"card":"9S","auto":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 30, '{"seq":30,"type":"trick_won","round":2,"trick":1,"seat":1,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 31, '{"seq":31,"type":"round_scored","round":2,"results":[{"seat":0,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":10},{"seat":1,"bid":1,"tricks_won":1,"points":6,"bonus":0,"total":12},{"seat":2,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":10},{"seat":3,"bid":0,"tricks_won":0,"points":5,"bonus":0,"total":11}],"streaks":[1,1,1,1],"places":[3,1,3,2],"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 32, '{"seq":32,"type":"game_finished","winners":[1],"places":[3,1,3,2],"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 4, '{"seq":4,"type":"bid_made","round":1,"seat":0,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"bid","round":1}}', NULL, NULL),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 5, '{"seq":5,"type":"bid_made","round":1,"seat":1,"tricks":0,"auto":false,"at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 6, '{"seq":6,"type":"bidding_closed","round":1,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"play","round":1,"trick":1}}', '[["QD"],["JC"]]', '[["QD"],0]'),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 1, '{"seq":1,"type":"game_created","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 2, '{"seq":2,"type":"game_started","at":"2026-12-29T23:07:49Z"}', NULL, NULL),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 3, '{"seq":3,"type":"round_started","round":1,"hand_size":1,"dealer":0,"at":"2026-12-29T23:07:49Z","turn":{"seat":1,"action":"bid","round":1}}', '[["AS"],["KS"]]', NULL),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 4, '{"seq":4,"type":"bid_made","round":1,"seat":1,"tricks":1,"auto":false,"at":"2026-12-29T23:07:49Z","turn":{"seat":0,"action":"bid","round":1}}', NULL, '[[0,1],0]');
INSERT INTO public.games VALUES
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 'abandoned', 8, '2026-12-29 23:07:48.970905+00', '2026-12-29 23:07:49.001417+00', '2026-12-29 23:07:49.001417+00', 'public', false, true, 60, 2, '{"preset":"basic","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '577f12b3ff427d43d2e144e2a93ce697601f706876c43dab9fdee5907aaab1c4', 1, '[]', NULL, NULL, NULL, NULL, '2026-12-29 23:07:48.99183+00', NULL, 0, 3, false, NULL, NULL, '{"format":1,"number":1,"dealer":1,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["JS"],["KD"]],"trump_card":"KH","bids":[0,1],"cards":[]}', NULL, false, '2026-12-29 23:07:49.001417+00', NULL, NULL, NULL, false),
	('4ba5f5bc-336f-4271-adc0-2d6df0fac361', 'waiting', 3, '2026-12-29 23:07:48.249712+00', '2026-12-29 23:07:49.045262+00', NULL, 'private', false, false, NULL, 3, '{"preset":"basic","pattern":"custom","schedule":[1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'cdd5214da1acee2c8d2cd377e2125e5dee2e9fc6b7c9e61500a33761eeafee54', 1, '[]', 'BGS8C556', NULL, NULL, NULL, NULL, '2027-01-28 23:07:48.249712+00', 0, 3, false, '9d9e1f8e-a15e-4eca-aa05-21364d360b69', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false),
	('ae0920a8-8a55-4548-a8fc-ba574aa427a1', 'waiting', 2, '2026-12-29 23:07:48.959178+00', '2026-12-29 23:07:49.053198+00', NULL, 'private', false, false, NULL, 3, '{"preset":"basic","pattern":"custom","schedule":[1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '0f09e690aeeea46636c2bdb98cb850b5e36a2e9b17abc8793eae00df14bd5f35', 0, '[]', '9JM8XYDA', NULL, NULL, NULL, NULL, '2027-01-28 23:07:48.959178+00', 0, 2, false, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 'finished', 16, '2026-12-29 23:07:47.930526+00', '2026-12-29 23:07:48.239348+00', '2026-12-29 23:07:48.192206+00', 'private', false, false, NULL, 3, '{"preset":"basic","pattern":"custom","schedule":[1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '03b9ecdded7d05d5a92d75239f8b6b701389cb8d6c36739324bf43a0663fb468', 0, '[]', '8HWY6RVZ', NULL, '4ba5f5bc-336f-4271-adc0-2d6df0fac361', NULL, '2026-12-29 23:07:48.192206+00', NULL, 0, 10, false, NULL, NULL, '{"format":1,"number":1,"dealer":0,"totals":[0,0,0],"streaks":[0,0,0],"records":[],"last_trick":[1,1,1,["9H","JD","KC"],0],"hands":[["KC"],["9H"],["JD"]],"trump_card":"AC","bids":[0,0,0],"cards":["9H","JD","KC"]}', NULL, false, '2026-12-29 23:07:48.192206+00', NULL, NULL, NULL, false),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 'finished', 32, '2026-12-29 23:07:49.163702+00', '2026-12-29 23:07:49.264648+00', '2026-12-29 23:07:49.264648+00', 'private', false, false, NULL, 4, '{"preset":"basic","pattern":"custom","schedule":[2,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '6b198ff4b901d33800bb7fbb5f6b2f62acaf5958994a594037eef70f7fd725c4', 1, '[]', NULL, NULL, NULL, NULL, '2026-12-29 23:07:49.264648+00', NULL, 0, 6, false, NULL, NULL, '{"format":1,"number":2,"dealer":2,"totals":[5,6,5,6],"streaks":[1,1,1,1],"records":[[0,1,0,0],[1,1,0,0],[0,1,0,0],[1,1,0,0]],"last_trick":[2,1,3,["8D","JC","9H","9S"],1],"hands":[["JC"],["9H"],["9S"],["8D"]],"trump_card":"KH","bids":[0,0,1,0],"cards":["8D","JC","9H","9S"]}', NULL, false, '2026-12-29 23:07:49.264648+00', '189a7a8a-751d-4dd8-864c-0194e1ae2dd8', 1, '2026-12-30 23:07:49.163702+00', true),
	('d87674ad-8203-4845-8403-59a5a804cf8a', 'abandoned', 3, '2026-12-29 23:07:48.915596+00', '2026-12-29 23:07:48.932453+00', '2026-12-29 23:07:48.932453+00', 'public', false, false, 60, 2, '{"preset":"basic","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '1d81caa3e7303c0d3541e7e087da2459407012b4decf69d0b45932e501fc03d2', 1, '[]', 'JPRVD7ED', NULL, NULL, NULL, NULL, NULL, 0, 2, false, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 'active', 27, '2026-12-29 23:07:48.292294+00', '2026-12-29 23:07:49.037339+00', NULL, 'private', false, false, 600, 3, '{"preset":"basic","pattern":"custom","schedule":[2,3,2],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'aee52795ccd118e40eda2d44d14adae95d72fe9d05ad21723c1672ab1682f005', 0, '[]', '56UAM2PY', NULL, NULL, 0, '2026-12-29 23:07:48.574221+00', '2026-12-29 23:17:48.34441+00', 0, 17, false, NULL, NULL, '{"format":1,"number":2,"dealer":1,"totals":[-2,5,5],"streaks":[-1,1,1],"records":[[0,0,2,0],[0,1,0,0],[0,1,0,0]],"last_trick":[1,2,0,["JS","KC","TH"],0],"hands":[["KS","AH","JH"],["9H","JD","JC"],["JS","AD","9D"]],"trump_card":"TC","bids":[0,0,1],"cards":["9D"]}', NULL, false, '2026-12-29 23:07:48.574221+00', NULL, NULL, NULL, false),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 'active', 25, '2026-12-29 23:07:48.679917+00', '2026-12-29 23:07:49.042059+00', NULL, 'private', false, false, NULL, 3, '{"preset":"premiere","pattern":"custom","schedule":[2,2,1],"hook":true,"streak_bonus":10,"streak_penalty":10,"streak_length":2,"streak_one_card":"skip","one_card_view":"hidden","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '5d6451dae0edd0a241ead503e3efac05e2c80a6103395d12e9e09bedde576986', 0, '[]', '5DXP7MPW', NULL, NULL, 1, '2026-12-29 23:07:48.874163+00', '2027-01-28 23:07:48.679917+00', 0, 12, false, NULL, NULL, '{"format":1,"number":2,"dealer":1,"totals":[-2,5,5],"streaks":[-1,1,1],"records":[[0,0,2,0],[0,1,0,0],[0,1,0,0]],"last_trick":[1,2,0,["AD","TH","QD"],0],"hands":[["KH","QD"],["9H","JC"],["JS","QH"]],"trump_card":"JD","bids":[0,0,0],"cards":["JS","QD"]}', NULL, false, '2026-12-29 23:07:48.874163+00', NULL, NULL, NULL, false),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 'active', 5, '2026-12-29 23:07:48.886181+00', '2026-12-29 23:07:49.04391+00', NULL, 'private', true, true, 600, 2, '{"preset":"basic","pattern":"custom","schedule":[1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '56b4f00ffa98344c2bdc9667258e757f4eeff56797a7ffd016fe1625df35f33f', 0, '[[[["AS"],["KS"]],null],[[["JH"],["JC"]],"AC"]]', NULL, NULL, NULL, 0, '2026-12-29 23:07:48.886181+00', '2026-12-29 23:17:48.886181+00', 0, 2, false, NULL, NULL, '{"format":1,"number":1,"dealer":0,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["AS"],["KS"]],"trump_card":null,"bids":[1],"cards":[]}', NULL, false, '2026-12-29 23:07:48.886181+00', NULL, NULL, NULL, false),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 'active', 5, '2026-12-29 23:07:49.163702+00', '2026-12-29 23:07:49.163702+00', NULL, 'private', false, false, NULL, 4, '{"preset":"basic","pattern":"custom","schedule":[2,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '6b198ff4b901d33800bb7fbb5f6b2f62acaf5958994a594037eef70f7fd725c4', 1, '[]', NULL, NULL, NULL, 0, '2026-12-29 23:07:49.163702+00', '2026-12-30 23:07:49.163702+00', 0, 1, false, NULL, NULL, '{"format":1,"number":1,"dealer":1,"totals":[0,0,0,0],"streaks":[0,0,0,0],"records":[],"last_trick":null,"hands":[["8S","JD"],["8D","9C"],["JH","QD"],["TS","TC"]],"trump_card":"8C","bids":[0,1],"cards":[]}', NULL, false, '2026-12-29 23:07:49.163702+00', '189a7a8a-751d-4dd8-864c-0194e1ae2dd8', 1, '2026-12-30 23:07:49.163702+00', true),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 'active', 6, '2026-12-29 23:07:49.291563+00', '2026-12-29 23:07:49.300139+00', NULL, 'private', false, false, NULL, 2, '{"preset":"basic","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'c48873943c4181341b93a2497efc3eea631f433ad5bb3e66ea5134a0ac84d126', 1, '[]', NULL, NULL, NULL, 0, '2026-12-29 23:07:49.300139+00', '2027-01-28 23:07:49.291563+00', 0, 2, true, NULL, NULL, '{"format":1,"number":1,"dealer":1,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["QD"],["JC"]],"trump_card":"AH","bids":[0,0],"cards":[]}', NULL, false, '2026-12-29 23:07:49.300139+00', NULL, NULL, NULL, false),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 'active', 4, '2026-12-29 23:07:49.328323+00', '2026-12-29 23:07:49.328323+00', NULL, 'private', true, true, NULL, 2, '{"preset":"basic","pattern":"custom","schedule":[1,1],"hook":false,"streak_bonus":0,"streak_penalty":0,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', 'b275dc59c1357b50620891762980c952f7c9f455401c404f0893fc14691bff70', 0, '[[[["AS"],["KS"]],null],[[["JH"],["JC"]],"AC"]]', NULL, NULL, NULL, 0, '2026-12-29 23:07:49.328323+00', '2027-01-28 23:07:49.328323+00', 0, 1, false, NULL, NULL, '{"format":1,"number":1,"dealer":0,"totals":[0,0],"streaks":[0,0],"records":[],"last_trick":null,"hands":[["AS"],["KS"]],"trump_card":null,"bids":[1],"cards":[]}', NULL, false, '2026-12-29 23:07:49.328323+00', NULL, NULL, NULL, false),
	('a04c5fa4-ea2c-40e6-b74a-4814f78c2421', 'waiting', 1, '2026-12-29 23:07:49.362747+00', '2026-12-29 23:07:49.362747+00', NULL, 'public', false, false, 60, 2, '{"preset":"premiere","pattern":"1-8-1","schedule":[1,1,2,3,4,5,6,7,8,8,7,6,5,4,3,2,1,1],"hook":true,"streak_bonus":10,"streak_penalty":10,"streak_length":5,"streak_one_card":"skip","one_card_view":"normal","one_card_trump":true,"scoring":"standard","exact_bid_points":5,"blind_finale":false}', '0318f9a3dda5915fe29dfc6aa9ff2cf71c68e6a32df6330e06d4540f7006e2f9', 0, '[]', 'QMPZMA3K', '2026-12-29 23:09:49.362747+00', NULL, NULL, NULL, '2026-12-29 23:09:49.362747+00', 0, 1, false, NULL, 'waiting 2 premiere False', NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.idempotency_keys VALUES
	('15620dda-f9f6-45da-8927-8e5ce365ecd6', 'before the upgrade', '\x403cdd7b7822017eb15f5256dbc34c03776292e03fef673deeaeb42741a14cc4', '9047c40b-765d-4fbb-9f65-880a9e69c361', '2026-12-29 23:07:49.33426+00', '\x2335bfc866f31d010eefaa1448a30229ca809440fd168a6618ca87b07f0a07dd'),
	('15620dda-f9f6-45da-8927-8e5ce365ecd6', 'before the upgrade', '\x809292a1fe6505ddab279e4ab28caf9511f02cfc533e7aa5c807dcd131e89ca2', 'a04c5fa4-ea2c-40e6-b74a-4814f78c2421', '2026-12-29 23:07:49.365637+00', '\x5acd155b4515615bb23e4b0aaffe0931b664c854460cda4bb943e76947afb7e3');
INSERT INTO public.jobs VALUES
	('bb4b85b7-6839-4f3d-8700-3874e726c77a', 'pack', '{"type":"game.over","data":{"game_id":"9d9e1f8e-a15e-4eca-aa05-21364d360b69"}}', '2026-12-29 23:07:48.192206+00', '2026-12-29 23:08:08.192206+00', 0, false),
	('e4fc40a4-e260-4939-94cf-f6d23228f9b4', 'pack', '{"type":"game.over","data":{"game_id":"d87674ad-8203-4845-8403-59a5a804cf8a"}}', '2026-12-29 23:07:48.932453+00', '2026-12-29 23:08:08.932453+00', 0, false),
	('57422e5b-23ba-43a1-99d9-bf3ecc102353', 'pack', '{"type":"game.over","data":{"game_id":"8a4f0579-6fde-4bcd-b027-721f984625f4"}}', '2026-12-29 23:07:49.001417+00', '2026-12-29 23:08:09.001417+00', 0, false),
	('d4364d39-dd83-461b-aa1b-60041c876bf5', 'pack', '{"type":"game.over","data":{"game_id":"4f5105b8-6afd-4c85-b6a4-324bed4a9399"}}', '2026-12-29 23:07:49.264648+00', '2026-12-29 23:08:09.264648+00', 0, false);
INSERT INTO public.players VALUES
	('9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', 'Ștefan', '2026-12-29 23:07:47.893053+00', '2026-12-29 23:07:47.893053+00', 'stefan', false, NULL, NULL, NULL, NULL, NULL),
	('15620dda-f9f6-45da-8927-8e5ce365ecd6', 'Ana', '2026-12-29 23:07:47.86274+00', '2026-12-29 23:07:47.86274+00', 'ana', false, NULL, NULL, NULL, 'fox', '{"pace":"slow"}');
INSERT INTO public.plays VALUES
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 1, 1, '9H', 10),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 1, 2, 'JD', 11),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 1, 0, 'KC', 12),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 1, 1, 'AH', 10),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 1, 2, 'KH', 11),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 1, 0, 'JD', 12),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 2, 0, 'JS', 14),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 2, 1, 'KC', 15),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 2, 2, 'TH', 16),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 2, 1, 2, '9D', 26),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 1, 1, 'JH', 9),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 1, 2, 'AS', 10),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 1, 0, 'KH', 11),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 2, 0, 'AD', 13),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 2, 1, 'TH', 14),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 2, 2, 'QD', 15),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, 1, 2, 'JS', 23),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, 1, 0, 'QD', 24),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 1, 2, 'QD', 9),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 1, 3, 'TC', 10),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 1, 0, 'JD', 11),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 1, 1, '8D', 12),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 2, 3, 'TS', 14),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 2, 0, '8S', 15),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 2, 1, '9C', 16),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 2, 2, 'JH', 17),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 1, 3, '8D', 26),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 1, 0, 'JC', 27),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 1, 1, '9H', 28),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 1, 2, '9S', 29);
INSERT INTO public.rounds VALUES
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 0, '[["KC"],["9H"],["JD"]]', 'AC'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 0, '[["JS","JD"],["AH","KC"],["KH","TH"]]', '9D'),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 2, 1, '[["KS","AH","JH"],["9H","JD","JC"],["JS","AD","9D"]]', 'TC'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 0, '[["KH","AD"],["JH","TH"],["AS","QD"]]', 'QC'),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, 1, '[["KH","QD"],["9H","JC"],["JS","QH"]]', 'JD'),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 1, 0, '[["AS"],["KS"]]', NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 1, 1, '[["JS"],["KD"]]', 'KH'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 1, '[["8S","JD"],["8D","9C"],["JH","QD"],["TS","TC"]]', '8C'),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 1, 1, '[["8S","JD"],["8D","9C"],["JH","QD"],["TS","TC"]]', '8C'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 2, '[["JC"],["9H"],["9S"],["8D"]]', 'KH'),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 1, 1, '[["QD"],["JC"]]', 'AH'),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 1, 0, '[["AS"],["KS"]]', NULL);
INSERT INTO public.seats VALUES
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:47.930526+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:48.239348+00'),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 'human', '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', NULL, false, false, 0, '2026-12-29 23:07:47.930526+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:48.239348+00'),
	('4ba5f5bc-336f-4271-adc0-2d6df0fac361', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:48.249712+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('4ba5f5bc-336f-4271-adc0-2d6df0fac361', 1, 'reserved', '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', NULL, false, false, 0, '2026-12-29 23:07:48.249712+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:48.292294+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 'human', '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', NULL, false, true, 0, '2026-12-29 23:07:48.292294+00', 'never', NULL, NULL, 'active', NULL, 1, 23, NULL, NULL, NULL, NULL),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:48.292294+00', 'never', NULL, NULL, 'active', NULL, 6, 25, 'left', NULL, NULL, NULL),
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 2, 'human', NULL, NULL, false, false, 0, '2026-12-29 23:07:47.930526+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:48.239348+00'),
	('4ba5f5bc-336f-4271-adc0-2d6df0fac361', 2, 'open', NULL, NULL, false, false, 0, '2026-12-29 23:07:48.249712+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:48.679917+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 'human', '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', NULL, false, false, 0, '2026-12-29 23:07:48.679917+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 2, 'bot', NULL, 'expert', false, false, 0, '2026-12-29 23:07:48.679917+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:48.886181+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('c322573a-0cbf-45ad-9cae-c7e672b0d9cd', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-29 23:07:48.886181+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d87674ad-8203-4845-8403-59a5a804cf8a', 0, 'open', NULL, NULL, false, false, 0, '2026-12-29 23:07:48.915596+00', 'never', NULL, NULL, 'abandoned', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:48.932453+00'),
	('d87674ad-8203-4845-8403-59a5a804cf8a', 1, 'open', NULL, NULL, false, false, 0, '2026-12-29 23:07:48.915596+00', 'never', NULL, NULL, 'abandoned', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:48.932453+00'),
	('ae0920a8-8a55-4548-a8fc-ba574aa427a1', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:48.959178+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('ae0920a8-8a55-4548-a8fc-ba574aa427a1', 1, 'open', NULL, NULL, false, false, 0, '2026-12-29 23:07:48.959178+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('ae0920a8-8a55-4548-a8fc-ba574aa427a1', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:48.959178+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 0, 'bot', '15620dda-f9f6-45da-8927-8e5ce365ecd6', 'medium', false, false, 0, '2026-12-29 23:07:48.970905+00', 'never', NULL, NULL, 'abandoned', NULL, 91, 7, 'left', NULL, NULL, '2026-12-29 23:07:49.001417+00'),
	('8a4f0579-6fde-4bcd-b027-721f984625f4', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-29 23:07:48.970905+00', 'never', NULL, NULL, 'abandoned', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:49.001417+00'),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 1, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('d1a3be62-99d7-4b9c-adb7-2521213af8e0', 3, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 0, 'human', '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', NULL, false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:49.264648+00'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:49.264648+00'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:49.264648+00'),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 3, 'bot', NULL, 'medium', false, false, 0, '2026-12-29 23:07:49.163702+00', 'never', NULL, NULL, 'finished', NULL, 0, NULL, NULL, NULL, NULL, '2026-12-29 23:07:49.264648+00'),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:49.291563+00', 'never', 1500, NULL, 'active', NULL, 0, NULL, NULL, 350, NULL, NULL),
	('332bf912-baa0-4c89-a19e-fa37468977b1', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-29 23:07:49.291563+00', 'never', 770, NULL, 'active', NULL, 0, NULL, NULL, 0, NULL, NULL),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:49.328323+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('9047c40b-765d-4fbb-9f65-880a9e69c361', 1, 'bot', NULL, 'easy', false, false, 0, '2026-12-29 23:07:49.328323+00', 'never', NULL, NULL, 'active', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('a04c5fa4-ea2c-40e6-b74a-4814f78c2421', 0, 'human', '15620dda-f9f6-45da-8927-8e5ce365ecd6', NULL, true, false, 0, '2026-12-29 23:07:49.362747+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL),
	('a04c5fa4-ea2c-40e6-b74a-4814f78c2421', 1, 'open', NULL, NULL, false, false, 0, '2026-12-29 23:07:49.362747+00', 'never', NULL, NULL, 'waiting', NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stats VALUES
	('15620dda-f9f6-45da-8927-8e5ce365ecd6', 2, 0, 3, 0),
	('9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', 2, 1, 5, 5);
INSERT INTO public.tokens VALUES
	('03ad3280-5096-450d-a643-477eabc597a6', '15620dda-f9f6-45da-8927-8e5ce365ecd6', '\x24c6b2f7ac21d4d5297bda5f70949078ab1cf2cb7e44b7c6bdfc31bedca7044d', '2026-12-29 23:07:47.865901+00', '2026-12-29 23:07:47.917971+00'),
	('463546cb-8480-4d96-a777-a60099f41155', '9a3f0c27-9c55-4e5e-83d2-b4d1c47cc7f3', '\x9f3a43a4d5d8a35fc7501a0f638df3e3b5b0b39d1e44d2b9868101d8a4f7b1f8', '2026-12-29 23:07:47.895411+00', '2026-12-29 23:07:47.972124+00');
INSERT INTO public.tournaments VALUES
	('189a7a8a-751d-4dd8-864c-0194e1ae2dd8', 'Seara de whist', 'duplicate', 4, '{"preset": "basic", "pattern": "custom", "schedule": [2, 1], "hook": false, "streak_bonus": 0, "streak_penalty": 0, "streak_length": 5, "streak_one_card": "skip", "one_card_view": "normal", "one_card_trump": true, "scoring": "standard", "exact_bid_points": 5, "blind_finale": false}', 1, 86400, NULL, 'medium', '15620dda-f9f6-45da-8927-8e5ce365ecd6', 'TCAQMTQD', 'active', 5, 1, '2026-12-30 23:07:49.163702+00', 1, '2026-12-29 23:07:49.069602+00', '2026-12-29 23:07:49.273447+00', NULL);
INSERT INTO public.tricks VALUES
	('9d9e1f8e-a15e-4eca-aa05-21364d360b69', 1, 1, 1, 0),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 1, 1, 0),
	('152043c5-28bc-45f5-a022-4e9bbf893cd4', 1, 2, 0, 0),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 1, 1, 0),
	('b958c72f-0dde-4dbe-a0d7-79f22c96825d', 1, 2, 0, 0),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 1, 2, 3),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 1, 2, 3, 1),
	('4f5105b8-6afd-4c85-b6a4-324bed4a9399', 2, 1, 3, 1);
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
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_game_id_round_card_key UNIQUE (game_id, round, card);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (game_id, round, trick, seat);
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
