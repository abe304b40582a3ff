


SELECT pg_catalog.set_config('search_path', '', false);


CREATE FUNCTION public.refuse_event_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$;



CREATE FUNCTION public.refuse_unpacked_delete() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    packs text := 'packs';
    is_unpacked boolean;
BEGIN
    IF NOT EXISTS (SELECT FROM gone) THEN
        RETURN NULL;
    ELSIF TG_TABLE_NAME <> 'events' THEN
        packs := 'packs_'
            || get_shard_id_for_distribution_column('packs', (SELECT min(match_id) FROM gone));
    END IF;
    EXECUTE 'SELECT EXISTS (SELECT FROM gone WHERE NOT EXISTS (SELECT FROM '
        || quote_ident(TG_TABLE_SCHEMA) || '.' || packs
        || ' WHERE match_id = gone.match_id AND gone.seq BETWEEN first_seq AND last_seq))'
        INTO is_unpacked;
    IF is_unpacked THEN
        RAISE EXCEPTION 'events are append-only';
    END IF;
    RETURN NULL;
END
$$;





CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);



CREATE TABLE public.apps (
    id text NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint,
    managed boolean,
    ban_salt text
);



CREATE TABLE public.blocks (
    player_id text NOT NULL,
    blocked_id text NOT NULL,
    created_at bigint NOT NULL
);



CREATE TABLE public.data_protection (
    id integer NOT NULL,
    salt text NOT NULL,
    key_ids text NOT NULL,
    began_at bigint NOT NULL,
    complete boolean NOT NULL,
    tag text NOT NULL
);



CREATE TABLE public.deliveries (
    app_id text NOT NULL,
    "position" bigint NOT NULL,
    run_at bigint,
    attempts integer NOT NULL,
    first_tried_at bigint,
    last_tried_at bigint,
    error text
);



CREATE TABLE public.emotes (
    match_id text NOT NULL,
    latest bigint NOT NULL,
    recent text NOT NULL
);



CREATE TABLE public.events (
    at bigint NOT NULL,
    seq integer NOT NULL,
    match_id text NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    hash bytea NOT NULL
);



CREATE TABLE public.feed_items (
    app_id text NOT NULL,
    "position" bigint NOT NULL,
    id text NOT NULL,
    match_id text NOT NULL,
    type text NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL,
    added_at bigint NOT NULL
);



CREATE TABLE public.feeds (
    app_id text NOT NULL,
    head bigint NOT NULL,
    restore_id text
);



CREATE TABLE public.home (
    id integer NOT NULL,
    marks text,
    timeline text,
    synchronous boolean,
    probed_at bigint
);



CREATE TABLE public.idempotency_keys (
    created_at bigint NOT NULL,
    seq integer NOT NULL,
    player_id text NOT NULL,
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    match_id text NOT NULL
);



CREATE TABLE public.ledger_index (
    node integer NOT NULL,
    data bytea NOT NULL
);



CREATE TABLE public.ledger_tiles (
    ledger integer NOT NULL,
    level integer NOT NULL,
    number integer NOT NULL,
    data bytea NOT NULL
);



CREATE TABLE public.ledgers (
    number integer NOT NULL,
    origin text NOT NULL,
    start text NOT NULL,
    head text NOT NULL,
    checkpoint text NOT NULL
);



CREATE TABLE public.link_codes (
    player_id text NOT NULL,
    hash bytea NOT NULL,
    token_hash bytea NOT NULL,
    expires_at bigint NOT NULL,
    tag text,
    used_with text,
    device text
);



CREATE TABLE public.liveness (
    id integer NOT NULL,
    seen_at bigint,
    nodes_down_since bigint
);



CREATE TABLE public.lost_secrets (
    owner text NOT NULL,
    name text NOT NULL,
    value text NOT NULL
);



CREATE TABLE public.matches (
    id text NOT NULL,
    visibility text NOT NULL,
    invite text NOT NULL,
    watch text NOT NULL,
    autostart boolean NOT NULL,
    seed bytea NOT NULL,
    created_at bigint NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    seq integer NOT NULL,
    bots_only boolean NOT NULL,
    nudges text NOT NULL,
    rematch text,
    due_at bigint,
    snapshot text,
    deal_when text,
    offered_by text,
    creator_left boolean,
    clock_from bigint,
    metadata text,
    quarantine text,
    due_for text,
    credited_until bigint,
    in_ledger integer,
    protected_head text,
    rated boolean,
    owner_kind text DEFAULT ''::text NOT NULL,
    owner_id text,
    pool text DEFAULT ''::text NOT NULL,
    queue text,
    cancelled_by text,
    not_counted text,
    room_seconds integer,
    pack_from bigint,
    CONSTRAINT protected_never_plain CHECK (((protected_head IS NULL) OR (substr(snapshot, 1, 1) <> '{'::text)))
)
WITH (fillfactor='70', toast_tuple_target='4080');



CREATE TABLE public.members (
    created_at bigint NOT NULL,
    ended_at bigint NOT NULL,
    match_id text NOT NULL,
    player_id text NOT NULL,
    is_offer boolean
);



CREATE TABLE public.operator_log (
    seq integer NOT NULL,
    record text NOT NULL,
    hash text NOT NULL
);



CREATE TABLE public.outages (
    ended_at bigint NOT NULL,
    began_at bigint NOT NULL
);



CREATE TABLE public.outbox (
    match_id text NOT NULL,
    seq integer NOT NULL,
    topic text NOT NULL,
    created_at bigint NOT NULL,
    run_at bigint NOT NULL,
    attempts integer NOT NULL,
    payload text
);



CREATE TABLE public.packs (
    first_seq integer NOT NULL,
    last_seq integer NOT NULL,
    format integer NOT NULL,
    match_id text NOT NULL,
    hash bytea NOT NULL,
    data bytea NOT NULL
)
WITH (toast_tuple_target='8160');



CREATE TABLE public.players (
    id text NOT NULL,
    created_at bigint NOT NULL,
    name text,
    app_id text,
    external_id text,
    revoked_at bigint,
    tag text,
    erased_at bigint,
    program boolean,
    banned_by text,
    ban_reason text,
    ban_hash text
);



CREATE TABLE public.queues (
    pool text NOT NULL,
    name text NOT NULL,
    definition text NOT NULL
);



CREATE TABLE public.rating_changes (
    player_id text NOT NULL,
    pool text NOT NULL,
    game text NOT NULL,
    number integer NOT NULL,
    match_id text NOT NULL,
    at bigint NOT NULL,
    model integer NOT NULL,
    rating integer NOT NULL,
    deviation integer NOT NULL,
    weight integer NOT NULL,
    entrants text NOT NULL,
    unproven integer DEFAULT 0 NOT NULL,
    from_newcomers integer DEFAULT 0 NOT NULL,
    voids integer DEFAULT 0 NOT NULL,
    kind text DEFAULT 'match'::text NOT NULL,
    reduced_by text DEFAULT ''::text NOT NULL
);



CREATE TABLE public.rating_counts (
    pool text NOT NULL,
    game text NOT NULL,
    points integer NOT NULL,
    players integer NOT NULL
);



CREATE TABLE public.ratings (
    player_id text NOT NULL,
    pool text NOT NULL,
    game text NOT NULL,
    rating integer NOT NULL,
    deviation integer NOT NULL,
    matches integer NOT NULL,
    played_at bigint NOT NULL,
    points integer,
    unproven integer DEFAULT 0 NOT NULL,
    from_newcomers integer DEFAULT 0 NOT NULL,
    voids integer DEFAULT 0 NOT NULL
);



CREATE TABLE public.records (
    player_id text NOT NULL,
    game text NOT NULL,
    against text NOT NULL,
    played bigint NOT NULL,
    won bigint NOT NULL,
    resigned bigint NOT NULL,
    hands bigint NOT NULL,
    hands_won bigint NOT NULL,
    points bigint NOT NULL,
    gins bigint NOT NULL,
    undercuts bigint NOT NULL
);



CREATE TABLE public.recovery_codes (
    player_id text NOT NULL,
    hash bytea NOT NULL,
    tag text
);



CREATE TABLE public.results (
    match_id text NOT NULL,
    seat integer NOT NULL,
    game text NOT NULL,
    player_id text,
    bot text,
    score integer NOT NULL,
    won boolean NOT NULL,
    resigned_by text,
    reason text NOT NULL,
    ended_at bigint NOT NULL,
    voided boolean
);



CREATE TABLE public.schema_level (
    level integer NOT NULL,
    oldest_served integer NOT NULL
);



CREATE TABLE public.seats (
    match_id text NOT NULL,
    seat integer NOT NULL,
    kept_for text,
    declined_by text,
    removed text,
    seen_at bigint,
    resigned_by text
);



CREATE TABLE public.signing_keys (
    id text NOT NULL,
    public_key text NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint
);



CREATE UNLOGGED TABLE public.subscriptions (
    key text NOT NULL,
    listener integer NOT NULL
);



CREATE TABLE public.tickets (
    player_id text NOT NULL,
    id text NOT NULL,
    status text NOT NULL,
    request text NOT NULL,
    queue text NOT NULL,
    rating integer NOT NULL,
    created_at bigint NOT NULL,
    held_until bigint NOT NULL,
    seen_at bigint NOT NULL,
    due_at bigint,
    rivals text NOT NULL,
    match_id text,
    abandoned boolean,
    closed_at bigint,
    held_by text,
    told boolean
);



CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    holder text NOT NULL,
    role text NOT NULL,
    fresh boolean NOT NULL,
    created_at bigint NOT NULL,
    label text,
    device text NOT NULL,
    tag text
);



CREATE TABLE public.tournament_events (
    tournament_id text NOT NULL,
    seq integer NOT NULL,
    event text NOT NULL
);



CREATE TABLE public.tournament_members (
    player_id text NOT NULL,
    tournament_id text NOT NULL,
    has_withdrawn boolean NOT NULL
);



CREATE TABLE public.tournaments (
    id text NOT NULL,
    owner_kind text NOT NULL,
    owner_id text NOT NULL,
    pool text NOT NULL,
    visibility text NOT NULL,
    created_at bigint NOT NULL,
    name text,
    metadata text,
    protected text NOT NULL,
    seq integer NOT NULL,
    status text NOT NULL,
    due_at bigint,
    rounds_seated integer NOT NULL,
    for_ledger integer NOT NULL
);



CREATE TABLE public.webhook_secrets (
    app_id text NOT NULL,
    id text NOT NULL,
    secret text NOT NULL,
    expires_at bigint
);



CREATE TABLE public.webhook_urls (
    app_id text NOT NULL,
    url text NOT NULL,
    encrypted text,
    paused_until bigint,
    is_gone boolean
);



INSERT INTO public.alembic_version VALUES ('0018');



INSERT INTO public.apps VALUES ('1bc469371afe7ca6', 'Studio', 1798706815553, NULL, NULL, '3b7a7ba7f9fa881ea714951fb25c8ddc');



INSERT INTO public.blocks VALUES ('6c4a59f39051122c', 'aea4ef9830fdb2bb', 1798706822442);



INSERT INTO public.data_protection VALUES (1, 'c5fc3a6ee79d2e0c098ce52228672b68', '1cb2e86b', 1798706814721, true, '1cb2e86b:Ui85m/zhIegfgSJEM3bdnqZZjw==');



INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 1, 1798706820010, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 2, 1798706820010, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 3, 1798706820011, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 4, 1798706820011, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 5, 1798706820011, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 6, 1798706820558, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 7, 1798706820558, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 8, 1798706820558, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 9, 1798706820558, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 10, 1798706820558, 0, NULL, NULL, NULL);
INSERT INTO public.deliveries VALUES ('1bc469371afe7ca6', 11, 1798706820582, 0, NULL, NULL, NULL);






INSERT INTO public.events VALUES (1798706816630, 2, '74face771b6fc5bd', 'seat_taken', '{"seat":0,"player":"0002f3a1eb5e7dd2"}', '\xcb1e23c40d125420251dc4f47e346010bfdbceed64cdcaf6296d5b6f4f7c8aed');
INSERT INTO public.events VALUES (1798706816630, 1, '74face771b6fc5bd', 'match_created', '{"match_id":"74face771b6fc5bd","game":"gin","seats":2,"options":{"target":50,"turn_seconds":3600,"assist":true},"rules":1,"commitment":"45a5f74f8c7c6dcfd8904c7d4f6b14dad91aa7c954376807dc492c802aa8978a"}', '\x9e622cacb45acab3475651e612a95a1204c1559339215e623fa386b53f01f7ee');
INSERT INTO public.events VALUES (1798706816648, 4, '74face771b6fc5bd', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"3S"}', '\xb80589b65a2184d7323f55458198dbacd2ea0a35aaacd9edb62910e1a7f14e99');
INSERT INTO public.events VALUES (1798706816648, 3, '74face771b6fc5bd', 'seat_taken', '{"seat":1,"player":"f151b5ce6ffbdb17"}', '\xd9485ea7fd5b7a6a17da18a28ca0ed947c34275ce13dfc874ac1a772adaff496');
INSERT INTO public.events VALUES (1798706816699, 5, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\x48e6160c06daff1cd639ac3623791651f3255200cdee4769ff70168f314bb7f5');
INSERT INTO public.events VALUES (1798706816730, 6, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":1}', '\xbfb8e0f76bcfd1e86138031925f14dd6e02b3e00e9421bf5fa082e169272b2f7');
INSERT INTO public.events VALUES (1798706816761, 7, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}', '\xea9a4bed27ee4ffc1dc8e7d4aa235309003082c05351b7332fe7931dc0540266');
INSERT INTO public.events VALUES (1798706816796, 8, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}', '\x77d6c4767af6aaf85838e1baf37cdce258f74fa2e7ae872b441ee2747ac86fb8');
INSERT INTO public.events VALUES (1798706816826, 9, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\x843d8ccc7da3257282e41944c9207a4d25a2c511a0e0f29e5538d1abf935d62d');
INSERT INTO public.events VALUES (1798706816858, 10, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QS"},"bot_version":1}', '\x901bd0648933b7f3c86fb19a7b46bfbddcbf417f4e7c16d0d0d9c9b94887c705');
INSERT INTO public.events VALUES (1798706816886, 11, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\x71d7972080f22d463e650632d7a7341697ccb1336a01ed314c71d16c83d66547');
INSERT INTO public.events VALUES (1798706816916, 14, '74face771b6fc5bd', 'match_ended', '{"winner":1,"scores":[0,51],"reason":"won"}', '\x445ddbe5a03c3357684b97cc4e607e7fd48a43de5434652f88ad60e28e22b33f');
INSERT INTO public.events VALUES (1798706816916, 13, '74face771b6fc5bd', 'hand_ended', '{"hand":1,"outcome":"knock","winner":1,"points":51,"secret":"bf6100ab2f9e92cbe605b591b96f8372e4789fda46cb1c43deb77f3bb16c991d"}', '\x33609f0bdb4aba1518d16a803e95f5522908e750c379d8e5863cbf8d0b3a55ac');
INSERT INTO public.events VALUES (1798706816916, 12, '74face771b6fc5bd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"knock","card":"6D"},"bot_version":1}', '\x544ec6cce8e59b87ef711f02e9147ae8318af9814de88547ecb28eb831f48fee');
INSERT INTO public.events VALUES (1798706817060, 4, 'e38ab75855e26686', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"KC"}', '\x0109203e5f2c2507366e4922ef079510f59ad5b3981a616f46674081d084475c');
INSERT INTO public.events VALUES (1798706817060, 3, 'e38ab75855e26686', 'seat_taken', '{"seat":1,"bot":"medium"}', '\xc78c144c4755a753bd8a42a74eefaa09b4a4fce1fd996d52c384624c16517d97');
INSERT INTO public.events VALUES (1798706817060, 2, 'e38ab75855e26686', 'seat_taken', '{"seat":0,"player":"0d0007250975f69c"}', '\xa5a35b6252bbe11bea1a3e94a3d252391e1ae1a17d9daa618e879e7703a61f8d');
INSERT INTO public.events VALUES (1798706817060, 1, 'e38ab75855e26686', 'match_created', '{"match_id":"e38ab75855e26686","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":1,"commitment":"f98f2cbf567c6169ae02b9688dac99976cac0a4efba108c5fdb62df671972c6a"}', '\xb95f163897dd64d8590fe06724aab50abe1c26560f079029a76d338e2a3fb299');
INSERT INTO public.events VALUES (1798706817104, 5, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x9f6a2602d4315175e70239155fe083ab5d5fa31195ffb3e10ba5f728df3e0688');
INSERT INTO public.events VALUES (1798706817136, 6, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":2}', '\xa793a27326f59c27fd5510f6e6644d9f6e7df5152ce5b303f3bc63265b790404');
INSERT INTO public.events VALUES (1798706817156, 9, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"KH"},"bot_version":1}', '\xa3b18ff8bc7b3c614fcf7bd1832e4416f9e1d080aa597fb51549d6ccaee5fd16');
INSERT INTO public.events VALUES (1798706817156, 8, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["JC","JD","JS"]]},"bot_version":1}', '\x4f5ebf8bc22a29677d3e91cb3b5e6a38d233ebfa55f841d622c8d20fbb55dbab');
INSERT INTO public.events VALUES (1798706817156, 7, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x6e45589b69146574028e1bafcd4a85d16096d8bbfcd374440050af53e76a3b8c');
INSERT INTO public.events VALUES (1798706817188, 10, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\xcec847f8c40b488a07c3aa94c5ea3ba58ba5b32a17c705e457e0d535a88a18a4');
INSERT INTO public.events VALUES (1798706817212, 11, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5H"},"bot_version":2}', '\x49a04428bbf51a412e23ab3f8e1a46d42f79f45722931d92c062448362b5d1ea');
INSERT INTO public.events VALUES (1798706817226, 13, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"JD"},"bot_version":1}', '\x9055e3149ba6e72e48ad3094e39cf1cd80962ba9730fc52fc13c6ac9cfb5d6db');
INSERT INTO public.events VALUES (1798706817226, 12, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x7d8706516c36a2e5380b39655cc71595233bccae9a050dd0c15acc28d2fa486c');
INSERT INTO public.events VALUES (1798706817253, 14, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\xb92a051e7141976de4b006dd5de8b1d6052997031de800c9c6fb9327078868e4');
INSERT INTO public.events VALUES (1798706817283, 15, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8D"},"bot_version":2}', '\x7b8f0c339dc7825ea210efeb6c7fbc1732fd69bbf6f137bf152b70869c1fa4be');
INSERT INTO public.events VALUES (1798706817300, 18, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"3D"},"bot_version":1}', '\x6cd0b2a78203616d1627b539aee9fcd3aa9d8837282f493a1c6d6e5c8ca7823a');
INSERT INTO public.events VALUES (1798706817300, 17, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["7H","JK","9H","TH"]},"bot_version":1}', '\x15aec666aa82b9646b4b5d9cd99d7a28aca76b772c17310c7c3631c1169beec0');
INSERT INTO public.events VALUES (1798706817300, 16, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xc34f1a01f719101f796d14197e6c603175d462e4445c0165ed5aa8a70d3e18a4');
INSERT INTO public.events VALUES (1798706817326, 19, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\xfb3c34efb79f507e114d6318a6bf717543224a588bd751778a68082de7c795ea');
INSERT INTO public.events VALUES (1798706817355, 20, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":2}', '\xb9b056f4392d6b8c0b0c56b64df15d7120d4b516088a5af34604d96c574b71c0');
INSERT INTO public.events VALUES (1798706817372, 22, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"2H"},"bot_version":1}', '\x0a3b50957bc8a32e05d12640303ac35327848f239036c6cd96f3d7b4e07dcff6');
INSERT INTO public.events VALUES (1798706817372, 21, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xd750c375fb933d02043b0bcf4dd885dabd360d0b7214c03d68565a3a6d6cb388');
INSERT INTO public.events VALUES (1798706817394, 23, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x256bde3abd9ae8134da7eb0d52af7cbdf7b5ebf93bf255ba50137ae7d99ec89f');
INSERT INTO public.events VALUES (1798706817429, 24, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2H"},"bot_version":2}', '\x64a5722bd6ee96ac9053d48f2a5e4c4dd581349105faa054bfbf8ed470234196');
INSERT INTO public.events VALUES (1798706817442, 28, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"9C"},"bot_version":1}', '\x797d1862e803fb417d1f2a33de313f080461f309818bc3334407e589e3811ec3');
INSERT INTO public.events VALUES (1798706817442, 27, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["AC","AS","JK"]},"bot_version":1}', '\xc81ddfea9670db6105d0d3e4b965919d91e7753e529b5d832a5635fc5739d0cd');
INSERT INTO public.events VALUES (1798706817442, 26, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"swap_joker","meld":1,"card":"8H"},"bot_version":1}', '\x010dcc73344a51cbc67cfcb2c5900feee4b69e543e6bc4d4d1e7e74c47ced2db');
INSERT INTO public.events VALUES (1798706817442, 25, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xb3aa7bdf115ee79b563350ded5085fac9bdfef33f4f8a489b21d6088d9f7fa46');
INSERT INTO public.events VALUES (1798706817470, 29, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\xdf9ad72837a8e730f9030575296eafb91f4c5c515626ac269fbeb7ae1f4509f8');
INSERT INTO public.events VALUES (1798706817506, 30, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":2}', '\x47561aee0ba38f8e0dcf19c57b14b033eaa09d8d631963010f98f2bf366fabad');
INSERT INTO public.events VALUES (1798706817520, 32, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QS"},"bot_version":1}', '\x4a7bd529ad0ef28e7c9e77c479132953f335be062fbb6ba089fdb8f8f5bca001');
INSERT INTO public.events VALUES (1798706817520, 31, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xbfdb7073051704d76b73853a4f9cab3f78f1cadf30b39ccaab468f19abd506d4');
INSERT INTO public.events VALUES (1798706817542, 33, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x2a83e3aa5b66f4dfe07cca05cad945d69ceac5631d643140e7f166a8adda328d');
INSERT INTO public.events VALUES (1798706817568, 34, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":2}', '\x8d3b19be990f55ede78c2b2ce57de0f813f5718da9bb99f93da4048ffdf5d34a');
INSERT INTO public.events VALUES (1798706817576, 36, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"4S"},"bot_version":1}', '\x9f04f1bb4fad8f0b82514b2df9332d9339f5cca30bcad052b50588b537aaa8cc');
INSERT INTO public.events VALUES (1798706817576, 35, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xc68a296fde93a4e8ae93ed0adc8206182058542f3de763933b592832651816e7');
INSERT INTO public.events VALUES (1798706817602, 37, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x6411cb383d643780856b8016110642ddb0d0a24eecbc344b5225345191a7aed0');
INSERT INTO public.events VALUES (1798706817640, 38, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2S"},"bot_version":2}', '\x4122ae33b3ea4e6b361414fc0fb4bb942e370c58e29b30b32cd390854d65c762');
INSERT INTO public.events VALUES (1798706817652, 40, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"9D"},"bot_version":1}', '\x234dc557d39a7d3fba37d939a1110a66dabffe3419594fc2eae53802f5721ead');
INSERT INTO public.events VALUES (1798706817652, 39, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xa8bd602ab34c1f084f0294ff73d75a6572abef559bfc94bef508ed7f63166d4b');
INSERT INTO public.events VALUES (1798706817678, 41, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\xe3d36b7ce11c2fca6750fe2f217bcf8474b3b45268a6add45e08b122e3b99601');
INSERT INTO public.events VALUES (1798706817705, 42, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2S"},"bot_version":2}', '\xa758343dbfc9969ce02818877f571d6cae48204fc91bf6c6261ce3a6fa6ce096');
INSERT INTO public.events VALUES (1798706817720, 44, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"6S"},"bot_version":1}', '\xe28317dab2f1d3423c46b5691f07982c74ef989e603e935816a30f03bac06b2a');
INSERT INTO public.events VALUES (1798706817720, 43, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xd58294548ae4386189ea44d29c985e98ff521a068b31018830ec31940d80b6b7');
INSERT INTO public.events VALUES (1798706817754, 45, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":2}', '\x61d483841490864d7858cb18b1877892cc0f1d8f3b24dad73fb2e81a630bd95a');
INSERT INTO public.events VALUES (1798706817788, 46, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"open","melds":[["AC","2C","3C","4C","5C"],["5S","6S","7S"]]},"bot_version":2}', '\x86a6303df391793b97ec2dba6cc833e584e527df8377b2f99545b89f72ef900a');
INSERT INTO public.events VALUES (1798706817821, 47, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9S"},"bot_version":2}', '\xd844163b93e3d10393291bf2e0e7e5fbed1b28ef9c07aa27c6ac710e0b4053b9');
INSERT INTO public.events VALUES (1798706817840, 49, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QH"},"bot_version":1}', '\xd533ce087d09855cb9fd7feaaa96be271508dd247b9cd4b8d4834ddfed248a3c');
INSERT INTO public.events VALUES (1798706817840, 48, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x48fb8675102b0a59292a1da3dd0a0d7e7023faa3f70fc5b4d4c79187bbde36f1');
INSERT INTO public.events VALUES (1798706817868, 50, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\xf23f51ae3cd6a185ba5e83e44c005143fc5af4e6a63bbd5d669e5061e224da6c');
INSERT INTO public.events VALUES (1798706817902, 51, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":1,"card":"6H","end":"low"},"bot_version":2}', '\xc187f9df7cd45478bbccb7b050dfe1ab21d79a7aa19f33a835be67a9bf114247');
INSERT INTO public.events VALUES (1798706817942, 52, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":1,"card":"5H","end":"low"},"bot_version":2}', '\x4bc8ff4d55dad1946916430379d5ff2c07df750d23b2b6333235aec73492bc64');
INSERT INTO public.events VALUES (1798706817972, 53, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":4,"card":"4S","end":"low"},"bot_version":2}', '\x112553bc4cc8a2ebc497b5f48bd7bc3cb12b1aa2f61332774cedf26a01532d3b');
INSERT INTO public.events VALUES (1798706817993, 54, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TS"},"bot_version":2}', '\x08619ca013f7dcfa065a2548323e4615d4d84a3b7a008b2b37357f55d5435852');
INSERT INTO public.events VALUES (1798706818000, 56, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"3D"},"bot_version":1}', '\x30f9eaf0a6c52df5f48b5daedef7f1fff04c0a5edd7e7ccd87eeab05cac5c92b');
INSERT INTO public.events VALUES (1798706818000, 55, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x3f427442c32121a3671d568afcebea1389e63439a0c8e9098858f5357043e679');
INSERT INTO public.events VALUES (1798706818024, 57, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x540e0a6eab4c4ac2619b89c18ba5cfef078d49fa144eb8706250b6ee7d57176b');
INSERT INTO public.events VALUES (1798706818057, 58, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":1,"card":"JH","end":"high"},"bot_version":2}', '\x29205255da16e3c416d77035d8bb742f94e6fd6bd78da6adbc7a7b73e7819bd9');
INSERT INTO public.events VALUES (1798706818088, 59, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":1,"card":"QH","end":"high"},"bot_version":2}', '\xb492138ea52812c9e76f8891a2992d09e0e11ca4a1576651a4f90f405c8e5e32');
INSERT INTO public.events VALUES (1798706818116, 62, 'e38ab75855e26686', 'match_ended', '{"winner":0,"scores":[23,0],"reason":"won"}', '\x44ceb2742a638edc3492b8fec6fe1367aff1bb4406457844a460378dbf0ec73f');
INSERT INTO public.events VALUES (1798706818116, 61, 'e38ab75855e26686', 'hand_ended', '{"hand":1,"outcome":"out","winner":0,"points":23,"secret":"01de4b3e32ee2c29f9caa5401e987622ed74272c0655dd6be99088835e02c874"}', '\x4f15a7f0cea37cf96ebacc97e5603ca452edcf06bcd559d69abeea0ecc1c74c7');
INSERT INTO public.events VALUES (1798706818116, 60, 'e38ab75855e26686', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QS"},"bot_version":2}', '\x1e741f4550e8d758b01a3ea045b87ba099a7508bcc1e9097d008bc2797736e95');
INSERT INTO public.events VALUES (1798706818276, 2, '8ac23389b69398e2', 'seat_taken', '{"seat":0,"player":"d49187facbbcc497"}', '\x8703cda907b503465134e63fa94d5b9ff51e46faee1a5f66c4fb7333253e9d27');
INSERT INTO public.events VALUES (1798706818276, 1, '8ac23389b69398e2', 'match_created', '{"match_id":"8ac23389b69398e2","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"f35728e5b362cc024c7253fecd21253741acd8356f667a0c7ee9c3fd313dfd80"}', '\x46086cc712c071a2683b0c1ffeddce1fa42d70adb566e5b260dab95a8641fedd');
INSERT INTO public.events VALUES (1798706818300, 3, '8ac23389b69398e2', 'seat_taken', '{"seat":1,"player":"f77b6697b19cb8f4"}', '\x4e52614168318a7b7dad295c2a73e5c0224e5c7a64b561e97f24def3857b3d96');
INSERT INTO public.events VALUES (1798706818340, 4, '8ac23389b69398e2', 'entropy_added', '{"seat":1,"entropy":"cut"}', '\x7968b24be5e9323208aeb2e67d056909222211a3ebe103795993ac608a9a23f7');
INSERT INTO public.events VALUES (1798706818358, 5, '8ac23389b69398e2', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"9H"}', '\xde64e49cb740767e7830c9aad2907e59467166004c1c9370b1c298ee1efcb6c2');
INSERT INTO public.events VALUES (1798706818379, 6, '8ac23389b69398e2', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\x3c5c30aeb535a5b03ac8b65c08a737d51ed8dbffde73798702f2cdbfcd6db073');
INSERT INTO public.events VALUES (1798706818391, 7, '8ac23389b69398e2', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7D"},"bot_version":1}', '\x8b4eebde69afdc3ba58a65f022f2c0dfd90c167588ecf713f3d9322f3e4df731');
INSERT INTO public.events VALUES (1798706818416, 8, '8ac23389b69398e2', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\x990e729df212c8c18bc2dbe41d38981f2edd01db3a1c9fba4a77a420fce75322');
INSERT INTO public.events VALUES (1798706818440, 9, '8ac23389b69398e2', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"7C"},"bot_version":1}', '\xa871d16cc574074d0d4d2561095c6a7005dcc1c52f9b3dc69a6b4acf1cdc6ddb');
INSERT INTO public.events VALUES (1798706818588, 2, 'b3988c27908620e6', 'seat_taken', '{"seat":0,"player":"158ccd385930564d"}', '\x82ee356d17b585dc1dae03d23a9d206320b50330684956fbd2a985e52f067a03');
INSERT INTO public.events VALUES (1798706818588, 1, 'b3988c27908620e6', 'match_created', '{"match_id":"b3988c27908620e6","game":"rummy","seats":3,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"rules":1,"commitment":"8854c8884b48249f5b635c7306aef964d89f5f9407fc4cabde071fc1e4974863"}', '\xac3d1ced148ed3bbd3990569325526613c81cb3462551bffdb7c9a08412a9471');
INSERT INTO public.events VALUES (1798706818611, 3, 'b3988c27908620e6', 'seat_taken', '{"seat":1,"player":"cd00ce28c636d19f"}', '\x5aa0bcd9ba6462536f3a3435fdf7883eb3235e92cfe2006a0b8bb74672449249');
INSERT INTO public.events VALUES (1798706818636, 5, 'b3988c27908620e6', 'hand_dealt', '{"hand":1,"first_seat":1,"upcard":"7C"}', '\xb6d4afaede2907afc2a1a40e7aacdd11886af9ce7c76e66de157773de39ae0b2');
INSERT INTO public.events VALUES (1798706818636, 4, 'b3988c27908620e6', 'seat_taken', '{"seat":2,"player":"9fffb6af452dc234"}', '\x2f78a3841a2352d1e5e6f3e5d532d5ce2e26daefc92e932c80f312f230e167b4');
INSERT INTO public.events VALUES (1798706818680, 6, 'b3988c27908620e6', 'seat_resigned', '{"seat":2,"by":"player","bot":"medium"}', '\xcc9f6a529c4a7f97f1235da8d599427c5db4b31e648e09ddcde1e4dfd6e7911e');
INSERT INTO public.events VALUES (1798706818716, 7, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x09cd95dbb49f2f03a518bd1ff9b7de86a93fcd472a008bcf58c403ddd0e60054');
INSERT INTO public.events VALUES (1798706818756, 8, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":2}', '\xb8a39e5b003f35a14b22064b4a435d289e9adf87e4bd6862e4d0739cdbd64104');
INSERT INTO public.events VALUES (1798706818772, 11, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"TC"},"bot_version":1}', '\x3cc68a34bbb072bc0756e0e905a24c2c96d16cfb64d271fe54a912f71de95d9f');
INSERT INTO public.events VALUES (1798706818772, 10, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"open","melds":[["8C","9C","TC"],["QD","KD","AD"]]},"bot_version":1}', '\x07afababd137e629d4eca1c8665a85e3fa5acac5a98523f2da510079768af2c3');
INSERT INTO public.events VALUES (1798706818772, 9, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"take"},"bot_version":1}', '\xcfa06a50b163ea71e0183b9bb528f22f7d3b58e237a28ad0f73f838a2a72ca17');
INSERT INTO public.events VALUES (1798706818808, 12, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x23f17d91e112192f02b41da1edcf35c5a256fa379da4df98c24bca8b24ca5785');
INSERT INTO public.events VALUES (1798706818856, 13, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5C"},"bot_version":2}', '\x9ff7b8938df2d0ce5d3402db08ec57b640ebc0e6f9eb2f85827f6f818e288b9a');
INSERT INTO public.events VALUES (1798706818884, 14, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x2316d0a419cebd8aa4d3b849e54faec28212ff2a4ba672226618eae605d4cc4d');
INSERT INTO public.events VALUES (1798706818921, 15, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TS"},"bot_version":2}', '\xa14f2b5c4d8bc87a75fcdc56310094943e04d628eeba54720afe8a87650e6b1a');
INSERT INTO public.events VALUES (1798706818940, 17, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"8H"},"bot_version":1}', '\xdadc69c7acb1996c9fbb67101b8f32f5947747328c486d03b47d96698f408bf6');
INSERT INTO public.events VALUES (1798706818940, 16, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x17625f3d2d2c85a561c4f2438c24e794542f1fb442079a6aa9b57d7fb6cd940e');
INSERT INTO public.events VALUES (1798706818972, 18, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x501bc716e94b055d34ce5505c1e1f2fae27cc77d8f61f2e9bc91e94970db8350');
INSERT INTO public.events VALUES (1798706819014, 19, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8H"},"bot_version":2}', '\x297f7a2d9f4c94d2e9bf06715e01adc7bb9c85adca7b7e7f27bdce4a5032f594');
INSERT INTO public.events VALUES (1798706819050, 20, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x5b4ce6ec0c75b6bc812e19d81e85c848480cd26a5a48565ca8234ce53a3b3188');
INSERT INTO public.events VALUES (1798706819092, 21, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TS"},"bot_version":2}', '\x5ce96686687232ceaf17c6786ad5aac6386cd0b8029a1a1dbe7f6c45910fe2da');
INSERT INTO public.events VALUES (1798706819108, 23, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"3H"},"bot_version":1}', '\x3ce61ac853a554e297b404a977b4465e0454e3bcce9d0142c032778e5602a475');
INSERT INTO public.events VALUES (1798706819108, 22, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x54a736aa4c8ed592cfb65a2312ffb421d83dc7274fd2670aae0d736ba2858648');
INSERT INTO public.events VALUES (1798706819139, 24, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x60922efe9195b1e046c28f393e6edc1dcf790c2369944780ebe07cb4b095f7b5');
INSERT INTO public.events VALUES (1798706819181, 25, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TH"},"bot_version":2}', '\xde014f413e7a3b2380261c7419ce6291d2d837d8389f266e929eb06319c79e79');
INSERT INTO public.events VALUES (1798706819217, 26, 'b3988c27908620e6', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x429776b154beab8217a9009ec2034d059e01ae89d5b8888b997d083c2a762288');
INSERT INTO public.events VALUES (1798706819352, 2, '68c3f35b6088f4ff', 'seat_taken', '{"seat":0,"player":"28e7832fc4f4a0f3"}', '\x3823d2bf04ec2fdb296340d600d25f8804a03c94936e2e2b980015b28af6de80');
INSERT INTO public.events VALUES (1798706819352, 1, '68c3f35b6088f4ff', 'match_created', '{"match_id":"68c3f35b6088f4ff","game":"gin","seats":2,"options":{"target":50,"turn_seconds":null,"assist":true,"upcard_offer":true,"oklahoma":true,"big_gin_bonus":31,"box_bonus":25},"rules":2,"commitment":"75c9dd932ced5b507c126208134f89ffbfd89aa9db084dfc3d4f177ecaba8698"}', '\x03d35239ab0f378b03078b859ac98adeb51bd5b268209f9947af9577a9006607');
INSERT INTO public.events VALUES (1798706819376, 4, '68c3f35b6088f4ff', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"2S"}', '\xce82d73168bfaac2a5179d5507d9b5e24e982055c4c7b63bb2efcb2ff80a2943');
INSERT INTO public.events VALUES (1798706819376, 3, '68c3f35b6088f4ff', 'seat_taken', '{"seat":1,"player":"d565addafc539524"}', '\x179a56cf1ccf764f750d47c4ea87a86d582fb952b31ff4555562f9eb4fcc2cec');
INSERT INTO public.events VALUES (1798706819432, 5, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"pass"},"bot_version":1}', '\xd258c6ee9ef95308c36705b41e8a79d342a2d3dbb14b6f1cb771ea97f3932e10');
INSERT INTO public.events VALUES (1798706819465, 6, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}', '\xb4b781f5f137d711247cf91e1b6844848dfa871d6d658fc4ebc5b6e35bcbadf1');
INSERT INTO public.events VALUES (1798706819497, 7, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"6C"},"bot_version":1}', '\xcb0261c6913abb275d73134c58ee2f1be5ed7e57a83343edfb79590b264f283e');
INSERT INTO public.events VALUES (1798706819528, 8, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\xcc8b43329ab214e0913b9439f82f635b686197cd0182cc0c98109a1d2d941007');
INSERT INTO public.events VALUES (1798706819556, 9, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7S"},"bot_version":1}', '\xa57233a78d0c5fa236d33dc8eb0862879e5d20c3394b63579732e72114db8649');
INSERT INTO public.events VALUES (1798706819584, 10, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\x2173d8e5d201f0b47f4530236bfd294a2d27c8713b0245e67da8b7d039b23033');
INSERT INTO public.events VALUES (1798706819614, 11, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8S"},"bot_version":1}', '\xb4610642c0edd9c47440b3a608a21435101ca15ce37f148ba7a89a9ebfbf3ba7');
INSERT INTO public.events VALUES (1798706819643, 12, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\x07c0d952a3937d950cfdbf1f458f2dc088c1f8c624902504e03f90481bee05a3');
INSERT INTO public.events VALUES (1798706819676, 13, '68c3f35b6088f4ff', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KC"},"bot_version":1}', '\xcf59eecc4ce82ead8079973859d8072cbd77672db194a2ef308d23cbe64cd1e2');
INSERT INTO public.events VALUES (1798706819829, 4, 'e10cdc593305fb96', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"5S"}', '\x7b52f7722fa78037bacd80afa4f65e290a5198e14027442e07bb0579dec80b89');
INSERT INTO public.events VALUES (1798706819829, 3, 'e10cdc593305fb96', 'seat_taken', '{"seat":1,"player":"aea4ef9830fdb2bb"}', '\x974ba9a19798d44e7b0fb685ccfe828cdaea281bf17f873989e7cc49be1cc1ba');
INSERT INTO public.events VALUES (1798706819829, 2, 'e10cdc593305fb96', 'seat_taken', '{"seat":0,"player":"6c4a59f39051122c"}', '\x6ead9bb3436a5de31622cc6bf3b6ac3990b940b95b2b0e9817cc8271da81e40a');
INSERT INTO public.events VALUES (1798706819829, 1, 'e10cdc593305fb96', 'match_created', '{"match_id":"e10cdc593305fb96","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"952b64d6c6d03a0d6133765f42b9c278e1713d6d11a972d6e829a176df5cb861","rated":true,"pool":"1bc469371afe7ca6"}', '\x31e5f5e4a1ff58e547acfa75feba1983168ae8e8c37ee0ebf15312ba990be2b8');
INSERT INTO public.events VALUES (1798706819863, 5, 'e10cdc593305fb96', 'move_made', '{"hand":1,"seat":0,"by":"player","move":{"type":"draw"}}', '\x6ebef40c63ea97e6c39e55f901a50552de217ee3369f08da2745544be49edecd');
INSERT INTO public.events VALUES (1798706819889, 6, 'e10cdc593305fb96', 'move_made', '{"hand":1,"seat":0,"by":"player","move":{"type":"discard","card":"9H"}}', '\x4255aa9378f0e9f55a80b2148a5c5b6ca52dbe7334fd946bd9a6a49af99f734c');
INSERT INTO public.events VALUES (1798706819914, 7, 'e10cdc593305fb96', 'move_made', '{"hand":1,"seat":1,"by":"player","move":{"type":"draw"}}', '\x047b5c08adde0cf60c2a39800b367d8a952c485e759850ee07f68fd027bd2554');
INSERT INTO public.events VALUES (1798706819926, 8, 'e10cdc593305fb96', 'move_made', '{"hand":1,"seat":1,"by":"player","move":{"type":"discard","card":"6H"}}', '\xe741cef51f28a3ba98860f5dfac743010557d12b312d91a656e83f0cc006c24d');
INSERT INTO public.events VALUES (1798706819940, 11, 'e10cdc593305fb96', 'match_ended', '{"winner":0,"scores":[0,0],"reason":"resigned"}', '\x59f845876e79127312c20f22df91fd1c83114a69c5a5d0b0e71dd5f0c5cca380');
INSERT INTO public.events VALUES (1798706819940, 10, 'e10cdc593305fb96', 'hand_ended', '{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"ec9b25c1a172f0da2092d026895886e34cba73efbec301639e8d0a1704abd7dd"}', '\x84f5bd02a8becb9590e23126b1b47724780ea04a05c5fd24f5d380a45fb32738');
INSERT INTO public.events VALUES (1798706819940, 9, 'e10cdc593305fb96', 'seat_resigned', '{"seat":1,"by":"player","bot":null}', '\x671dd4c1ee098f752ac0161a26e8c10a93a49f7e0d4e2f6652a572aa67e55bdc');
INSERT INTO public.events VALUES (1798706820208, 4, 'd5b3a2664f9dae4d', 'hand_dealt', '{"hand":1,"first_seat":1,"upcard":"9S"}', '\x9236b7c29fbf511a386ac76371c2f649ade95b330bf13c33845f6feab537ed4c');
INSERT INTO public.events VALUES (1798706820208, 3, 'd5b3a2664f9dae4d', 'seat_taken', '{"seat":1,"player":"1b3fc39b27d7bfd1"}', '\x11514f26d2f9e9f090272c9b93ca74f99c4dbda6009a548d511c80c9f37ff55f');
INSERT INTO public.events VALUES (1798706820208, 2, 'd5b3a2664f9dae4d', 'seat_taken', '{"seat":0,"player":"7c5e8253da8e53a0"}', '\x66de2d95fb19cae468b72095c53e93e5390d07aedde31c66aaf631daec458658');
INSERT INTO public.events VALUES (1798706820208, 1, 'd5b3a2664f9dae4d', 'match_created', '{"match_id":"d5b3a2664f9dae4d","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"7a1cf7fdc546bb0cf4ee53d80b0398aa70ba26b624d12a20af3ad1f27d1300e1","rated":true,"pool":"1bc469371afe7ca6"}', '\x5fc27d14d9085370832781fdd9564d85903a22d3054344dbba631772bbc50916');
INSERT INTO public.events VALUES (1798706820238, 5, 'd5b3a2664f9dae4d', 'move_made', '{"hand":1,"seat":1,"by":"player","move":{"type":"draw"}}', '\x0238af1009061584dd0ec0b8ead354b4f5e6513370dd30a93608c805c793564c');
INSERT INTO public.events VALUES (1798706820258, 6, 'd5b3a2664f9dae4d', 'move_made', '{"hand":1,"seat":1,"by":"player","move":{"type":"discard","card":"9D"}}', '\xf06ba6f722584c6ede24226498a92c11bbf7771166d85585d4c0f3debab89f45');
INSERT INTO public.events VALUES (1798706820279, 7, 'd5b3a2664f9dae4d', 'move_made', '{"hand":1,"seat":0,"by":"player","move":{"type":"draw"}}', '\x88f3832ed9cad87851d632f4e80313c11b72572a8674b2a0a4b1343f41c92502');
INSERT INTO public.events VALUES (1798706820300, 8, 'd5b3a2664f9dae4d', 'move_made', '{"hand":1,"seat":0,"by":"player","move":{"type":"discard","card":"7C"}}', '\x5bd0cb4783eaabb8a74e24e8f949ba100bf1fc1026ea1c38709cb0ab1fea6590');
INSERT INTO public.events VALUES (1798706820321, 11, 'd5b3a2664f9dae4d', 'match_ended', '{"winner":0,"scores":[0,0],"reason":"resigned"}', '\x36b60ea2d0914279b5288d85774a33fbee512651b3c58552e7538933c7c25f6a');
INSERT INTO public.events VALUES (1798706820321, 10, 'd5b3a2664f9dae4d', 'hand_ended', '{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"ef8ccb0846e4c32060af57a638aafac684e6eb66ba148e3ffa0c81e640cb72e6"}', '\xfab7d6d2a9d43583bcbe6b082a928863146ad83d78419f8960294e02d1b681ff');
INSERT INTO public.events VALUES (1798706820321, 9, 'd5b3a2664f9dae4d', 'seat_resigned', '{"seat":1,"by":"player","bot":null}', '\x1d4ef7dbb81e091ff3d0e07368cb564661bb1eeaef7208c9be907bf81e579657');
INSERT INTO public.events VALUES (1798706820711, 4, '72f8fcc630b290c3', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"AH"}', '\xa63b65230b7816be01fad7a54ff838073d4117305ef80b685956d93558465243');
INSERT INTO public.events VALUES (1798706820711, 3, '72f8fcc630b290c3', 'seat_taken', '{"seat":1,"bot":"hard"}', '\x07575f993d940f8aa7c810b7a4b1882a5dff9632d52dc6fe990654878e5d9fc1');
INSERT INTO public.events VALUES (1798706820711, 2, '72f8fcc630b290c3', 'seat_taken', '{"seat":0,"player":"0d0007250975f69c"}', '\xda37ec4619e9c3912b9b9c10bab7085fda75eb999374660ab70a25815b5e5144');
INSERT INTO public.events VALUES (1798706820711, 1, '72f8fcc630b290c3', 'match_created', '{"match_id":"72f8fcc630b290c3","game":"gin","seats":2,"options":{"target":50,"turn_seconds":null,"assist":true},"rules":3,"commitment":"94178d941f3dd775d63633b0cf8c54b06fceebe7e70876e7719ab31a9d328888","deal":"seeded"}', '\x9e16def841686bd7d11da74eebbffd0e9c6ddee10d4d0a321e87f1972e619055');
INSERT INTO public.events VALUES (1798706820750, 5, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}', '\x7a3cdc4d4d3389a6d8796d394d7f83606a102c148cb0c16e29c112cb1f05a057');
INSERT INTO public.events VALUES (1798706820781, 6, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2S"},"bot_version":1}', '\xc129ee042e80d27ae84d3d981e90ba427b00a027ad8d6eaa675ae47f0cdceefb');
INSERT INTO public.events VALUES (1798706820804, 8, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QD"},"bot_version":1}', '\xca79162e383f3ca8190e8eaac05a8e2d5ae979bd771256e0ec23a20f56e0d869');
INSERT INTO public.events VALUES (1798706820804, 7, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\xde11025705d04562490719a22a6ea4348834a66eecdb6652b49d3691756b5333');
INSERT INTO public.events VALUES (1798706820836, 9, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\xad02fa72180dda75dd3d8051d71dce7f08bd6e03aa03ec092212b4b3e8080404');
INSERT INTO public.events VALUES (1798706820863, 10, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}', '\xc6951922b2cc6061d73c7358bbbec77bc0faea64a123982500f4ded80dfdd799');
INSERT INTO public.events VALUES (1798706820884, 12, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QS"},"bot_version":1}', '\xd76711fac04bc7bb94fea4308a9b928e6eb916b9386afd225b6bd45c3c439e23');
INSERT INTO public.events VALUES (1798706820884, 11, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"take"},"bot_version":1}', '\xb8db30e89900fd8b1cd8bfc1fa911b4b82bbc37681f22c44f4fe697bec213ccb');
INSERT INTO public.events VALUES (1798706820917, 13, '72f8fcc630b290c3', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}', '\xe8e227bebc80e3a97d337ba7208b2ab078293a93c290ecbf72a1e3f4040d5e2e');
INSERT INTO public.events VALUES (1798706821000, 4, 'bacdfade75fd7b3b', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"KC"}', '\x1e13718f55a6338617e433b91c181374803714dcd870495816cfcf3896bfce8a');
INSERT INTO public.events VALUES (1798706821000, 3, 'bacdfade75fd7b3b', 'seat_taken', '{"seat":1,"bot":"easy"}', '\x145bd24275ab02cf63321fc5df76b5ad42c4fc6fee11b95d677478ee73cf489f');
INSERT INTO public.events VALUES (1798706821000, 2, 'bacdfade75fd7b3b', 'seat_taken', '{"seat":0,"player":"0d0007250975f69c"}', '\x40b5aa3c76bef0afac764440231ef74651392e38a26256a0f8927c6a02042eff');
INSERT INTO public.events VALUES (1798706821000, 1, 'bacdfade75fd7b3b', 'match_created', '{"match_id":"bacdfade75fd7b3b","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":3,"commitment":"c1a342d5e6ab80235e2fb3a6cd2256fa1fbff3bbf271fa10d4c4d0dde1af5116","deal":{"hands":[["7S","QS","2H","5C","6H","9S","5H","KD","QH","5H","8C","AC","TS"],["KH","8C","JC","7H","9H","2H","JS","TH","AS","AC","JD","3D","9C"]],"upcard":"KC","stock":["2C","8D","KS","JD","8D","JK","5S","9D","3C","8H","4C","QS","KS","4S","2S","7C","2S","6S","QH","4S","3D","JH","AD","2D","7D","KD","KH","8H","TC","TC","JK","4D","AS","6H","3H","6D","3C","2C","9S","KC","7H","4C","JH","TD","8S","8S","7S","AH","7C","JC","4H","QC","5D","9C","JK","QD","3S","9H","AD","5S","TD","7D","5C","4D","TS","6C","JS","6S","3H","QC","5D","3S","AH","9D","QD","TH","6D","JK","4H","6C","2D"],"first_seat":0}}', '\xbd6c11e194ff989b4433a52e2bb67d97a92d79b6a5f7974fc5c91b8c8f77cf6d');
INSERT INTO public.events VALUES (1798706821028, 5, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\xb4705d43e7b4ba611fafb3e8770c5e96444392c1e848e84bf6b878d7edb668c0');
INSERT INTO public.events VALUES (1798706821060, 6, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":2}', '\x4639ae1c19d447abb9964c55677805d4138896c167667237336a275ae5518d02');
INSERT INTO public.events VALUES (1798706821075, 9, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"AC"},"bot_version":1}', '\xebf5b6869e3318a6b8490f396dfff29fb99e774d8247a7a409162a7dcf4d99b2');
INSERT INTO public.events VALUES (1798706821075, 8, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["JC","JD","JS"]]},"bot_version":1}', '\x0bfb7c5e9ac31ed9a8c379cd849329db04528a0936cb2969afb1fcaec2610fbe');
INSERT INTO public.events VALUES (1798706821075, 7, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x3ad05ba196a3cd949e6a25f9781727162ab61d8c3e488bf4b856a44033b15ca8');
INSERT INTO public.events VALUES (1798706821106, 10, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}', '\x652af8bc760e5ab8263bf415adf67b0012b95c3f6561f14f6a5a1b9357c58132');
INSERT INTO public.events VALUES (1798706821138, 11, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5H"},"bot_version":2}', '\xf68d60b3e990f62eec7c78905c1cab557e4047d2d56536df1c00656fd948f2be');
INSERT INTO public.events VALUES (1798706821150, 13, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"AS"},"bot_version":1}', '\xd89538c67719bfe817a75ebb275b8786559da5529288927e8579921eb31140cd');
INSERT INTO public.events VALUES (1798706821150, 12, 'bacdfade75fd7b3b', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}', '\x2f6668b9ebc5a6952d158c60addeda0f4874ca86dcb15121ed9c7fb2595b3aa3');
INSERT INTO public.events VALUES (1798706821242, 2, '1d0902948d637f0d', 'seat_taken', '{"seat":0,"player":"0d0007250975f69c"}', '\x9a921107f61ea33ea6cdcf2bb73bfe93683b89f2a1c691c6c6859245cb0cd72a');
INSERT INTO public.events VALUES (1798706821242, 1, '1d0902948d637f0d', 'match_created', '{"match_id":"1d0902948d637f0d","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"959a3ddb126a89fd7a2e32cd7d324ae31649968dd8377b78a0fe587177822bee"}', '\xdaae0c999d94e1714211397f994e164c752183d9ef1b23bd56b85274eb1e6e41');
INSERT INTO public.events VALUES (1798706821539, 1, '3965e9f8ad2ed32d', 'match_created', '{"match_id":"3965e9f8ad2ed32d","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"728b25beacbf223f8fcf2589200942c653aba2720b1ee5bcce9d0a4d81bcae43"}', '\x5f6c7656c3bc551ab023e1a9aed7c6a237c88e82c605f0e91db3307e8aed79e2');
INSERT INTO public.events VALUES (1798706821628, 3, '3965e9f8ad2ed32d', 'entropy_added', '{"seat":0,"entropy":"2032f5f664bfe764"}', '\xa0cc0e55558d3c618e572ed310c32b96918835602db95a999c9453fbffa67bc4');
INSERT INTO public.events VALUES (1798706821628, 2, '3965e9f8ad2ed32d', 'seat_taken', '{"seat":0,"player":"2032f5f664bfe764"}', '\x9b15c44abc086138a5e4de14f3d481f464103fe217b1ede9e168ae081c851cf2');
INSERT INTO public.events VALUES (1798706821652, 6, '3965e9f8ad2ed32d', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"8C"}', '\xf8643d4d1a752a7b2430d91c4397d32086b675be88f1dc02d2073698343f48f9');
INSERT INTO public.events VALUES (1798706821652, 5, '3965e9f8ad2ed32d', 'entropy_added', '{"seat":1,"entropy":"d3c43d7c6778f241"}', '\x974c1623160bcf956e8f12414da25433e3de73d3c59375ca014ad937b800c9eb');
INSERT INTO public.events VALUES (1798706821652, 4, '3965e9f8ad2ed32d', 'seat_taken', '{"seat":1,"player":"d3c43d7c6778f241"}', '\x6b4d4a168c0c71a5ccc25a1d015fe4e45ac7026d2e77fb49e84f9ec8d494c127');
INSERT INTO public.events VALUES (1798706821670, 9, '3965e9f8ad2ed32d', 'match_ended', '{"winner":0,"scores":[0,0],"reason":"resigned"}', '\xdd8713063e5e5e61f6466e3fa0a134196f7bef6736bdd9ea4eb3f6194df6ff72');
INSERT INTO public.events VALUES (1798706821670, 8, '3965e9f8ad2ed32d', 'hand_ended', '{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"cad921c2030bee818983067d6ee942d053a59332aa01691b07b2d5bf8d506232"}', '\x790a25f029a7b876d0406b8ce2ae48a0fbf41d802663bdd2f2662de011e3f7b2');
INSERT INTO public.events VALUES (1798706821670, 7, '3965e9f8ad2ed32d', 'seat_resigned', '{"seat":1,"by":"player","bot":null}', '\xb6691d3a6e9029176c69579b93b2eb1a27c8bae00c746454a86cf94f50d6066c');
INSERT INTO public.events VALUES (1798706821832, 1, '619bc1cae2f6ca83', 'match_created', '{"match_id":"619bc1cae2f6ca83","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"509e154c58449d65fd6ab7c476b55dfd801be5839a2a5a7583c303891f80bff8"}', '\x5fd92f0a12c9df1154bd9618791ce2bd549c1e37a1ab5ebaccd7841560131b66');
INSERT INTO public.events VALUES (1798706821952, 3, '619bc1cae2f6ca83', 'entropy_added', '{"seat":0,"entropy":"2032f5f664bfe764"}', '\xfd6ad2e40dcd5584e211a5fbbd0c60307c0777cf8939fa9284f1eff5cb86a05b');
INSERT INTO public.events VALUES (1798706821952, 2, '619bc1cae2f6ca83', 'seat_taken', '{"seat":0,"player":"2032f5f664bfe764"}', '\x175c2c648bb860f552439b4fdddfb3fda21ee7f55efce0d1026d02ebe7b46169');
INSERT INTO public.events VALUES (1798706821978, 6, '619bc1cae2f6ca83', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"KC"}', '\x12a19622ea061df35e2e03f496da7005da8eab9d6a86a15915b1c7d79bf1a067');
INSERT INTO public.events VALUES (1798706821978, 5, '619bc1cae2f6ca83', 'entropy_added', '{"seat":1,"entropy":"51c37e0b92a4c9ab"}', '\x4d5444ca1e99ca3c14bd0319635db8461c721d902cf1f8d97ea3967abf8c6f5b');
INSERT INTO public.events VALUES (1798706821978, 4, '619bc1cae2f6ca83', 'seat_taken', '{"seat":1,"player":"51c37e0b92a4c9ab"}', '\x24b8bb76f12b1c8e7c45805e33aaea094c469e2e8e8d12901f5baaba612dab19');
INSERT INTO public.events VALUES (1798706822007, 9, '619bc1cae2f6ca83', 'match_ended', '{"winner":0,"scores":[0,0],"reason":"resigned"}', '\x97a7b76eab36cef8ea63d4d6818fcdcf599ab0e2a84d3a5cc000b53b7cf7bb65');
INSERT INTO public.events VALUES (1798706822007, 8, '619bc1cae2f6ca83', 'hand_ended', '{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"623ecf435a54a2e94d1b388f5a9a47ef3540581849c2f7ae7e050dd7cd9348e1"}', '\x3fb90ff35757dd356e245ce6b4d8ec8cfee19e3ec42385a57aca5f9cafd6bbb9');
INSERT INTO public.events VALUES (1798706822007, 7, '619bc1cae2f6ca83', 'seat_resigned', '{"seat":1,"by":"player","bot":null}', '\x52a213be3a7895953775df84908b464c72d494f0b1bb767a2f3e92505a610c32');



INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 1, 'a750940ef3744f2059c543717a89744d', 'e10cdc593305fb96', 'match.started', 1798706819829, '{"seq":4,"players":[{"id":"6c4a59f39051122c","seat":0},{"id":"aea4ef9830fdb2bb","seat":1}]}', 1798706820003);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 2, 'f61f00d9b5c8cf32d15e263bce0c4dbc', 'e10cdc593305fb96', 'match.turn', 1798706819829, '{"seq":4,"players":[{"id":"6c4a59f39051122c","seat":0}],"deadline":"2026-12-31T08:47:59.829Z"}', 1798706820003);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 3, 'bf773ec82bdb784b9d3f5b005fb6e20c', 'e10cdc593305fb96', 'match.turn', 1798706819889, '{"seq":6,"players":[{"id":"aea4ef9830fdb2bb","seat":1}],"deadline":"2026-12-31T08:47:59.889Z"}', 1798706820003);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 4, 'a6b23c362f7405cc263da64f33dd197a', 'e10cdc593305fb96', 'match.turn', 1798706819926, '{"seq":8,"players":[{"id":"6c4a59f39051122c","seat":0}],"deadline":"2026-12-31T08:47:59.926Z"}', 1798706820003);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 5, '8835ed48ad609ef9acff2b291a1fafff', 'e10cdc593305fb96', 'match.ended', 1798706819940, '{"seq":11,"players":[{"id":"6c4a59f39051122c","seat":0,"resigned_by":null,"moved":true},{"id":"aea4ef9830fdb2bb","seat":1,"resigned_by":"player","moved":true}],"winner":0,"reason":"resigned","scores":[0,0],"totals":null,"counted":true,"queue":null,"tournament_id":null,"cancelled_by":null}', 1798706820003);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 6, 'ce87b57d8a334b0a3767afba986992ec', 'd5b3a2664f9dae4d', 'match.started', 1798706820208, '{"seq":4,"players":[{"id":"7c5e8253da8e53a0","seat":0},{"id":"1b3fc39b27d7bfd1","seat":1}]}', 1798706820557);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 7, 'f8e5eea18d4385915f84378bbdce72d4', 'd5b3a2664f9dae4d', 'match.turn', 1798706820208, '{"seq":4,"players":[{"id":"1b3fc39b27d7bfd1","seat":1}],"deadline":"2026-12-31T08:48:00.208Z"}', 1798706820557);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 8, '0346145d9c8ef06a90081da5c00e1389', 'd5b3a2664f9dae4d', 'match.turn', 1798706820258, '{"seq":6,"players":[{"id":"7c5e8253da8e53a0","seat":0}],"deadline":"2026-12-31T08:48:00.258Z"}', 1798706820557);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 9, '77570565ae79c94efc2c01d66a4ea3d2', 'd5b3a2664f9dae4d', 'match.turn', 1798706820300, '{"seq":8,"players":[{"id":"1b3fc39b27d7bfd1","seat":1}],"deadline":"2026-12-31T08:48:00.300Z"}', 1798706820557);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 10, '411fbe08522e1242e08cf7914d3507fd', 'd5b3a2664f9dae4d', 'match.ended', 1798706820321, '{"seq":11,"players":[{"id":"7c5e8253da8e53a0","seat":0,"resigned_by":null,"moved":true},{"id":"1b3fc39b27d7bfd1","seat":1,"resigned_by":"player","moved":true}],"winner":0,"reason":"resigned","scores":[0,0],"totals":null,"counted":true,"queue":null,"tournament_id":null,"cancelled_by":null}', 1798706820557);
INSERT INTO public.feed_items VALUES ('1bc469371afe7ca6', 11, 'd5dd545911402cf62983b1d27eb4c201', 'd5b3a2664f9dae4d', 'match.voided', 1798706820574, '{"seq":11,"players":[{"id":"7c5e8253da8e53a0","seat":0},{"id":"1b3fc39b27d7bfd1","seat":1}]}', 1798706820581);



INSERT INTO public.feeds VALUES ('1bc469371afe7ca6', 11, NULL);



INSERT INTO public.home VALUES (1, '{"table":"16672","database":"16384","cluster":"7725386866178533331"}', '00000001', false, NULL);



INSERT INTO public.idempotency_keys VALUES (1798706818440, 9, 'f77b6697b19cb8f4', 'gin-playing', '\x50f0bdb69d8fb014628492f3751bfde0', '8ac23389b69398e2');
INSERT INTO public.idempotency_keys VALUES (1798706819217, 26, 'cd00ce28c636d19f', 'rummy-playing', '\xac9385ad736a31b94da80914c0c8cd46', 'b3988c27908620e6');
INSERT INTO public.idempotency_keys VALUES (1798706819676, 13, '28e7832fc4f4a0f3', 'house-rules', '\x9c88e6f37cd54e5e9d42fd18f8d8b03b', '68c3f35b6088f4ff');
INSERT INTO public.idempotency_keys VALUES (1798706820917, 13, '0d0007250975f69c', 'seeded', '\xb330badccc7e8033beea7c5aad9a9ac4', '72f8fcc630b290c3');
INSERT INTO public.idempotency_keys VALUES (1798706821138, 11, '0d0007250975f69c', 'stated', '\x2387ce5532c0d2e76b38e0b368adafc2', 'bacdfade75fd7b3b');



INSERT INTO public.ledger_index VALUES (237, '\x780163601805a321301a02a321303442c0ebeeae4f2b9e14dd13bf7162b76af2ac35abef1c6c1a1a2e1f75e568088c86c068088c86c068088c86c068088c86c068088c86c068088c86c068080c5c08000079450cba');
INSERT INTO public.ledger_index VALUES (60733, '\x01fd284a871c43c582791b16000000000100000000000000002ef1bbc73c75b9533a4ed2b91a50ebf701fd284a871c43c582791b160100000001000000000000000133ddef38650e58ccb1d02ceb3704eceb');
INSERT INTO public.ledger_index VALUES (0, '\x780163601818e0bf4bb8e953b4f5f3ebb5217afff5fc4f6bbdd7dd430f97fc4cfd9a2032f78f9270c2a2843c3ddb6d26b3b605d2c35ee9afc10d9f95cb3e71a7da1abef72ecb9817eaf6801ef60e763bda771e2b59ee64e8372b506692f1e5b5fbd7beedad1eec6e1e751ff543e0dae2c71da7175e7cd3b16d397f3cebb4b3abbb0323a96fcba889a321301a02a4844044d486a6db0a0be2240e0aed657e6158cae2ccaa4b8afe51b5432f046e885bfc103c6fb02bbd337d61cb1945bdf57f8bd5869e2f86a68bd7b1f3c99e3cc59271dcd96d2f9bddd78a8e0325ff86a24f6ed9581fdfe9bbee66fccb05b7e2aaaee4ad5dab6a3414fd81cdcd07db39df3be76e3cee3327edd5e409f2d5721d1cfbb1a9a387989101138f9d9edcde7003f696b322019fac2fc476d1c3de513b280b81c4ed758dc7cf9e7e91cd1179ff103f8702dbefce1fc49ae8bc6ce1aca90219364ba31b1c627eef646c51bd749958bdc3599d8e5ff792a295d5ff9b8dc22e476d659837b92dc16438fb7728fa2d5132e852ddff9b2c876fcc3addfebc6eebe5e9ccbf87a23f868b9b01ef9b933b');
INSERT INTO public.ledger_index VALUES (7, '\x780163601805a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a32130fc42c04895b9dde44c7c844c92c6b4df727b6f3f3a637a6df8f972d447a32140380400d33e093f');
INSERT INTO public.ledger_index VALUES (13, '\x780163601805a321301a02a321301a02a321301a02a321301a020311022726fedbd7d9be77c167fde3d3365d51fdbef75aeb8b8170c7a89da321301a02a321301a02a321301a02a321301a02c33b04005cb40da4');
INSERT INTO public.ledger_index VALUES (19, '\x7801636018054331049e72e806375b32bc9e91f1ab595fee9680ddf537cb87a23f46dd3c1a02a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a32140db100000431c0971');
INSERT INTO public.ledger_index VALUES (33, '\x780163601805a321301a02a321301a02f40c81f043e7be5ab639663efeef782572e6ff24d18c956ef4b47fd4aed110180d81d110180d81d110180d81d110180d81d110180d81d110180d81911502004ae30afc');
INSERT INTO public.ledger_index VALUES (59, '\x780163601805a321301a02a321301a02a321301a02e484c07bede48516c6af5749376c6f9a77cac820b2e80c1739e68cea190d81d110180d81d110180d81d110180d81d110180d81d110180d015a86000002e8095e');
INSERT INTO public.ledger_index VALUES (105, '\x780163601805d40e0115c5b698ce6fda819ef7e6af72b6537db0f6a28d08b5ed18356f34044643603404464360340446436034044643603404464360340446436034044643603404464360340488090100ec5808e7');
INSERT INTO public.ledger_index VALUES (130, '\x780163601805a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a321409d10f0dab14ab265aac9e6a9058a3e4bf352a62dd05a739e3a268f9a321a02a321406e080000fbe1098a');
INSERT INTO public.ledger_index VALUES (149, '\x7801edd0b10d802000004116a0770b4ba6700c67b09039dc0713c7c1042b4a6630a1bc1fe08b0b410408102040800001023305ca97de33f7275d755d62dbeb716f33ff5e04081020408000010204fe080cb1fa0b64');
INSERT INTO public.ledger_index VALUES (159, '\x780163601805a321301a02a321301a02a321301a02e484406c827cfaf41b374d0ebffa145df7e458e776bec33fc9316754cf68088c86c068088c86c068088c86c068088c86c068088c86c06808d032040065ef0bec');
INSERT INTO public.ledger_index VALUES (170, '\x780163601805a321301a02a321301a02a321301a02a321307242605fdee200cdc8c3a5fa1b6fce7dbe6b9fc57ce756bd91e3fb519f8e86c068088c86c068088c86c068088c86c068088cc4100000cc3e0a5c');
INSERT INTO public.ledger_index VALUES (177, '\x780163601805a321301a02a321301a02a321301a02833504985634f81a39ed58daa01e51662a703cf7fe1693cd83d5ada3ee1a0d81d110180d81d110180d81d110180d81d110180d81d110189c210000fbfb08b1');
INSERT INTO public.ledger_index VALUES (199, '\x780163601805a321301a02a321301a02a321301a02a321301a02a321301a02a32130f843e06377afef921d2c56d7f63f663fe7312345b4757af0e077f5a80b47436034044643603404464360e04300008d300a06');
INSERT INTO public.ledger_index VALUES (202, '\x780163601805a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a321301a02a321801a02c6773758b8246a2e3ffafe72fd61fe59be5a9716de445531ca1b2a210000c5ae0aa3');
INSERT INTO public.ledger_index VALUES (216, '\x7801636018058329045a1c7eed9a70a5b4ae7cbea815b3e94789d5312d8283c97da36e190d81d110180d81d110180d81d110180d81d110180d81d110180d81d110180d81d110180d81d110185a210000fcd30912');
INSERT INTO public.ledger_index VALUES (2010, '\xa2a9432ed940b8f1123c4ec4000000000100000000000000146e474901929693c5496e0d9f6eaf0ac7a2a9432ed940b8f1123c4ec4010000000100000000000000159432fda464958d414476e13d4ca8514b');
INSERT INTO public.ledger_index VALUES (3451, '\xb13e252289e7ec131ba3347900000000010000000000000016f76d7c81d135e9d244c514aac5155194');
INSERT INTO public.ledger_index VALUES (4887, '\xdeca29f6b20bd42987c6ee3d0000000001000000000000000851e85f9aac3be426024038ba7ea95d8a');
INSERT INTO public.ledger_index VALUES (8519, '\x9216d43be4335fe21c73af880000000001000000000000000f2360e2a9210bd019a994877716073c94');
INSERT INTO public.ledger_index VALUES (15198, '\xad0d0c35b718e9529fa3904f000000000100000000000000104dfff50f447daac73ee64337bded705cad0d0c35b718e9529fa3904f0100000001000000000000001118a233dcdf31b7fa1c68ed18d0aec727');
INSERT INTO public.ledger_index VALUES (26898, '\xbf0235a73eecb2ad1283abac00000000010000000000000006f2ec87ea4271dd1e6f1b1f08d3d59402');
INSERT INTO public.ledger_index VALUES (33491, '\x379eed637947f29030aabc2500000000010000000000000002d6a54fff9060271c795160a6c45ceefd379eed637947f29030aabc25010000000100000000000000038e694b8dc098db2adab0cdc5b8d56613');
INSERT INTO public.ledger_index VALUES (38265, '\xa744692f3f3017c64cab1fc2000000000100000000000000092a263c9c3dcfdcc0d4565ca91f357127a744692f3f3017c64cab1fc20100000001000000000000000adbb3dbb439df9788aed1e12cc8e19dab');
INSERT INTO public.ledger_index VALUES (40798, '\x51efd1c0929238f75525059b0000000001000000000000000b8631a777794e657b219142f99d5204a951efd1c0929238f75525059b0100000001000000000000000cc1d0ad45ba0f316df98823cf6ba3ae92');
INSERT INTO public.ledger_index VALUES (43636, '\xdddb486409854c6625ec0038000000000100000000000000125903253384996fcb2c42c220f2b533b0dddb486409854c6625ec003801000000010000000000000013d34a003af3d70695267e7e189cb2793d');
INSERT INTO public.ledger_index VALUES (45411, '\xd4bd3a8f1daaf47a91e7882a0000000001000000000000000e9ec27d5b3a5134bd252cf95c3a548e24');
INSERT INTO public.ledger_index VALUES (51108, '\x61f4516ff28306ef72d674fc00000000010000000000000004f4eda5ae7228f3ce2562bccf4b6083c561f4516ff28306ef72d674fc0100000001000000000000000500d7172850f6998e1cb0fcd94510fbc4');
INSERT INTO public.ledger_index VALUES (51946, '\x0547c26bb71037ce42910733000000000100000000000000078e321528257d25055388179aeaa5546a');
INSERT INTO public.ledger_index VALUES (55317, '\xe72920c94ce3a646bf21a6b20000000001000000000000000de7cd23c405e16e7d2751b898f25354e0');



INSERT INTO public.ledger_tiles VALUES (1, 0, 0, '\x2ef1bbc73c75b9533a4ed2b91a50ebf7036730abd67884099fe49da4a175e9cf33ddef38650e58ccb1d02ceb3704eceb871ddbb4ecd828e0b18b293bf12ff74ad6a54fff9060271c795160a6c45ceefda791b717f9425962dd52fb99899d346f8e694b8dc098db2adab0cdc5b8d56613e01bfdba1b8e134467b04fc1873ea3a3f4eda5ae7228f3ce2562bccf4b6083c55675978270c6942f19cfb462428d0de700d7172850f6998e1cb0fcd94510fbc43ed4954c343c69ba5f1c302317b88983f2ec87ea4271dd1e6f1b1f08d3d5940239a47efb7e72323aba41caa6836be2f08e321528257d25055388179aeaa5546a0f6ffe59dd5dacd5e9dca998b1c5a5d251e85f9aac3be426024038ba7ea95d8ac6e22160f3b43a3f3e55bb96bc9438d12a263c9c3dcfdcc0d4565ca91f357127db73154f8a5d6492fda99fa72a6ebbcbdbb3dbb439df9788aed1e12cc8e19dabbf1900ea961154e2b60985b1dc3241668631a777794e657b219142f99d5204a917565ed722599b6a68814a3556c880dcc1d0ad45ba0f316df98823cf6ba3ae92265982a14c2a686879a1495caf3d875ae7cd23c405e16e7d2751b898f25354e026395bb72f67a8d9909731718b52ac3a9ec27d5b3a5134bd252cf95c3a548e24401a66ab855b28b8e7d204af1410cb592360e2a9210bd019a994877716073c9401e6532460dd2a40dec550ad600ef1804dfff50f447daac73ee64337bded705c27188fc1af5aac82d40b944669100e4318a233dcdf31b7fa1c68ed18d0aec727fe44602150a478f9439d7ac68f00b9435903253384996fcb2c42c220f2b533b0cd9a913015a8f17cfc8d088df217c32ed34a003af3d70695267e7e189cb2793db23b07f04781cd4ffc84dec6527023096e474901929693c5496e0d9f6eaf0ac733eded14ac9a3e8d110cb773646b192d9432fda464958d414476e13d4ca8514b018b8fbcce3ca3c17d2b9a4dc7cd4478f76d7c81d135e9d244c514aac5155194dc73335fa613601343438810a0e5a967');
INSERT INTO public.ledger_tiles VALUES (1, -1, 0, '\x00717b2268617368223a2230623763326165313962363130363363666437373233643365623562386639663235633835623566313863356131333332356366663636356266663766363532222c226d617463685f6964223a2236313230336530613465656235316634222c22736571223a317d00727b2268617368223a2239333134313638393563313935663364626335666564626437616437613434333164313739386363323032646635646635333637666265616236383833633533222c226d617463685f6964223a2236313230336530613465656235316634222c22736571223a31387d00717b2268617368223a2239653632326361636234356163616233343735363531653631326139356131323034633135353933333932313565363233666133383662353366303166376565222c226d617463685f6964223a2237346661636537373162366663356264222c22736571223a317d00727b2268617368223a2234343564646265356130336333333537363834623937636334653630376537666434386134336465353433343635326638386164363065323865323262333366222c226d617463685f6964223a2237346661636537373162366663356264222c22736571223a31347d00717b2268617368223a2262393566313633383937646436346438353930666530363732346161623530616265316332363536306630373930323961373664333338653261336662323939222c226d617463685f6964223a2265333861623735383535653236363836222c22736571223a317d00727b2268617368223a2234346365623237343261363338656463333439326238666563366665313336376166663162623434303634353738343461343630333738646266306563373366222c226d617463685f6964223a2265333861623735383535653236363836222c22736571223a36327d00717b2268617368223a2234363038366363373132633037316132363833623063316666656464636531666134326437306164623536366535623236306461623935613836343166656464222c226d617463685f6964223a2238616332333338396236393339386532222c22736571223a317d00717b2268617368223a2261633364316365643134386564336262643339393035363933323535323636313363383163623334363235353162666664623763396130383431326139343731222c226d617463685f6964223a2262333938386332373930383632306536222c22736571223a317d00717b2268617368223a2230336433353233396162306633373862303330373862383539616339386164656235316264356232363832303966393934376166393537376139303036363037222c226d617463685f6964223a2236386333663335623630383866346666222c22736571223a317d00717b2268617368223a2233316535663565346131666635386535343761636661373566656261313938333136386165386538633337656530656266313533313262613939306265326238222c226d617463685f6964223a2265313063646335393333303566623936222c22736571223a317d00727b2268617368223a2235396638343538373665373931323733313263323066323264663931666431633833313134613639633561356430623065373164643566306335636361333830222c226d617463685f6964223a2265313063646335393333303566623936222c22736571223a31317d00717b2268617368223a2235666332376431346439303835333730383332373831666464393536346438353930336132326433303534333434646262613633313737326262633530393136222c226d617463685f6964223a2264356233613236363466396461653464222c22736571223a317d00727b2268617368223a2233366236306561326430393134323739623532383864383537373461333366626565353132363531623363353835353265373533383933336337633235663661222c226d617463685f6964223a2264356233613236363466396461653464222c22736571223a31317d00717b2268617368223a2239653136646566383431363836626437643131646137346565626266666430653963366464656531306434643061333231653837663139373265363139303535222c226d617463685f6964223a2237326638666363363330623239306333222c22736571223a317d00717b2268617368223a2262643663313165313934666639383962343433336135326532626236376439376139326437396236613566373937346663356339316238633866373763663664222c226d617463685f6964223a2262616364666164653735666437623362222c22736571223a317d00717b2268617368223a2264616165306339393964393465313731343231313339376639393465313634633735323138336439656631623233626435366238353237346562316536653431222c226d617463685f6964223a2231643039303239343864363337663064222c22736571223a317d00717b2268617368223a2235663663373635366333626335353161623032336531613961656437633661323337633838653832633630356630653931646233333037653861656437396532222c226d617463685f6964223a2233393635653966386164326564333264222c22736571223a317d00717b2268617368223a2264643837313330363365356535653631663634363665336661306131333431393666376265663637333662646439656134656233663631393464663666663732222c226d617463685f6964223a2233393635653966386164326564333264222c22736571223a397d00717b2268617368223a2235666439326630613132633964663131353462643936313837393163653262643534396331653337613161623565626163636437383431353630313331623636222c226d617463685f6964223a2236313962633163616532663663613833222c22736571223a317d00717b2268617368223a2239376137623736656162333663656638656136336434643638313866636463663539396162306532613834643361356363303030623533623763663762623635222c226d617463685f6964223a2236313962633163616532663663613833222c22736571223a397d00717b2268617368223a2230303135376631383661353433373835333537336662346138653863396332336363646662366530623032323537656665316464666562373337393635333666222c226d617463685f6964223a2232386234323735643264646364336338222c22736571223a317d00727b2268617368223a2234343335336233643666633461663839336531613331643336653937316130373630393737343463373665663539633831346337643232393766616439373463222c226d617463685f6964223a2232386234323735643264646364336338222c22736571223a31307d00717b2268617368223a2265633231363138633535333432646330333063396361626664366431666530353430646135616533353338323838393864333436306662393837336534613666222c226d617463685f6964223a2239343732333762393631643437666564222c22736571223a317d');



INSERT INTO public.ledgers VALUES (1, 'rummy-ledger/a795416b7455ef6b', '{"origin":"rummy-ledger/a795416b7455ef6b","at":"2026-12-31T08:46:56.374Z","reason":"first","previous_origin":null,"previous_size":null,"previous_root":null,"key_id":"97fc83c1f86ba866","signature":"7f36bb8b68898d6591429be8160d8ed4312ad90a1edae485f3644a891e820de2fff8c38b678ed36c1baaa6d1fa3526cf045a76078688ece9cc0a9fa7d8b6c105"}', '{"number":1,"origin":"rummy-ledger/a795416b7455ef6b","at":"2026-12-31T08:46:56.374Z","size":23,"root":"4c250f3192ac4ab799c20d34e11e8caae923ed11c16c1229e93599bed4ac2231","index_root":"406d14ada00e85db1d866ecde514924cdeee2d66c3a98c50afa10e6b221dfb05","commands":2,"commands_hash":"7382f499dbd474b5cc9567d87491e8b9fa277b0265f15770206ee7b361c07d3f","signers":["97fc83c1f86ba866"],"idle_seconds":86400,"solo_idle_seconds":2592000,"room_seconds":86400,"key_id":"97fc83c1f86ba866","signature":"dc1b3bf8551b6e6bcfef4a62d69e5e0aea9227f7f43c7ace247505ad728dd61441f56159fd97c29adf8cc1853729b74ae0a09999b5e8da1d90b771ca4308dc05"}', 'rummy-ledger/a795416b7455ef6b
23
TCUPMZKsSreZwg004R6Mqukj7RHBbBIp6TWZvtSsIjE=

— rummy-ledger/a795416b7455ef6b 96EYTjxwoDxsP4KAtkttP+Pj3kOv4L/EyOxtjgaS08usgISkR/FPMTD29C+unBI/LJW/HWDNiYMMIEjqApU9dRxJBAE=
');






INSERT INTO public.liveness VALUES (1, 1798706821716, NULL);






INSERT INTO public.matches VALUES ('61203e0a4eeb51f4', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a7368597a496c5a5055502f6164512f75474441524b6e6a364169626b5665306555534276574f486d692b5849727554747734447a4f3357447862674d6976742b72362f4974754b4d307a727a556c4c416b6f30715359456f6d6f397a553677417677434243374e79644c61557552757941572b3852334e3045677739467938762f713467797534304962615a4b4143636a63654c395a6f3d', 1798706815643, 'gin', 'finished', 18, false, '{"3075aa4c738b5272":["61203e0a4eeb51f4",18,"ended",1798706816136],"75ec2e27afbbfa55":["61203e0a4eeb51f4",18,"ended",1798706816136],"changed":["61203e0a4eeb51f4",18,"changed",1798706816136,["3075aa4c738b5272","75ec2e27afbbfa55"]]}', NULL, NULL, '1cb2e86b:OLq8+/v5V2ZpzByiZHB/3ZuP9FuT/EAek+PTnyF/5DUNycP5M4qrlpDzS2gDS37HAes+e6Ij4pHcKKAQ/C7MBJ0tHH38goaIL1HT4e3dnpCOhtm+Gr5zAgYx5RPqVJVd/mjLCeL6Ygy92kXbPs9gHAPG2yshWmaBv92GT9ju1fFoah3htlMCfY6y8z2rDvPoJy+mNw==', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '1cb2e86b:ERY3KQdLcranUsf713ReHLu8xExtG769AYvUTB2BONaHnsMQin3btn3iYmNQ+ioNF+QJ9Ak8JXXVB1vWnZXfarUADdz7ja326dlxhYact+wpzwLX2QFk', false, 'player', '3075aa4c738b5272', '', NULL, NULL, NULL, NULL, 1798706936136);
INSERT INTO public.matches VALUES ('74face771b6fc5bd', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a4852493443367a4c545a52376b583459476470596961413459396e663451713849497279557151744a764677542f7268422b2b70446a4a6570394976657a784b6e44676334776a64385548513569442f5052724c7a447469787963615a73764b69707969532b45393232487234464d2f576d385a6e2b6b424973522b7359546c6f6f754131416d4e2f46734731314151643637434965303d', 1798706816630, 'gin', 'finished', 14, false, '{"f151b5ce6ffbdb17":["74face771b6fc5bd",14,"ended",1798706816916],"0002f3a1eb5e7dd2":["74face771b6fc5bd",14,"ended",1798706816916],"changed":["74face771b6fc5bd",14,"changed",1798706816916,["0002f3a1eb5e7dd2","f151b5ce6ffbdb17"]]}', NULL, NULL, '1cb2e86b:wnDkkUAX/pDHjUbID4mQg+L08HufTMDhVFNQEB7tDjAxTpCJuxL42djS4/7UM9N+DzUVpJRT+nSdEQHGx7DluHgAIrhseeURBQFapQLvVPkD80IxV6Pphd/A37oBBzy38Rv/eZ789gsOvUzdmcQC52Ky5s3Gk1k80OAHoO1fdIvv7VQOVfLiWOM6Kdkc/lU8WJtGbc0BXryNZeXoeYHxn5LgQnnyMhogPL++Jq72/UY2hoi6gDQk/VLG08sh2DUiNespJW54VqJItK7k3MO9AKymbYep9+QQUN04LNnXLTexGLkHswH9QiSDDpbqd1akncSPM1xQbh5VphwTPxI5TCDUknXEUZex+BDafUh4ztxFlifhRDQDg9wkFqpZEafbVnkCMwDeOJrd3Nn7ZYv1lM+2tIM5/p8PAA==', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '1cb2e86b:2GuSM3906mWDlUuPyXlYwpgIA/huhgMW97/evkoqW8cvbThlyc9ciJ571fxl9TfnDQTM8+WzROgFDjOL3JegkqdXEu5VqeV9fE1BRrnJZylpv8L6Y3Qy', false, 'player', '0002f3a1eb5e7dd2', '', NULL, NULL, NULL, NULL, 1798706816916);
INSERT INTO public.matches VALUES ('e38ab75855e26686', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a6937392b596c4e346a766c4654667a3776465a34646a3230524871794c444b6274395575454838365947326872357430644c424a34595465717434344f5677356d61364d515463694e41757a3252744e476a75396e5a646a6c4734704d4377497a417831726d357a3678557a755a42776d41736a634956435164726467473343616d314966414d6d5545734c3055344d7656584c7a316b3d', 1798706817060, 'rummy', 'finished', 62, false, '{"0d0007250975f69c":["e38ab75855e26686",62,"ended",1798706818116],"changed":["e38ab75855e26686",62,"changed",1798706818116,["0d0007250975f69c"]]}', NULL, NULL, '1cb2e86b:MypvxSYYvKNes5TqxeGlx+qZxqd35i6F63W/9taD7vIWgWCtHG/06pVwj7Va5vl4jdc5zgUVli3/XAva2qMcB99JEL5YzHQ66aEgiundySd8KAQf9b3u53lZSpsMOi/Fg3wIGquLKJ8HCMSXn9daMi/v0A2/um7KsQRJL4gjsSXXUYN2pFBSdd4SECaP10CjByFapk2ydo8TTqrB+pqVC3fn/eUjuMUIXnrcaDs3wVp+5wG8/Enifq1IgFloZ2g1XlRmGdlGnoQQ28ahffsQ9EiWGgUhWYIc/Sioy8lgBvd81RZ8cOIf/fGv+IwApxkVTc/qACd9Oy17GqDv7hvHCyybO3C6Ht8eBbF5H8ui6gBs0hjLkpe1sLO0dZLtZkPlNkng4s23YqxcRCtNeO2bX6IZO1UbF0HfDRuH2S6NsTWhipt33EVfrvuz0Itfe9Qs1oO/D+H/YQFDVsVXOoMMjyaWgG/SDmIdH4qS7s+XIQ8mxOSlHpIyS5ovvzE1NPiiD+g9QlWQ/TwLUmFfhlq7bEjfHBxA10gQuG78Be7DL2PSB3247+iezENpv+mA057YvnhmWF7SDShrPbZg98TC1s6D2Kmn3pSdjmgg+61PSzhJrSeluEJLyefwYCjizE8=', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '1cb2e86b:GonAx+tTeJdU6+bp6H1IGHqiiqBgP41YLsWDVCe0ug7zdoF/0X7QETMuk8knu3BglZfJQSxZodmucfxTK07xum7cVTakXfd1DVLnkJoAV4EjB9VH8Ywe', false, 'player', '0d0007250975f69c', '', NULL, NULL, NULL, NULL, 1798706818116);
INSERT INTO public.matches VALUES ('68c3f35b6088f4ff', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a696c375377682f78567872334779643033424271487669417747374b7138695a41574f6539566b65514c32705a7a677241382f55615450737a74764a6f4a36503042317474684d5535797a5a56346f694948555578476374683241724a5937706233426d346745684c7234524a34386131424c6b69484e434f79495173785a4c70524f43586f583243574c52765a59637a7539783831593d', 1798706819352, 'gin', 'playing', 13, false, '{"28e7832fc4f4a0f3":["68c3f35b6088f4ff",11,"turn",1798706819614],"d565addafc539524":["68c3f35b6088f4ff",13,"turn",1798706819676],"changed":["68c3f35b6088f4ff",13,"changed",1798706819676,["28e7832fc4f4a0f3","d565addafc539524"]]}', NULL, 1798793219352, '1cb2e86b:lhT5PsCg8jOBhe3UWl22nRcfGHDvYv0iV1de9NtnsskMTAeaUn89t5xlCJ7BGsHqIG/x0r72TPvpDZpSjDw+MqegYioZ8WLg4frhcw3iHlGnqeXLLXGs4o6M1wdm97nLsgkNX5+XgPeTzm2F694Az9Y0E4nkwcaYAL+hhLKpsmUGqqrVttuFiPRTiSqZXCtbKEQzrnlywakmBH9uWznoNL0Su9X2MJEFxv2yoEHg4mbOmkug5puHV1Y1/AT8STUCF9YLaWombYS0MyqHI0FLdxaM5SnBwbE2h5l0EfhUZ+wzXtIkTpHFgf9WAzqXjlRoZQATNqQ9JZaKur/Gkh6b2/JlF9L/r3cpF0VXYVYc8w/PLaZNhW33JQPRR6Fqke4Y61iUDVeT2xOsSW0hIBa3+I8eVyjb065p0kD8hq5+T5nvmdcvoUE55pMgKWuW9GHwYLKe7wkr8vC6qcP9ot/P5v4EgmOs2dzSfzZ3UbRsTPQHze4SiXBSgL3hROBklzVefqtIyAPzRwBJbn3CjGdgbrv1cGNCyY7zef8AdVbIujd5aw2tLOc4uUhEKsUC+cpfRBlI1aCIHxmCbWZW08nkiySXuxiWCo3UoppSNR3BWVVM4hvjDhONRtDBYv+3vUc6nd2oA7DVHOAe08t6rbx+W6yIezbWP1lV/MhuwNRk3vqXB8xJ+mT/cmaxpb38XFNifwxrASvnu1reesQ1kgMXm/Xh9+zcr/oJ3ndZgc/ft0R/z8AwRhcuII8UP4BUMv9JyRL1V6Orjp9hWV+COTp89wEedqBvq61rDB6SXEQcA8nTtiIsWdCYFl6Cxg30p7Abwvl/ncuTLCy/nypITdzEkyMMZ23p8jU7M1WGCoge5T4Rb3PxcOXp867NdPPj+3f3aJ1jHJCnsBWlXRRxi0FXIRY2W/dANEaQQt0xme70Z9MbcCEN9DCA6sIPVUdZIjeLajav2LbrpJyZ4KGkCAu9tOPzY+liNN3VPZ6HEkNUMKGmkm4d6+BZ08OHRlLDAkGITGk3HAIO4qzWfY5+KsRtFn399/6pO7xE+tcG4JU8hGLsPJtwTsABPNB/1ds/GLekXaelp61FVOwl0M3mUDXzMLhVTOsqmjJIkCiNVSgRNGXnM33Ir7UTOVTlD8/Kt+JyU/P+lCnZ9yzuPkYxlWJHl9PEF85pUU8OcxOCGSVMli/FsOBIQ8WgQxdOkss5rBqEiVmyMC02bSG4g/hxYSyEkzeKA22Eg5EnXuqiOxWXl/ENGex76RH5/pkIqfecl+NW0TYas0wistXGSMYHNcIEQP02FhZRSi1yBWJHMMgRfp/3QnSjuLHgY4xaYas1qHd/POkDoCIhF/Tsx3MryYTtaQmXsbEhshpWhUQvTwRg7+xZx09zlsxxucZncIm4c/TbpBdB308xa5eLTIiakv8j1VaugDyTF0qNZf+oGe9mLu7TM41cRzq/ay+uL3YRVerXmYdChqCCn95fNcKw6gtJu7QHbEsNt3G9eo/3OMm5gsvnnXOwGgsyw0Vynn7nhnxGiGndzRf2z4WURVfAYTyHCKLm5dP+NRkumqR3drCLPsA08OYfIWxxXEDFuxdBLfkQGWLsBecXdvg7QuwNfcMsMqE5hzvbgMO/LcoYod7nBgHyrHE43f+fsOFSjdUtubun7fCbXgxZqyBiKzUipuXjLU1e9O4Np6qTh7PPm6rm1bGurfNx5fji+R33NiCez3ym', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '1cb2e86b:4WzokvplCBQ1i77nwU+1GbM7JIfZUghuGN5ruIz47h3NY7B8CN9sK6/RumGoAU0n8+i/u/xeAqbRDSnbohjrI2+1lQKmT8I1OjQBdOXuj2V89ddZ/rSQ', false, 'player', '28e7832fc4f4a0f3', '', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('e10cdc593305fb96', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a63746d773155516c6b715953554e6330574a6a674362314676384c7259344565646a726743466c722f304c4c79614d666d334a73445075365341426c2f5050524a3757635a585637536d317036503177326d417037644e64676b4f7833667732545051494d456a63796554614a674947497346654e30586170445745666c68616767333731347145576d456635765a337132305a666d773d', 1798706819829, 'gin', 'finished', 11, false, '{"1bc469371afe7ca6":["e10cdc593305fb96",11,"ended",1798706819940],"aea4ef9830fdb2bb":["e10cdc593305fb96",11,"ended",1798706819940],"6c4a59f39051122c":["e10cdc593305fb96",11,"ended",1798706819940],"changed":["e10cdc593305fb96",11,"changed",1798706819940,["1bc469371afe7ca6","6c4a59f39051122c","aea4ef9830fdb2bb"]]}', NULL, NULL, '1cb2e86b:VNiFC329kplCzxwATi1CfIz3Gcx9EHdtB6DvW7fg8muyF5wKZ/XIAxlqjAsiJd0Nvq5qkaKWwWVrCPepFld4jEg/IIYoSkilrj1s6AwJSGfPPsqBjpqTmoDatst3GrVgO4UL7+HjtwNDXwkQLT2VE57dpcHS76iCMN57Iyrtj7w6d5viU5AX5Tf3QHoFOsKxD2AOU1t0zfXYU8EofLnemZ31XzDKtCwtVc9aIMRuJwXJPGA50KQmKs6EbdbGsagC+KOgEEeMsrRE+8qY6kD0rO/MSNsziGCQCvJe/2Qy7oFqqVYmGOyoRgHCPiIhDJAFbWQadxG88zOaCG9TbDuLPdN11MgVXGofbsUPcSZe6lyb/xbi4XLdrdotgcJA6rcMA+Y4jGHr6lIMJBRwUwR5Vw9ZG8ZPpvdK6lHcP68Y9iwgfcU+3RqGJg0=', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '1cb2e86b:ZC6fVPr12B00BPfS4r44WHkR+Up1VR1mJUBBHdG6Un/NbC8MHZoBUkQB4W9AKg5ZwJcmlvA/cS+avPIrgJxNgruUqeS3l4tJ02iiJj97sLgRAKbR7iD+', true, 'app', '1bc469371afe7ca6', '1bc469371afe7ca6', NULL, NULL, NULL, NULL, 1798706819940);
INSERT INTO public.matches VALUES ('d5b3a2664f9dae4d', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a4b66792f6534356767784f6a4e494f765749614d4b32566573686942462b4663707a79724a44384b6f51716474305150644e55442b66734538735a555a68717a31376d515a2f3057766f724e4774732f796d5557762f4a3756457162737864475064756774776b2b536c796d366b502b2f47634455426d595868596e6938545057766332795956436a596d6e2f456c33503551743473303d', 1798706820208, 'gin', 'finished', 11, false, '{"1bc469371afe7ca6":["d5b3a2664f9dae4d",11,"ended",1798706820321],"7c5e8253da8e53a0":["d5b3a2664f9dae4d",11,"ended",1798706820321],"1b3fc39b27d7bfd1":["d5b3a2664f9dae4d",11,"ended",1798706820321],"changed":["d5b3a2664f9dae4d",11,"changed",1798706820321,["1b3fc39b27d7bfd1","1bc469371afe7ca6","7c5e8253da8e53a0"]]}', NULL, NULL, '1cb2e86b:szWigXNleAl8I2lxpcP4XgX8GQdK/iMEaUZ544/D90uRihzvi/vSWLzDAegUQVxWoLf4lxjj4Tox2aKfqM8zybRT+kH6wkRaNRoB+FQtoFZuEFgordVkTHCZ7VqsEYWLkhtzoaIkOaIBu1/jFIm0MF5/rMLs4aAjZQR20SHZPdtus4UitGFBePZDpydlnFWX1icQM4dA5TFSJdYzO0BBu3tINinZHAFf5wjc08lvI8iB/SvP9UEQnaIEgP5QUk1CAU4ENSRzRwrMVXHdjnVOGIkLyUWL0Cy/vdY8iA5EkJ46uPYqFFf5y0dUj1h3rAj/EsHdVvdZhgPA/tohjw5TJgMggERjikqGP/ttoL6XpoCJEtUKtDAdSHNJtU+0CQGoc+EVEVoXJM2ocqietiSFfL1eQB2jd9pSwSezvpw86ylcbVyR7s5bV55hIArF', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '1cb2e86b:J/FMCN1oQt9l7XiaN+YPTOwE5X2xWJPa4+2djfX/Tt8y7zJsFIHft07nz4dOWzXqme6ify14EfjqmokZvPhbsmLpYqQ4XbLsdP5C3aBxnFEaoWAeEDS5', true, 'app', '1bc469371afe7ca6', '1bc469371afe7ca6', NULL, NULL, 'voided', NULL, 1798706820321);
INSERT INTO public.matches VALUES ('72f8fcc630b290c3', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a6f7042653659416c32426f3075704a4b7345766c7138575352616b746d6d4a427a62525134344b61376c4374366b3468574a6c774f7863736c5a314f796f764f4b446339446d685a6d79484e7a72544d3575426b72314358624b6774633042586a524f4261554e6d4b6c2b46476e4f4c71566835636f65734c574f514e4d776c74583074424f43795766637446676c6951314a6c4b35303d', 1798706820711, 'gin', 'playing', 13, false, '{"0d0007250975f69c":["72f8fcc630b290c3",12,"turn",1798706820884],"changed":["72f8fcc630b290c3",13,"changed",1798706820917,["0d0007250975f69c"]]}', NULL, 1801298820884, '1cb2e86b:cLDmDozQj5X2laC91yiIDn8gnholpXtDEF6Wy3ZVtXN/MfOIscYXPetOXcdWdi6/TbswdZsg7zi50oWccBAFOA84fZGoFuFUJGon0kQscGbhQjYA+jxEFvFmCoZFTLEvjOMlqsJ+ZtPEFKtIXHchLXdGAYZLiJvOCTsXMFV6SOU5njPN4yGWOOkSnO0oT2gV35uQlNShGeYZY04D9RJu7dTMXEaftLeTGC4vln39G9wxTk8SDB4V2zgtIx2UxXz4gn/Yc5RhhqyL32UfpNykdCx4PFii7AnK9RgK2NIy/XS6jisuoQBEdM6EQSjKBnoGPRFMJQhRpbZZrFXkS8KyRFKW0Z32nQMLoxNx3Qzd/o3uLabC2Cpg74nCZV1G+WBINoDkmXFcZaOZmYwz7KIr2NdpaGNvalYnrqyJXOXttnzrOJWx95QXkRMILpoHKh1djWJZeVMFKT8/F68ldyll2ddIm/MEKMrh+LTUYwp6/2HjdqJ4QGVa8g8DS14kQPP40S/PHskCstBJJOILsmLHknkee9R8SFs84140tcPazc1vVpXp3ckdwwBKwUTE9C9rH+t3U6bzLNtGuwtfXl9O6awsruAt0BXM7V1bgk4gZ1HmMvaSwSOBMu5yddrcmwDZgHX9FoPnXACpdvXtY4GkY5dSzbRbKf+3B/o2C0bBmBI2SXgyZFudXgMu+/KQ2zaIEs7ToVy8JBZeIr/MSSMadhR9RKrbda4fOIV4Rixn2ZDvdxIZcTLF3SHH9ubebfwR51rt34YegEBYiGteQIOtWCiaVVQSQngBf2BtKOUoWZ+SeuSd6gJpbY/GEiIvQ5jwGSUEToyAzEidrroHSKhAYFk1k73MUealOJCsGL5gO2Vi6zeafxU6MTtZF2YjH2+F0XaSBZsYYFtUQZTI/vcu2tciS4IGHJBzvUfxePXyeggbREFydZtLEVVPR6QKK8/yWIDExUkvdpxSae35/XlNBC4KbySchCQBIZpREAl/bUMQBx94DkzaPSUHp75NakX8XDMfC/HQNW8q97EejUBcIVjUtThQX7gqqGUz5DyUhZgpRRd1sxY8+2Ean4MzisZxv55q1F6a1Ims6DSDFNxcC8KYvm6XOJGWLwW5KRkJdKMxMiv8xAWsDfbIgfkOwj4GC46zB80vUq/y8tI57R8gdQ0+wtCJqOx+JgxN1RYnGTAd44iKnufDLdbS2K2GnxSlV7fLnGzKsmXKehs7xyGEJnYLw0/kJdtqmcYD6iE1o3GOk93QkIgLw8Vn8932W8hLaAdIcGga0ZvtzdaJHsUSgpoajO34fCORULEMN9LbR1uMH9tD+yFl4oXApIAnTk2xn2iWhrgYbpwoiK5fgbtHf0BEw7WUMzQ2TGSGEffhhKY=', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '1cb2e86b:DCfhfL1nPKx6n27YzfyCUNxHmP2/DvhRdrAnQOcjQowJ1dQE/H61fwrv1C3p5t6W50UeLbN/jFHKWjrAFCwG09Dz0+rsQ8CiZzlvvQNjDwq1bLTK7Vc+', false, 'player', '0d0007250975f69c', '', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('1d0902948d637f0d', 'public', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a594a49705750345969703478636e2b66376a4154444b576f4e6435734255335171675a4d357948312b6c50715758487a447a333859326f555061304177582f4569784368497a36385343714765596e326c316e33626a44712f78573279306845626c6d37364f3144335530796a305539717a507332633843697a71584d433047436a6844707876306137584f2f7962646a75367a5a46513d', 1798706821242, 'gin', 'waiting', 2, false, '{"changed":["1d0902948d637f0d",2,"changed",1798706821242,["0d0007250975f69c"]]}', NULL, 1798793221242, '1cb2e86b:DSzCtgP8FLg74IB1JdBJhAN0HmAMUPa/MZXyveB593L0HKIqIN4Pqdk9CC7nui9se72mrfoxdrElfWz/hOpgqjFGVReOsm/IZHZnpA4rfHGTNe7R7jmK7vI8HghMk5DD/o8A6g+JFtSRe/B3SqL2fULSLho2CuH7sIcaan2QVJHojPzw2XyBs/BRK1mQRNZK2f1+WFM5om33MaCnZGdKcFNWC0QuQFOa8isk//ZXcFE5w9VSkF0bBZkyGBUYT4F1jaDCJzNYIBknCyGADQ8Tu2VeIGG6KB0+NGFjFG8vuc/j9+1IZnRzCoD55NOs57fXvG6JnoIBicBHjxJbaoD6n2+wQbb74KdQuCQ6ip+XvxccicrjXt89XVbIUQQ7kqUo6B+9XAyrkEadj/zJS04QK3rjvQUsrBgK+dXEIpPHqgPbOGl4380TXKF1Bcm7HwL/C1KCfGJS5WgBJsNhpK3FY5q4DWd20tPXM1p9q92HLQLaLHzboeuGH7iyad8yJgru5Quq2YNUF1ch7STyFTHo1Yq4AR6dc6/oyvePp1FJY7j4nLX12tEdvWL5QG+RWsM9YMfJn5P8jRS7Q2K6G9hP5Jt5v6Ve1ISQRd1RwBwWJdvST2IPUEdBfY2We/FCaFP3cuweYDmQwhaHLKHC0Ha+hQ2JuHiBdn3okJWaidk+x0NYwAOrBUGgkdu7hunoE6tSuYDKalg0s074PPndA6vOYFriqLjq2VM+b6W8HFWIWUQwds4raJORDggczGRw2feOsOyOW3Hhfv16WLpFEAaOcARmF/sjtbD22Ju5De2jFR3Mtrxdmm1HTJQgNe04YhaZs22SaKpdluBHMI5QqySoylk1t8Fxd3M5TQHrDUSatyxp4qZoDHLgt4+6OKLXcR8VkUrabC2V1HveTNfqfY3JMxOBg7ZkD4cuESKDG53wO2wc8FqWIetqsriia97xFYmLkfeoOlnnUgRiD0cS7ZChGepYkFmjL0lpvC51T4xCrIwcz+zf7Jkhzcq1hlRP1OHL5Ur2mNRDxYgoAfDhDGu5QQ==', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '1cb2e86b:G/6LoTO9VHfcWo6Ekm65kzjuuwTNtFYPvwIhxzbmiupoo50sl9SvpFBcVWn/yLGlNFbwclSkk4PiZQQxJJQ8aOugx6arxOyiFsk4Nfk27KB6vBKAclR7eyDmQudf31AuTXotXn33zStZlLe0mpFXA2x65OzJqWkn', false, 'player', '0d0007250975f69c', '', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('3965e9f8ad2ed32d', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a542f76532b697a46644930524f7a505747686b4872306a414469777054777379614c6c2b4672763962577659657062317950556b49473048415769483231324844794770475749454666426e61496f4154586d6737495349776445734f4235366856616b77776c30446a7a41534c58347036444569334f39507076343758493579466e5441756367617a6d755364624e494134334841413d', 1798706821539, 'gin', 'finished', 9, false, '{"2032f5f664bfe764":["3965e9f8ad2ed32d",9,"ended",1798706821670],"d3c43d7c6778f241":["3965e9f8ad2ed32d",9,"ended",1798706821670],"changed":["3965e9f8ad2ed32d",9,"changed",1798706821670,["2032f5f664bfe764","d3c43d7c6778f241"]]}', NULL, NULL, '1cb2e86b:YHG8d7i6AYhEYUHtwZLKq61GmzYDpP1VgcVaQ5rV9SCgRAylTFdhU262imTJDRpqKaSdbqcvTSRavhjSN1l5QkWZG7+RmmgqVW8efsA6u94sW3QD8G7mgbxQ8zAlIaJJfTjM2y47Z3YWKXHs6VKx634xwL3NJq63aeWQsdDHirr+2GEUWIL8LFXFiGusYHg0umuKoGMAR53jZRncTMjZZ3ttiGoXotuVQURlFcjjQ5tRXiqfhGvEeL6M3ACa6h+QRnUxHVJMkQK9q+XpaVVUCDax0or5yXwCLekb/g7hD3k7WhfzUjmU54GLPaNYAQMbHS0zU4lBqXrxvIM6b+s5bVk8BLPig1kkYglD1COaICgl0u8in+7QGtygbcCTxkqCOV3Vig3Pvus/yZfsiNWm71918Q7CcMa1L1CR3Y/WXKWqtaWhrgkb', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '1cb2e86b:KuQhvZfKnKMK4g27LnMnpgQg1lw4QMxi/kMHIXa1Xaw/jOWgqMYKp9kV5qiADRae6EVrHY0uHaa5srBtUDnCHYMAyn2y/M3BUB7T3kn3RbdIo+IZ6Ogv', false, 'tournament', '28b4275d2ddcd3c8', '', NULL, NULL, NULL, 120, 1798706821670);
INSERT INTO public.matches VALUES ('619bc1cae2f6ca83', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a3333514e794b4c576466345343786632616d385647514f34464245594949417a6c575832695a34355254747936383553766c5266566562595834707541376f506c51764e32554a7768444175737435636b6330324b6c54465855376c535151685a6f3934364f37555551654c41664a526435393233755052633478386c6674506d536454507946355735574533703257494d36564e77413d', 1798706821832, 'gin', 'finished', 9, false, '{"2032f5f664bfe764":["619bc1cae2f6ca83",9,"ended",1798706822007],"51c37e0b92a4c9ab":["619bc1cae2f6ca83",9,"ended",1798706822007],"changed":["619bc1cae2f6ca83",9,"changed",1798706822007,["2032f5f664bfe764","51c37e0b92a4c9ab"]]}', NULL, NULL, '1cb2e86b:tatEqi4lWj66NWYKOK2P3e2aJ6biGycC9lcwTajnFjprUyIV/r4kqFrqMyvhDs192lZSHQRz1IaF9HkVOdCkFSvirFy//Adpy0cqTrL0od7gpGTfGY68fUkWcla8nN8gJ0yvCOXc7Ce4tNpclRo8k9G2YD/VaWHeH5tSMSXYamBausDE+/nwbAiuxkudZab81/B7f8kQYy+b4oIczBsL6O4ykxwRQKQtJgmOGLQW2CcPqMkWnjCbhxcnFrdjSQbcz84JVsIyC+Aer0UvZu4oHj6wzlJI6jRamwYsypsa1XtvHc16AGurpGr5XMH7V9PyhSWVnupq1mJDBjulBgWS8R4sqvERDbyddo7Dk7EtgJj4UBrUjJlvpiw45uyBQmHx+kGQxUvQX7WcDJqEfZlBFipqCNiSarYJx47wxq1z1eH1vHHfZjtIfbFV', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '1cb2e86b:aWGzgU1bjZiaLLHuzIxDvUnny609A+wffCTZ8UHJCnzX5UUazcyR3iWLp7XF3SqnKy4T3ZLrzkNMKsLk6fpTbxxCflt6rDIwxeOMKRo7N/4XIGnNSkJ8', false, 'tournament', '28b4275d2ddcd3c8', '', NULL, NULL, NULL, 120, 1798706822007);
INSERT INTO public.matches VALUES ('8ac23389b69398e2', 'private', 'ENCRYPTED', 'ENCRYPTED', false, '\x31636232653836623a6a387548742b39567049554867624c66684f54547238702b487657695a3569467a423669514c5a4b376a4c7456505056796a63794f756e386a4b722b652b525759326b3931724f5762564e6c6d6b723435424d747437472f4e68445635416d464255696e6a356441566939517333366550305941744d4663517554566b30592b7330624e665443414855386f754d7739766378644634513d', 1798706818276, 'gin', 'playing', 9, false, '{"d49187facbbcc497":["8ac23389b69398e2",9,"turn",1798706818440],"f77b6697b19cb8f4":["8ac23389b69398e2",7,"turn",1798706818391],"changed":["8ac23389b69398e2",9,"changed",1798706818440,["d49187facbbcc497","f77b6697b19cb8f4"]]}', NULL, 1798793218276, '1cb2e86b:vCoqX7NUGvqP7U8aM+t9mishh+WTXv9qPbGLTzL9IT7yOGarYpOsScDFMknBon2+v+dOU6DQqIDKS2A8Y2KIGFkjOYsRXdV4HgwtYthKIlLpb4rN++6rQSxYWOwcg7adtEoNMEVGh/kBlXOntmxFb6A7Kn1ZNw67O1JYEJL5IMBTODjP9ezdeXtzJuwqfnG0EzSUih4Fbz3F5UCtOQREJWgEOfOM5TVdUDkYDrcWWEpg53bpiQWYUk8gzltsI+yJKsOER4SVY0CxH1/O3G0V9PELjpsnrueHON4NIMw2HjIilZtdtMSB25NzPTYs7zX1v1DjGnSHOvmacQSIEv2HtKWEp+ww73Cvm2pzDBO9ndznaTYNszcoclc4OoSXnh5XgCA64yLc+9ldSIBjyFkENxsAMuQmm+OxYHk3KPtjKW2f8kjc8dgbJ0aec98ATQkR2vkpPCsd+lRCIJBwe2I4RnW0xXhQ4loqC6pMwUe9rET0y77Hy1XIRVdjgQ+l5zOuXXOYg9ibmK5ErYne6maazjvBmrVVmRCxzYVsmJ/ggpNfO6r8lMafpoFOV4hZMEsJ16nb8fhJZQQa4/LqGAs6AyWkfwn0/ulxk17x8ylZ6jIXitCBqCkamGV7Knjvgm/jewh5yAgw5TT/xYdbbQD94DZhA2p8+y+eRscxjSxK9cYVrDuO6Q3Tc5XMUbSnjm8p/4jA/1FsUT48FeP5cdAi/TkrfqQ3q6Eb99uglbY9z2Hlay9OFOAO/+pPvRHWbV06wrlaavgy9hMyllRkHOe5t4QvwxGodDJbr0Uf1awaozgHPF2qTeIpqmoiNKbW8jZUyxx8BDi2Pwv1L47Br1AyYK3ufgNcQ9TOUOSWd9bzUKgP0GXl37BxG/SwJrInIejdJIYCNRPbsjPeMu3lR57tvUyHP2FjRiF0Ba3vup2WtQQeaGU7PnkZyb68TvcAo3NTFKrL+MxbVl/6cgJW3G/QIUx8ezFRFOr5H/2ya5JzNXTZUJP92w9cDYrmwrNiy9SWB2+XPW6ixHMYPANy/a+vI5+esER+r/1pVoNmg0u21FtPIlowGCNAhz9YClFzvGlKGY7LRjcNNJnKfiZJzhxUuPIwxY+YC7/pPOgcThJ9YM7k7mhus0uQaQie3+ybG+6mOYY0wo9gL/9Tp4GOjpyHftdERfDsH4BzP430i+A7tgPZNRqFmi3n4vDSTTErc7uBoUD6Of2IYuXkClgz9aTJ9am/o6648SEF5pNU1+zbicm0ajA6J8fNjXGWfdpDkK/FzpLzh5w20kSbqh7gV3uhAowPiGkOhZ3/GXBP2DDp8pZ+HH0Vgh10883rPObuV4bEWdj0mZc4rHP2S4/R/d1qVAq7pZ6prXu9Y+06kZ2tlHo=', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '1cb2e86b:wR6ymmAkBHLmn7TlREJ5SlGHs8jJw4si589xHeosItcipLD4jjsKbHxzCa8VLdoq1Fj6DFtsOwgPBjyNnnoeE92fGqjytHNzOAQC9kK+w6n7PV62fXCc', false, 'player', 'd49187facbbcc497', '', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('b3988c27908620e6', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a5164667370736b6943364754616276312f706f6c514b584a6534506b7541444e5376356b52314f2f524e7461416a535a783165754a3555514439785841752b4b64654c5a2b4e564b455a706c742b797657335979536b6c6d2f65596f49397a555766394770556b76685a372b4f705955535855674a4c79476a4f4e7172614e526f69595164554d57557143556a546c37372f4363332f343d', 1798706818588, 'rummy', 'playing', 26, false, '{"cd00ce28c636d19f":["b3988c27908620e6",25,"turn",1798706819181],"9fffb6af452dc234":["b3988c27908620e6",5,"started",1798706818636],"158ccd385930564d":["b3988c27908620e6",23,"turn",1798706819108],"changed":["b3988c27908620e6",26,"changed",1798706819217,["158ccd385930564d","9fffb6af452dc234","cd00ce28c636d19f"]]}', NULL, 1798793219108, '1cb2e86b:X0PYTFikMHYqYw8c5YDAAMBPOR9PX8QamiSIhFnpJiC6/nAedmA/O9Etakg2T/APQZ5HPx/EtkOckspwRnfvmJXH8YVH5kN5ea7wgjBB1Pf7b+5JdOSjqMc6jB0dINwRPo2ugXlr7ZwuZulf8i/mjZf0ae8Lt9GeArILKWgIBWlcPN5tjmpmlHq8sYTeaZqOGtWL2FFR71d4Qk6zXCIXRF1oMp/mwxC3TUrvaS8KkQC1/FKEyqLa/Ylx5vrb8jiMaK5EgLYYOt877KaXRISkkFxglBF6uP4Ch2p43XpFflnwB8YrIyMBt4MgEhwWXfHmCxmu8U2nOBSsLl+bp0v/Zzzry0DWVaYgJSDwrCNd0Jv6G+UiGtjgsL739T8KWV1sjq352/MD0xCOS7kQjVSUGENTDh/SZt5zD7ppBSMkqjxnuy3auHzS8TZgM+qrXHGvWpliIXnk5lLr5ttvd3xsEXnDs52YewxGE5Whsf0QtE01TnTal89LeZyFebUScH4CPEqJ4BNMiflplHhjywvuSmVfMxU3a8/J0Lx3ErAMM1tZXYLOoi5m8viIiThEZIWlI6hjTm6PnanHeyX15D4MA2OLRqPKxY4SQWGf0TBaB1qK7jD/0POu4qZ/KhoA5cYV18AmwhJSDjS45FKXSihnnPHKM32+Ixw7fjCIfprQUp5WFok89RtJ45WVRZX2p8xhyInYzdBXcWCJxgE2P9pBiSIVQD386+7rUikq1ESzXKzPnVsxdP6327XU9OUneKrXpBtDintMdwwJlEVxl8Gsi//llQQ+N9KquK+47y5FMIEXcmpq8tloOklqvSqCIhm9fRMTaAOD4wuLaKiX9ArhCBDamEJ7jmprB6RM7O4m0SealDuA7qCwpz+ABm6qp9CsEKNov0BAsp7QBoTW/AO3nc6T49kcUhmAYObRPSGgU4198YCafM7oa1rxE8xyb/VerGJmTdT520tg95dS8xvvAYY3VDIOwKN9CNhKf5XzlqNbl/yXoAF5v4ok/xH6DsWfTOe6PZS9fCHzDRmH4YcMQaPdsbiQUnlhn/gWkRW3ZTg7S/in8jHOH8O7nSmaw8bJ0hPE9D96EZnFvL29tFy0P7x/3SbIfpfgBdGOsHpmyTSpw4oYWXO6QQ51YaGaspFXyJwowEmuXlZTDYQY4Mm3vZ8wbUEZczYisvjdNc05Ck1AsHleWpL1vRMm7eCjYMtwRwR36RNoYZIqTbAN4mquGbzwEQnarfj2xNC7w8BY68AX+mr2HCwbASAZmCtegwZVlb3udOH38CBqi4GNSgnycKIaj2AE/wRh6V3OTEyQRmOUcUcK+9gb7zhmW4rV11Vi1/4YInhRG159uwxBYsUqu4RqU086fyvuESEeMpi9fDahbRpPK2Wq8Z6okcSkChdloyapdc/AJfHIZ6LVAkkh65970NQfpoIuRoN8+d7g+NWPntQbptL7G0mzvSXC8xfzRZHfnDImuSxGLB3lU1OgPygJDsEusPIhQBjSVPGEpq8UILa/WiyCqQST4e2nWXImzCScNb2XAw+Os+Ayk91sJLOTD+JA+SkguH0VhbnwXoGTojXqx8D6vg3FGqoYwviRo3Gms+dM/0T8kvQASIM3lyPlWIgrNngBqGPgsQVYiJxerVaZSZgNKXkWKO7Y046wuMJgOhyQR7zKyMFTX+qOQp1yTgclHhiOEJR2RsYC3vUfQh4xoLUEBrMWP15r/FQ6qOUdX4izfoi8dPxTLo7mr3uhMHu09ylY/kG/KkbTOfGlmI4BUNEToOQ5jHd+DoiXJvrWToeoj2MEXQ9j642gLbnIeEVqVQy3vikV+jsi0jrdjh1/uqYRAlnuZcxVLv0yupMgteJ2J72O7NeaIPz2oNFNaYtyuzOzQ+ANNl3bS9UG/SFMSAOd2vEaoDSDBWqAGMS9IE/PdBCjqJgg/IpBwEP0/HZ6oAQA1wueoaNDUkI3gIFP3SCQonAu5JI8SRZxPx1My1pMERgbfUlQ1HK+iTrIOQdW3rH4u8pFSvZUrc/BMha8vxkEtweaV9IAaPBfvogtBcYoWDwtUzlcjdjzLA==', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '1cb2e86b:zqGjke5o1Z5WyH41vSgnvyFcQuCbEUuoC5fr2gsd241K4IXsoTdpZaRv9dT/5RohzogNlBafTvlX8nIR+3miaYSoFiaOmRiG5M4bjnc9gja6PvDjLP0D', false, 'player', '158ccd385930564d', '', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('bacdfade75fd7b3b', 'private', 'ENCRYPTED', 'ENCRYPTED', true, '\x31636232653836623a6c2f6b314f414f67587465595550526262666b72503350652b4b534a31507758436a332b38506b4f594758326334555361356c654674344870634c644a4d684c486b7674425a3363794f56536b716b783073736a417a476639686356674c627738703543616f336a316b4e6b4a6d6b6c4f686252414f497630715850626a7744527a335a5553434375554567743564776766582f6558343d', 1798706821000, 'rummy', 'playing', 13, false, '{"0d0007250975f69c":["bacdfade75fd7b3b",13,"turn",1798706821150],"changed":["bacdfade75fd7b3b",13,"changed",1798706821150,["0d0007250975f69c"]]}', NULL, 1801298821150, '1cb2e86b:egEt7KUeCRxQHOKFOwGZirpRcf8RxQWRniz+7BHg9PkJIoY8Pd3PvsqLD0ggHGk4Beu3QVxpAyeDPR0dFvPli0Vopf+ZJ763ZZ5yVMii5ZWkooHhxnsjtDIvfAWacF/V4vWwGTZq17VezBN8+YlUj/2yMPgyGfmz9DU4itkiAiWHdII4cHsQ0e+xmWUcDZe3gT27EbJvGGZTueIWdwN5ah4iqJRtyaTpKYhhc4GosQkWswwZITZESMzA9xEJIMmWEzkN6LWXpRVP2p8umcERn6LhMOgAV4rKlp3RvuoxSfv//V/4eAxnjsr0neIUpS6q5gsdPo9RSBPeHD4g0OQ09tmWcTKi41mpLdjD5zVhaA+jU4g8E6czYeBu2UGzuZTzH+sxLMK2YCHRMtFaR/nNXooQG1Ixzz3TcCEpSPBm8LZTo06w5z2FsnuyXZzWenQY00bNFvHKXX/ik9e5mWT1/bDueHk2QIG5FIcakPdGs9pVoeVBqbIEHUddbHJhFV1Mnv/3xM0rG4WOI/cir8asqfspL1tflGwoBy/ffMqZH1PVLUQIMuBU1vTG92ffY8KSQbI2A/IqiD7PoHt7eYWQVeHFJ80+1obc6BJNuHa5sELr5yA9WJbcZqBKZ2jxI3Esdxgnpi8pg+XqioB5eHUifVZLT98xYqupSerU4GuxK5iYXREAP2Gdkz+3fPhh3QBZRVkwloV5k+8c2esAIXuw3x11hDE9pApvRtwnEIeKallravmXGmHFdKh78CSWFnmBQ8d8GdIFpoi+ecM1VmkYdeZN5TtUYzP6681NR9s05Tlb9wMHyz4z6MO3TCcXe9OwBaLCLPfJzt3TEvRKLxYwteTB6jSBRKpvJCZvNdSueis8+pIi1gVMW9/ES04BGDe8Hu/gGNdovu8QMU07KSogRZDKW7N/ZI7dQu9e/aI7whNzUZh93vAKzUcfba3iaWVEOvrCMFWzXUicel4UE4MAhePyTLcR0fcMZjVh/l3ZjgdsEia/7MBiB7QoQWUhqmacr38nSoMLao1mmrAh2ueFT+u9SOgyoIoF+LvW3CI8BcZJew8n547uQeHvmnbzRoN3a9vnReVvb8Vyd9qdaDIbAaOxir64qBf/A8g6Ser9QXWBWURWMSaeyPlLi2626ODsSz92ehsH94IFZw5P4G6792T8dmr7P9EpE4DsrIOX7nPTFJHfKirYv6kGFHYq7Rj6XY2tXDZpPj5icGHnoeEyF2Us0/tlZ5+V6z3OALaRoBj9nQQ6G6Utaty5pLTsCecxWQmmlYaEbMLtarhB8nO+WXPtLV5xlY99yjqBa9SxutQgjfOqudZBmI0mG0R5fds3NtYnYNy4x+EH9pBnNFMHAQfwngH9AmmXWJQ7itY3Cp9GPgbC9IvWWuBXKVT3ZcZ8Pnt7ZjF+pyK4QKjMfJulQI0hsBCnaHP1sBc0Dfqnf+vq+bzmLTb4pN4TDfOF46OAKkyxpcvG62IIcIG0OxP1ekB5omxpYG4LtROWxs2xV8ajjQ8QF3mUajnz95rNZK/D0Yg2oTVx+MBF6Q8xzA8IOvCSVWzj7lU0FwjuWzyQ95Fg/xm6TQn45fNeP20SGw3DRTHFCIJAdIVhgXRcXN7f+9MuuFPyZnaVXHwx10I5/uFvMw7Pmw1adq9Z88PphzgOHBe0wjNgzvR0pB/eadQyzMtBOA9oOrXYju+2QAuM+HEJx7hCFYMtN4GrEx8oH81Gadk5EutjN21dwyuFNpqkFTjqg+JMvcGF9avL3LKK+YhuqPFvTKbiF8uP1L9lhJoNj6YBZq25L1xVz/bMh0xhX6PpdcBYzW6AaHGx3umsSvqDX45kwzzLUrLuLUApJ+5gTyi+wcvdh/LbtPKkhoW/AMlQKZSEOXUx5+b5hZPKoNN2GVtTowC0EbO/mf/gYId6g+w0wchleJwlxLdlWi7HNHN2SVFEJzdyEGpDJdt6aIlFp5AsljUSZaHwawYdIAc7C056DpLARg6hbXAxuUks7oGL1AXdRVIeAnxwSEaQgWWFS82Rpq+vug4a+k0/RvsFtRZTm/91asZqwVhwTw99KnNL1xu10+UpAc6mJRuX1TAnPndL+Z+OyIPWmD3gJ0u/OKA41pd+7R7u0TrLTYUrenmL738rM0Z6vRAhfytgFPIdBS08TyFP7KO8lazOmxF4vC/es/Uh0aohMKlkgAT33CmSxV9kvzfFqPM3GpnNxNklQnj/P9IudrdBbSryFNgMomRtVwnu+NWqM0o+L6sY61w9QId+S+5hh43qDMwLm+/6kzC2ghsYzVMRNc8IM3SR5LWjxqDQ2Q/Ed9+CJA1z9bXpUf/EIRJgeM/t4YAEb6FlRmsjjgU7KEdpXG05g23kcTnqFC6LRlMN+RSAK5RKl6I3aEuHez02VZXcCGjCi01hyR81MMHzwpookkpARrH0aJ/EWzDs2jVivm2NcF9XmhMJhIKdNOa44uO1FLmOmgHsYtvdWvTXjc+GRLMVMZNbKEsoExgtRT1NzHQhbgKL6KBgk91/D+1DgL1wil0mXn1fjSuXK6oWTMB8WQEI9/rspsc5pMGlpz568ONlgwqhcvroobSl3lYOE+INYe++iNIuv3quCxCxMBtw1nJUAA8/I3dLt7zA1bgdchtX1bQjmv+sW4qyUo1+m8c/YRhjz1QAX84dQLH49wC/PTY1/zzhfaAnCyym47gxEydJ38xZYg4yLSVYmxbTuoj8dFVC8dF3aHbk8Ir1i4FZ6gHxNsks', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '1cb2e86b:XRvXZyIV5gKVrD4NrNxQv4+hmIbxv/F2EqruCELuGix/ni+jCGaSgyhNCqHDen9dDl767jm62ZCu94sVptkro2r362mbETBCjrcCkRLLpYNplBqnco75', false, 'player', '0d0007250975f69c', '', NULL, NULL, NULL, NULL, NULL);



INSERT INTO public.members VALUES (1798706815643, 1798706816136, '61203e0a4eeb51f4', '3075aa4c738b5272', NULL);
INSERT INTO public.members VALUES (1798706815643, 1798706816136, '61203e0a4eeb51f4', '75ec2e27afbbfa55', NULL);
INSERT INTO public.members VALUES (1798706816630, 1798706816916, '74face771b6fc5bd', '0002f3a1eb5e7dd2', NULL);
INSERT INTO public.members VALUES (1798706816630, 1798706816916, '74face771b6fc5bd', 'f151b5ce6ffbdb17', NULL);
INSERT INTO public.members VALUES (1798706817060, 1798706818116, 'e38ab75855e26686', '0d0007250975f69c', NULL);
INSERT INTO public.members VALUES (1798706818276, 4611686018427387904, '8ac23389b69398e2', 'd49187facbbcc497', NULL);
INSERT INTO public.members VALUES (1798706818276, 4611686018427387904, '8ac23389b69398e2', 'f77b6697b19cb8f4', NULL);
INSERT INTO public.members VALUES (1798706818588, 4611686018427387904, 'b3988c27908620e6', '158ccd385930564d', NULL);
INSERT INTO public.members VALUES (1798706818588, 4611686018427387904, 'b3988c27908620e6', 'cd00ce28c636d19f', NULL);
INSERT INTO public.members VALUES (1798706818588, 4611686018427387904, 'b3988c27908620e6', '9fffb6af452dc234', NULL);
INSERT INTO public.members VALUES (1798706819352, 4611686018427387904, '68c3f35b6088f4ff', '28e7832fc4f4a0f3', NULL);
INSERT INTO public.members VALUES (1798706819352, 4611686018427387904, '68c3f35b6088f4ff', 'd565addafc539524', NULL);
INSERT INTO public.members VALUES (1798706819829, 1798706819940, 'e10cdc593305fb96', '1bc469371afe7ca6', NULL);
INSERT INTO public.members VALUES (1798706819829, 1798706819940, 'e10cdc593305fb96', 'aea4ef9830fdb2bb', NULL);
INSERT INTO public.members VALUES (1798706819829, 1798706819940, 'e10cdc593305fb96', '6c4a59f39051122c', NULL);
INSERT INTO public.members VALUES (1798706820208, 1798706820321, 'd5b3a2664f9dae4d', '1bc469371afe7ca6', NULL);
INSERT INTO public.members VALUES (1798706820208, 1798706820321, 'd5b3a2664f9dae4d', '7c5e8253da8e53a0', NULL);
INSERT INTO public.members VALUES (1798706820208, 1798706820321, 'd5b3a2664f9dae4d', '1b3fc39b27d7bfd1', NULL);
INSERT INTO public.members VALUES (1798706820711, 4611686018427387904, '72f8fcc630b290c3', '0d0007250975f69c', NULL);
INSERT INTO public.members VALUES (1798706821000, 4611686018427387904, 'bacdfade75fd7b3b', '0d0007250975f69c', NULL);
INSERT INTO public.members VALUES (1798706821242, 4611686018427387904, '1d0902948d637f0d', '0d0007250975f69c', NULL);
INSERT INTO public.members VALUES (1798706821539, 1798706821670, '3965e9f8ad2ed32d', '2032f5f664bfe764', false);
INSERT INTO public.members VALUES (1798706821539, 1798706821670, '3965e9f8ad2ed32d', 'd3c43d7c6778f241', false);
INSERT INTO public.members VALUES (1798706821832, 1798706822007, '619bc1cae2f6ca83', '2032f5f664bfe764', false);
INSERT INTO public.members VALUES (1798706821832, 1798706822007, '619bc1cae2f6ca83', '51c37e0b92a4c9ab', false);



INSERT INTO public.operator_log VALUES (1, '{"arguments":["Studio","--webhook","--json"],"at":"2026-12-31T08:46:55.549Z","by":"root@vm","command":"apps issue","failed":false,"reason":null,"seq":1}', '3417507188805a28031e722c02acec35393258ec2d857ec0028ff34fb0e2a888');
INSERT INTO public.operator_log VALUES (2, '{"arguments":["d5b3a2664f9dae4d"],"at":"2026-12-31T08:47:00.448Z","by":"app 1bc469371afe7ca6","command":"matches void","failed":false,"reason":"A test match","seq":2}', '7382f499dbd474b5cc9567d87491e8b9fa277b0265f15770206ee7b361c07d3f');









INSERT INTO public.packs VALUES (1, 18, 1, '61203e0a4eeb51f4', '\x931416895c195f3dbc5fedbd7ad7a4431d1798cc202df5df5367fbeab6883c53', '\x78f9fd5b058fcc953b0ec3300840ef92390360303d422fd1014778edd2dc3f431757c26a12678898f9498fc75e7c3312240763f72258f910cedfd57e794e19e06a9e13a898f1a2e9518494a66e1636592abe90935a2da59ac859d6e57988765b3fef1e946770ff53374274e4aaae1e1fef30feb86ce2ba8107c226835ee0bc5f0cd8880166ce911ca6f67176e2356f42d4a8161e4a3a4a96ce4a3a4ac61e4a3a4a26c14a3a4a21ce4a3a4a96c14ab13a00baeadd0a60100400e02ed6147c4470180b14dc7f847429f25eaa1be1bedf360ece831859ca436b1e31c5cd4c7b5764dc0c8921b255e938e2e07445d4ba66e5e6bd2df8ddba8382bf4e2004a2050fa9756c0420100331b0176205f73ebf6d8aa1147a2763861835b17a11ef735a356b571ab11331498a68a288c28503176ebc70e040e8e27b00ff3aee6700e5ccaccc');



INSERT INTO public.players VALUES ('3075aa4c738b5272', 1798706815584, 'Guest 3075', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('75ec2e27afbbfa55', 1798706815608, 'Guest 75EC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('0002f3a1eb5e7dd2', 1798706816593, 'Guest 0002', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('f151b5ce6ffbdb17', 1798706816616, 'Guest F151', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('0d0007250975f69c', 1798706817038, 'Zoë', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('d49187facbbcc497', 1798706818244, 'Guest D491', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('f77b6697b19cb8f4', 1798706818260, 'Guest F77B', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('158ccd385930564d', 1798706818528, 'Guest 158C', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('cd00ce28c636d19f', 1798706818548, 'Guest CD00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('9fffb6af452dc234', 1798706818566, 'Guest 9FFF', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('28e7832fc4f4a0f3', 1798706819306, 'Guest 28E7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('d565addafc539524', 1798706819324, 'Guest D565', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('6c4a59f39051122c', 1798706819774, 'Player 6C4A', '1bc469371afe7ca6', 'north', NULL, '1cb2e86b:G/ZoPAalPkzMBhrBL79KtJYwcw==', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('aea4ef9830fdb2bb', 1798706819809, 'Player AEA4', '1bc469371afe7ca6', 'south', NULL, '1cb2e86b:gmJGJXwjxi3CIqIvKQGDNKVzcA==', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('7c5e8253da8e53a0', 1798706820172, 'Player 7C5E', '1bc469371afe7ca6', 'east', NULL, '1cb2e86b:SEeZ6mLLjTeV5ZBYj05DYh8KAg==', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('1b3fc39b27d7bfd1', 1798706820190, 'Player 1B3F', '1bc469371afe7ca6', 'west', NULL, '1cb2e86b:X42jNY5E6rBNOYaCEoi51gxZSQ==', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('51c37e0b92a4c9ab', 1798706821313, 'Guest 51C3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('2032f5f664bfe764', 1798706821332, 'Guest 2032', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('d3c43d7c6778f241', 1798706821348, 'Guest D3C4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES ('fae63988c7d091ed', 1798706822582, 'Player FAE6', '1bc469371afe7ca6', 'cheat', 1798706822601, '1cb2e86b:m0DOocnPQXN9dUAnKDM2skjCdQ==', NULL, NULL, 'app', 'Saw the stock', NULL);
INSERT INTO public.players VALUES ('a32ba695eae74ea1', 1798706822852, 'Guest A32B', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);



INSERT INTO public.queues VALUES ('1bc469371afe7ca6', 'friday', '{"entry":"player","game":"gin","metadata":{"stake":"5"},"name":"friday","options":{"assist":true,"target":null,"turn_seconds":null},"pool":"1bc469371afe7ca6","rated":false,"seats":2}');



INSERT INTO public.rating_changes VALUES ('6c4a59f39051122c', '1bc469371afe7ca6', 'gin', 1, 'e10cdc593305fb96', 1798706819940, 2, 1507484, 199449, 200, '[["6c4a59f39051122c",0,1500000,200000,0,0,0,0,1000],["aea4ef9830fdb2bb",2,1500000,200000,0,0,0,0,200]]', 1, 7484, 0, 'match', 'short_match');
INSERT INTO public.rating_changes VALUES ('aea4ef9830fdb2bb', '1bc469371afe7ca6', 'gin', 1, 'e10cdc593305fb96', 1798706819940, 2, 1462581, 196632, 1000, '[["6c4a59f39051122c",0,1500000,200000,0,0,0,0,1000],["aea4ef9830fdb2bb",2,1500000,200000,0,0,0,0,200]]', 1, 0, 0, 'match', '');
INSERT INTO public.rating_changes VALUES ('7c5e8253da8e53a0', '1bc469371afe7ca6', 'gin', 1, 'd5b3a2664f9dae4d', 1798706820321, 2, 1507484, 199449, 200, '[["7c5e8253da8e53a0",0,1500000,200000,0,0,0,0,1000],["1b3fc39b27d7bfd1",2,1500000,200000,0,0,0,0,200]]', 1, 7484, 0, 'match', 'short_match');
INSERT INTO public.rating_changes VALUES ('1b3fc39b27d7bfd1', '1bc469371afe7ca6', 'gin', 1, 'd5b3a2664f9dae4d', 1798706820321, 2, 1462581, 196632, 1000, '[["7c5e8253da8e53a0",0,1500000,200000,0,0,0,0,1000],["1b3fc39b27d7bfd1",2,1500000,200000,0,0,0,0,200]]', 1, 0, 0, 'match', '');
INSERT INTO public.rating_changes VALUES ('1b3fc39b27d7bfd1', '1bc469371afe7ca6', 'gin', 2, 'd5b3a2664f9dae4d', 1798706820521, 2, 1500000, 200000, 1000, '[["7c5e8253da8e53a0",0,1500000,200000,0,0,0,0,1000],["1b3fc39b27d7bfd1",2,1462581,196632,1,1,0,0,200]]', 0, 0, 1, 'void', '');
INSERT INTO public.rating_changes VALUES ('7c5e8253da8e53a0', '1bc469371afe7ca6', 'gin', 2, 'd5b3a2664f9dae4d', 1798706820521, 2, 1500000, 200000, 200, '[["7c5e8253da8e53a0",0,1507484,199449,1,1,7484,0,1000],["1b3fc39b27d7bfd1",2,1500000,200000,0,0,0,0,200]]', 0, 0, 1, 'void', 'short_match');






INSERT INTO public.ratings VALUES ('6c4a59f39051122c', '1bc469371afe7ca6', 'gin', 1507484, 199449, 1, 1798706819940, NULL, 1, 7484, 0);
INSERT INTO public.ratings VALUES ('aea4ef9830fdb2bb', '1bc469371afe7ca6', 'gin', 1462581, 196632, 1, 1798706819940, NULL, 1, 0, 0);
INSERT INTO public.ratings VALUES ('1b3fc39b27d7bfd1', '1bc469371afe7ca6', 'gin', 1500000, 200000, 0, 1798706820321, NULL, 0, 0, 1);
INSERT INTO public.ratings VALUES ('7c5e8253da8e53a0', '1bc469371afe7ca6', 'gin', 1500000, 200000, 0, 1798706820321, NULL, 0, 0, 1);



INSERT INTO public.records VALUES ('3075aa4c738b5272', 'gin', 'people', 1, 0, 0, 1, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('75ec2e27afbbfa55', 'gin', 'people', 1, 1, 0, 1, 1, 46, 0, 0);
INSERT INTO public.records VALUES ('0002f3a1eb5e7dd2', 'gin', 'people', 1, 0, 0, 1, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('f151b5ce6ffbdb17', 'gin', 'people', 1, 1, 0, 1, 1, 51, 0, 0);
INSERT INTO public.records VALUES ('0d0007250975f69c', 'rummy', 'bots', 1, 1, 0, 1, 1, 23, 0, 0);
INSERT INTO public.records VALUES ('6c4a59f39051122c', 'gin', 'people', 1, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('aea4ef9830fdb2bb', 'gin', 'people', 1, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('1b3fc39b27d7bfd1', 'gin', 'people', 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('7c5e8253da8e53a0', 'gin', 'people', 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('d3c43d7c6778f241', 'gin', 'people', 1, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('2032f5f664bfe764', 'gin', 'people', 2, 2, 0, 0, 0, 0, 0, 0);
INSERT INTO public.records VALUES ('51c37e0b92a4c9ab', 'gin', 'people', 1, 0, 1, 0, 0, 0, 0, 0);



INSERT INTO public.recovery_codes VALUES ('a32ba695eae74ea1', '\x8cfd704fe21dcdac9772e22b76c1eb456e7daf92e556245bfcb744ffd35093cc', '1cb2e86b:ur+XkzYpXHxdvZCCXi+Lg1R4nA==');



INSERT INTO public.results VALUES ('61203e0a4eeb51f4', 0, 'gin', '3075aa4c738b5272', NULL, 0, false, NULL, 'won', 1798706816136, NULL);
INSERT INTO public.results VALUES ('61203e0a4eeb51f4', 1, 'gin', '75ec2e27afbbfa55', NULL, 46, true, NULL, 'won', 1798706816136, NULL);
INSERT INTO public.results VALUES ('74face771b6fc5bd', 0, 'gin', '0002f3a1eb5e7dd2', NULL, 0, false, NULL, 'won', 1798706816916, NULL);
INSERT INTO public.results VALUES ('74face771b6fc5bd', 1, 'gin', 'f151b5ce6ffbdb17', NULL, 51, true, NULL, 'won', 1798706816916, NULL);
INSERT INTO public.results VALUES ('e38ab75855e26686', 0, 'rummy', '0d0007250975f69c', NULL, 23, true, NULL, 'won', 1798706818116, NULL);
INSERT INTO public.results VALUES ('e38ab75855e26686', 1, 'rummy', NULL, 'medium', 0, false, NULL, 'won', 1798706818116, NULL);
INSERT INTO public.results VALUES ('e10cdc593305fb96', 0, 'gin', '6c4a59f39051122c', NULL, 0, true, NULL, 'resigned', 1798706819940, NULL);
INSERT INTO public.results VALUES ('e10cdc593305fb96', 1, 'gin', 'aea4ef9830fdb2bb', NULL, 0, false, 'player', 'resigned', 1798706819940, NULL);
INSERT INTO public.results VALUES ('d5b3a2664f9dae4d', 0, 'gin', '7c5e8253da8e53a0', NULL, 0, true, NULL, 'resigned', 1798706820321, true);
INSERT INTO public.results VALUES ('d5b3a2664f9dae4d', 1, 'gin', '1b3fc39b27d7bfd1', NULL, 0, false, 'player', 'resigned', 1798706820321, true);
INSERT INTO public.results VALUES ('3965e9f8ad2ed32d', 0, 'gin', '2032f5f664bfe764', NULL, 0, true, NULL, 'resigned', 1798706821670, NULL);
INSERT INTO public.results VALUES ('3965e9f8ad2ed32d', 1, 'gin', 'd3c43d7c6778f241', NULL, 0, false, 'player', 'resigned', 1798706821670, NULL);
INSERT INTO public.results VALUES ('619bc1cae2f6ca83', 0, 'gin', '2032f5f664bfe764', NULL, 0, true, NULL, 'resigned', 1798706822007, NULL);
INSERT INTO public.results VALUES ('619bc1cae2f6ca83', 1, 'gin', '51c37e0b92a4c9ab', NULL, 0, false, 'player', 'resigned', 1798706822007, NULL);



INSERT INTO public.schema_level VALUES (18, 18);



INSERT INTO public.seats VALUES ('b3988c27908620e6', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('b3988c27908620e6', 1, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('b3988c27908620e6', 2, NULL, NULL, NULL, NULL, 'player');
INSERT INTO public.seats VALUES ('e10cdc593305fb96', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('e10cdc593305fb96', 1, NULL, NULL, NULL, NULL, 'player');
INSERT INTO public.seats VALUES ('d5b3a2664f9dae4d', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('d5b3a2664f9dae4d', 1, NULL, NULL, NULL, NULL, 'player');
INSERT INTO public.seats VALUES ('3965e9f8ad2ed32d', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('3965e9f8ad2ed32d', 1, NULL, NULL, NULL, NULL, 'player');
INSERT INTO public.seats VALUES ('619bc1cae2f6ca83', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('619bc1cae2f6ca83', 1, NULL, NULL, NULL, NULL, 'player');



INSERT INTO public.signing_keys VALUES ('97fc83c1f86ba866', 'b55bad1cf94bb0138c45c254130796c703ddf7b8982d5435fc965ec0c5b3d1d0', 1798706815636, NULL);






INSERT INTO public.tickets VALUES ('6c4a59f39051122c', 'd614b2bfb5a8519c', 'cancelled', '{"bot":null,"edition":null,"game":"gin","options":{"assist":true,"target":null,"turn_seconds":null},"pool":"1bc469371afe7ca6","queue":null,"rated":false,"seats":2}', 'ed1de6304db7eedf5cfbc471ae83ff24', 1507, 1798706822480, 0, 1798706822480, NULL, '', NULL, NULL, 1798706822533, NULL, NULL);



INSERT INTO public.tokens VALUES ('\xb0e3db087d91119822de16f1e96250a11b79360fe9c812a4c726c6e039ef8d5a', '1bc469371afe7ca6', 'app', false, 1798706815555, NULL, '1927506ab12eb5b3', '1cb2e86b:vfYbRzJfeVwb0VJYB8n9P3ObtQ==');
INSERT INTO public.tokens VALUES ('\xeb2784e5e50d31a742c12e6e26d1cd4019e1cbaa5fb99f4b4c6cfb4de177ffff', '3075aa4c738b5272', 'player', false, 1798706815595, NULL, 'f6314b0bf3f9361a', '1cb2e86b:T8ROk8S4OAO9FJQ9TpTTkvsokA==');
INSERT INTO public.tokens VALUES ('\xce0eb8deb3e3e2022a6011e01b70b784cbe1da23c2377e335dde3a4c929ddb23', '75ec2e27afbbfa55', 'player', false, 1798706815611, NULL, '1ba2bfa57e690c5d', '1cb2e86b:mzFXipnRYgEkZ6w+pIZvATtd/A==');
INSERT INTO public.tokens VALUES ('\x4e3ff64a609097f9fb71704d1812d33b9da14feb34a7a79f14da7a845b05d47c', '0002f3a1eb5e7dd2', 'player', false, 1798706816603, NULL, '39e2246aa03d87cd', '1cb2e86b:HTpx2AmQuePcxLVMrIc9+0swnw==');
INSERT INTO public.tokens VALUES ('\x16968e3bef0691781c1fb0722a2dd4201f8d36ae592c3d8ef42046a801b88920', 'f151b5ce6ffbdb17', 'player', false, 1798706816618, NULL, '3c73a4eec79dff88', '1cb2e86b:vxc3t8kJtWtKwKkPMgN9N/8j0Q==');
INSERT INTO public.tokens VALUES ('\xe130c1fc60c9df11ba7d1c04e821fba90dadc637c3798adf5ca5bf3e2cf882c6', '0d0007250975f69c', 'player', false, 1798706817045, NULL, 'e02e2ea7badfe23a', '1cb2e86b:aYjE680N1BnMFR/e9lCDiRrM6w==');
INSERT INTO public.tokens VALUES ('\x6d66691956ef5400e55c894be4f594d9f933ae95c82ff2b5a15914e09ee5bfe5', 'd49187facbbcc497', 'player', false, 1798706818248, NULL, 'ffff1a4bf1ebabb4', '1cb2e86b:VdkfgiAGqN1rJ/mgWQqjNfaNFg==');
INSERT INTO public.tokens VALUES ('\x7d32409500373d7558794f88e28eded9a93ed2aaac347d5e8e1e6d29f57d8aaa', 'f77b6697b19cb8f4', 'player', false, 1798706818262, NULL, '92674f8003a4cd1e', '1cb2e86b:03Nhiud1sLuE5YgoqIUNdZYKXA==');
INSERT INTO public.tokens VALUES ('\x2c65e4ed8648abec5a891efaec1a06988ee76d95ca0a3879018d0c081be786b9', '158ccd385930564d', 'player', false, 1798706818531, NULL, '20e5ad49a0ac4c3b', '1cb2e86b:zPXz73Cntbg+pQkEf1NXLLMjGQ==');
INSERT INTO public.tokens VALUES ('\xbeb7b46f2a9a23de7d75155125bfff335204185ad8eba3695ea8335396dc9637', 'cd00ce28c636d19f', 'player', false, 1798706818550, NULL, '3609ec984fcbcfea', '1cb2e86b:JbSXr+JIrssLK1InJjyT0YSrHQ==');
INSERT INTO public.tokens VALUES ('\xd428eeda7011df6370003916250e4f817697832069c652e05f870c9e6b0ac1aa', '9fffb6af452dc234', 'player', false, 1798706818568, NULL, '9eaa04db270803db', '1cb2e86b:sWTKasZN5eX2mShy2ogMQOly0Q==');
INSERT INTO public.tokens VALUES ('\xe1040f026e93f247c27968ff9737e727c19c689dbd0c1cbcc7bd31966f762173', '28e7832fc4f4a0f3', 'player', false, 1798706819311, NULL, 'dd8831cf08f633f5', '1cb2e86b:N/YDHzusKzwdDwfGxBUfRvIFrw==');
INSERT INTO public.tokens VALUES ('\xe50766453ac87bcb701f5a39848fd8bfdb8d8a6b5e6e2dc7f35560c51cb1a4a4', 'd565addafc539524', 'player', false, 1798706819329, NULL, '1bb7dc067945b387', '1cb2e86b:xJ+c2q93HlPwH0EpjBzzTr5T4w==');
INSERT INTO public.tokens VALUES ('\x4a351c28922d3b9e92d09aaa07f6d8b0735836f07367011720e96a2c20185b67', '6c4a59f39051122c', 'player', false, 1798706819782, NULL, 'c99ed8d8802d8fa1', '1cb2e86b:b8tgBNSzuTbka1pwoKejvRiMIw==');
INSERT INTO public.tokens VALUES ('\x038ce8bbe6c1fdaf6ed897c02c588bfb68483811774206b9a7b1bb5ffd176fe7', 'aea4ef9830fdb2bb', 'player', false, 1798706819811, NULL, '0b25b020e2df2cd5', '1cb2e86b:fPLfDrfkM3Ta3hGjha8U0evlvA==');
INSERT INTO public.tokens VALUES ('\xadffb829694d19ad3eb5fcaafe49eab446fa8e4c8c7529370b1c507888250e08', '7c5e8253da8e53a0', 'player', false, 1798706820173, NULL, '4d9417ccc2de197e', '1cb2e86b:8bT0FFmPU6bA9BlwX08u4dvPOA==');
INSERT INTO public.tokens VALUES ('\xaaedc755202d9f4048e8e59144614e18fd35a62082d50d49ff300288e865b2a5', '1b3fc39b27d7bfd1', 'player', false, 1798706820191, NULL, '76f4e3c7146390be', '1cb2e86b:8hLkY8SHkNTpoa4vdDOJkEwxXA==');
INSERT INTO public.tokens VALUES ('\xdeac4f25bf39a7d74ad788784609abe0ad331341a950bc5bd636c533a01be896', '51c37e0b92a4c9ab', 'player', false, 1798706821316, NULL, 'c4e3c8f8eca9f8e9', '1cb2e86b:rjEIN3MmNzCMbg5U54Cax06gYg==');
INSERT INTO public.tokens VALUES ('\x90c49837ac56b455e7ede0585bd4b94a7bc22b3341c0e68285825f9a93d80354', '2032f5f664bfe764', 'player', false, 1798706821337, NULL, '0efa52cdbf5950ec', '1cb2e86b:OVcarlpZpRCHvMxGFdy+4vdB0g==');
INSERT INTO public.tokens VALUES ('\x3b3807f24bdbd6aceb1ea254d5346122da431f53ad31bcb2dcc91cd327b68f44', 'd3c43d7c6778f241', 'player', false, 1798706821353, NULL, '5752ab90237235ab', '1cb2e86b:SMDMRXkNR79Zxmx/T8UsUfk1Ug==');
INSERT INTO public.tokens VALUES ('\x191e05feebb4b65954be9f871845a2e9f5f98dfe857bd68e1cf1c4482259d125', '6c4a59f39051122c', 'player', false, 1798706822386, 'Phone', '67d63e65468f5fb5', '1cb2e86b:jWADhaMovkceLNgO+Q8hrYfB1Q==');
INSERT INTO public.tokens VALUES ('\xbed06061e5aa07229fbe12e223b00854368dac878026e9cd5ef3491aaddf6294', 'aea4ef9830fdb2bb', 'player', false, 1798706822412, NULL, '65f48a4b1539b66f', '1cb2e86b:DhzUQ7B8sfvmzbxajsZS1CH/cw==');
INSERT INTO public.tokens VALUES ('\x2436cbc1cd4de9676106dcf10dc41f05831bee34ba18af2c1bf62346905c7907', 'a32ba695eae74ea1', 'player', false, 1798706822855, NULL, '78eb9d44f8b127dd', '1cb2e86b:JbWwU2t5TgVcdqeh3iw0l75cJg==');



INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 1, '{"seq":1,"at":"2026-12-31T08:47:01.368Z","type":"tournament_created","data":{"tournament_id":"28b4275d2ddcd3c8","game":"gin","format":"swiss","options":{"target":null,"turn_seconds":60,"assist":false},"rounds":null,"max_players":1024,"show_up_seconds":120,"rated":false,"starts_at":null,"commitment":"04eb811f986ff154a8c0baf97e3606304ec7d24380d30d04840b5c4121c47494"},"hash":"00157f186a5437853573fb4a8e8c9c23ccdfb6e0b02257efe1ddfeb73796536f"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 2, '{"seq":2,"at":"2026-12-31T08:47:01.408Z","type":"player_entered","data":{"player":"51c37e0b92a4c9ab","entropy":"51c37e0b92a4c9ab"},"hash":"67fd7e8a48878d6a5f5b8eac757007b0ab06dd7dbf5bb4dedb66be7eb32ede87"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 3, '{"seq":3,"at":"2026-12-31T08:47:01.439Z","type":"player_entered","data":{"player":"2032f5f664bfe764","entropy":"2032f5f664bfe764"},"hash":"bbff1aa19e9f2e0a8d99c758e74c3048177abfd2430f96b51ed98c616b8426c2"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 4, '{"seq":4,"at":"2026-12-31T08:47:01.467Z","type":"player_entered","data":{"player":"d3c43d7c6778f241","entropy":"d3c43d7c6778f241"},"hash":"692681a86f4309eb4f5d45773bb1631b8cd020281f74e0f9d318f6d405170693"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 5, '{"seq":5,"at":"2026-12-31T08:47:01.490Z","type":"tournament_started","data":{"secret":"48ae11ae5c733d4b399115a6417adf882bad34d8ea847690f2894ca121a6d319"},"hash":"bda4e88800fcaeeded6ee371b9c5d7fb1f2d9f5a7234e9115131bc4c3f0432a8"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 6, '{"seq":6,"at":"2026-12-31T08:47:01.508Z","type":"round_paired","data":{"round":1,"tables":[["2032f5f664bfe764","d3c43d7c6778f241"],["51c37e0b92a4c9ab"]]},"hash":"9cdaef017844b69cdf9a071cca8658ffdc818ffc711856ffebdf7dba062ab9eb"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 7, '{"seq":7,"at":"2026-12-31T08:47:01.798Z","type":"table_ended","data":{"table":0,"result":"played","winner":"2032f5f664bfe764","absent":[],"hash":"dd8713063e5e5e61f6466e3fa0a134196f7bef6736bdd9ea4eb3f6194df6ff72","cancelled_by":null,"declined_by":null,"match_id":"3965e9f8ad2ed32d"},"hash":"be682080a269c21bc899fffdc4566e89dac37ced9a94355778e97b7662af9b75"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 8, '{"seq":8,"at":"2026-12-31T08:47:01.816Z","type":"round_paired","data":{"round":2,"tables":[["2032f5f664bfe764","51c37e0b92a4c9ab"],["d3c43d7c6778f241"]]},"hash":"14eb359a6e25e143a4833a6ef2f03d8439ee52db0094e42102a1925d020ad8df"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 9, '{"seq":9,"at":"2026-12-31T08:47:02.110Z","type":"table_ended","data":{"table":0,"result":"played","winner":"2032f5f664bfe764","absent":[],"hash":"97a7b76eab36cef8ea63d4d6818fcdcf599ab0e2a84d3a5cc000b53b7cf7bb65","cancelled_by":null,"declined_by":null,"match_id":"619bc1cae2f6ca83"},"hash":"253df828faaa811c23f5344c253991b4899ebbc472e514dad528ed2f16dab569"}');
INSERT INTO public.tournament_events VALUES ('28b4275d2ddcd3c8', 10, '{"seq":10,"at":"2026-12-31T08:47:02.129Z","type":"tournament_ended","data":{"status":"finished","cancelled_by":null,"standings":[{"rank":1,"player":"2032f5f664bfe764","wins":2,"losses":0,"byes":0,"buchholz":2,"sonneborn_berger":2,"withdrawn":false},{"rank":2,"player":"d3c43d7c6778f241","wins":1,"losses":1,"byes":1,"buchholz":2,"sonneborn_berger":0,"withdrawn":false},{"rank":2,"player":"51c37e0b92a4c9ab","wins":1,"losses":1,"byes":1,"buchholz":2,"sonneborn_berger":0,"withdrawn":false}]},"hash":"44353b3d6fc4af893e1a31d36e971a076097744c76ef59c814c7d2297fad974c"}');
INSERT INTO public.tournament_events VALUES ('947237b961d47fed', 1, '{"seq":1,"at":"2026-12-31T08:47:02.203Z","type":"tournament_created","data":{"tournament_id":"947237b961d47fed","game":"gin","format":"knockout","options":{"target":null,"turn_seconds":60,"assist":false},"rounds":null,"max_players":1024,"show_up_seconds":120,"rated":false,"starts_at":null,"commitment":"05336d3bd75be4ea0fd7e4685a83dfdc2504425dd1d383b4a5f13b611286e5fe"},"hash":"ec21618c55342dc030c9cabfd6d1fe0540da5ae353828898d3460fb9873e4a6f"}');
INSERT INTO public.tournament_events VALUES ('947237b961d47fed', 2, '{"seq":2,"at":"2026-12-31T08:47:02.229Z","type":"player_entered","data":{"player":"51c37e0b92a4c9ab","entropy":"51c37e0b92a4c9ab"},"hash":"7c518c51a658aa48ab4c16c37b5197a3f189ca1491ed24313290c340b6681cb6"}');
INSERT INTO public.tournament_events VALUES ('947237b961d47fed', 3, '{"seq":3,"at":"2026-12-31T08:47:02.248Z","type":"player_entered","data":{"player":"2032f5f664bfe764","entropy":"2032f5f664bfe764"},"hash":"6e6a2ac8b62a9ec3964a64c905e8d926b6217e1ad50f5ec8e7ec36961bb8608c"}');
INSERT INTO public.tournament_events VALUES ('947237b961d47fed', 4, '{"seq":4,"at":"2026-12-31T08:47:02.270Z","type":"player_entered","data":{"player":"d3c43d7c6778f241","entropy":"d3c43d7c6778f241"},"hash":"7766487f4acaec92445bab68587aabab480efa36a0261502be43345f40ca307a"}');



INSERT INTO public.tournament_members VALUES ('51c37e0b92a4c9ab', '28b4275d2ddcd3c8', false);
INSERT INTO public.tournament_members VALUES ('2032f5f664bfe764', '28b4275d2ddcd3c8', false);
INSERT INTO public.tournament_members VALUES ('d3c43d7c6778f241', '28b4275d2ddcd3c8', false);
INSERT INTO public.tournament_members VALUES ('51c37e0b92a4c9ab', '947237b961d47fed', false);
INSERT INTO public.tournament_members VALUES ('2032f5f664bfe764', '947237b961d47fed', false);
INSERT INTO public.tournament_members VALUES ('d3c43d7c6778f241', '947237b961d47fed', false);



INSERT INTO public.tournaments VALUES ('28b4275d2ddcd3c8', 'player', '51c37e0b92a4c9ab', '', 'private', 1798706821368, 'Friday', NULL, '1cb2e86b:VR2jkzwev8jarLt7hWzWf/RYVj1d+K0IYI8mWeVw9qrt8bEH8j59uuwVo6Q8D8ZzdeWXuktJ+IdSYuVi8uYcAZhRKDDZ8OZp3po2f/MghcMwcdleMPb0Qu6ZF7CVwheH01VFVOV2X1VmhnCiR/+iNUwqHvXgu78bnAqfxvdJJE3KkVROOxH56XXGZ9/PP0iJyEZYf/D0FOJS/D4mhxC4DYmyo0ropE8dlY41p2z399l/lN7WIYWxGUMf', 10, 'finished', NULL, 2, 0);
INSERT INTO public.tournaments VALUES ('947237b961d47fed', 'player', '51c37e0b92a4c9ab', '', 'private', 1798706822203, 'Friday', NULL, '1cb2e86b:IvN9F5fHNlObQcvaPmvOvaMKx3tu0utvaSGVrp8VMFAeextql9b53nU0MAh6bGlFFC7CokZHS1dnYJcASby7pF6fc60BQUYRGPw+0sXeTC96LytOd+JAI1shnDbzlj0wFICUdDHeh6nD7RynPZ6SnVnylVWFH9FQt9KLVd2ihsGP+Raz1XTH7OSE3bSOICdiSsli2Rz6s9isU4bUrauz9Pk9Gu3WYiEIoHB74gnjv+lhqwqvTnrgKggw', 4, 'open', 1799311622203, 0, 0);



INSERT INTO public.webhook_secrets VALUES ('1bc469371afe7ca6', 'ef3bfaa484cfee9d', '1cb2e86b:tV7WBdD5IKHVkIRVMXuABPOoz5vDhWKf9/sbMQYoz/bIbYBINPpq1FcFtVXSchYb', NULL);



INSERT INTO public.webhook_urls VALUES ('1bc469371afe7ca6', 'http://127.0.0.1:9/', NULL, NULL, NULL);



ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);



ALTER TABLE ONLY public.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player_id, blocked_id);



ALTER TABLE ONLY public.data_protection
    ADD CONSTRAINT data_protection_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (app_id, "position");



ALTER TABLE ONLY public.emotes
    ADD CONSTRAINT emotes_pkey PRIMARY KEY (match_id);



ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (match_id, seq);



ALTER TABLE ONLY public.feed_items
    ADD CONSTRAINT feed_items_pkey PRIMARY KEY (app_id, "position");



ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (app_id);



ALTER TABLE ONLY public.home
    ADD CONSTRAINT home_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);



ALTER TABLE ONLY public.ledger_index
    ADD CONSTRAINT ledger_index_pkey PRIMARY KEY (node);



ALTER TABLE ONLY public.ledger_tiles
    ADD CONSTRAINT ledger_tiles_pkey PRIMARY KEY (ledger, level, number);



ALTER TABLE ONLY public.ledgers
    ADD CONSTRAINT ledgers_pkey PRIMARY KEY (number);



ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (player_id);



ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (match_id, player_id);



ALTER TABLE ONLY public.operator_log
    ADD CONSTRAINT operator_log_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended_at);



ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (match_id, seq, topic);



ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (match_id, first_seq);



ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.liveness
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (pool, name);



ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (player_id, pool, game, number);



ALTER TABLE ONLY public.rating_counts
    ADD CONSTRAINT rating_counts_pkey PRIMARY KEY (pool, game, points);



ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, pool, game);



ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (player_id, game, against);



ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_pkey PRIMARY KEY (player_id);



ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (match_id, seat);



ALTER TABLE ONLY public.schema_level
    ADD CONSTRAINT schema_level_pkey PRIMARY KEY (level);



ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, seat);



ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (key, listener);



ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (player_id, id);



ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);



ALTER TABLE ONLY public.tournament_events
    ADD CONSTRAINT tournament_events_pkey PRIMARY KEY (tournament_id, seq);



ALTER TABLE ONLY public.tournament_members
    ADD CONSTRAINT tournament_members_pkey PRIMARY KEY (player_id, tournament_id);



ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.webhook_secrets
    ADD CONSTRAINT webhook_secrets_pkey PRIMARY KEY (app_id, id);



ALTER TABLE ONLY public.webhook_urls
    ADD CONSTRAINT webhook_urls_pkey PRIMARY KEY (app_id);



CREATE INDEX deliveries_due ON public.deliveries USING btree (app_id, run_at);



CREATE INDEX emotes_by_age ON public.emotes USING btree (latest);



CREATE UNIQUE INDEX feed_items_by_id ON public.feed_items USING btree (app_id, id);



CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);



CREATE INDEX leaderboard ON public.ratings USING btree (pool, game, points, player_id) WHERE (points IS NOT NULL);



CREATE INDEX leaderboard_by_activity ON public.ratings USING btree (played_at) WHERE (points IS NOT NULL);



CREATE UNIQUE INDEX link_codes_by_hash ON public.link_codes USING btree (hash);



CREATE INDEX lobby ON public.matches USING btree (pool, created_at, id) WHERE (visibility = 'public'::text);



CREATE INDEX lobby_by_status ON public.matches USING btree (pool, status, created_at, id) WHERE (visibility = 'public'::text);



CREATE INDEX matches_by_age ON public.matches USING btree (created_at, id);



CREATE INDEX matches_by_pool ON public.matches USING btree (pool, created_at, id);



CREATE INDEX matches_due ON public.matches USING btree (bots_only, due_at) WHERE (due_at IS NOT NULL);



CREATE INDEX matches_ending_not_in_ledger ON public.matches USING btree (created_at) WHERE ((status = 'finished'::text) AND (in_ledger = 1));



CREATE INDEX matches_not_in_ledger ON public.matches USING btree (created_at) WHERE (in_ledger IS NULL);



CREATE INDEX matches_quarantined ON public.matches USING btree (id) WHERE (quarantine IS NOT NULL);



CREATE INDEX matches_to_pack ON public.matches USING btree (pack_from) WHERE (pack_from IS NOT NULL);



CREATE INDEX members_by_age ON public.members USING btree (player_id, created_at, match_id);



CREATE INDEX members_by_end ON public.members USING btree (player_id, ended_at);



CREATE INDEX outbox_by_topic ON public.outbox USING btree (topic, run_at);



CREATE INDEX outbox_due ON public.outbox USING btree (run_at);



CREATE INDEX players_by_ban ON public.players USING btree (ban_hash) WHERE (ban_hash IS NOT NULL);



CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (app_id, external_id) WHERE (app_id IS NOT NULL);



CREATE UNIQUE INDEX rating_changes_by_match ON public.rating_changes USING btree (player_id, match_id, kind);



CREATE UNIQUE INDEX recovery_codes_by_hash ON public.recovery_codes USING btree (hash);



CREATE INDEX results_by_player ON public.results USING btree (player_id, game, ended_at);



CREATE INDEX tickets_by_age ON public.tickets USING btree (created_at);



CREATE INDEX tickets_by_id ON public.tickets USING btree (id);



CREATE INDEX tickets_by_rating ON public.tickets USING btree (queue, rating, created_at) WHERE (status = 'waiting'::text);



CREATE INDEX tickets_by_seen ON public.tickets USING btree (seen_at) WHERE (status = 'waiting'::text);



CREATE INDEX tickets_due ON public.tickets USING btree (due_at) WHERE (closed_at IS NULL);



CREATE UNIQUE INDEX tickets_open ON public.tickets USING btree (player_id) WHERE (closed_at IS NULL);



CREATE INDEX tokens_by_holder ON public.tokens USING btree (holder);



CREATE INDEX tournaments_by_pool ON public.tournaments USING btree (pool, created_at, id);



CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);



CREATE INDEX tournaments_for_ledger ON public.tournaments USING btree (id) WHERE (for_ledger > 0);



CREATE TRIGGER events_append_only BEFORE UPDATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();



CREATE TRIGGER events_no_delete AFTER DELETE ON public.events REFERENCING OLD TABLE AS gone FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_unpacked_delete();



CREATE TRIGGER events_no_truncate BEFORE TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();



CREATE TRIGGER packs_append_only BEFORE DELETE OR UPDATE ON public.packs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();



CREATE TRIGGER packs_no_truncate BEFORE TRUNCATE ON public.packs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();




