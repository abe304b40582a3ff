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
INSERT INTO public.events VALUES (1798185995623, 2, 'dc2d51de5ae2660d', 'seat_taken', '{"seat":0,"player":"8bcd411fe482eb26"}', '\x585ff671844fb4a99da4aff1211474987c6c901ab41b6b9579742fee9845f831');
INSERT INTO public.events VALUES (1798185995623, 1, 'dc2d51de5ae2660d', 'match_created', '{"match_id":"dc2d51de5ae2660d","game":"gin","seats":2,"options":{"target":null,"turn_seconds":3600,"assist":true},"rules":1,"commitment":"a8ed7434b1ae910ccb6b3b9f012f3bfcc65502ede2d368e4a0bffdc1c8950bf0"}', '\xb80cc5b4ed029891a2fa2f206648372538d5469a7c4dc59d33484d9648fe876a');
INSERT INTO public.events VALUES (1798185995643, 4, 'dc2d51de5ae2660d', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"7D"}', '\x04b1552061a9a47b36239893218da70011532748764b97b360b238e5de1709be');
INSERT INTO public.events VALUES (1798185995643, 3, 'dc2d51de5ae2660d', 'seat_taken', '{"seat":1,"player":"b66cb375ea162076"}', '\x6ee732e922abbbeec3f063afa48e5cd4daee9d75b8b0e3d1c65660983f98e7a4');
INSERT INTO public.events VALUES (1798185995673, 5, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x08c85e6b057de6113625071cc327066be15ec81c31884c25e4ce99ab5af1917a');
INSERT INTO public.events VALUES (1798185995689, 6, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JH"}}', '\xfb84710fbcba336dd08c18f79ee536087b86c8f5280256469c65f243ea162a83');
INSERT INTO public.events VALUES (1798185995709, 7, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}', '\x5aa38c548f7bbd5b55be9c3d602272eddae43eac0baa4b57638c0895550fa2c2');
INSERT INTO public.events VALUES (1798185995724, 8, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KC"}}', '\x1367fef684a0ff5db2071d473ec8641f61026c1b22ebad7abe5399b1cac33c98');
INSERT INTO public.events VALUES (1798185995736, 9, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x5e70d0c1d5499191c2d191f2f6741ef794e20ec2981c14d3439eeb12d59e35df');
INSERT INTO public.events VALUES (1798185995755, 10, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QS"}}', '\x8a63c872860fd0f3b0cdbe2da4dc142efac7f3a8b848a30e76edb8cd24ddd09f');
INSERT INTO public.events VALUES (1798185995770, 11, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xb19b125ba8de5dcb59a0d43edfeb1702512b4a38c8a35e91c0816b672ccbe81e');
INSERT INTO public.events VALUES (1798185995781, 12, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TC"}}', '\xf9b35d3065d32e3d215bf972810ae31b6e16c4912a755c0dce158bd0b8e15978');
INSERT INTO public.events VALUES (1798185995812, 13, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x8395df17fabddf8a576553bf68c8f6a7fe3dd403baac3d5e9f2058e460d8be00');
INSERT INTO public.events VALUES (1798185995838, 14, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KS"}}', '\x36dc40b4a18eec58406f2c6b53839c41ea2c7dc2e2f9dda7b8c9e41a5278ce24');
INSERT INTO public.events VALUES (1798185995860, 15, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x96b1bb64eac9c8cc95dcf864dbf6921ae5ac9d26bab35b406ae547a9d3811ab1');
INSERT INTO public.events VALUES (1798185995890, 16, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"5S"}}', '\x62a62785de07b9a97add5d85dd5cb4db200861136b657c5818d8985650a8e01d');
INSERT INTO public.events VALUES (1798185995919, 17, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}', '\xc331a928dd30035c08a7bc36e8a1ad43029253dbc253968053a667e904f4dfb7');
INSERT INTO public.events VALUES (1798185995943, 18, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TS"}}', '\x73bf48cd15455c9ce48c4f0fd75bc083be43647291cce4af2a211214f9fd6654');
INSERT INTO public.events VALUES (1798185995974, 19, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xc0749db041d613f6996425ff6f230c9f505eb920cf12b49b5fa307b2a0665100');
INSERT INTO public.events VALUES (1798185996005, 20, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QC"}}', '\x5a8db11188ec0b793418fd81b5f25d1d07f1e1dbf23beecd8d8a56d5e8ecd9b9');
INSERT INTO public.events VALUES (1798185996023, 21, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x67b743f5ab22682353d5c49085bfd3bab4fc00f94bff640184a54cb3cfa56b19');
INSERT INTO public.events VALUES (1798185996048, 22, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TD"}}', '\x232a6922dbb0b40d1a56a30d51f336c488c84f87cea605cf049f8e36a67e6271');
INSERT INTO public.events VALUES (1798185996067, 23, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xe61d92dc5be771c38c8c51d39126081cc572884f8363451913cd4544154a14b8');
INSERT INTO public.events VALUES (1798185996095, 24, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"9H"}}', '\xfc9998ceb3c3ed073ceceb9d158feab9f2be669d9ada7659388971aac1cac30a');
INSERT INTO public.events VALUES (1798185996115, 25, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xe4d20d1562dc2575e01348c0c6f2e0e491ad1404e1a005d85531e7a9182625b5');
INSERT INTO public.events VALUES (1798185996140, 26, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9D"}}', '\x405191663d2ca4a73e2795720a356c1d1165b3714af0bc4ecd4def79d3df6186');
INSERT INTO public.events VALUES (1798185996159, 27, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xb21bc5fab97d24a987da9be9ba27ea86af83b29154f1eff6671785e9b17f2658');
INSERT INTO public.events VALUES (1798185996186, 28, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QD"}}', '\x4af59943b1929e26a85cd7f8e9f7067ff15518ff5b83a2c5edd65ce72456ee4f');
INSERT INTO public.events VALUES (1798185996211, 29, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xd5f8cf73d303e1314368a01ab784af98394800bca71b6bc2bdfe7387476982f4');
INSERT INTO public.events VALUES (1798185996242, 32, 'dc2d51de5ae2660d', 'match_ended', '{"winner":0,"scores":[37,0],"reason":"won"}', '\x3efa5920b99e361d65a5a84ab8c9124c1e7655c6e77c2dab99d40bcfaee2986c');
INSERT INTO public.events VALUES (1798185996242, 31, 'dc2d51de5ae2660d', 'hand_ended', '{"hand":1,"outcome":"knock","winner":0,"points":37,"secret":"5287d5ff6c3720f4a2420e07aa31fe8c0a8718154b736b85d06f36894b4fdbca"}', '\xe2d5991b470c992edd1aee6eca0130ecb3297c84135679036b665b8c1e9f4e58');
INSERT INTO public.events VALUES (1798185996242, 30, 'dc2d51de5ae2660d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"knock","card":"4D"}}', '\x4e7cb3ae07be14fd608a1e6d74aacfa7d3edb43f238c850547d980590322c146');
INSERT INTO public.events VALUES (1798185996317, 4, 'cfb00d5917ff657d', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"2C"}', '\xb3b46b653e6716097d392fe40ace36a87c6319e663bf1249cb4c81fb756bbbab');
INSERT INTO public.events VALUES (1798185996317, 3, 'cfb00d5917ff657d', 'seat_taken', '{"seat":1,"bot":"medium"}', '\xbc47039a945765f265ab2bcb91ca90752edf2c7eddf582f0b706d90954b7a757');
INSERT INTO public.events VALUES (1798185996317, 2, 'cfb00d5917ff657d', 'seat_taken', '{"seat":0,"player":"cc781c2ea3f7d84c"}', '\xa2769216cb66b8fc98e8ef32ca13ddf5c5f6a7522a62fda73a9c5fecc0c8be7e');
INSERT INTO public.events VALUES (1798185996317, 1, 'cfb00d5917ff657d', 'match_created', '{"match_id":"cfb00d5917ff657d","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":1,"commitment":"3ca17fe0de92c116f783e76c7a0cd98c9ab2d11ed167a95c8e49082703e9e648"}', '\xdb6789362d0c6155df83129e4061ac40f57b2788d7ddd39bca3682bd2c8b9db8');
INSERT INTO public.events VALUES (1798185996357, 5, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x0fab92b2e19280245267b9851cfe8768952c60355463163cd3a7c246c8203c23');
INSERT INTO public.events VALUES (1798185996402, 6, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2D"}}', '\xbdc32bf6090bae923b1235213bb4f79dae381c5341e001f87eb437b4e87a8fbc');
INSERT INTO public.events VALUES (1798185996413, 8, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"2D"}}', '\x983f78ac98a1b4df702ecb9a33b682ee5c81603b4712b1932325236435b18c87');
INSERT INTO public.events VALUES (1798185996413, 7, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\x45034c74923b6a9ba14b6d9e2b12ec61a02ab1800cd72a1710c728cf3450be74');
INSERT INTO public.events VALUES (1798185996439, 9, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xa614c8c95a38dd88349f88f04cad5374784aeb48b182d2011c7b0f286ca4a67c');
INSERT INTO public.events VALUES (1798185996478, 10, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"AC"}}', '\xdb1e62d12446fba4c67bd71214f086e4bce44faf4b3954365bd2318d53487c7a');
INSERT INTO public.events VALUES (1798185996487, 13, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"6D"}}', '\x0b20b33da88a29c8882e007d556038b77f43360fea4473614e4a7538e1830690');
INSERT INTO public.events VALUES (1798185996487, 12, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["2C","3C","4C"],["JD","JH","JS"]]}}', '\xa1a60d3dec1c173fc53ab94b868d6d9858dd0427a46cab22fd407b18787dbd60');
INSERT INTO public.events VALUES (1798185996487, 11, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\x288bc29eae3e95f6c4b1a03a80fe41819754ced85bbf4a3006028700df829df8');
INSERT INTO public.events VALUES (1798185996521, 14, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x07515f7ca76ee015a823db8b37cc80d33fdd5cf5dbdea793e139d9ff4b7ade3e');
INSERT INTO public.events VALUES (1798185996567, 15, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9S"}}', '\x1b34b383b09078efa4d48d53c931f379097ffc7698999e52c52fb236a0599a5f');
INSERT INTO public.events VALUES (1798185996579, 18, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"TD"}}', '\x01f3adbdbbfaa4d50f8adeb9c39614086ccc681601a4a114750bc7f8a1415e5b');
INSERT INTO public.events VALUES (1798185996579, 17, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["7S","8S","9S","TS"]}}', '\xcb26dc19699df4f476bade1776c874745ec2869247e420341f018022d4d71c18');
INSERT INTO public.events VALUES (1798185996579, 16, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"take"}}', '\x9bae8bdbe3de33e6d2055ab4f0efebb9ead3656dddf3a6c4c38b6302f97d11ca');
INSERT INTO public.events VALUES (1798185996603, 19, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x440d444d35604cc402fb3aaec37415bfea30939794a87b4254a6de811c294b63');
INSERT INTO public.events VALUES (1798185996635, 20, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"}}', '\xe0c840fc64e83566d33a2dad40b52b8a028d6fd6d963dac50148c34f8b4a616a');
INSERT INTO public.events VALUES (1798185996652, 22, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"5S"}}', '\x641c2656bb0a6f687ee51a02536b65f2864ec22fb408425e5beedbfbd0b971e6');
INSERT INTO public.events VALUES (1798185996652, 21, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\x5412c874923f89aa09b3721371e50a961ce6b7fa3e711cef827f3069f8fc72a8');
INSERT INTO public.events VALUES (1798185996678, 23, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}', '\xecf62a9e8e12bc1cf181b707fcc5596f028a855629e83c3c982b97bc7318fa13');
INSERT INTO public.events VALUES (1798185996702, 24, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"open","melds":[["8D","9D","TD","JD"],["3S","4S","5S"]]}}', '\xfb395dd00516f061d0354b084937a26714fd75ed6b19d97cf994e4a29047e6af');
INSERT INTO public.events VALUES (1798185996721, 25, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"4C"}}', '\xae108061155e5f24b299c8705f7d97ceca1f75febcc9d42d0601bf68a86f9677');
INSERT INTO public.events VALUES (1798185996732, 29, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"7S"}}', '\x453fd88e54170a1b50cef4cca19419182165fad2e8b1c8da77bae732162d37be');
INSERT INTO public.events VALUES (1798185996732, 28, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":3,"card":"6D","end":"low"}}', '\xdc263df61b4326afecf3aba03f6f392023260ae411587c745f431abf7a2baf63');
INSERT INTO public.events VALUES (1798185996732, 27, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":3,"card":"7D","end":"low"}}', '\xd814c238af0652f48fc65b983b33c550e71c78f7eaad1bed439919fc03e5b2dd');
INSERT INTO public.events VALUES (1798185996732, 26, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xa9416e9860e6f0fb0fe70a284dec347fb1254b15960fd2f41b4c50a012f1e4b6');
INSERT INTO public.events VALUES (1798185996770, 30, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x9ec5e4282f925d1f6a928c108fff2c8cfce289a13a3633ad62fb5d1013a95324');
INSERT INTO public.events VALUES (1798185996793, 31, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"3H"}}', '\x02195fdc8dc1e3e141053731808c53dcbcc59e266d61cce4282fab60326431f5');
INSERT INTO public.events VALUES (1798185996805, 33, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"8D"}}', '\x19cb6e6985928aec8308aabb64682bf2a896a2fb96363314c9069e1dfde8dd62');
INSERT INTO public.events VALUES (1798185996805, 32, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xca63ac21dec26040ac54fe82ec25ffbe57e6d0c83f03610377f586552a3fcb84');
INSERT INTO public.events VALUES (1798185996826, 34, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x7711748e0525aaddbacfdcdfeb60e4bae851340b90c9cac5fd5310bc7da95ed6');
INSERT INTO public.events VALUES (1798185996851, 35, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7D"}}', '\x6fafd6e54d0064338522f28a06165f8985ad1c5847f8e5fb2ad959ff489f2fcf');
INSERT INTO public.events VALUES (1798185996862, 40, 'cfb00d5917ff657d', 'match_ended', '{"winner":1,"scores":[0,62],"reason":"won"}', '\x8023537329c018bcd2dac6c928f4ab7eb080d96b73b5a34b2f298530f655990c');
INSERT INTO public.events VALUES (1798185996862, 39, 'cfb00d5917ff657d', 'hand_ended', '{"hand":1,"outcome":"out","winner":1,"points":62,"secret":"b2de0442bae1c49c77dc3d86bc7cd0bd1d3ddb7fd5bf93f8a067bb651465eb8a"}', '\xd0be712079c23f44187d969fa858798fdc99e8cb4d88e2c2c78622befc99e2e7');
INSERT INTO public.events VALUES (1798185996862, 38, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"4D"}}', '\xc37c1c9e12944763d825e60174b30957dda6c355dede0d73f4e461b16c84335a');
INSERT INTO public.events VALUES (1798185996862, 37, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":2,"card":"JS","end":"high"}}', '\x851af08068d24dcb06f7c3749d9cf2ca422369105b12a36d88989b21b03c6557');
INSERT INTO public.events VALUES (1798185996862, 36, 'cfb00d5917ff657d', 'move_made', '{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}', '\xb7a41f20db1c7daa36720730e8efe25e48d4647c21e4c78587d116d121adebf8');
INSERT INTO public.events VALUES (1798185996936, 2, 'a637274abd91246c', 'seat_taken', '{"seat":0,"player":"eb0a1046f3b76d79"}', '\x6a45cc745e51d9de51cd4da11587479f6a08af6d6a38a9ab9aff0c52e38345e6');
INSERT INTO public.events VALUES (1798185996936, 1, 'a637274abd91246c', 'match_created', '{"match_id":"a637274abd91246c","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"4fdd54790209f522038d0646ca34a12f99450cfa32d52e504658b6ea0d5d9c28"}', '\x19951014241efb6b4e24603922829f51adfec114a3fca9db4467b85797147e59');
INSERT INTO public.events VALUES (1798185996946, 3, 'a637274abd91246c', 'seat_taken', '{"seat":1,"player":"96e39b042bf8264b"}', '\xd28fcc50ce7b44e05190409845f911ba8a975fc2b329a754b0f5bef8933bba3e');
INSERT INTO public.events VALUES (1798185996971, 4, 'a637274abd91246c', 'entropy_added', '{"seat":1,"entropy":"cut"}', '\xf0b2c5e41b30d695d71ef1a961ae5472bd5c6c80edd77a584d566b6161b200e5');
INSERT INTO public.events VALUES (1798185996982, 5, 'a637274abd91246c', 'hand_dealt', '{"hand":1,"first_seat":0,"upcard":"TH"}', '\x654001ba46982d0d25904c617497fd7afc09512aa5229a36ba4bbbc8c80ab1f3');
INSERT INTO public.events VALUES (1798185997007, 6, 'a637274abd91246c', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}', '\xd437b3e7e159dc854e67066f5e4853b6b410c825d77ae42ea1970f047746469d');
INSERT INTO public.events VALUES (1798185997032, 7, 'a637274abd91246c', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TS"}}', '\xc624134372835be1045a5c82df9932f95bcf4540ab71d39aefebf5cae78a0b4e');
INSERT INTO public.events VALUES (1798185997048, 8, 'a637274abd91246c', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x43cce734b08a88be3dc8d9de3a862159b9835413f089b3feaf3b22cdbc17262a');
INSERT INTO public.events VALUES (1798185997074, 9, 'a637274abd91246c', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TC"}}', '\x390d9ada654fd116162d3a593ad8cd5f6bffdac02c4217c441d5f1d8f4c80c15');
INSERT INTO public.events VALUES (1798185997152, 2, '5310b375f9a8a110', 'seat_taken', '{"seat":0,"player":"e636f09a03358ae6"}', '\xcab3b4ea108d66b815e7052d90a4eb0f6b17cdb0483cd4d495c5784e972c959d');
INSERT INTO public.events VALUES (1798185997152, 1, '5310b375f9a8a110', 'match_created', '{"match_id":"5310b375f9a8a110","game":"rummy","seats":3,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"rules":1,"commitment":"33f43faf966e4aa0ad15c8931dc9f1aebd0ec6c96be9e8a85d5ef9721df109d1"}', '\xfdbc9e2d897a1a5b4b2cb0bfde60c71be52e5bb34d64d7204c800c9ad2ebf97b');
INSERT INTO public.events VALUES (1798185997167, 3, '5310b375f9a8a110', 'seat_taken', '{"seat":1,"player":"a941954f2d19b5cb"}', '\x74ac8c862311e212fd7b4f9e7f0a1484093c397719008cf6af55df6cb17ecb98');
INSERT INTO public.events VALUES (1798185997177, 5, '5310b375f9a8a110', 'hand_dealt', '{"hand":1,"first_seat":2,"upcard":"6D"}', '\xd0a92d1471864eb4bba9dc4ac48fb22e90dab1f691c4ab1cb405b4c54425b8a7');
INSERT INTO public.events VALUES (1798185997177, 4, '5310b375f9a8a110', 'seat_taken', '{"seat":2,"player":"f013d9b9bbb60d92"}', '\x5d1533c059fd22a35f9889e4310b5ee54be0f5151e68f4339da83b9a5292f6f6');
INSERT INTO public.events VALUES (1798185997202, 6, '5310b375f9a8a110', 'seat_resigned', '{"seat":2,"by":"player","bot":"medium"}', '\x50e634ca03323caf8f9029090137d01b341b7e74b6cf04c6baa6f2067464b189');
INSERT INTO public.events VALUES (1798185997214, 8, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"QC"}}', '\x2915a6d00483bda9f3092760a414f053214c9f09b287c58059dec245cd8b0dc6');
INSERT INTO public.events VALUES (1798185997214, 7, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}', '\x2c1c7eb08e93dd25a442e7efdf8723666e18f5fd5e3f9412137ce30b4b1d355e');
INSERT INTO public.events VALUES (1798185997232, 9, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\xbba9ff9b79e161903a2295d1e234c55ae7c1ddb5337d86429c2ac4c007e5c257');
INSERT INTO public.events VALUES (1798185997253, 10, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JS"}}', '\xc165e3aaaf1cc153711649ad61cbfa9e551227d7ba31e2bc8367d897caf54de4');
INSERT INTO public.events VALUES (1798185997272, 11, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\x37f15561dca5a3adc87a457a8fbc73341f30aae0938ed7405ec1bb640c3b0cd4');
INSERT INTO public.events VALUES (1798185997300, 12, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8S"}}', '\x9eb64f2257f62945ae1bb4eceb29aefefcb140d6c3e912e48879d1e51e77e726');
INSERT INTO public.events VALUES (1798185997309, 14, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"QC"}}', '\x05c7cd6ce9a71ac993b7a4380d204d0b683de079998c38b5791351c0a80e88e8');
INSERT INTO public.events VALUES (1798185997309, 13, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}', '\x90e974bf6043c7f34cb157c562fd8c89e4a6f8c514c5b027da3f2425207ccd34');
INSERT INTO public.events VALUES (1798185997326, 15, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x7c04ac7313ed295b6d58925dc75931953b80e159e364ec3b72210cb91de662a9');
INSERT INTO public.events VALUES (1798185997357, 16, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2S"}}', '\x1054d166cd3193b02d1886da2a69c63edd2dd083fe5b1cb38006e17fc09abbe1');
INSERT INTO public.events VALUES (1798185997376, 17, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xbd3b30e1f5fcf6aa6957637b98f062aa282b7e52d4386b8e1533ed8f24e0f2dc');
INSERT INTO public.events VALUES (1798185997401, 18, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"3H"}}', '\x0456df4ac82dcf571cd761cc8db0620396fb22874135317ea3e610ffc54af248');
INSERT INTO public.events VALUES (1798185997413, 20, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"TD"}}', '\x9620209a8c7ebc8ceccc6540018da4972072e0acb046e436fb6220f7c65e351c');
INSERT INTO public.events VALUES (1798185997413, 19, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}', '\x25cbdb0f3d90138f12322edeff2d14a603bcb6ee833a5bb73f1955346e7cf61f');
INSERT INTO public.events VALUES (1798185997432, 21, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x03ce6a62577a92a1992d039a4e581c4cfaf17af4901c11a97ed5b0edfdc8452e');
INSERT INTO public.events VALUES (1798185997467, 22, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5S"}}', '\x4fe1571728402c7a81ef8fbb94e599ff28fafe906b7817dd13e7a492d7cb22d1');
INSERT INTO public.events VALUES (1798185997487, 23, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}', '\xbf29c208e119c44f08bc74b4cb8bf61f40e0ab8d5b93914f55f302f1c85a2339');
INSERT INTO public.events VALUES (1798185997518, 24, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KC"}}', '\xead3d3abf3d0b30efebe3a62bcb3f38efa62c1e4d5e1b3a99eff9381d0126de1');
INSERT INTO public.events VALUES (1798185997529, 26, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"KH"}}', '\x6291a54a5e4088900c26848c3418ffaefb5b36a531efc6377e91ba4f2be0364c');
INSERT INTO public.events VALUES (1798185997529, 25, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}', '\xcfe3aa8c3493ae32118b254f93f64bd3e3c534a2d4e2b63d94d46dc80ab0377a');
INSERT INTO public.events VALUES (1798185997552, 27, '5310b375f9a8a110', 'move_made', '{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}', '\x37d3ad1b9c802369bf6ec777bed4c33db1d0710da8c93bb13775a7edf9e7ab8e');
INSERT INTO public.events VALUES (1798185997601, 2, '471d0dc2b4599092', 'seat_taken', '{"seat":0,"player":"cc781c2ea3f7d84c"}', '\x5d8a98fabb0e5fd0e844c50b07feddc75651b8ddcddbc1e9e085016f50b16364');
INSERT INTO public.events VALUES (1798185997601, 1, '471d0dc2b4599092', 'match_created', '{"match_id":"471d0dc2b4599092","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"8b45cdff922b52d2ff78d1101a055d6171de0b969c7bdd0911c6979407c7d11e"}', '\x251b94630aef28cba3f000e07faad71acc85a912026a04560bf4f47e9d0b3a91');
INSERT INTO public.idempotency_keys VALUES (1798185997074, 9, '96e39b042bf8264b', 'gin-playing', '\x202b78adfea0989274a61f61e33ee579', 'a637274abd91246c');
INSERT INTO public.idempotency_keys VALUES (1798185997552, 27, 'e636f09a03358ae6', 'rummy-playing', '\x2a3534483a36c84a582dbc0e6d0da754', '5310b375f9a8a110');
INSERT INTO public.matches VALUES ('dc2d51de5ae2660d', '8bcd411fe482eb26', 'private', '08aa62d26b3cf8e09c9c1bf429bc0aa6', '07ac91698af9e8c6a01ccae6ded41071', true, '\xe9eee117c66f628587fa303adc10da60cd6527938c97cb791944c57f527208bc', 1798185995623, 'gin', 'finished', 32, false, '{"8bcd411fe482eb26":["dc2d51de5ae2660d",32,"ended",1798185996242],"b66cb375ea162076":["dc2d51de5ae2660d",32,"ended",1798185996242]}', NULL, NULL, NULL, '{"id":"dc2d51de5ae2660d","game":"gin","options":{"target":null,"turn_seconds":3600,"assist":true},"commitment":"a8ed7434b1ae910ccb6b3b9f012f3bfcc65502ede2d368e4a0bffdc1c8950bf0","rematch_of":null,"seats":[["8bcd411fe482eb26",null,"",37,false,0],["b66cb375ea162076",null,"",0,false,0]],"secret":"5287d5ff6c3720f4a2420e07aa31fe8c0a8718154b736b85d06f36894b4fdbca","deals":[4],"first_seat":0,"hand":{"held":["5C 5D 8D AH 8H AS 2S 3S 5S 8S","6C JC JD 3H 6H 7H JH 7S 9S JS"],"stock":"3C 2D 2C 3D QH 2H 9C KH 4H 4S AC 5H 6D AD TH 8C 4C KD 7C 6S","pile":"7D KC QS TC KS TS QC TD 9H 9D QD 4D","turn":null,"discards":13,"last_move":{"seat":0,"move":{"type":"knock","card":"4D"},"card":"4D"},"newest":null,"abandoned":false},"reshuffles":0,"scored":true,"ending":"won","winner":0,"reason":"won","seq":32,"hash":"3efa5920b99e361d65a5a84ab8c9124c1e7655c6e77c2dab99d40bcfaee2986c","at":1798185996242,"turn_began":1798185996242,"version":1}');
INSERT INTO public.matches VALUES ('cfb00d5917ff657d', 'cc781c2ea3f7d84c', 'private', '8061c3a60c569d86100e779a7226084e', '357bb65ba1d01587aa06e98e585738e0', true, '\x30f494eb9612dd662170ae1bf213056957e35890f461201433a57854733f9c17', 1798185996317, 'rummy', 'finished', 40, false, '{"cc781c2ea3f7d84c":["cfb00d5917ff657d",40,"ended",1798185996862]}', NULL, NULL, NULL, '{"id":"cfb00d5917ff657d","game":"rummy","options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"commitment":"3ca17fe0de92c116f783e76c7a0cd98c9ab2d11ed167a95c8e49082703e9e648","rematch_of":null,"seats":[["cc781c2ea3f7d84c",null,"",0,false,0],[null,"medium","",62,false,0]],"secret":"b2de0442bae1c49c77dc3d86bc7cd0bd1d3ddb7fd5bf93f8a067bb651465eb8a","deals":[4],"first_seat":0,"hand":{"key":"db56c4919a7d9f969184d0f36dc7b3b1c1bb828361305b00d92a440a2d2175b7","opening":30,"held":["9C QC KC 3H KS JK",""],"stock":"9D AS 3S 3D 9H 7H TH 2H 6H QS KS 8H 6C 8H 4H 4H 3D QC 9S QH 8C KH 5C AD 5D AS JH 5D 9H 7H KD 5H JC TC 8S 5S 5H AH TS 9C QS 5C 2S 2H 6C KD QD 7C AC 4D 8C KH 3C AD 7C 6H AH JK JC JK 4S TC JK 2S 6S 6S TH KC QD","pile":"2C 2D 2D AC 6D TD QH 4C 7S 3H 8D 7D 4D","turn":null,"laid_off":["","7D 6D JS"],"table":["2C 3C 4C","JD JH JS","7S 8S 9S TS JS","6D 7D 8D 9D TD JD","3S 4S 5S"],"owners":[1,1,1,0,0],"reshuffles":0,"last_move":[1,{"type":"discard","card":"4D"},"4D",false],"abandoned":false,"owed":"","newest":null,"put_backs":0,"just_opened":false},"reshuffles":0,"scored":true,"ending":"won","winner":1,"reason":"won","seq":40,"hash":"8023537329c018bcd2dac6c928f4ab7eb080d96b73b5a34b2f298530f655990c","at":1798185996862,"turn_began":1798185996862,"version":1}');
INSERT INTO public.matches VALUES ('a637274abd91246c', 'eb0a1046f3b76d79', 'private', '02bd067f9ff6b4331060927e2dfbfba6', 'aa9bd70ab4feab7f1552e7cc1180f59a', false, '\x8b28df797a60011bc44d5eb9a7f5d685b995343310c11aec1b11d85a24046aa5', 1798185996936, 'gin', 'playing', 9, false, '{"eb0a1046f3b76d79":["a637274abd91246c",9,"turn",1798185997074],"96e39b042bf8264b":["a637274abd91246c",7,"turn",1798185997032]}', NULL, NULL, 1798272396936, '{"id":"a637274abd91246c","game":"gin","options":{"target":null,"turn_seconds":null,"assist":true},"commitment":"4fdd54790209f522038d0646ca34a12f99450cfa32d52e504658b6ea0d5d9c28","rematch_of":null,"seats":[["eb0a1046f3b76d79",null,"",0,false,0],["96e39b042bf8264b",null,"cut",0,false,0]],"secret":"e6a8cc8283781e4358573330c35c67d03a5d919763cf30e32f725677ff7b10d1","deals":[5],"first_seat":0,"hand":{"held":["8C AD 5D AH 4H 9H TH JH KH AS","QC KC 7D QD 8H QH 2S 3S 8S JS"],"stock":"6D 6C KD JD 3D 7S 7H 3H 4D 4C 2D 2C 9C 9S TD 8D 9D 3C 7C 5S QS 5H 6S 4S AC KS JC 2H 6H 5C","pile":"TS TC","turn":[0,"draw"],"discards":2,"last_move":{"seat":1,"move":{"type":"discard","card":"TC"},"card":"TC"},"newest":null,"abandoned":false},"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":9,"hash":"390d9ada654fd116162d3a593ad8cd5f6bffdac02c4217c441d5f1d8f4c80c15","at":1798185997074,"turn_began":1798185997074,"version":1}');
INSERT INTO public.matches VALUES ('5310b375f9a8a110', 'e636f09a03358ae6', 'private', 'f9d25e0df98faf77c0141aa90bf25355', 'd01c7e77374eb7387060c79b7cd9835b', true, '\x6e471554bb8fac8f7a52256121299756bf0aaca0307cdf16abaa95668f558e94', 1798185997152, 'rummy', 'playing', 27, false, '{"f013d9b9bbb60d92":["5310b375f9a8a110",5,"started",1798185997177],"e636f09a03358ae6":["5310b375f9a8a110",26,"turn",1798185997529],"a941954f2d19b5cb":["5310b375f9a8a110",22,"turn",1798185997467]}', NULL, NULL, 1798272397529, '{"id":"5310b375f9a8a110","game":"rummy","options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"commitment":"33f43faf966e4aa0ad15c8931dc9f1aebd0ec6c96be9e8a85d5ef9721df109d1","rematch_of":null,"seats":[["e636f09a03358ae6",null,"",0,false,0],["a941954f2d19b5cb",null,"",0,false,0],["f013d9b9bbb60d92","medium","",0,true,0]],"secret":"760c2586e6efb426ad42c95d676ef89bc5cf286b6c393a8b1eeb58f5c1c22a7f","deals":[5],"first_seat":2,"hand":{"key":"6109b8197e9f9634d0a0930d8984a5cde16545b602df1ffae68fa4552b03b301","opening":40,"held":["AC 3C 2D 8D QD QD AH 7H JH AS 2S 5S JS JK","6C 5D 8D 9D JD 2H 3H 7H QH 4S 8S JK JK","2C 2C 5C 3D 4D 6D 4H 8H 3S 4S 6S 6S TS"],"stock":"6H KD TC AS JC 5D JK JH QS TS TH 9S 7D JC 5H 9H TH TC TD 9H JD QH KS KH 6C 3C 4C 3S AC KC 2H 4C 7D 4H 8C 4D 6H 7S 5H 8H 9C 9C AD KS 7S AH 7C QS KD AD 9S 5C 2D 7C 9D 8C 3D","pile":"6D QC JS 8S QC 2S 3H TD 5S KC KH","turn":[0,"play"],"laid_off":["","",""],"table":[],"owners":[],"reshuffles":0,"last_move":[0,{"type":"draw"},null,false],"abandoned":false,"owed":"","newest":"QD","put_backs":0,"just_opened":false},"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":27,"hash":"37d3ad1b9c802369bf6ec777bed4c33db1d0710da8c93bb13775a7edf9e7ab8e","at":1798185997552,"turn_began":1798185997529,"version":1}');
INSERT INTO public.matches VALUES ('471d0dc2b4599092', 'cc781c2ea3f7d84c', 'public', 'ccb00c466e5fb24f0d9981136149ecc6', '3524f9fa637fc1eaf14fef5bb64fc577', true, '\x41170e13a12f7638737c5f71745dd27fa602e215dbc7c9d999ea95fcc70acbfb', 1798185997601, 'gin', 'waiting', 2, false, '{}', NULL, NULL, 1798272397601, '{"id":"471d0dc2b4599092","game":"gin","options":{"target":null,"turn_seconds":null,"assist":true},"commitment":"8b45cdff922b52d2ff78d1101a055d6171de0b969c7bdd0911c6979407c7d11e","rematch_of":null,"seats":[["cc781c2ea3f7d84c",null,"",0,false,0],[null,null,"",0,false,0]],"secret":"8b45cdff922b52d2ff78d1101a055d6171de0b969c7bdd0911c6979407c7d11e","deals":[],"first_seat":0,"hand":null,"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":2,"hash":"5d8a98fabb0e5fd0e844c50b07feddc75651b8ddcddbc1e9e085016f50b16364","at":1798185997601,"turn_began":0,"version":1}');
INSERT INTO public.members VALUES (1798185995623, 1798185996242, 'dc2d51de5ae2660d', '8bcd411fe482eb26');
INSERT INTO public.members VALUES (1798185995623, 1798185996242, 'dc2d51de5ae2660d', 'b66cb375ea162076');
INSERT INTO public.members VALUES (1798185996317, 1798185996862, 'cfb00d5917ff657d', 'cc781c2ea3f7d84c');
INSERT INTO public.members VALUES (1798185996936, 4611686018427387904, 'a637274abd91246c', 'eb0a1046f3b76d79');
INSERT INTO public.members VALUES (1798185996936, 4611686018427387904, 'a637274abd91246c', '96e39b042bf8264b');
INSERT INTO public.members VALUES (1798185997152, 4611686018427387904, '5310b375f9a8a110', 'e636f09a03358ae6');
INSERT INTO public.members VALUES (1798185997152, 4611686018427387904, '5310b375f9a8a110', 'a941954f2d19b5cb');
INSERT INTO public.members VALUES (1798185997152, 4611686018427387904, '5310b375f9a8a110', 'f013d9b9bbb60d92');
INSERT INTO public.members VALUES (1798185997601, 4611686018427387904, '471d0dc2b4599092', 'cc781c2ea3f7d84c');
INSERT INTO public.players VALUES ('8bcd411fe482eb26', 1798185995605, 'Guest 8BCD');
INSERT INTO public.players VALUES ('b66cb375ea162076', 1798185995615, 'Guest B66C');
INSERT INTO public.players VALUES ('cc781c2ea3f7d84c', 1798185996308, 'Zoë');
INSERT INTO public.players VALUES ('eb0a1046f3b76d79', 1798185996922, 'Guest EB0A');
INSERT INTO public.players VALUES ('96e39b042bf8264b', 1798185996928, 'Guest 96E3');
INSERT INTO public.players VALUES ('e636f09a03358ae6', 1798185997126, 'Guest E636');
INSERT INTO public.players VALUES ('a941954f2d19b5cb', 1798185997132, 'Guest A941');
INSERT INTO public.players VALUES ('f013d9b9bbb60d92', 1798185997140, 'Guest F013');
INSERT INTO public.pulse VALUES (1, 0, NULL);
INSERT INTO public.schema_level VALUES (1, 1);
INSERT INTO public.signing_keys VALUES ('d1f48dc65407bc0c', 'a4fb63e662e283500e81a4423c2133e4defdafdc21b0485168f406cdcfe21e1f', 1798185995666);
INSERT INTO public.tokens VALUES ('\x52d9e090b857bdfd9d9389a7c5e686127da5d776dcc211bfc906563df84e82cd', '8bcd411fe482eb26', 'player', false, 1798185995608, NULL);
INSERT INTO public.tokens VALUES ('\x294db55db423a3bdb3df8a9755a4caa4e8e3215daf6bcba0984263d2726e360f', 'b66cb375ea162076', 'player', false, 1798185995615, NULL);
INSERT INTO public.tokens VALUES ('\x9568eb2a509e39e4b94acc51212c9b32ed1d32e30d7819b99047af62e47ce6e7', 'cc781c2ea3f7d84c', 'player', false, 1798185996308, NULL);
INSERT INTO public.tokens VALUES ('\x9a410a599e95e908a59ba253a9e3686a9f6c33d353d8b10352c6c6457e737e40', 'eb0a1046f3b76d79', 'player', false, 1798185996922, NULL);
INSERT INTO public.tokens VALUES ('\x6076c763473d299a7c8ea1f66f32291b88b0e698b5b29e6a4d98e72cefa713a3', '96e39b042bf8264b', 'player', false, 1798185996929, NULL);
INSERT INTO public.tokens VALUES ('\x96e22f225bb6ebdecd9e5d8ab475a391c8b7c33a7dbd53775cb845421027af93', 'e636f09a03358ae6', 'player', false, 1798185997127, NULL);
INSERT INTO public.tokens VALUES ('\x9ea40431fa5dd92c00243fbd5d82c50715a1aa76a43d212a6da70917f06712a0', 'a941954f2d19b5cb', 'player', false, 1798185997133, NULL);
INSERT INTO public.tokens VALUES ('\x288703ed86fd0f4bff51501eb9dbad9b12dd40affd89a7e692589fd8666b125e', 'f013d9b9bbb60d92', 'player', false, 1798185997141, NULL);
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
