SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.refuse_event_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.events (
    at bigint NOT NULL,
    seq integer NOT NULL,
    match_id text NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE public.idempotency_keys (
    created_at bigint NOT NULL,
    seq integer NOT NULL,
    player_id text NOT NULL,
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    match_id text NOT NULL
);
CREATE TABLE public.matches (
    id text NOT NULL,
    creator text NOT NULL,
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
    kept_seats text,
    rematch text,
    due_at bigint,
    snapshot text
)
WITH (fillfactor='70', toast_tuple_target='4080');
CREATE TABLE public.members (
    created_at bigint NOT NULL,
    ended_at bigint NOT NULL,
    match_id text NOT NULL,
    player_id text NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    created_at bigint NOT NULL,
    name text
);
CREATE TABLE public.pulse (
    id integer NOT NULL,
    excused_until bigint NOT NULL,
    seen_at bigint
);
CREATE TABLE public.schema_level (
    level integer NOT NULL,
    oldest_served integer NOT NULL
);
CREATE TABLE public.signing_keys (
    id text NOT NULL,
    public_key text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    holder text NOT NULL,
    role text NOT NULL,
    fresh boolean NOT NULL,
    created_at bigint NOT NULL,
    label text
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.events VALUES (1798182525524, 2, '05592d9addeaefbd', 'seat_taken', '{"seat":0,"player":"9004207bb5b3f2fc"}', '\xcced90630f5f01606110d85898c4a06f4d86dfb34c22dc0d33f00e403aba442b');
INSERT INTO public.events VALUES (1798182525524, 1, '05592d9addeaefbd', 'match_created', '{"match_id":"05592d9addeaefbd","game":"gin","seats":2,"options":{"target":null,"turn_seconds":3600,"assist":true},"rules":1,"commitment":"2c55b8a91f7a7a16e6cc2be2117a413d5350642411c9013dfd7b953c0575f946"}', '\x4038b259f4fe1d52db9d658ddc3f3e935be326bdab650b91e18aa8684ebfe6a6');
INSERT INTO public.events VALUES (1798182525912, 4, '05592d9addeaefbd', 'hand_dealt', '{"hand":1,"first_seat":1,"upcard":"AH"}', '\xd6efa56595e478e794ca772bbc49cdfd4bc5fa2d540a75cbeb30c8eda3a8b126');
INSERT INTO public.events VALUES (1798182525912, 3, '05592d9addeaefbd', 'seat_taken', '{"seat":1,"player":"7efad0055469f319"}', '\xf70bfa65e9ba0d1a068983b1aa3d9436f57792fa676d89dd8dfb7551b894729f');
INSERT INTO public.events VALUES (1798182526490, 5, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x662c33711ea7afb5ef777c0ab3703aa78268ce3d0bacdd07befaa8f06d2b3916');
INSERT INTO public.events VALUES (1798182526866, 6, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TS"}}', '\xa2d040e8400fa6a06b32dae8125e5bae9f35aff8c4e09042a10e34c84bbb0bf0');
INSERT INTO public.events VALUES (1798182527103, 7, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x0110cc3753277f2feca8a3e3dcc9c34495b2289d34f9ba1a0568e626c2dadd7e');
INSERT INTO public.events VALUES (1798182527430, 8, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7C"}}', '\x9949b45b0bbfa93828c2cf9f6549e2e7e0fe235f84d9b5f8a26185621997e785');
INSERT INTO public.events VALUES (1798182527663, 9, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x34b9c46f958f84c310f6069d140daf882de1c4c6cc0f1607353b553d7790b752');
INSERT INTO public.events VALUES (1798182528099, 10, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KS"}}', '\x6acbf2b1d0eeff5d85c726758cfbf684b8ae684eb93f52bb3546b220e0982fb9');
INSERT INTO public.events VALUES (1798182528394, 11, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x1d6d003e5a589a7ca7722ec542bdebdb3d3576e26fcb23fa8c830a36b11565a0');
INSERT INTO public.events VALUES (1798182528628, 12, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KC"}}', '\x13e332e41c825281a7c6a31858dae22367fa4fb1d1db4dc83d7a776998ab9cc7');
INSERT INTO public.events VALUES (1798182528905, 13, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x611783226b8c24d45a402735c845b8d1a5ef9c7a65c63c876348c3342d386eef');
INSERT INTO public.events VALUES (1798182529272, 14, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"5H"}}', '\x10c982b237f1f8de3081ea8764e0edf4cd964bb6879e69222ca8ce066cdd576b');
INSERT INTO public.events VALUES (1798182529747, 15, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x5611bdef36091b177850d080c4e211b90509f672d585b1dfd5c07387cbcf6f18');
INSERT INTO public.events VALUES (1798182530092, 16, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"}}', '\xc5426ff4fd8775b92f1835216b7439f0e8be023634d904d84dfee5c0b62ccb74');
INSERT INTO public.events VALUES (1798182530443, 17, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x2077c8d718d110cbad6e84c2e4b13c318a62785e73495247a8106a0ca84708bc');
INSERT INTO public.events VALUES (1798182530767, 18, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QC"}}', '\xb8cb40d376657f2868783f0174c325b4f913ff9862d7b959011ebc8b66924c71');
INSERT INTO public.events VALUES (1798182531013, 19, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x851ba3a7e65d194c7be4f410434122fe19b8a43fc6b3565fb78b5919a88a9d97');
INSERT INTO public.events VALUES (1798182531437, 20, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JC"}}', '\x4fb8a4f165f28567bacd5d3eaa70a0f54580c9d51f0fb8064f3391e8d67f9630');
INSERT INTO public.events VALUES (1798182531890, 21, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}', '\xad7657744ea09b767f66eb623fa38486b87423c76fef545601b507bb27f51240');
INSERT INTO public.events VALUES (1798182532395, 22, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QD"}}', '\x8b33e86918d7635d7155ad08ec4df7a420bb3a93c30cf495cc0242f929f2e992');
INSERT INTO public.events VALUES (1798182532563, 23, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xcde59da355f39de5830bb5a50899083e55a22565c9f40866262c045e72fc44be');
INSERT INTO public.events VALUES (1798182532749, 24, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TH"}}', '\x215f05d46456df8ad2f09d4281e14ac7f3850a4d2b70715f1d767bee1802fc34');
INSERT INTO public.events VALUES (1798182532981, 25, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xfead48fd067a425a5f3703fcb9405d07e5a53b49d00aba3ffd46649382fb1014');
INSERT INTO public.events VALUES (1798182533406, 26, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KD"}}', '\x124e3e6a7c6ea7b4cf6231703f9695da79990b347a12fee5e7d14e6f3cd59e0b');
INSERT INTO public.events VALUES (1798182533557, 27, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x522c2c7f9916743fd273320a500cea3f23182d8ecae39e5bc515f663ef4c54f5');
INSERT INTO public.events VALUES (1798182533748, 28, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7H"}}', '\x715c48e08ca56aad944f33dcfc8098741b312bc3507a73d261c033f1e76d31e9');
INSERT INTO public.events VALUES (1798182534014, 29, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xa5b18087d7a0b43ecf7774e7514e94583e9b0dceb723df41525b8a67a1169350');
INSERT INTO public.events VALUES (1798182534167, 30, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"9C"}}', '\xca7d064268b2f1f2c6c6fef916d1961f375540e0d02b9cd957e27b35fa30e285');
INSERT INTO public.events VALUES (1798182534365, 31, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}', '\x0db83dfc6ff4183d5d63eda6a0a75b25ec77bf7bdd432546cdaf5c7177b94277');
INSERT INTO public.events VALUES (1798182534618, 34, '05592d9addeaefbd', 'match_ended', '{"winner":0,"scores":[11,0],"reason":"won"}', '\xeb20b1cbc8a1070e69a160cf93b560cf437284f7f8a5086d60873e2cd2b4589e');
INSERT INTO public.events VALUES (1798182534618, 33, '05592d9addeaefbd', 'hand_ended', '{"hand":1,"outcome":"knock","winner":0,"points":11,"secret":"0e6be63720df3fa41e3a945819a0a25aae6b9135d8383df4d6542de513fc856c"}', '\x8c94b863d6b60359c30be83644ab129008b1f198582df4b572a2e971794ac9d8');
INSERT INTO public.events VALUES (1798182534618, 32, '05592d9addeaefbd', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"knock","card":"5D"}}', '\xc6ef5d1bd9ce2821cad144b539778a41bbc167e3fd0303c97652a96aa450771c');
INSERT INTO public.events VALUES (1798182535376, 4, '94f19567b5d163f6', 'hand_dealt', '{"hand":1,"first_seat":1,"upcard":"AC"}', '\x37a06479a29fd45c1f56cf48226e7164609751342cea1666bcf1995e50c191d8');
INSERT INTO public.events VALUES (1798182535376, 3, '94f19567b5d163f6', 'seat_taken', '{"seat":1,"bot":"medium"}', '\xf89735dccf7cf63a6609477ab915e95b5157d175f5629409b2ddb3d65ade600f');
INSERT INTO public.events VALUES (1798182535376, 2, '94f19567b5d163f6', 'seat_taken', '{"seat":0,"player":"14316bf3860d6311"}', '\x895b6e374d06038f4590f1a52aa57f8b6e6fa592a9ff5e1ded8ba44dfb1da5d7');
INSERT INTO public.events VALUES (1798182535376, 1, '94f19567b5d163f6', 'match_created', '{"match_id":"94f19567b5d163f6","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":1,"commitment":"91cabb896f1548ca8b108d37b316f9302c9aff87ef26c9d6bfad8f98126778c0"}', '\x5d02502fefa0b5744a95f2af3c80adf0a20aab85723a9fd66006b31e0dc2daaa');
INSERT INTO public.events VALUES (1798182535524, 6, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"KD"}}', '\xbb65627806baa2ff2201fec8d699231179e16e9f70db501b5e310eb895db215a');
INSERT INTO public.events VALUES (1798182535524, 5, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xb00650ad401a53d0f594053362c48f1088a2c0da7bba128bc3f86f2225e5b37b');
INSERT INTO public.events VALUES (1798182535720, 7, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x1224881467ad3888b2af9fbf2925fe9e28c8ca5a773182ddf3a8b90e34538694');
INSERT INTO public.events VALUES (1798182535970, 8, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"}}', '\x4622e5c465fa10caca06053622b22f49462352828e1592ce48cbc35ac217cc24');
INSERT INTO public.events VALUES (1798182536105, 10, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"2S"}}', '\x70ce02b932c405fc6de19b4e8f5c3d5aee67bc8f4aef29a22821d096adc9ad0c');
INSERT INTO public.events VALUES (1798182536105, 9, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xa0a151da2cf637b938da6c64382695609d56c52ed3aee9e67c015f7373138d72');
INSERT INTO public.events VALUES (1798182536267, 11, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x6d065906e5aa334a5e1b9f0e54fc966209e5c134a689987cd953d493eeb9e758');
INSERT INTO public.events VALUES (1798182536464, 12, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"4H"}}', '\x6f256d9a2ca3fa43f23505fd12822b944487ae5c179347134dc9bf4a50ac10f0');
INSERT INTO public.events VALUES (1798182536553, 14, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"JS"}}', '\x2a986d3a37b5c94a99cedcbd10e630ef47ea7d707244c9ab858c67aa6b7f7cd1');
INSERT INTO public.events VALUES (1798182536553, 13, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xdd1e300db8acb9ad3dcf3128c5679f90fcd72c3f89cd05805dbc0dbbb1e415e5');
INSERT INTO public.events VALUES (1798182536718, 15, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x71696181ed1d6a2d63ef92cb4e32506857d40b35904450763c3ecdaf55a92ef3');
INSERT INTO public.events VALUES (1798182536864, 16, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QS"}}', '\x6a923d0cb5e686d1e2864f75c1868632a0d1875296df779deb52ec926167515c');
INSERT INTO public.events VALUES (1798182537011, 18, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"4D"}}', '\x0348931d6cda32d0c7dfb2d85e19dc4166b7fe54a61ca4781021abdec9869eea');
INSERT INTO public.events VALUES (1798182537011, 17, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xe300a0b880b6e331153ff73e2de77d115d3ecc00492b6656b7d09e7c82a936ca');
INSERT INTO public.events VALUES (1798182537145, 19, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}', '\xc8004686ae3520423002a10b28f7e03b874c1bb1e8f337b478de17193d053356');
INSERT INTO public.events VALUES (1798182537341, 20, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"open","melds":[["QC","KC","AC"],["4D","5D","6D"]]}}', '\x06ae10e7d6b125aad07249365c1132f75fda6c8f4a44d75b38523322a48847b2');
INSERT INTO public.events VALUES (1798182537493, 21, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5C"}}', '\x9ee2bcc2af6d0dbf1cc41b18558e6cac32cda699e0a93b5aa5633771e56356f1');
INSERT INTO public.events VALUES (1798182537636, 24, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"8C"}}', '\x9c4a8db7e49b6baec282fb15e5656dda121a493bd6908ec2467d24fd2eb253f6');
INSERT INTO public.events VALUES (1798182537636, 23, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["2C","3C","4C","5C","6C"],["4H","5H","6H","7H"]]}}', '\x3b18ed0bae28973ac9dc204f11121889b7f6b71748975d420d362036845dfd20');
INSERT INTO public.events VALUES (1798182537636, 22, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xbe5f42b96a5413bf9819f4b0a37942cf7c1a3059bf14a3474b40fef033ddf96b');
INSERT INTO public.events VALUES (1798182537841, 25, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x2ec27693c0004d20f4581e0406db188d03ca75b0efec1b72e8be6cb4999f19b8');
INSERT INTO public.events VALUES (1798182538002, 26, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":3,"card":"8H","end":"high"}}', '\x5ba37715dd62ded3106284941e9fc20c9d18beaee959450e702ddcd866311707');
INSERT INTO public.events VALUES (1798182538187, 27, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":3,"card":"9H","end":"high"}}', '\xd8bcdcc52694e7c714e69b4485de5f7465a54a8247ecea7e7fc69ae2211e0924');
INSERT INTO public.events VALUES (1798182538347, 28, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KD"}}', '\xb47b2075a9843853026be5d88f97e55890415d434d67efcf44159a4e0a0eaf78');
INSERT INTO public.events VALUES (1798182538409, 31, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"TC"}}', '\xbea18c02b24dcfe1b3204ee2fbf01f54ef1015b0b18eae1eb8c53ca547c83a98');
INSERT INTO public.events VALUES (1798182538409, 30, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":3,"card":"TH","end":"high"}}', '\x84d39cf232cb87aece7a18db2713e09b39caed33e78263406ea89028f0a188db');
INSERT INTO public.events VALUES (1798182538409, 29, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xde5538cfd7c64d6fc98809beee937d7e6edac575da905de2ed4b6fdbc3a4aad1');
INSERT INTO public.events VALUES (1798182538553, 32, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x3efc7fab0bc98aba17a06ea2aa8a1d59fa25b8310804f42131ffb7da9f089917');
INSERT INTO public.events VALUES (1798182538725, 33, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":3,"card":"JH","end":"high"}}', '\x2a0f61942bf6d3cf55da18fb71967ca11fb1a927aca351a29024df3c140bd3d4');
INSERT INTO public.events VALUES (1798182538830, 34, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KH"}}', '\x7c5e0cb86b538a5fba5a99f7ab50e7ff547d285e8afaa81a7cd94ea062af1e8c');
INSERT INTO public.events VALUES (1798182538981, 38, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"9D"}}', '\xd7c11f5b0ea0d853ae8687fcf1ab397d6ed2b7fa74d0e03094eaad2892885147');
INSERT INTO public.events VALUES (1798182538981, 37, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":3,"card":"KH","end":"high"}}', '\xa95ba00eaaeaaa4d7ba7f17dec707601bb2937fc2aeb022a8b15af25bf605dfb');
INSERT INTO public.events VALUES (1798182538981, 36, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":3,"card":"QH","end":"high"}}', '\x697c63b8130185c23890aec195867e3180452916bec0e6bab49d38863860815f');
INSERT INTO public.events VALUES (1798182538981, 35, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"take"}}', '\xbc4a9b38cbbd9c08da33c04c8ac0da9db9499975dc795924cedf2f6af77fbb5c');
INSERT INTO public.events VALUES (1798182539264, 39, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xc90866fc760415c1ea1b41b871ad330a82d70ec759e0e7476936149b55b66386');
INSERT INTO public.events VALUES (1798182539413, 40, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TH"}}', '\x95fc0903edb180fa36e54c370cdbe6fe00d217e467b9eed03911a9a144279855');
INSERT INTO public.events VALUES (1798182539522, 42, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"KH"}}', '\xd17674b917aa3bd35026eb3c7f9e89c379de65fbbb916b426ae69a6ce39f1dbc');
INSERT INTO public.events VALUES (1798182539522, 41, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\x3586fb6e20a8172be2467a749331dc4a02f241cf5faee73f5add5d69e76cfca2');
INSERT INTO public.events VALUES (1798182539653, 43, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xa241fe72a093b462f53529171a4f89ec44028c6bf3785642a65df98e4c1b3894');
INSERT INTO public.events VALUES (1798182539816, 44, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2H"}}', '\x36679532890980ec6e7eb19862a7eee4f00d95a8c06d710fddd9061739cef957');
INSERT INTO public.events VALUES (1798182539922, 49, '94f19567b5d163f6', 'match_ended', '{"winner":1,"scores":[0,11],"reason":"won"}', '\x648ae9d60bd6d628f883ed40348a76a8636380f7bc44ec2d738c04e59967d5fc');
INSERT INTO public.events VALUES (1798182539922, 48, '94f19567b5d163f6', 'hand_ended', '{"hand":1,"outcome":"out","winner":1,"points":11,"secret":"b9fc3788d8feba2bf292b4fc364b21097f5979518271724f30d924724d21b1b4"}', '\x395dc45159683ea9d47190f56621193b0d4f18dfd7a2e8bcbd1eaaf9acdffdde');
INSERT INTO public.events VALUES (1798182539922, 47, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"9S"}}', '\x18ab44729331b8153a54427f0253c133e5df3de4e6559283522dcffbb0b459d5');
INSERT INTO public.events VALUES (1798182539922, 46, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":0,"card":"JC","end":"low"}}', '\x80e45f3bd3208c25d7ed22df1742b6fc538645fbd6a216363ec895040cf57d43');
INSERT INTO public.events VALUES (1798182539922, 45, '94f19567b5d163f6', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\x0ddf4e9061ddc0b49089126654354fdb6d98024ef0d24eda6c0e162ee7afbe0c');
INSERT INTO public.events VALUES (1798182540710, 2, '3aeaa4ca9813367e', 'seat_taken', '{"seat":0,"player":"2353bf0531e33eb5"}', '\xe579b3261ae1ffd1269fad12355bb820d1e0ecf229dac5a606a5b5c26b1d09ed');
INSERT INTO public.events VALUES (1798182540710, 1, '3aeaa4ca9813367e', 'match_created', '{"match_id":"3aeaa4ca9813367e","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"869ab2ba2c16b6f4d1b48a4db3a38cee64214c9a3dd4b7618a433ba6c1404758"}', '\x50f215cc1282d98f2ef6ab7faba3eea5b26ad3e841cd9abc2523188740894b9f');
INSERT INTO public.events VALUES (1798182540783, 3, '3aeaa4ca9813367e', 'seat_taken', '{"seat":1,"player":"f6ecbe3c9bceed0f"}', '\x395dfc3395471b992b79b16303226d150d1c2f7763dae4ab1f1be6940840a920');
INSERT INTO public.events VALUES (1798182540963, 4, '3aeaa4ca9813367e', 'entropy_added', '{"seat":1,"entropy":"cut"}', '\xde66a1996e7a507804bd8d2a2c38af8ba8058de7774ea83661228b87ca02bf7b');
INSERT INTO public.events VALUES (1798182541048, 5, '3aeaa4ca9813367e', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"JH"}', '\x0ba6f2f50ab868dda150bdbdf5fd1afb3ede77bc51c17c6477cbcba981bdcaa1');
INSERT INTO public.events VALUES (1798182541219, 6, '3aeaa4ca9813367e', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x1c7bd87656e2647e6efd454b8d2b8d146bd2dce611e3a97e4ae5ded63793cd74');
INSERT INTO public.events VALUES (1798182541467, 7, '3aeaa4ca9813367e', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"}}', '\x816edc3da623629d848660fba9fef042e334712147d8eb8e5115053eb3826d4d');
INSERT INTO public.events VALUES (1798182541597, 8, '3aeaa4ca9813367e', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x532c0bdb0fbe03df7b26143e4058bc441e1ccd5dc9e4f8e5e1311081e6c29102');
INSERT INTO public.events VALUES (1798182541791, 9, '3aeaa4ca9813367e', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QH"}}', '\xa6df52a859ade7ba04bf64dea78391ae71eaeafa76f6099d352c6bac7617d083');
INSERT INTO public.events VALUES (1798182542721, 2, '6dfd0f50bbbbea80', 'seat_taken', '{"seat":0,"player":"350cc0661421b4d8"}', '\x943878f8da93550a2d8b704c3dfa13d09468e8649f650f3a91ba0a78ba26db95');
INSERT INTO public.events VALUES (1798182542721, 1, '6dfd0f50bbbbea80', 'match_created', '{"match_id":"6dfd0f50bbbbea80","game":"rummy","seats":3,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"rules":1,"commitment":"8ee753da448555beb8cc6413d5ca90970fec86c69684f6e96e7f48546d94fc57"}', '\x0454afa32d6ae65baf93aa5a5a23692c5d4243cedbb47e5693adddf10d276a7d');
INSERT INTO public.events VALUES (1798182542830, 3, '6dfd0f50bbbbea80', 'seat_taken', '{"seat":1,"player":"b16b4a8616524f9d"}', '\xd5a8a28b844b566caf137b423ff04725ec1bfc57f66425d1d68496b535497e50');
INSERT INTO public.events VALUES (1798182542911, 5, '6dfd0f50bbbbea80', 'hand_dealt', '{"hand":1,"first_seat":1,"upcard":"3D"}', '\xf8ba41318c631afb18fa4f0b2200f608bc982d6e97a51f38222735dda0047816');
INSERT INTO public.events VALUES (1798182542911, 4, '6dfd0f50bbbbea80', 'seat_taken', '{"seat":2,"player":"d9df89425ebaa119"}', '\x0411f467cda149c368e249851e175885ab11745c21db1eac82c0802329f242c2');
INSERT INTO public.events VALUES (1798182543083, 6, '6dfd0f50bbbbea80', 'seat_resigned', '{"seat":2,"by":"player","bot":"medium"}', '\x9f144edacdb67a6867b2be615cd369fa14ecfad85ccd10856652e5099662f312');
INSERT INTO public.events VALUES (1798182543245, 7, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}', '\x0866e763120e9c0503af7334f0840100781cb5333f6a14f068ed951391ed78a1');
INSERT INTO public.events VALUES (1798182543422, 8, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"open","melds":[["3D","4D","5D"],["AC","AD","AH","AS"]]}}', '\xec083349d0cacb0c0fdab6d8d621590210a7a0d64ffa45097dc08313b14fa560');
INSERT INTO public.events VALUES (1798182543656, 9, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"4D"}}', '\x56f9b0953dc9bcabfb39d00376124bd0abb665fbd80ca456a0296d6be28c216a');
INSERT INTO public.events VALUES (1798182543769, 11, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"KD"}}', '\x526453879d81a49d150fe45576936ba8a4db2f7a2d2b41e8871c44c6753e8dc9');
INSERT INTO public.events VALUES (1798182543769, 10, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}', '\xa8f1ce1c94a0df926ef19245977d62251abe94b1c03607eb6e73afe05e016065');
INSERT INTO public.events VALUES (1798182543926, 12, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x19df90f11287ff3c78b52b452be0dcae613d7836ac042492df0d8c1c46b417df');
INSERT INTO public.events VALUES (1798182544109, 13, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JD"}}', '\x678124418984d2c62d2a90167cd90361c5a85320c205d508f4cda385ee4785c4');
INSERT INTO public.events VALUES (1798182544285, 14, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x9b4105a0215f763d875a35508ed48f209b0bce8d077c9f501ab283da57019175');
INSERT INTO public.events VALUES (1798182544429, 15, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8D"}}', '\x63b1ffe97de8a44bc220dee7178eea9b75125909c71b281a22c310ce3d492a8b');
INSERT INTO public.events VALUES (1798182544497, 17, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"4H"}}', '\x542558118f00c5b90967d85a51e8782a2e808ad81b2f869eb0c375c278dc1267');
INSERT INTO public.events VALUES (1798182544497, 16, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}', '\xba42b71178f12695bb40470b12186b61e0c3504d1d1a170c87e53c03dd2477f5');
INSERT INTO public.events VALUES (1798182544646, 18, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xf7cc8d6d27a1f78ad8c0c249f41a99a7ad8eb43207d70e082c7ed2ff98b6b485');
INSERT INTO public.events VALUES (1798182544771, 19, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2C"}}', '\x04dac1943a2d53d636b62d6759a89ae87dd74c887379d87e3d813e49876636f1');
INSERT INTO public.events VALUES (1798182545101, 20, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xfdd5979d8cf096eab4e13b3213d9d8e826cc0632662c6d88b2f8476c818851d9');
INSERT INTO public.events VALUES (1798182545278, 21, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"lay_off","meld":0,"card":"2D","end":"low"}}', '\x8d6f0f3b659fbde16f3ed329b7ffaa3aae9c6a4cc92431469020fb61a2f739e2');
INSERT INTO public.events VALUES (1798182545461, 22, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TH"}}', '\x29abe88eae3cf5a88eb16260aa35f34e3deb55167c28b9dbd9f8dbc48230e0e7');
INSERT INTO public.events VALUES (1798182545595, 25, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"AH"}}', '\x23e06c16309817cb3a05f229edf69fb3ffcf9e21320de3cea4219449e11348d2');
INSERT INTO public.events VALUES (1798182545595, 24, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"open","melds":[["9H","TH","JH","QH"],["QS","KS","AS"]]}}', '\xbeb03ccc7d82bcbfd47931152f1e4ae22dcb451676e042168fa6f705d77c71c5');
INSERT INTO public.events VALUES (1798182545595, 23, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"take"}}', '\x360d0e22eb5d002e753a3cbe7939db3d79de8d259c45f76015cf8cb8da1dbf9d');
INSERT INTO public.events VALUES (1798182545904, 26, '6dfd0f50bbbbea80', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x1abd613615dc4218a37442747338f645d3f83b29d7ccc7613852eaa8b439cade');
INSERT INTO public.events VALUES (1798182546692, 2, 'ddbc2cb455f7f035', 'seat_taken', '{"seat":0,"player":"14316bf3860d6311"}', '\x88dcc36882e953f0b64bdaaa47fbb642422f252a308093279c7368ef60ad9712');
INSERT INTO public.events VALUES (1798182546692, 1, 'ddbc2cb455f7f035', 'match_created', '{"match_id":"ddbc2cb455f7f035","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"eeb614b70be875079fa5d35d0b019776595f55f3643b1d7752dcb381e359b652"}', '\x7ba27c8a6b62c142c4528d07b231d38d64301348c5b313e25cfa265d11ff6d93');
INSERT INTO public.idempotency_keys VALUES (1798182541791, 9, 'f6ecbe3c9bceed0f', 'gin-playing', '\x3b10b5786b0f6a32db46b29f751872be', '3aeaa4ca9813367e');
INSERT INTO public.idempotency_keys VALUES (1798182545904, 26, '350cc0661421b4d8', 'rummy-playing', '\x8da19d98ab83424c0d3988437929f738', '6dfd0f50bbbbea80');
INSERT INTO public.matches VALUES ('05592d9addeaefbd', '9004207bb5b3f2fc', 'private', '20bc8cd2266e3a0ccd7f21a848bf9bda', 'a68966cfec9aa4a1f07d63eedb58671e', true, '\x795b2baa76bf5ec1c6dbad2826ad303e0e337413cdeddf2ae0ca8f469c0bf703', 1798182525524, 'gin', 'finished', 34, false, '{"9004207bb5b3f2fc":["05592d9addeaefbd",34,"ended",1798182534618],"7efad0055469f319":["05592d9addeaefbd",34,"ended",1798182534618]}', NULL, NULL, NULL, '{"id":"05592d9addeaefbd","game":"gin","options":{"target":null,"turn_seconds":3600,"assist":true},"commitment":"2c55b8a91f7a7a16e6cc2be2117a413d5350642411c9013dfd7b953c0575f946","rematch_of":null,"seats":[["9004207bb5b3f2fc",null,"",11,false,0],["7efad0055469f319",null,"",0,false,0]],"secret":"0e6be63720df3fa41e3a945819a0a25aae6b9135d8383df4d6542de513fc856c","deals":[4],"first_seat":1,"hand":{"held":["2C 8C 9C AD 2D 8D 9D 8H 9H 2S","6C JC 3D 4D 6D JD 6H JH AS 4S"],"stock":"4H 6S 3C 7D 4C 9S JS AC 7S TC 5S TD 2H 5C 3H 3S QS KH 8S","pile":"AH TS 7C KS KC 5H QH QC QD TH KD 7H 5D","turn":null,"discards":14,"last_move":{"seat":0,"move":{"type":"knock","card":"5D"},"card":"5D"},"newest":null,"abandoned":false},"reshuffles":0,"scored":true,"ending":"won","winner":0,"reason":"won","seq":34,"hash":"eb20b1cbc8a1070e69a160cf93b560cf437284f7f8a5086d60873e2cd2b4589e","at":1798182534618,"turn_began":1798182534618,"version":1}');
INSERT INTO public.matches VALUES ('94f19567b5d163f6', '14316bf3860d6311', 'private', '8f6f323f1d96bcc80dd3e92bb9888c68', '75e9181b0008811998f42cf726bfc737', true, '\x683cb99ca0abaad18d1c6e418dbc68ef334edbccce5793b55ab5b1707067d3b2', 1798182535376, 'rummy', 'finished', 49, false, '{"14316bf3860d6311":["94f19567b5d163f6",49,"ended",1798182539922]}', NULL, NULL, NULL, '{"id":"94f19567b5d163f6","game":"rummy","options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"commitment":"91cabb896f1548ca8b108d37b316f9302c9aff87ef26c9d6bfad8f98126778c0","rematch_of":null,"seats":[["14316bf3860d6311",null,"",0,false,0],[null,"medium","",11,false,0]],"secret":"b9fc3788d8feba2bf292b4fc364b21097f5979518271724f30d924724d21b1b4","deals":[4],"first_seat":1,"hand":{"key":"c8ef9d0d44574b86b00fb6844375a1c18272d13d761ad3ca89af165817d3cfba","opening":30,"held":["3D 2H 3H 3S",""],"stock":"TD 5S 8S JD 4D 9S 3D 5D JK TS 5H KS 3C 7D 9C QS 8D 8S AD TS 9D 6D TD TC 2C 4S 6S 6S KC JK JH 4S 2D 8D AH 7C 7C JC 2S 8H JS JK 2D 4C 5S AS 7S 3S 7H QD 6C 6H 9H JD KS QC 8C 7S JK 7D QH 9C AS AH 3H AD","pile":"AC KD QD 2S 4H JS QS 5C 8C KD TC 9D TH KH 2H 9S","turn":null,"laid_off":["8H 9H JH","TH QH KH JC"],"table":["JC QC KC AC","4D 5D 6D","2C 3C 4C 5C 6C","4H 5H 6H 7H 8H 9H TH JH QH KH"],"owners":[0,0,1,1],"reshuffles":0,"last_move":[1,{"type":"discard","card":"9S"},"9S",false],"abandoned":false,"owed":"","newest":null,"put_backs":0,"just_opened":false},"reshuffles":0,"scored":true,"ending":"won","winner":1,"reason":"won","seq":49,"hash":"648ae9d60bd6d628f883ed40348a76a8636380f7bc44ec2d738c04e59967d5fc","at":1798182539922,"turn_began":1798182539922,"version":1}');
INSERT INTO public.matches VALUES ('3aeaa4ca9813367e', '2353bf0531e33eb5', 'private', 'c445d95a446ddd7de6ff18ceaa1dcea1', '68a3c296cfca4d94a8bbcb8293f351ea', false, '\xb381de8c1b4f851c8d1fc9ed42e9e587fb20cb7e464e9675786955928f64fba6', 1798182540710, 'gin', 'playing', 9, false, '{"2353bf0531e33eb5":["3aeaa4ca9813367e",9,"turn",1798182541791],"f6ecbe3c9bceed0f":["3aeaa4ca9813367e",7,"turn",1798182541467]}', NULL, NULL, 1798268940710, '{"id":"3aeaa4ca9813367e","game":"gin","options":{"target":null,"turn_seconds":null,"assist":true},"commitment":"869ab2ba2c16b6f4d1b48a4db3a38cee64214c9a3dd4b7618a433ba6c1404758","rematch_of":null,"seats":[["2353bf0531e33eb5",null,"",0,false,0],["f6ecbe3c9bceed0f",null,"cut",0,false,0]],"secret":"c13cf0d785b98150c6192afe886d3d428930d1cda6da7c558a5bdc1c838f3d3e","deals":[5],"first_seat":0,"hand":{"held":["8C 5D 6D 8D AH 3H 7H AS 3S 7S","4C 6C 9C AD 4D JD 5H KH 4S TS"],"stock":"6H KC 4H 8H 2D QS 8S TD 9S 2H JC 2S 9H 2C KS TC 9D 6S AC 7C 3D 7D KD JS 5S 3C TH 5C QC","pile":"JH QD QH","turn":[0,"draw"],"discards":2,"last_move":{"seat":1,"move":{"type":"discard","card":"QH"},"card":"QH"},"newest":null,"abandoned":false},"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":9,"hash":"a6df52a859ade7ba04bf64dea78391ae71eaeafa76f6099d352c6bac7617d083","at":1798182541791,"turn_began":1798182541791,"version":1}');
INSERT INTO public.matches VALUES ('6dfd0f50bbbbea80', '350cc0661421b4d8', 'private', '70606823b9ac871584faf68c9872706f', '2218b22f83ddf6d9d77cf904964f32f7', true, '\x7dcfe5fa8a84cfdfb654095ed4ad75987a7d081451d4f3e439257bc3dd26bcd4', 1798182542721, 'rummy', 'playing', 26, false, '{"350cc0661421b4d8":["6dfd0f50bbbbea80",25,"turn",1798182545595],"b16b4a8616524f9d":["6dfd0f50bbbbea80",19,"turn",1798182544771],"d9df89425ebaa119":["6dfd0f50bbbbea80",5,"started",1798182542911]}', NULL, NULL, 1798268945595, '{"id":"6dfd0f50bbbbea80","game":"rummy","options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"commitment":"8ee753da448555beb8cc6413d5ca90970fec86c69684f6e96e7f48546d94fc57","rematch_of":null,"seats":[["350cc0661421b4d8",null,"",0,false,0],["b16b4a8616524f9d",null,"",0,false,0],["d9df89425ebaa119","medium","",0,true,0]],"secret":"2baf2f79a061e6b99db75a7117156fbbc03db44d856f32ad02d38bd0656e0052","deals":[5],"first_seat":1,"hand":{"key":"152fbe94adc1c5561378de638953de535ece8c8769fb3ed214e3c6f61e4769d7","opening":40,"held":["5C 7C 8C QC KC 9D JD KD 5H 6H 8S TS QS JK","3C 3H 9S TS JK","5C 6C 9C TC 7H 3S"],"stock":"9H 4C 2H 2C 8H JS KH 5D 3H JS 8S 2D 2S 6S 7S TD QH 4S TC 7D TD AC 7C JC 9S 6D 6S 9D 8D 9C 2H QD 5S 4C QC 3D 3C 7D JK 5S TH 7H 4S 7S 8C 2S 3S KS JC JK KC 6C 5H QD AD 8H 6D 4H KH JH 6H","pile":"4D KD JD 8D 4H 2C AH","turn":[0,"play"],"laid_off":["","2D",""],"table":["2D 3D 4D 5D","AC AD AH AS","9H TH JH QH","QS KS AS"],"owners":[1,1,2,2],"reshuffles":0,"last_move":[0,{"type":"draw"},null,false],"abandoned":false,"owed":"","newest":"JK","put_backs":0,"just_opened":false},"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":26,"hash":"1abd613615dc4218a37442747338f645d3f83b29d7ccc7613852eaa8b439cade","at":1798182545904,"turn_began":1798182545595,"version":1}');
INSERT INTO public.matches VALUES ('ddbc2cb455f7f035', '14316bf3860d6311', 'public', '8833c0ed1857b46385746a09984c603e', 'd5033355c44e2d2cd983f8f7aae10def', true, '\x4514098f23cb9d656113f28ba876000cc5d0e2420e9dc95905b136e46be66c79', 1798182546692, 'gin', 'waiting', 2, false, '{}', NULL, NULL, 1798268946692, '{"id":"ddbc2cb455f7f035","game":"gin","options":{"target":null,"turn_seconds":null,"assist":true},"commitment":"eeb614b70be875079fa5d35d0b019776595f55f3643b1d7752dcb381e359b652","rematch_of":null,"seats":[["14316bf3860d6311",null,"",0,false,0],[null,null,"",0,false,0]],"secret":"eeb614b70be875079fa5d35d0b019776595f55f3643b1d7752dcb381e359b652","deals":[],"first_seat":0,"hand":null,"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":2,"hash":"88dcc36882e953f0b64bdaaa47fbb642422f252a308093279c7368ef60ad9712","at":1798182546692,"turn_began":0,"version":1}');
INSERT INTO public.members VALUES (1798182525524, 1798182534618, '05592d9addeaefbd', '9004207bb5b3f2fc');
INSERT INTO public.members VALUES (1798182525524, 1798182534618, '05592d9addeaefbd', '7efad0055469f319');
INSERT INTO public.members VALUES (1798182535376, 1798182539922, '94f19567b5d163f6', '14316bf3860d6311');
INSERT INTO public.members VALUES (1798182540710, 4611686018427387904, '3aeaa4ca9813367e', '2353bf0531e33eb5');
INSERT INTO public.members VALUES (1798182540710, 4611686018427387904, '3aeaa4ca9813367e', 'f6ecbe3c9bceed0f');
INSERT INTO public.members VALUES (1798182542721, 4611686018427387904, '6dfd0f50bbbbea80', '350cc0661421b4d8');
INSERT INTO public.members VALUES (1798182542721, 4611686018427387904, '6dfd0f50bbbbea80', 'b16b4a8616524f9d');
INSERT INTO public.members VALUES (1798182542721, 4611686018427387904, '6dfd0f50bbbbea80', 'd9df89425ebaa119');
INSERT INTO public.members VALUES (1798182546692, 4611686018427387904, 'ddbc2cb455f7f035', '14316bf3860d6311');
INSERT INTO public.players VALUES ('9004207bb5b3f2fc', 1798182525325, 'Guest 9004');
INSERT INTO public.players VALUES ('7efad0055469f319', 1798182525454, 'Guest 7EFA');
INSERT INTO public.players VALUES ('14316bf3860d6311', 1798182535206, 'Zoë');
INSERT INTO public.players VALUES ('2353bf0531e33eb5', 1798182540520, 'Guest 2353');
INSERT INTO public.players VALUES ('f6ecbe3c9bceed0f', 1798182540611, 'Guest F6EC');
INSERT INTO public.players VALUES ('350cc0661421b4d8', 1798182542290, 'Guest 350C');
INSERT INTO public.players VALUES ('b16b4a8616524f9d', 1798182542420, 'Guest B16B');
INSERT INTO public.players VALUES ('d9df89425ebaa119', 1798182542510, 'Guest D9DF');
INSERT INTO public.pulse VALUES (1, 0, NULL);
INSERT INTO public.schema_level VALUES (1, 1);
INSERT INTO public.signing_keys VALUES ('f67537988aa6d507', '734a16beb62219b71e51db3a53cd1b5a81132e252beda058d9df3e10d6a22541', 1798182526417);
INSERT INTO public.tokens VALUES ('\x977143035342cba68d8e352fca21b84c8c08aaa18c032175cc011eb42cf6a860', '9004207bb5b3f2fc', 'player', false, 1798182525388, NULL);
INSERT INTO public.tokens VALUES ('\x51b44f0d80a889c434d6615033f6e0def4bea8ef8f8200400e7bfb99e05bdcf5', '7efad0055469f319', 'player', false, 1798182525465, NULL);
INSERT INTO public.tokens VALUES ('\x21bc049c16d96cf6218064d46ccfbb7a536e479582b44835d12c92969edb6e6d', '14316bf3860d6311', 'player', false, 1798182535245, NULL);
INSERT INTO public.tokens VALUES ('\xe4f37a16dfdac711f2d1e8319cf331f43bbc0d2580333e0dbca0420177a5fb22', '2353bf0531e33eb5', 'player', false, 1798182540525, NULL);
INSERT INTO public.tokens VALUES ('\x22014207405dd3068caaf9159add19329fa2550c1c14d2eb8bc182722ec5ef19', 'f6ecbe3c9bceed0f', 'player', false, 1798182540627, NULL);
INSERT INTO public.tokens VALUES ('\x21f5b54b5f0a62f98c6aa975ee38e63f600e483e83ec2a281a541d3bb7ffb499', '350cc0661421b4d8', 'player', false, 1798182542309, NULL);
INSERT INTO public.tokens VALUES ('\x81d9f345e6593533f4678661c9908f34b126a4de03d0f8a4d1abcf08f2471921', 'b16b4a8616524f9d', 'player', false, 1798182542447, NULL);
INSERT INTO public.tokens VALUES ('\x86d20a06d1d4a4271593096d6668b8a16bfffc86766d1392e9d0a711463c6df9', 'd9df89425ebaa119', 'player', false, 1798182542557, NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (match_id, seq);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schema_level
    ADD CONSTRAINT schema_level_pkey PRIMARY KEY (level);
ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX lobby ON public.matches USING btree (created_at, id) WHERE (visibility = 'public'::text);
CREATE INDEX lobby_by_status ON public.matches USING btree (status, created_at, id) WHERE (visibility = 'public'::text);
CREATE INDEX matches_by_age ON public.matches USING btree (created_at, id);
CREATE INDEX matches_due ON public.matches USING btree (bots_only, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX members_by_age ON public.members USING btree (player_id, created_at, match_id);
CREATE INDEX members_by_end ON public.members USING btree (player_id, ended_at);
CREATE INDEX tokens_by_holder ON public.tokens USING btree (holder);
CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_event_change();
