BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0018');
CREATE TABLE apps (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	revoked_at BIGINT, managed BOOLEAN, ban_salt TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "apps" VALUES('59bc79f2f21247ba','Studio',1798706827825,NULL,NULL,'9451df4bbe5d65db1869a66275a06d6e');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, blocked_id)
);
INSERT INTO "blocks" VALUES('df73e636e67d0de8','0a2a7db9d1125ab7',1798706831501);
CREATE TABLE data_protection (
	id INTEGER NOT NULL, 
	salt TEXT NOT NULL, 
	key_ids TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	complete BOOLEAN NOT NULL, 
	tag TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "data_protection" VALUES(1,'b4360b880db74576669765a95406daea','2b03a876',1798706827589,1,'2b03a876:5/Tqrr0ztBT6sJSYyUbs9ujqAA==');
CREATE TABLE deliveries (
	app_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	run_at BIGINT, 
	attempts INTEGER NOT NULL, 
	first_tried_at BIGINT, 
	last_tried_at BIGINT, 
	error TEXT, 
	PRIMARY KEY (app_id, position)
);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',1,1798706830782,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',2,1798706830782,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',3,1798706830782,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',4,1798706830782,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',5,1798706830782,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',6,1798706830948,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',7,1798706830948,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',8,1798706830948,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',9,1798706830948,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',10,1798706830948,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('59bc79f2f21247ba',11,1798706830951,0,NULL,NULL,NULL);
CREATE TABLE emotes (
	match_id TEXT NOT NULL, 
	latest BIGINT NOT NULL, 
	recent TEXT NOT NULL, 
	PRIMARY KEY (match_id)
);
CREATE TABLE events (
	at BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	match_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	data TEXT NOT NULL, 
	hash BLOB NOT NULL, 
	PRIMARY KEY (match_id, seq)
);
INSERT INTO "events" VALUES(1798706828319,1,'46e4e242df9e296c','match_created','{"match_id":"46e4e242df9e296c","game":"gin","seats":2,"options":{"target":50,"turn_seconds":3600,"assist":true},"rules":1,"commitment":"4f97debb3d26698241731c11b4e5fe49ce3dc79154c97cc419b8c25f3319c64c"}',X'BB2DE71BB4E2247CC8A0813396A5202D660AD01A1351D30C67CC1C6643F74D62');
INSERT INTO "events" VALUES(1798706828319,2,'46e4e242df9e296c','seat_taken','{"seat":0,"player":"d6377eca3b77b41e"}',X'36B059D95974523CD6DCC54111D2BFACC24DD69D52AAA0F60E07F6428F16C215');
INSERT INTO "events" VALUES(1798706828331,3,'46e4e242df9e296c','seat_taken','{"seat":1,"player":"c4b9aa12bd448be6"}',X'4D7D43D2290CAC003AD2261FA98666626577A18835E3005816E91D63D8511570');
INSERT INTO "events" VALUES(1798706828331,4,'46e4e242df9e296c','hand_dealt','{"hand":1,"first_seat":1,"upcard":"8D"}',X'6A534DDF6214D2C41915FDBD200A6135B1A535BD012F1713F3FADA713D04E60E');
INSERT INTO "events" VALUES(1798706828358,5,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'741F15F209AEAE2C9BACCF06E78532AAEE203556F30C3FFA4CA1BCE620636E14');
INSERT INTO "events" VALUES(1798706828381,6,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"9C"},"bot_version":1}',X'383C3924A1C0F9ADD4342070F3B8EC903B519BB6F236C40CECE5FDF39C6E464B');
INSERT INTO "events" VALUES(1798706828398,7,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'DEDA342846CF820A1BB360F6936B4A7146C8C8A3F88F6045DBAB4631195EE0EE');
INSERT INTO "events" VALUES(1798706828424,8,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9D"},"bot_version":1}',X'48B4B3E1C44F8C150019515A2B7B3E5B6862BF3523A7ECDB211A67CEC9B22F56');
INSERT INTO "events" VALUES(1798706828444,9,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'065755ACD4615559301EEB221002E86F283CDAC1242B20A647677B305E0DDDBF');
INSERT INTO "events" VALUES(1798706828464,10,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"JC"},"bot_version":1}',X'51B0A882F857B1740B4C1C9714477ECD71F467F1BFCF05F4130A4ADFE137817C');
INSERT INTO "events" VALUES(1798706828479,11,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'1BB777C0A41A43741BA51CC683F042E800F1EC71C725ECFE136AED238750D88F');
INSERT INTO "events" VALUES(1798706828496,12,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":1}',X'C96F4EED8B3E6B31E62FD8BEED5A9E10F808303461B1DC1C1E45137088F9E493');
INSERT INTO "events" VALUES(1798706828509,13,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'5FC39C792751F88953A8B70C4CDE84633E25A5C1DD2303956C1A7A14C123A620');
INSERT INTO "events" VALUES(1798706828531,14,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":1}',X'574CD801D93428917606FF3367466821C6BE54D24791943C2AD0F4F6379FAAA8');
INSERT INTO "events" VALUES(1798706828542,15,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'E6B5E8ECC2F5B0BADFFAF6FF64D3C1402260511D1D624352236C504D2DDE85B3');
INSERT INTO "events" VALUES(1798706828563,16,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":1}',X'019D025AD4D5D4FB518EB7569EF0B2BD49C60233012AD3BB879F827D39215CF5');
INSERT INTO "events" VALUES(1798706828575,17,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'3A0E743CEB7C02C9DC5F79A26D82715E7F598178D3B06A8E04653001B4E5264C');
INSERT INTO "events" VALUES(1798706828595,18,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"6D"},"bot_version":1}',X'73241CCA16D660FCCED647201EC4C37145C915A0311764929CCEECAA18CB9C9D');
INSERT INTO "events" VALUES(1798706828605,19,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'9690FB685A184B2C6EC4601BF57E5795D5B0FFE4833B7BB8C6CE2FB07F41567C');
INSERT INTO "events" VALUES(1798706828621,20,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7S"},"bot_version":1}',X'C58B91FDA3EECD6017C327EC52AED42094A715FD9B327D400FDC76D715AE28CA');
INSERT INTO "events" VALUES(1798706828630,21,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'B173264E661020EDEA8F3A719E3FB7409683213CC7285D47C08256D9A1C89810');
INSERT INTO "events" VALUES(1798706828650,22,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"6C"},"bot_version":1}',X'0D3290AE4BC66F3052096BEE190169A1B907B1AD0B466F6D5C2D954E6D090E99');
INSERT INTO "events" VALUES(1798706828667,23,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'7F2D6903A055B0BA098AF7BE6FE76D735C2B7A1E241C3EB34A28C3A92E22FBCC');
INSERT INTO "events" VALUES(1798706828690,24,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":1}',X'9D7F376127C33464D4B2E1B35C534FEDF461F641133697A33051DC5793DB302D');
INSERT INTO "events" VALUES(1798706828703,25,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E69889FF32D4C85CAD2B07BCAC2A197AE6D603811C8EA9E055AD7E4A866AB990');
INSERT INTO "events" VALUES(1798706828725,26,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"7C"},"bot_version":1}',X'64D1A311DE6DF0EC18EC0E5E83270E205D2408EA92C15B795CAC234D103CEA6B');
INSERT INTO "events" VALUES(1798706828747,27,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'9FB9A055086FCB8FE61540B8872C1A6ACD513597EECA03A6761CBC091399A80E');
INSERT INTO "events" VALUES(1798706828766,28,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":1}',X'73B4536520CB324E341D6E79323B2B32DC9BD21CA931B21A77201D3D0B7DF6AC');
INSERT INTO "events" VALUES(1798706828790,29,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'F81355C876D86C3800F941095AD91EC48CDC1017D48451E4F55AD8D2A2B69158');
INSERT INTO "events" VALUES(1798706828810,30,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"4D"},"bot_version":1}',X'5652FF174AE2760B45D1F23EC71AC0D794AD7CD95962546D321D1526B4CC7508');
INSERT INTO "events" VALUES(1798706828826,31,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'FBC6FB8A2E75EEAEAF0C5C272B5A60B3D8E122DF60F64CEFA8C8B8FBC907F883');
INSERT INTO "events" VALUES(1798706828848,32,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"4C"},"bot_version":1}',X'655D6A4D966E391B4DC5DEB3C645FAEC3C545C56B61373996B6594A5F69F4ECC');
INSERT INTO "events" VALUES(1798706828862,33,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'992765F401BDEC9BA6534CFE9DBB73F217545C662AFF77B1AAFA874400CAF0B9');
INSERT INTO "events" VALUES(1798706828880,34,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QC"},"bot_version":1}',X'141F5E42038E45B9EEF4E22945F2AF260D09CF2ADD8067D67C15E4B9927EE025');
INSERT INTO "events" VALUES(1798706828894,35,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'AD3296ED1BCF7B78CF36F78B424EDEB6E7117F90C28D54C0460F29BB966F1BE4');
INSERT INTO "events" VALUES(1798706828916,36,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"6H"},"bot_version":1}',X'22DE1D2BADBD226B50E81C8047F26F89CFF8EAFD67F17EB3292D835B79AAC203');
INSERT INTO "events" VALUES(1798706828931,37,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'11282FCECF16A27052F644F2B4E26CAA60E7F4E1FADDCAA3588DC462DF6D759E');
INSERT INTO "events" VALUES(1798706828947,38,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KC"},"bot_version":1}',X'BCD86B60054C50BF0B54F05EC9BB9E204C14FB19BD7629DD86AACE1118FB7A1D');
INSERT INTO "events" VALUES(1798706828959,39,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'2D17635FF0874AE152B7B9FEFB123B354D64A6C4E076BAF07078E91AF3E030F7');
INSERT INTO "events" VALUES(1798706828978,40,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TH"},"bot_version":1}',X'CCCAACF0D1465992B0B4352B24BB84C87527122040B4E61E120A375FD688A6CB');
INSERT INTO "events" VALUES(1798706828993,41,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'AA2858FF04241E84F7A3105E34DF866E03B4B14553B16004120D56797497C36E');
INSERT INTO "events" VALUES(1798706829012,42,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"7H"},"bot_version":1}',X'A7F6A0BAD9C15FB84400949F37B602624AB96EA973902282D808D3BDE81BC235');
INSERT INTO "events" VALUES(1798706829028,43,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'FF05D3EF2BE4425F4898668F00DB53ABEE3F4ED114BC26287B8513BD558184FA');
INSERT INTO "events" VALUES(1798706829047,44,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TC"},"bot_version":1}',X'0636AEA83593054327E9C5485833DBA09386409A23ACFAC5BF6EADCC3EBA3EA7');
INSERT INTO "events" VALUES(1798706829064,45,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E211028D1BC2717919156F222264880DEC5A82C4B222667638B258B57B38B2B9');
INSERT INTO "events" VALUES(1798706829081,46,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TD"},"bot_version":1}',X'0BD42F4B92F50D2C0D317B206414644FEBD919EBC95E8BEB48105B7E92A5AA76');
INSERT INTO "events" VALUES(1798706829094,47,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'7C02925C40FBDA214AD2904E92AA881163E966E3B44C5884DAA4992B644A2AF0');
INSERT INTO "events" VALUES(1798706829107,48,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5C"},"bot_version":1}',X'DC65A6E7BDF0725BB725A154DA5813694591DE8F1616F56D3A950B3FE38B8AD2');
INSERT INTO "events" VALUES(1798706829117,49,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'02C157B0B172A41883EF63617A7981FFE40F617C4FD586A220488C9055E7C176');
INSERT INTO "events" VALUES(1798706829141,50,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"JH"},"bot_version":1}',X'4BA0ECBCA913CA8457F03258CEA9C134C85EE287DD994AF439E5DE14C2860AB3');
INSERT INTO "events" VALUES(1798706829154,51,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'FE477A259640D6EFD71CCA0DDDF3E4B90A3A3ABD8441B53B0425C920A38668FC');
INSERT INTO "events" VALUES(1798706829172,52,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"4S"},"bot_version":1}',X'C925435E8D84596EA5EF47462369F4E67D03C17753B8734736FD03E9D7B2B748');
INSERT INTO "events" VALUES(1798706829186,53,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'CDBC2940038B2DE9FC99946919C446A1FD481991E65E25FA9E99D9C70A5584AC');
INSERT INTO "events" VALUES(1798706829208,54,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"7D"},"bot_version":1}',X'37B124F6D05160653C0CCE584A61641405C9DCB2B5C89500665105FDAE15EE0F');
INSERT INTO "events" VALUES(1798706829223,55,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'F9D03CB30F695B32DCC89AFAD35406AE12A205726167DF851D6B1B0D2CA00B57');
INSERT INTO "events" VALUES(1798706829244,56,'46e4e242df9e296c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}',X'2D6DCCA3BD6ADF09A3A480D978AB655B86A0C504222B02DF57D2EA4BEE8C535F');
INSERT INTO "events" VALUES(1798706829254,57,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'D8912097A17FEF68C89E829CF510E8D562300942AAA25D800ACC7EF7D84EC94C');
INSERT INTO "events" VALUES(1798706829267,58,'46e4e242df9e296c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"knock","card":"AC"},"bot_version":1}',X'3BA96EBEFFC4C034C834BF905E42C9BB21274F2FB1FA123641C0D94D9A812542');
INSERT INTO "events" VALUES(1798706829267,59,'46e4e242df9e296c','hand_ended','{"hand":1,"outcome":"knock","winner":1,"points":4,"secret":"89521528a69065a3da5d85c49c52e8ac01c93bf59d0bcf839bd942b47bb69486"}',X'73D7D225E8F37E6CE80ED8F1987115E9F41DC07C3DCC8C831BB6AC57EEA784AD');
INSERT INTO "events" VALUES(1798706829267,60,'46e4e242df9e296c','hand_dealt','{"hand":2,"first_seat":0,"upcard":"3C"}',X'7855CAB17C680FBA7E9F763FE7020076E9F47F5E5CCBAC5D38C21F1BD28C45FE');
INSERT INTO "events" VALUES(1798706829288,61,'46e4e242df9e296c','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'30782789965A6C67CD094F463AFD2CE6091B65802BC62CF3E8973C56DF5DF44D');
INSERT INTO "events" VALUES(1798706829302,62,'46e4e242df9e296c','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"5S"},"bot_version":1}',X'B422084B059A38A075DA0073CE040B4EFA2A2C845E759F5F35887EE0DCE18B08');
INSERT INTO "events" VALUES(1798706829325,63,'46e4e242df9e296c','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'D32FCFB1BEB62233FF230AED2635E49CDF095C7AE48439F942D16A115508672F');
INSERT INTO "events" VALUES(1798706829342,64,'46e4e242df9e296c','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"KH"},"bot_version":1}',X'C94293DAFCA43C62F195F6DCDF23673FA29EFB4DE9AD23D9A06E91884D12AF34');
INSERT INTO "events" VALUES(1798706829353,65,'46e4e242df9e296c','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'485AAD70FFC1A7BCC9064B9529C4C8F1FDFFB607DEE830ABC21D55329B20F1B5');
INSERT INTO "events" VALUES(1798706829371,66,'46e4e242df9e296c','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"8H"},"bot_version":1}',X'AE34267F8DD796DC726B9C64CE570CDE8A0EC1447E88CEDFC8CEBE4AD1DC3BDA');
INSERT INTO "events" VALUES(1798706829386,67,'46e4e242df9e296c','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E7AE279A31F5EE02620F36C882F4AC65CB48C98DB32BF331E7B264692B803393');
INSERT INTO "events" VALUES(1798706829397,68,'46e4e242df9e296c','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"TH"},"bot_version":1}',X'4278141E251DE9AD80ADA905EBF3655E8A7AD5536B6E51A5B4473C9D5EE99A88');
INSERT INTO "events" VALUES(1798706829416,69,'46e4e242df9e296c','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'2F5607766E64AC2771600CBE0AD80220462F079439A9066F289C58F5654B98A8');
INSERT INTO "events" VALUES(1798706829426,70,'46e4e242df9e296c','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"knock","card":"KC"},"bot_version":1}',X'45CE973E9E0E02FE98F93906682DED54E26B56F06B3E48BDEA2DDE198BFD3D3F');
INSERT INTO "events" VALUES(1798706829426,71,'46e4e242df9e296c','hand_ended','{"hand":2,"outcome":"gin","winner":0,"points":75,"secret":"7180b0c3be1141cca2f302e1622c76af4924f05ab6376ec67757e8d0d4b8b2d3"}',X'6A285880F752DE23F2D5C40D67B6E7F294235BFEACACA337224D22562E86CE71');
INSERT INTO "events" VALUES(1798706829426,72,'46e4e242df9e296c','match_ended','{"winner":0,"scores":[75,4],"reason":"won"}',X'124E86A644AF70369FC16CCF99DFF8A45CB3DE8B7063F7BA96DA87E5D9CA5FCD');
INSERT INTO "events" VALUES(1798706829504,1,'0d2d7a490738431e','match_created','{"match_id":"0d2d7a490738431e","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":1,"commitment":"5ae9c3f7eacbbb4064ad1dca9aeecd447adf0b4e9579af51551e353390d98353"}',X'8965FDAF5956204C83DA3996BEC8BF58BCBA7E4C2D81CE91D18D7C6D67F62BA3');
INSERT INTO "events" VALUES(1798706829504,2,'0d2d7a490738431e','seat_taken','{"seat":0,"player":"e223faf468d0eb0d"}',X'E4A69CBCE20A535D59B2576D610FB1B58C47A0007EBD13A88F525135CF88FFC5');
INSERT INTO "events" VALUES(1798706829504,3,'0d2d7a490738431e','seat_taken','{"seat":1,"bot":"medium"}',X'8934B32863D1CE51A4838A062CD6591311B636C839C27408FFF3D0230A2F16B8');
INSERT INTO "events" VALUES(1798706829504,4,'0d2d7a490738431e','hand_dealt','{"hand":1,"first_seat":0,"upcard":"TD"}',X'DAE1F15D9A9809AC2023574960E795A7F21AB8A88BD4827B3C2B5BC70D271FA2');
INSERT INTO "events" VALUES(1798706829529,5,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'5978D1F0468C02086E9B75575D51B90CBA665AEB8C9837750FAB530CE9DC3DAF');
INSERT INTO "events" VALUES(1798706829548,6,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":2}',X'58D9F7B874480E1200528508EDC89B92A6F2C29FEC2DC5CD6A90438B14669BEE');
INSERT INTO "events" VALUES(1798706829552,7,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"},"bot_version":1}',X'82E0440812D184A7B1C9CE709BE96650BE94355CD7F49311BB7E83466F69875C');
INSERT INTO "events" VALUES(1798706829552,8,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["AS","2S","3S"],["JK","QD","QH"]]},"bot_version":1}',X'47432472695E3ADE0DEE4DEA64D5A226D445D36F2E59AA363CA2B4DF0B1822BD');
INSERT INTO "events" VALUES(1798706829552,9,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"AC"},"bot_version":1}',X'FBCCF6C529527A05DAED4F190B1360926E1A4F6746CDCDB75692F78DE6D52AD4');
INSERT INTO "events" VALUES(1798706829566,10,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'537A9C7D4B0A5D0E71E442E19B342FC9EFABEBAA9AEB752B0A98B0B9ADF2F5E4');
INSERT INTO "events" VALUES(1798706829589,11,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TS"},"bot_version":2}',X'E5C4D1C53054BA0009A78EE7C3E50466EEF5C13E557198A6D8ED959466DCB922');
INSERT INTO "events" VALUES(1798706829592,12,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'50FE8975A0DEAC43577D8E8373ED669A7BA029C895BC824C18CC8447906EC64B');
INSERT INTO "events" VALUES(1798706829592,13,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"KH"},"bot_version":1}',X'36DFC250C5F7463537A6C291E21D6250C2CFE344F6C13A84DB62FD179B38EA57');
INSERT INTO "events" VALUES(1798706829607,14,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'CC0EEAD0F156DF69F8A6FA9728A94012DF0377C619800D117A88127925D644C3');
INSERT INTO "events" VALUES(1798706829616,15,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":2}',X'3308BC7B88B66377BEAAD35793E6DACC65168AC806E0520A945ED2FFF2059938');
INSERT INTO "events" VALUES(1798706829620,16,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'1ECEE3C8A013D71C99F17E7C77E5FFD5A4D846C3BE304B9EFBFA053759D98D65');
INSERT INTO "events" VALUES(1798706829620,17,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"KH"},"bot_version":1}',X'433B8A5F568FFF9D0239A30060C03F63FEF8D1B6725937D2840BA7E8B824732E');
INSERT INTO "events" VALUES(1798706829634,18,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'4C44593A0FEF20243DB5500805E1B4CB1CA5D38DDF4EAC93736AAEE4A9A406B6');
INSERT INTO "events" VALUES(1798706829644,19,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":2}',X'FFC1B2A3EEAC8BC923FDFF2D890D02EB778C177BEF9A06B2A2098DBA6A1BA385');
INSERT INTO "events" VALUES(1798706829648,20,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'0960086EE65848306BEDA03C56543956A4F78635D8427B1D4032C78B199A97BF');
INSERT INTO "events" VALUES(1798706829648,21,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"AD"},"bot_version":1}',X'595C20D24CDA5582107084CF6BC656498281FFDB5FF736771221F8F2A4F41194');
INSERT INTO "events" VALUES(1798706829654,22,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'436D85F19DE7F24095911DE042212862688778668E8FCEFFB79FE9CCEB68E9CA');
INSERT INTO "events" VALUES(1798706829665,23,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":2}',X'33FA6EE81C38AD48DD5B111338A2E22AD8AA833FADE971E97A7347EAF35419A6');
INSERT INTO "events" VALUES(1798706829668,24,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'B268B6A89195B9321526405BBD8CEBE530F10325B9F1BFA7285E8994E2852D89');
INSERT INTO "events" VALUES(1798706829668,25,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"4C"},"bot_version":1}',X'123CE156E66B023D0E9DB87E8988E8A55CA420165965D3EF3010ACD82828969F');
INSERT INTO "events" VALUES(1798706829677,26,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'C4B0B3146C9A4901F9CBD9A7FF6AF778041C0B9B3BBA4996B070D68240D592A7');
INSERT INTO "events" VALUES(1798706829689,27,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"6D"},"bot_version":2}',X'DD2D65D83A2D7F66833460E3C87C47F4C737509D32C93778CB60473B2AA52E56');
INSERT INTO "events" VALUES(1798706829693,28,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'7245A90C9AB307BD490C3C50F47170686BADF2CC17121770DC9B5B0DF2E09B90');
INSERT INTO "events" VALUES(1798706829693,29,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"2H"},"bot_version":1}',X'FFC147EAEE8BA6E827FCFF49C005883E7DDC4E0816ECE6A5836B2E018BD6C01E');
INSERT INTO "events" VALUES(1798706829702,30,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'061C73DCB0D93E1093D636D795903023C375A8AD8326933566990E60E39538E0');
INSERT INTO "events" VALUES(1798706829713,31,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7H"},"bot_version":2}',X'A372567284DE4BA20C3C6401D10B7FAC204E38F4CBD4F3DD116FE8903DFAEAFE');
INSERT INTO "events" VALUES(1798706829721,32,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'83621E012BA0049E4031C68BA75B924A86553E52611B731A21DE48E4A23ADD17');
INSERT INTO "events" VALUES(1798706829721,33,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"AS"},"bot_version":1}',X'4B9183098C608DE4414BE7B737A80016BCADAE2790B9AE8CB98AB36FB9671CBD');
INSERT INTO "events" VALUES(1798706829735,34,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'019F2DB6BB9D7C733585C97E191BB883B099595CB3DCA5FBA85BD980B5F503B3');
INSERT INTO "events" VALUES(1798706829758,35,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":2}',X'79142964D107281F26A43440C44EDA1AF98FAD89C3F2486DE2BA340672D91C63');
INSERT INTO "events" VALUES(1798706829766,36,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'229CE18F4C394269C067624360AD412DD73F055CA94265C87C105D84BF7F1EB1');
INSERT INTO "events" VALUES(1798706829766,37,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"5H"},"bot_version":1}',X'CC572B8EDD4A0B18D7CDAB0E2DF0FFF1161F992D4B379B845AF472FFC7B54583');
INSERT INTO "events" VALUES(1798706829790,38,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'8E832683EEC5DC822A22B0720B71C11EF544DDE7AEA547EE16AFBABE0933EB68');
INSERT INTO "events" VALUES(1798706829818,39,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KC"},"bot_version":2}',X'9E1BA7B1550E0A78E841C07C86599761D7987269A84C3F4709389CB0FEDC681B');
INSERT INTO "events" VALUES(1798706829826,40,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'6583DAA7CBCC79AADB08BBCB6CA7EC1B16787BF884A5BAEA140797FBF2D31EC1');
INSERT INTO "events" VALUES(1798706829826,41,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["TC","TD","TH"]},"bot_version":1}',X'807B934C74A919DC3773387D5032296B506124981170DC5D1F828E4F459F2FAD');
INSERT INTO "events" VALUES(1798706829826,42,'0d2d7a490738431e','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"5S"},"bot_version":1}',X'E11AFEDD709A21F545638F078B362681AEF5796452EF428D64429B2E8785A127');
INSERT INTO "events" VALUES(1798706829848,43,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":2}',X'EF2B99B9CE7742BE7A5DD23F2BF83BEBFD268E676B05C66CB657CF5DCA4F3A64');
INSERT INTO "events" VALUES(1798706829863,44,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"open","melds":[["4C","5C","6C"],["4D","5D","6D"],["5S","6S","7S"],["2C","2D","2H"]]},"bot_version":2}',X'53D4E43F3EF782DDC7170B05FC642CBC7A04A51D2C0C592000A17D5B3DE18380');
INSERT INTO "events" VALUES(1798706829877,45,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":0,"card":"JK","end":"high"},"bot_version":2}',X'C710568A00FB12E1735C6671FD56D30604F6A482CBE5159DE3B0225FF8768386');
INSERT INTO "events" VALUES(1798706829890,46,'0d2d7a490738431e','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":2}',X'1B19B2707E25C418525CD256517D25F3C057CB5B074DA39FBCF3B9A3EBF1A3E6');
INSERT INTO "events" VALUES(1798706829890,47,'0d2d7a490738431e','hand_ended','{"hand":1,"outcome":"hand_rummy","winner":0,"points":68,"secret":"7596385eebf993321956136a7486935052a13da4e0d4df40400d996564b20855"}',X'146E36DC2C7FE69DF16A7C24494949EF216B76C48DDC3C4273D666AA26B491E3');
INSERT INTO "events" VALUES(1798706829890,48,'0d2d7a490738431e','match_ended','{"winner":0,"scores":[68,0],"reason":"won"}',X'3A995847551875F559EA9D6ABCAD838F977FD1BA037247D5229A997AAA13B6C4');
INSERT INTO "events" VALUES(1798706829972,1,'dcaabf7807152628','match_created','{"match_id":"dcaabf7807152628","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"ab82b03bed68535daffec0f78fd799005b04b3de7e41d0185f418c02379463fb"}',X'BB2EE65942B2A8BD57E3B0499B49DDF11E03F5EA2C8C9681366434B106F5B0FF');
INSERT INTO "events" VALUES(1798706829972,2,'dcaabf7807152628','seat_taken','{"seat":0,"player":"65623437e144c1ee"}',X'38A470E94B001D194C27EAEF27BAD3673D3535FE3C8F7998D635B0CC5FACA5EB');
INSERT INTO "events" VALUES(1798706829992,3,'dcaabf7807152628','seat_taken','{"seat":1,"player":"d0bff386d634dc20"}',X'5A34D20ABE7252D758574431DD341935D63B20B23C3DD73620670A9900C98325');
INSERT INTO "events" VALUES(1798706830011,4,'dcaabf7807152628','entropy_added','{"seat":1,"entropy":"cut"}',X'5A25AF92457BA0F16DC47524E2E426CFBDDE2AFF3CD73F7177D3408697484189');
INSERT INTO "events" VALUES(1798706830024,5,'dcaabf7807152628','hand_dealt','{"hand":1,"first_seat":1,"upcard":"8D"}',X'F6D99CFF4ECB3401DA525CA8C1CD7669D7FCA8A701B97F16396A27BDC6A83F4B');
INSERT INTO "events" VALUES(1798706830042,6,'dcaabf7807152628','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'23D168B0EC941B3A895EF55CAC8DEB4528DAECBB92F96C96038A4D0854086F9E');
INSERT INTO "events" VALUES(1798706830059,7,'dcaabf7807152628','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":1}',X'4BA4C78131FC30945C48E3D6636FFC4C4569AB29C10C543257DE4CEF4D7B6177');
INSERT INTO "events" VALUES(1798706830069,8,'dcaabf7807152628','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'71EED054A9D916C4F2F188C410A9C11065300F92D696A24485B0C31A088DA82A');
INSERT INTO "events" VALUES(1798706830091,9,'dcaabf7807152628','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JS"},"bot_version":1}',X'BE3FB5C905EA39C483D8A077A1B0A00E01051C3C46C8E6D1DCCA77AF62F9AB3C');
INSERT INTO "events" VALUES(1798706830163,1,'9db80c47f62ab84d','match_created','{"match_id":"9db80c47f62ab84d","game":"rummy","seats":3,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"rules":1,"commitment":"28a55e1cff626a038cb537daefd9623705e35b91d133fa947f335a3abbff8914"}',X'0E8263A72A7010D50ADECE4926E6FECD4CB7F96EC8BEC3B1F7920D7B8E96CFBC');
INSERT INTO "events" VALUES(1798706830163,2,'9db80c47f62ab84d','seat_taken','{"seat":0,"player":"3a808dd5ee6891b7"}',X'4FD9E932E51A2B9FC62F2CF12F97A4FABB7801A0FAD8E5856310766F922B95FC');
INSERT INTO "events" VALUES(1798706830180,3,'9db80c47f62ab84d','seat_taken','{"seat":1,"player":"6a45dbd20c661f18"}',X'453BCF42F6B3E9E6C9DF897B128360DE8A6F074F1058E4A153850CA86E17A1E4');
INSERT INTO "events" VALUES(1798706830193,4,'9db80c47f62ab84d','seat_taken','{"seat":2,"player":"15eaaf4e79799921"}',X'529D12C2859D9A83D7F93BA7EB2C80C085FCED15F308845F03947639BAE49EA0');
INSERT INTO "events" VALUES(1798706830193,5,'9db80c47f62ab84d','hand_dealt','{"hand":1,"first_seat":1,"upcard":"4H"}',X'92840ECB9E671AAEADB84511E1443DBB46FEA2DE5DA41FD35D1D9282D868F261');
INSERT INTO "events" VALUES(1798706830216,6,'9db80c47f62ab84d','seat_resigned','{"seat":2,"by":"player","bot":"medium"}',X'5FB585962AC75E17CCA624C91CC38BA14BA5AFD50042629D4F5AE085007F587D');
INSERT INTO "events" VALUES(1798706830227,7,'9db80c47f62ab84d','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'DB126F3B77AF32523CD43E56585A5F2928BCD240C30A99BB94F42564FB83A11C');
INSERT INTO "events" VALUES(1798706830243,8,'9db80c47f62ab84d','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"7C"},"bot_version":2}',X'1856A1C469A26987899352EDB7B507FAFDE7818EB6B5DAB638BD39CA4CB9DC4F');
INSERT INTO "events" VALUES(1798706830248,9,'9db80c47f62ab84d','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"take"},"bot_version":1}',X'BDBF91CA0E1DBFE1365ADAA05D29BCD1221F75D0D46219E7910056D37AB346D9');
INSERT INTO "events" VALUES(1798706830248,10,'9db80c47f62ab84d','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"open","melds":[["5C","6C","7C"],["QC","QD","QH"],["JK","KC","KD"]]},"bot_version":1}',X'C56CF64620307B7F4CE24FE27FFE22F114DD20926C6329F39698AAEC9D5D34B0');
INSERT INTO "events" VALUES(1798706830248,11,'9db80c47f62ab84d','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"AH"},"bot_version":1}',X'B7C7EE5C78929EC9FFC50DFB2481340F3303246EBE580942FF41315FF48AEF63');
INSERT INTO "events" VALUES(1798706830277,12,'9db80c47f62ab84d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'EC891B11AB4B1AE28570DB833FB7A437A103275D4975190F46E4909C1DF5BE12');
INSERT INTO "events" VALUES(1798706830318,13,'9db80c47f62ab84d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9D"},"bot_version":2}',X'ACB147BA3A982A15E1346CA92742FC9154D98D18E93C72FA781045502885C77D');
INSERT INTO "events" VALUES(1798706830351,14,'9db80c47f62ab84d','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'639A4A544184E827617D6EDBD6C1632442C0D76C30CF33433644431D37412CA3');
INSERT INTO "events" VALUES(1798706830384,15,'9db80c47f62ab84d','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QC"},"bot_version":2}',X'98C05892B5D953D003E4AD659BE4D1348C22592673DBCEE0C41BC76EBFDB83F0');
INSERT INTO "events" VALUES(1798706830392,16,'9db80c47f62ab84d','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'9E6B58574B695A511168D76E29FC92EB7AEAB544F263783B67A4806D09E51A8E');
INSERT INTO "events" VALUES(1798706830392,17,'9db80c47f62ab84d','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"TD"},"bot_version":1}',X'7B43BB3CA7DEE56EFA790E8BE9DF8549509D439FB9130218FF2B1197B1F0995F');
INSERT INTO "events" VALUES(1798706830404,18,'9db80c47f62ab84d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'CEE9C69C8FC0704E00EAE79B8A00F95DB79200B3383B8CAFD4DD3B027E6CEB3A');
INSERT INTO "events" VALUES(1798706830431,19,'9db80c47f62ab84d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":2}',X'ACF16E91D0BA4A8121A121A9C2FA713EA98549C56EE6EBB790058647E9E51544');
INSERT INTO "events" VALUES(1798706830452,20,'9db80c47f62ab84d','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'A84FDC34D46FCA8DB4AC3B06DAA3A7698FA3829C659572583CA3E4E1235B57D5');
INSERT INTO "events" VALUES(1798706830477,21,'9db80c47f62ab84d','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"2C"},"bot_version":2}',X'F51BC4238293DE8E8C958911C058ABCD184181EE8C8DB5B7AB23B0AF394962A6');
INSERT INTO "events" VALUES(1798706830481,22,'9db80c47f62ab84d','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'A6476AC89F2E42AA5916E3AADFDBBE475281A27B95318262D70804E20D4AC027');
INSERT INTO "events" VALUES(1798706830481,23,'9db80c47f62ab84d','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"8S"},"bot_version":1}',X'13357298EFBA4FA4FE79438826A8DEB1B5755E5DAD299A77B0C223666F12232E');
INSERT INTO "events" VALUES(1798706830503,24,'9db80c47f62ab84d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'4DD8FB0F94B45B8E25A7AF8759A7863FEB0A07CE2556A97EB6187B56E52BB5AC');
INSERT INTO "events" VALUES(1798706830530,25,'9db80c47f62ab84d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2D"},"bot_version":2}',X'2D2734B5CEDA14CA48116BD939A6E13F4DC6DF831AB10C03D96F4021A375DB28');
INSERT INTO "events" VALUES(1798706830542,26,'9db80c47f62ab84d','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":2}',X'BB6D840BA5FA112EB54A34960F3C8EE536192805D691D9913740818FA92CB2AB');
INSERT INTO "events" VALUES(1798706830596,1,'131528577506a395','match_created','{"match_id":"131528577506a395","game":"gin","seats":2,"options":{"target":50,"turn_seconds":null,"assist":true,"upcard_offer":true,"oklahoma":true,"big_gin_bonus":31,"box_bonus":25},"rules":2,"commitment":"ea6a2815f738019fb912aba03ab94fd52779353f5ee33d5b487365693fbdaa37"}',X'1C641E4D248864AD832B18BA60B25CC0D64EA91D94F8D641EDB23E7DF9CF87F3');
INSERT INTO "events" VALUES(1798706830596,2,'131528577506a395','seat_taken','{"seat":0,"player":"086f7742b06148fd"}',X'24CD04F67B7202894399C48AA55E0BD1C82C45D702F3F6271A90417AF645CEE0');
INSERT INTO "events" VALUES(1798706830608,3,'131528577506a395','seat_taken','{"seat":1,"player":"9081d4b751d39228"}',X'93BC22C27F1059DC361DD2D96EF8848A18E1A8C7637C1BBE14A68181DF0CE5CD');
INSERT INTO "events" VALUES(1798706830608,4,'131528577506a395','hand_dealt','{"hand":1,"first_seat":0,"upcard":"3H"}',X'BD0554C94593B446EE8C7A8674893D2C759489F42912F952854FFD4CAA6BF7FB');
INSERT INTO "events" VALUES(1798706830628,5,'131528577506a395','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'617C1BDA8B908E21A1A1B5C9A2A6ACA334B49E51A59D4E3EF009DE038E8FF293');
INSERT INTO "events" VALUES(1798706830635,6,'131528577506a395','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"7S"},"bot_version":1}',X'8B1C7DAE9CF8C013E70A2DCE429754E3DF10B2E2F4C31CB6CD0E930013206FA9');
INSERT INTO "events" VALUES(1798706830641,7,'131528577506a395','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'52CF56B4E8756E291ED8E880BEC412D2418926DE1E267F0FBBEE59807B047ADB');
INSERT INTO "events" VALUES(1798706830647,8,'131528577506a395','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":1}',X'F7BB2A395AA9F8EDCBB1D0D03D02E8B7C204765B1A00042AF94B2ABA1DC1F620');
INSERT INTO "events" VALUES(1798706830654,9,'131528577506a395','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'9E450FA93102B43122212AB69139659469629277CC641DC4D9A4E2EB7D5F1A8F');
INSERT INTO "events" VALUES(1798706830661,10,'131528577506a395','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8H"},"bot_version":1}',X'8337D6EB82A240FB2BD3B64717679385D50AE5DA247EC730CEDAE3C836275139');
INSERT INTO "events" VALUES(1798706830666,11,'131528577506a395','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'AED8277686CD49CBCB76EE470F3F3C649B044E8CE33E9A4F3D90EB3ABD247162');
INSERT INTO "events" VALUES(1798706830672,12,'131528577506a395','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"6H"},"bot_version":1}',X'D563FA8AED5EF6DDCC6ABB7020B35BAF5AC8220BF7E47BAAA3CC1A3AE1B7553B');
INSERT INTO "events" VALUES(1798706830678,13,'131528577506a395','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'372774694C775833E5BB13228864D3F466AC56AE58D46CD38EE08A3FF63C924B');
INSERT INTO "events" VALUES(1798706830708,1,'1f87bc9b1e1269da','match_created','{"match_id":"1f87bc9b1e1269da","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"e5ae77dd9de2001421009f07db5cbefd4b68e7ce78e9f76291886502828deb6b","rated":true,"pool":"59bc79f2f21247ba"}',X'E62E5760567CA1529AB103FCB375B204252E8D090FDCD7C3A8C70F13F956686E');
INSERT INTO "events" VALUES(1798706830708,2,'1f87bc9b1e1269da','seat_taken','{"seat":0,"player":"df73e636e67d0de8"}',X'0F23387FD6B1DE1035E1760F742F78B54B6443FB79A3BD95384A658131B3F348');
INSERT INTO "events" VALUES(1798706830708,3,'1f87bc9b1e1269da','seat_taken','{"seat":1,"player":"0a2a7db9d1125ab7"}',X'B22DE549828D325FCAF676E65D5792D2D40239DAB101222AE5D9B5043F370B43');
INSERT INTO "events" VALUES(1798706830708,4,'1f87bc9b1e1269da','hand_dealt','{"hand":1,"first_seat":0,"upcard":"9S"}',X'1C119EA9AA511D0640CFF0B007B7DA0914A09DF07598E5B5743734FF3A59D89D');
INSERT INTO "events" VALUES(1798706830718,5,'1f87bc9b1e1269da','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"draw"}}',X'E39DA54826AA0023E3C8CAF2B4203E45B2A10BF69CB1129364DBD01932BA2AFA');
INSERT INTO "events" VALUES(1798706830722,6,'1f87bc9b1e1269da','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"discard","card":"AC"}}',X'0B3AC194910C1F469DB56426CA6FF541FCF1CBEBB824948A9773F2915F62AA6B');
INSERT INTO "events" VALUES(1798706830732,7,'1f87bc9b1e1269da','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"draw"}}',X'0BD1A895D1B0422873385304C3EC50BCA2ED04D1A8663E903CFA418B6D98FF61');
INSERT INTO "events" VALUES(1798706830744,8,'1f87bc9b1e1269da','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"discard","card":"7H"}}',X'608A84F91DBC6E877B9AFE587609BF46E13177D32E679C0D8EB33E18A04CAC19');
INSERT INTO "events" VALUES(1798706830752,9,'1f87bc9b1e1269da','seat_resigned','{"seat":1,"by":"player","bot":null}',X'9254C73B13323821F1CF4DA63B8267E12E44A5D8E20C7B2D12C9684FE33606C6');
INSERT INTO "events" VALUES(1798706830752,10,'1f87bc9b1e1269da','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"7f4047cd73ffe507320161ca0b0dbc84922a85de164d8b9e0c0062c75b8514be"}',X'0DC42DA77BAA23FD94085178F4841D85DEC9CF266EA69AB9D768878E49579357');
INSERT INTO "events" VALUES(1798706830752,11,'1f87bc9b1e1269da','match_ended','{"winner":0,"scores":[0,0],"reason":"resigned"}',X'FEEF6C0869E69DE50899E78B093248D311EF6ED28BA51F1E8557745527A24F3C');
INSERT INTO "events" VALUES(1798706830888,1,'010b3f34b9c789e4','match_created','{"match_id":"010b3f34b9c789e4","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"d4132f499c97fe43c148489d089e3f15ea0962e9f843d205a468bd6407f046d5","rated":true,"pool":"59bc79f2f21247ba"}',X'923DE2424AFEC8459EBA8DDD760C50F8E6D6C7E25EBC318DBC250D4CA8616818');
INSERT INTO "events" VALUES(1798706830888,2,'010b3f34b9c789e4','seat_taken','{"seat":0,"player":"abb457baf27e677f"}',X'796B7A17F2D84E08DC727B19D879803FCA305ED9CD8F841969F8F46BBC33569D');
INSERT INTO "events" VALUES(1798706830888,3,'010b3f34b9c789e4','seat_taken','{"seat":1,"player":"45b784c9d77e6e45"}',X'02852099DA7DD8F6E86CFF570293DD0580FDE16FD3857AB48561CF8CE10ABA8C');
INSERT INTO "events" VALUES(1798706830888,4,'010b3f34b9c789e4','hand_dealt','{"hand":1,"first_seat":1,"upcard":"3D"}',X'87B7EF7871C91BCD7D48D23C443F6AB030CFDAB950BE89BF4F739E60B1142772');
INSERT INTO "events" VALUES(1798706830896,5,'010b3f34b9c789e4','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"draw"}}',X'46450DA89A0DCB48ACED51E0A53FE44F86DFBF1B1B75A7BFE6D51AEA4A497860');
INSERT INTO "events" VALUES(1798706830901,6,'010b3f34b9c789e4','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"discard","card":"KC"}}',X'7CA9D085C626D2502B40A43A00C2EB556FC64558CFFC2F8D1F8EF8C065E2DA78');
INSERT INTO "events" VALUES(1798706830906,7,'010b3f34b9c789e4','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"draw"}}',X'B9E918CB3BCA920108BDA4FE062CB52AA71F69610B4A2543381EA43B087FAABD');
INSERT INTO "events" VALUES(1798706830911,8,'010b3f34b9c789e4','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"discard","card":"5C"}}',X'57422D5899A704A00C4D202764EDDB2B9BCFA45CEB16A6137BA327CC771889D8');
INSERT INTO "events" VALUES(1798706830916,9,'010b3f34b9c789e4','seat_resigned','{"seat":1,"by":"player","bot":null}',X'532A48FE24A94859F35AEF91A29177D809989FD3D2C33FA5CD338D6DD5008A90');
INSERT INTO "events" VALUES(1798706830916,10,'010b3f34b9c789e4','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"acd9e744e38a326188947a299ddddd08d49dacb7a84c97e2ea4a5368e6d0af6f"}',X'9B1F972DB4735A4670E11BC79D053080E28DCE87B70D345133E127811339CAD9');
INSERT INTO "events" VALUES(1798706830916,11,'010b3f34b9c789e4','match_ended','{"winner":0,"scores":[0,0],"reason":"resigned"}',X'CC88C6BE33AE09D01771CC0A5E9465637D15F781F3D4ED33AF9765150E8459CB');
INSERT INTO "events" VALUES(1798706830970,1,'a9a357f6007dd660','match_created','{"match_id":"a9a357f6007dd660","game":"gin","seats":2,"options":{"target":50,"turn_seconds":null,"assist":true},"rules":3,"commitment":"94178d941f3dd775d63633b0cf8c54b06fceebe7e70876e7719ab31a9d328888","deal":"seeded"}',X'B1716472635422E3B69FB6CF4847AF0541B07449DA2346DCDC0AAF3FE9CA3531');
INSERT INTO "events" VALUES(1798706830970,2,'a9a357f6007dd660','seat_taken','{"seat":0,"player":"e223faf468d0eb0d"}',X'21BCEA7A98ED4D3A2A6463723B16D937591ECFF24A18A7D2B3BC7C8258D37653');
INSERT INTO "events" VALUES(1798706830970,3,'a9a357f6007dd660','seat_taken','{"seat":1,"bot":"hard"}',X'5D84637EEDE950D48F3B1654B398767EB8A369A010389D6AD38933942D67BCDB');
INSERT INTO "events" VALUES(1798706830970,4,'a9a357f6007dd660','hand_dealt','{"hand":1,"first_seat":0,"upcard":"AH"}',X'37EBADA9B96E50794FD8B0A705DE48BAB97C799764A5AF8E219751D8E49C839F');
INSERT INTO "events" VALUES(1798706830978,5,'a9a357f6007dd660','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'963FAB03200DE7BB593F074B7847FAECB0A56AACA9883E38E7C90D63F6906BFC');
INSERT INTO "events" VALUES(1798706830985,6,'a9a357f6007dd660','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2S"},"bot_version":1}',X'4DEB7871254A4E69542486997EA1232B2075781E5E7217E57C066EE08A927A98');
INSERT INTO "events" VALUES(1798706830989,7,'a9a357f6007dd660','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'BC8A1FA8D6C6FF5A1F81B6E02AD10AD98802B6307144BDFCE15D58C6691991E1');
INSERT INTO "events" VALUES(1798706830989,8,'a9a357f6007dd660','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QD"},"bot_version":1}',X'F08F9580869A9D8F1C0A1E2EBA9CDA8D53AFDA27B86AA5AECBD18022A8ABB241');
INSERT INTO "events" VALUES(1798706830993,9,'a9a357f6007dd660','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'99AF3390F1B29AAD19EBCF0238ACEF5BB2C2C3756F9A92FCE5AC53CADDCFAAA5');
INSERT INTO "events" VALUES(1798706830999,10,'a9a357f6007dd660','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}',X'0DE6DA7E06FC470F5A2DAD0FE9B6799F46B3940024D8D9A4A5D530F843D32F23');
INSERT INTO "events" VALUES(1798706831003,11,'a9a357f6007dd660','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"},"bot_version":1}',X'232D899D8502AE99F51892ABE7064D0948D6EFEEA6C7062C0C95BE8E6E8B7FE5');
INSERT INTO "events" VALUES(1798706831003,12,'a9a357f6007dd660','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QS"},"bot_version":1}',X'34B58774C8F5C4C64EBE96D4B45562C7F9F3D9AA6D1B8563C81563386E638E4F');
INSERT INTO "events" VALUES(1798706831009,13,'a9a357f6007dd660','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'BE7820AE7315757D86B504434EC798CB6B3AF8D4AFEDB9B702AA5F4E151156EC');
INSERT INTO "events" VALUES(1798706831030,1,'46b198b9fdecc02b','match_created','{"match_id":"46b198b9fdecc02b","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":3,"commitment":"124bb12df343335ab710966f8612bb47ee1df6efcfda5a834adc30ad6860434d","deal":{"hands":[["9H","6D","KS","2C","5C","4C","6D","6C","6S","2H","4D","QD","7H"],["AC","8S","QH","5H","9H","4C","3S","KH","2S","8D","5S","AS","JK"]],"upcard":"TD","stock":["KS","TS","TD","JK","KH","2D","AD","KD","TH","5D","2H","7S","AS","QH","9S","KC","TC","2C","KC","6S","AC","QD","6H","7D","QC","2S","KD","JK","AD","7D","4S","4H","JH","3D","6H","JH","8S","8D","4D","4S","7C","5S","7H","3S","3C","7S","9S","3H","QS","5C","TC","6C","JD","JS","5D","7C","2D","TH","JC","JC","AH","9C","AH","QS","9D","8C","8C","9C","3C","3H","JK","JD","QC","TS","4H","8H","JS","9D","3D","8H","5H"],"first_seat":0}}',X'B43DF91106323D51CD70435C307EA08B8B3884ECC318523EFD45CFA3F21FA52E');
INSERT INTO "events" VALUES(1798706831030,2,'46b198b9fdecc02b','seat_taken','{"seat":0,"player":"e223faf468d0eb0d"}',X'327AAA550E7C28B4CDB3F8074CCF79EAD97EFDBFC4115A00FEC5BC5BD5739889');
INSERT INTO "events" VALUES(1798706831030,3,'46b198b9fdecc02b','seat_taken','{"seat":1,"bot":"easy"}',X'715B25F4E808679351699252A3E889242856174F994106DBAB82FAFDADA82E8B');
INSERT INTO "events" VALUES(1798706831030,4,'46b198b9fdecc02b','hand_dealt','{"hand":1,"first_seat":0,"upcard":"TD"}',X'5295769BCB9F422AE08F0C9AB99775B7DF785C2594CE00F0662AB85E394FE8E2');
INSERT INTO "events" VALUES(1798706831036,5,'46b198b9fdecc02b','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'0299ED03617DF4BD8BCE4E95040C3DEE720564C7BA0E3FC5532F093F7C41B4B1');
INSERT INTO "events" VALUES(1798706831041,6,'46b198b9fdecc02b','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":2}',X'B5F78BF3E60DE715A196A7F099E92BE44EB764635973E224AEE4913F5CBA4B87');
INSERT INTO "events" VALUES(1798706831043,7,'46b198b9fdecc02b','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'6AB86E6E07CAB944C2E70B0664D9A86BC412E1E9747C8D65126E38283C76744C');
INSERT INTO "events" VALUES(1798706831043,8,'46b198b9fdecc02b','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["QH","KH","JK"],["AS","2S","3S"]]},"bot_version":1}',X'8BCF70700C9F868C38B3A8E7ABC8E77ECD478777705CCA9E17F9725EAFC17C22');
INSERT INTO "events" VALUES(1798706831043,9,'46b198b9fdecc02b','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"AC"},"bot_version":1}',X'4ABD6E69F846A7D2C11ECBB5596DDBCFA77C9610EA5DE817ED323976E3D9F20A');
INSERT INTO "events" VALUES(1798706831047,10,'46b198b9fdecc02b','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'E856486037792290257769E3F290AB745D2DC0A3DE6E4966F6A8942325CE68E4');
INSERT INTO "events" VALUES(1798706831052,11,'46b198b9fdecc02b','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TD"},"bot_version":2}',X'F3E594B84C1C1538E84B99B406241B97998532E643C9B30BC2AC3296440A5F01');
INSERT INTO "events" VALUES(1798706831054,12,'46b198b9fdecc02b','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'6B4D1FC312D506D9FE161609DAFBC6ACA1373F22A298709E230F69D6E3FA77C3');
INSERT INTO "events" VALUES(1798706831054,13,'46b198b9fdecc02b','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["8S","JK","TS"]},"bot_version":1}',X'B323573C1BF3C4BA2910269CAAF8DCD6A6120D5CB1BFF1C4D6166253BDB95448');
INSERT INTO "events" VALUES(1798706831054,14,'46b198b9fdecc02b','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"9H"},"bot_version":1}',X'457AD571B0E199FBDCF09DBA5AA431D5DE4C917596B69D0ED95FB3B0651C09B8');
INSERT INTO "events" VALUES(1798706831067,1,'338749312aa37d8e','match_created','{"match_id":"338749312aa37d8e","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"c01da7c4097d640fa2f3bfee3e69018f6698762276a6dbabade09f4cd225c37d"}',X'70A7B7FDA2C23C48C41F19887BD2CDABDF8BF0782CAD6BEBEFED2F6E717D772E');
INSERT INTO "events" VALUES(1798706831067,2,'338749312aa37d8e','seat_taken','{"seat":0,"player":"e223faf468d0eb0d"}',X'BFD2A01A4893DFB14C75FCBBC45058FE3F9B4A4C0D42ECE004A3FEBB87708FD5');
INSERT INTO "events" VALUES(1798706831161,1,'b56097bf49cf546a','match_created','{"match_id":"b56097bf49cf546a","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"c7349ceee50197da716fe132812974efe0ef86bc141c9e7d288c61448730e83b"}',X'32582A1E9173F6A48D398E0770CF16B72FF0172C05C59250C60AB9890FB171B3');
INSERT INTO "events" VALUES(1798706831192,2,'b56097bf49cf546a','seat_taken','{"seat":0,"player":"73ce38957bbbf732"}',X'9660E436106D173887F8A322C6AAEF2B3EAFBE63E12AC2627601F937799FD293');
INSERT INTO "events" VALUES(1798706831192,3,'b56097bf49cf546a','entropy_added','{"seat":0,"entropy":"73ce38957bbbf732"}',X'84B2F18EAEF4672215F5DF898A62C952D92287FF838B75CF999D1857CAA03C88');
INSERT INTO "events" VALUES(1798706831207,4,'b56097bf49cf546a','seat_taken','{"seat":1,"player":"267a18120b4062e5"}',X'93C6C6B4440BF55C49A1A9B00EF70E1954440B0059796D64CB0487B6776B4E9F');
INSERT INTO "events" VALUES(1798706831207,5,'b56097bf49cf546a','entropy_added','{"seat":1,"entropy":"267a18120b4062e5"}',X'D664FFBD047CBEC43423DDD7FF02DBE4EBEC4CD1FF1D0299D06C215DD0D193D6');
INSERT INTO "events" VALUES(1798706831207,6,'b56097bf49cf546a','hand_dealt','{"hand":1,"first_seat":1,"upcard":"2D"}',X'8C74FD4A5B51A7620451FDA7CEC73AF9C192BBFAC316B1BDDC615DE866C200E2');
INSERT INTO "events" VALUES(1798706831221,7,'b56097bf49cf546a','seat_resigned','{"seat":0,"by":"player","bot":null}',X'E1AAF7F16CBFD812A7D975DD25BA3BBC373A9790CCC89E32BF9A4CDD16D94495');
INSERT INTO "events" VALUES(1798706831221,8,'b56097bf49cf546a','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"86be0684e64fe2a6b7d10c42f73a565236b50e9b0cd4f7eb541faed27f6916a9"}',X'6377A6B82234B67A26F21C74F635A0342F9492071E6874A53246B9AD287BA50C');
INSERT INTO "events" VALUES(1798706831221,9,'b56097bf49cf546a','match_ended','{"winner":1,"scores":[0,0],"reason":"resigned"}',X'14F7785CCF55DDF2D959BE8940CC089EA95BA401B9842E38BC8C7F8166713FDD');
INSERT INTO "events" VALUES(1798706831276,1,'97ba676f637db62b','match_created','{"match_id":"97ba676f637db62b","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"347c5db2999537f18eba74a84563da2f30fd9525eaca14df203e5624b74a8ef9"}',X'D81DF41A0D7F565AAFC46FBC1113E9A1653438939B5DF06418DE4EB76C400470');
INSERT INTO "events" VALUES(1798706831316,2,'97ba676f637db62b','seat_taken','{"seat":0,"player":"267a18120b4062e5"}',X'2EFE6FE2DF8A420F5332BF1F8F097DF97BC3AAD11AD35239EE3EBF99CB758987');
INSERT INTO "events" VALUES(1798706831316,3,'97ba676f637db62b','entropy_added','{"seat":0,"entropy":"267a18120b4062e5"}',X'E1B9691E72C0A61B9385708908F22A4D1B5981ABE075F83B935BAEF085C763F4');
INSERT INTO "events" VALUES(1798706831327,4,'97ba676f637db62b','seat_taken','{"seat":1,"player":"3141812c8d2bd30b"}',X'D3FC20E8447D98160C447373CBCE6FD3E7006C451838C24D9719D7C1F2A5263B');
INSERT INTO "events" VALUES(1798706831327,5,'97ba676f637db62b','entropy_added','{"seat":1,"entropy":"3141812c8d2bd30b"}',X'0C0EEC6A7124745C0FBBE8F5202F6B452DEF3E991B6A5532891A4C85477A5E2A');
INSERT INTO "events" VALUES(1798706831327,6,'97ba676f637db62b','hand_dealt','{"hand":1,"first_seat":1,"upcard":"5C"}',X'4FA13E68A0AA8FFBAFD5CC6DF360F3AA3DAE0C5578514BD63419206A5F84F78E');
INSERT INTO "events" VALUES(1798706831340,7,'97ba676f637db62b','seat_resigned','{"seat":1,"by":"player","bot":null}',X'508497555DDC44A278634AB60311C007562DB2694BF9AD7851462CD9C8065B93');
INSERT INTO "events" VALUES(1798706831340,8,'97ba676f637db62b','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"4c4dfe97da89151cac5dc982c207e3709d30c40f1951a19b7429a7f704109f7a"}',X'23150FFA20DA395DA384DF124DC217AA521D536AE522D5698CDF0DEADAEFF59F');
INSERT INTO "events" VALUES(1798706831340,9,'97ba676f637db62b','match_ended','{"winner":0,"scores":[0,0],"reason":"resigned"}',X'2A15D85FF5C660E60FA69052E3EF7F6232CECAAA640F567DD8D2B13E453DEC76');
CREATE TABLE feed_items (
	app_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	PRIMARY KEY (app_id, position)
);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',1,'e814e2f79d70d3439193f114e5ee91f6','1f87bc9b1e1269da','match.started',1798706830708,'{"seq":4,"players":[{"id":"df73e636e67d0de8","seat":0},{"id":"0a2a7db9d1125ab7","seat":1}]}',1798706830781);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',2,'af592e9a64b94ed505b3fc3e63508ba0','1f87bc9b1e1269da','match.turn',1798706830708,'{"seq":4,"players":[{"id":"df73e636e67d0de8","seat":0}],"deadline":"2026-12-31T08:48:10.708Z"}',1798706830782);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',3,'70797fa1c5cc36efd7f0babd1bcb55eb','1f87bc9b1e1269da','match.turn',1798706830722,'{"seq":6,"players":[{"id":"0a2a7db9d1125ab7","seat":1}],"deadline":"2026-12-31T08:48:10.722Z"}',1798706830782);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',4,'f16d608eb7073aaa48c2b1d638e4eb2e','1f87bc9b1e1269da','match.turn',1798706830744,'{"seq":8,"players":[{"id":"df73e636e67d0de8","seat":0}],"deadline":"2026-12-31T08:48:10.744Z"}',1798706830782);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',5,'ddcdfa413f68d8009ab9b75a8cdeeadc','1f87bc9b1e1269da','match.ended',1798706830752,'{"seq":11,"players":[{"id":"df73e636e67d0de8","seat":0,"resigned_by":null,"moved":true},{"id":"0a2a7db9d1125ab7","seat":1,"resigned_by":"player","moved":true}],"winner":0,"reason":"resigned","scores":[0,0],"totals":null,"counted":true,"queue":null,"tournament_id":null,"cancelled_by":null}',1798706830782);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',6,'9fdba10b7a7383d91d2b3e767c94090a','010b3f34b9c789e4','match.started',1798706830888,'{"seq":4,"players":[{"id":"abb457baf27e677f","seat":0},{"id":"45b784c9d77e6e45","seat":1}]}',1798706830948);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',7,'d334b8dd5cc6d826a61f7c0f7c5f462b','010b3f34b9c789e4','match.turn',1798706830888,'{"seq":4,"players":[{"id":"45b784c9d77e6e45","seat":1}],"deadline":"2026-12-31T08:48:10.888Z"}',1798706830948);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',8,'3fd20caf779cf07dea97608dda964b35','010b3f34b9c789e4','match.turn',1798706830901,'{"seq":6,"players":[{"id":"abb457baf27e677f","seat":0}],"deadline":"2026-12-31T08:48:10.901Z"}',1798706830948);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',9,'d308f878ac6ce8f3bede160808406b54','010b3f34b9c789e4','match.turn',1798706830911,'{"seq":8,"players":[{"id":"45b784c9d77e6e45","seat":1}],"deadline":"2026-12-31T08:48:10.911Z"}',1798706830948);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',10,'2ad814956ac4bbf3a88abffff82ab0d6','010b3f34b9c789e4','match.ended',1798706830916,'{"seq":11,"players":[{"id":"abb457baf27e677f","seat":0,"resigned_by":null,"moved":true},{"id":"45b784c9d77e6e45","seat":1,"resigned_by":"player","moved":true}],"winner":0,"reason":"resigned","scores":[0,0],"totals":null,"counted":true,"queue":null,"tournament_id":null,"cancelled_by":null}',1798706830948);
INSERT INTO "feed_items" VALUES('59bc79f2f21247ba',11,'5be3f13b2a8b328acdb523a726dcf98f','010b3f34b9c789e4','match.voided',1798706830950,'{"seq":11,"players":[{"id":"abb457baf27e677f","seat":0},{"id":"45b784c9d77e6e45","seat":1}]}',1798706830950);
CREATE TABLE feeds (
	app_id TEXT NOT NULL, 
	head BIGINT NOT NULL, restore_id TEXT, 
	PRIMARY KEY (app_id)
);
INSERT INTO "feeds" VALUES('59bc79f2f21247ba',11,NULL);
CREATE TABLE home (
	id INTEGER NOT NULL, 
	marks TEXT, 
	timeline TEXT, 
	synchronous BOOLEAN, 
	probed_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "home" VALUES(1,'{"folder":"bba95b9f0ec9446ed425d5ad24f157b5","journal":"wal"}',NULL,0,NULL);
CREATE TABLE idempotency_keys (
	created_at BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint BLOB NOT NULL, 
	match_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key")
);
INSERT INTO "idempotency_keys" VALUES(1798706830091,9,'65623437e144c1ee','gin-playing',X'7B213BAD5CC3022A5DD1AE289BBB4FDB','dcaabf7807152628');
INSERT INTO "idempotency_keys" VALUES(1798706830542,26,'6a45dbd20c661f18','rummy-playing',X'79933033541AEF51E5372D304160D340','9db80c47f62ab84d');
INSERT INTO "idempotency_keys" VALUES(1798706830678,13,'086f7742b06148fd','house-rules',X'71CEF1FB653CAE2D95B33E988D59F12F','131528577506a395');
INSERT INTO "idempotency_keys" VALUES(1798706831009,13,'e223faf468d0eb0d','seeded',X'9F9D60FA972F8928A89F1C630FEDF833','a9a357f6007dd660');
INSERT INTO "idempotency_keys" VALUES(1798706831052,11,'e223faf468d0eb0d','stated',X'60102DDACABAD8E0530059E440647B94','46b198b9fdecc02b');
CREATE TABLE ledger_index (
	node INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (node)
);
INSERT INTO "ledger_index" VALUES(0,X'780163601805C32504B6F54C8EB6BA951796BF588A77C5FFD957EB4ECD3F47ACDFAE6D127028B7D69198DB71B9FF57CDC384660DCF9DC4EA1D5537F242203971A6F6A3DCCBA71EDC0ED3FF7073DAAA8D93FFB88EBC5020DFC7332202DE4EF1354ED4CA73726352B854AC7FB8C48458D3D8CF07064D91E4B4CEDB91B28BEB89C835B1847D8EC4EA1D55475908842EBB13CE67253BF794B1B35C76E783C312952FBD29337154372521101993B6E7AFCDD66B35355CB6598F4F16BF302E6CA1C4BCC0C255A6BB024E9ED8DA95137BF83AE39F35B3DC1929316FA4E9F5BC17707E7D4A36F7F1591DBE4A1185FA2D77252C475A188CFA77E48500AF77E7B18306299F7C365F30E134B3FA2ED2B5F7D14085C23DE6C719AE6A53320F25167EB1E23A216D1AC1A936506E19B57734044643606884C0A5BF6D8FE6EFFB5EFC269ABDB62C44D73BF8F6E54943C3E543DF95CAB1D5D5D57E32DF721735724F69955BFECFAECA981EBE0200B5FB7D4C');
INSERT INTO "ledger_index" VALUES(24,X'780163601805A321301A02A321301A02A321301A02A321307843C06C9A68ACC85FC9EE8C54FF3D3B67947C7F541A603A785D3BEAB2D110180D81D110180D81D110180D81D110180D81D110187C2100000D970964');
INSERT INTO "ledger_index" VALUES(27,X'780163601805A321301A02A32130F842E051A26B8E4B584DB854CF82479C19BFDE95BDD794197CAE1C75D168088C86C068088C86C068088C86C068088C86C068088C86C068088C86C068080CFE100000ADCF098D');
INSERT INTO "ledger_index" VALUES(55,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A32130FC422096FD8A4FD1F7FDEEBB995CE4D7CC5FB1C1E3F5820BC3CF97A33E1A0D01C2210000310F0A5A');
INSERT INTO "ledger_index" VALUES(71,X'780163601805A321301A02A321301A02031D025B8C7765496F6B4C6EB72A2FFC9675FE927AE232C58176D3A8FDA321301A02A321301A02A321301A02A321301A02A321301A02A321301A02C3230400462109BA');
INSERT INTO "ledger_index" VALUES(74,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A32130B02110F3FE9CF6DB634661D65FC29A7EFDF2D868F72D2774605D346AFB68088C86C068080C9F10000029DB0B69');
INSERT INTO "ledger_index" VALUES(93,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321800881AAA77AD3529B7EA6A86C395591607C614DC481499608D951D66808A086C04C034EE555E77497349DDFD9BE77B1946851C5A15A5415A3BC810E0100F85713FB');
INSERT INTO "ledger_index" VALUES(113,X'780163601805C32504B4FAB65AB2275F544D715A6DF38C9BE940F2118F4BC3C56FA3FE180D81D110180D81D110180D81D110180D81D110180D81D110180D81D110180D81D110180D81D110202F0400FE9A0888');
INSERT INTO "ledger_index" VALUES(117,X'780163601805A321301A02B842E04ADCFC5906930D8E2D72B45CB7D63DD87E793AA7322EB5A3E2A321301A02A321301A02A321301A02A321301A02A321801E02AF8E872EE2B53C63DF345368AD61E5870D93128F9D405733CA1F0D81D110180D81D110180D015A87000095B2134D');
INSERT INTO "ledger_index" VALUES(133,X'780163601805A321301A02A321301A02A321301A02A321301A02A32130B24260EDC350EE0E5BF64DE7D67D75D497D43EEDC1F9B36E6485C0A86F4743603404464360340446436034044652080000E3920925');
INSERT INTO "ledger_index" VALUES(171,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A484C0955F7AA795BA3F3CB9B8F8E1899341BFE4F69F39BC9014FDA36A474360340446436034044643809E2100007BAE0D88');
INSERT INTO "ledger_index" VALUES(178,X'780163601805232D045A94F9346FE61F792D75327E1793F1D7DC5F593589232D0C46FD3B1A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A0223250400122E09AA');
INSERT INTO "ledger_index" VALUES(232,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A32140DF109831FF7699ECB6190BCD3E7E9259FBE5EE02CD899CD7E9EB8251DB464360E4840000367A0B82');
INSERT INTO "ledger_index" VALUES(251,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02F40A01AB89894B741E5EB053349F9DACB1E68EB8759B6D14BDEC1EB567340446436034044643606486000019F30861');
INSERT INTO "ledger_index" VALUES(6256,X'B725054FDEC00767D482E7CA000000000100000000000000142926C3A799B617F00D949396D3207E88');
INSERT INTO "ledger_index" VALUES(6972,X'1F772E9421CE27DD55B9CD0B00000000010000000000000015169D0C1E6347895838BC66EE58E818191F772E9421CE27DD55B9CD0B01000000010000000000000016E5321BCBCFB43DE7D65E4C6A22A2EC58');
INSERT INTO "ledger_index" VALUES(14298,X'79E3169AE9B8DFD9FDA0FA390000000001000000000000001246D19DA7E5853076DFF6787309DFFC5479E3169AE9B8DFD9FDA0FA3901000000010000000000000013259BABE9B120177459B2E2296E8902E8');
INSERT INTO "ledger_index" VALUES(18248,X'1064CAAB83C8E1F363EFD277000000000100000000000000047BA7D4B8AB94433A7A12A2AF47A7BC9C1064CAAB83C8E1F363EFD27701000000010000000000000005B1089356B4608ADE2BF8D0C9DEAC7ED5');
INSERT INTO "ledger_index" VALUES(19132,X'38A9FDD2C094AAD708E47E110000000001000000000000000E54C61CDB5B0053FE79D6600C45B5B398');
INSERT INTO "ledger_index" VALUES(24016,X'76614883C716B6716685564800000000010000000000000009C52E3BA58AA15F290BB3A92FE99DDD3E76614883C716B671668556480100000001000000000000000A23FBFC02E043F2E73C4D40DE87E0E4A5');
INSERT INTO "ledger_index" VALUES(24044,X'849DAAE82C5425D70404D8330000000001000000000000000FC39BD02C3CDE0F3409CA4CE0732E0082');
INSERT INTO "ledger_index" VALUES(28952,X'48B9AA71F68751AAB17932E7000000000100000000000000065841EB271FCBF7253D25501574BCA5F3');
INSERT INTO "ledger_index" VALUES(29993,X'0DB327F864C3755EC712FCD900000000010000000000000007658BC9ACFEAD95A3F1E29B338263F6FF');
INSERT INTO "ledger_index" VALUES(30125,X'55A3CFF498A99CB2FF77995C00000000010000000000000008C09E17FA0D9B5219C5CF7FCD5D4B7E1C');
INSERT INTO "ledger_index" VALUES(34190,X'362B0E5F8449E8EF3EAEB74800000000010000000000000010D8EC8CBF25AD944C41AD5BFB936B0716362B0E5F8449E8EF3EAEB7480100000001000000000000001157971F50066D5CBE11E53A6DF58FD882');
INSERT INTO "ledger_index" VALUES(43947,X'12DBC4411FA3B18511F62E280000000001000000000000000BA7B359DAD65118D36C04901229134C8112DBC4411FA3B18511F62E280100000001000000000000000C226D06210FE47866CB1313AEDD29A1AF');
INSERT INTO "ledger_index" VALUES(45594,X'D4CA6CE730FD9E86BE8F58FD00000000010000000000000000051F1DF1719F5492558389D9BC10E944D4CA6CE730FD9E86BE8F58FD010000000100000000000000019547F87E1B5249F250C449AE953FF4DB');
INSERT INTO "ledger_index" VALUES(59605,X'C93DC1D99C2129D6018EF9480000000001000000000000000DF561B263DA80B3A8D0DA67A269A83EF1');
INSERT INTO "ledger_index" VALUES(64430,X'7A67305150134C7F7FFAC677000000000100000000000000028F93D2B9DA1AD9B69AD899D13CED620D7A67305150134C7F7FFAC67701000000010000000000000003585B01BDC23FDA21989D802AEE155521');
CREATE TABLE ledger_tiles (
	ledger INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (ledger, level, number)
);
INSERT INTO "ledger_tiles" VALUES(1,0,0,X'051F1DF1719F5492558389D9BC10E944E3743030BA5466575967EB8351E6274B9547F87E1B5249F250C449AE953FF4DB0D9F925B73EA33A61FA326EC396BD8A78F93D2B9DA1AD9B69AD899D13CED620D6156298321AB16343B34246580E3B841585B01BDC23FDA21989D802AEE1555217F4FE570E9E4CBF30391EE2E0CFB503B7BA7D4B8AB94433A7A12A2AF47A7BC9CDC4E1DEED2AE10F772BEE614A4BFB009B1089356B4608ADE2BF8D0C9DEAC7ED5D531DD59F6842A82C2011D49F0F67B745841EB271FCBF7253D25501574BCA5F3D0DF9C8E66F48794FCAFA757098725E9658BC9ACFEAD95A3F1E29B338263F6FFC9A676C7F6B84B4DD7A76D8C33B8B430C09E17FA0D9B5219C5CF7FCD5D4B7E1CF143C46D249AECF6E0E3585C014EB0E7C52E3BA58AA15F290BB3A92FE99DDD3E7867A874AFE3825C4BE59333584DB49023FBFC02E043F2E73C4D40DE87E0E4A5691233EB616CDE97920C26581D2EDA28A7B359DAD65118D36C04901229134C811B528E8C8A1A7F389BD4F5B093C7C5B2226D06210FE47866CB1313AEDD29A1AFCE5C07BD934F967F3F05D55F5442C0A1F561B263DA80B3A8D0DA67A269A83EF1AA189416FC42F3442ADB1ACA458AC33A54C61CDB5B0053FE79D6600C45B5B398F283B98B4885F5B5A770F3B20E535FA3C39BD02C3CDE0F3409CA4CE0732E008244920E3FD7F9CC05C743839799B3F826D8EC8CBF25AD944C41AD5BFB936B07167AF147DADA1FE4EFD4A328F7F55A02E157971F50066D5CBE11E53A6DF58FD882C8C170F3305F6D2EBED4B0219239747A46D19DA7E5853076DFF6787309DFFC54D3835DFD5DA75FF47E950EC98C4109E1259BABE9B120177459B2E2296E8902E8E2120629CBCB30ED94FB244B4DC3ACCA2926C3A799B617F00D949396D3207E88DC6E49BF5CE63B75C0D1F25C161AFDF9169D0C1E6347895838BC66EE58E818190B9DFB2F597D18E4B6F448994EACFFD2E5321BCBCFB43DE7D65E4C6A22A2EC582A3E28C9FDE582B3480DA27C8ADB133F');
INSERT INTO "ledger_tiles" VALUES(1,-1,0,X'00717B2268617368223A2234623762303061323265396665363235323634316161333132646431343838626235383632623737653566333565343936396339333534663061306233656233222C226D617463685F6964223A2233326230303361363763323932656239222C22736571223A317D00727B2268617368223A2233393065633865613832363138396433666236363731623736666538646531646161376137313635623962613064343533366465313835613634373564323732222C226D617463685F6964223A2233326230303361363763323932656239222C22736571223A31387D00717B2268617368223A2262623264653731626234653232343763633861303831333339366135323032643636306164303161313335316433306336376363316336363433663734643632222C226D617463685F6964223A2234366534653234326466396532393663222C22736571223A317D00727B2268617368223A2231323465383661363434616637303336396663313663636639396466663861343563623364653862373036336637626139366461383765356439636135666364222C226D617463685F6964223A2234366534653234326466396532393663222C22736571223A37327D00717B2268617368223A2238393635666461663539353632303463383364613339393662656338626635386263626137653463326438316365393164313864376336643637663632626133222C226D617463685F6964223A2230643264376134393037333834333165222C22736571223A317D00727B2268617368223A2233613939353834373535313837356635353965613964366162636164383338663937376664316261303337323437643532323961393937616161313362366334222C226D617463685F6964223A2230643264376134393037333834333165222C22736571223A34387D00717B2268617368223A2262623265653635393432623261386264353765336230343939623439646466313165303366356561326338633936383133363634333462313036663562306666222C226D617463685F6964223A2264636161626637383037313532363238222C22736571223A317D00717B2268617368223A2230653832363361373261373031306435306164656365343932366536666563643463623766393665633862656333623166373932306437623865393663666263222C226D617463685F6964223A2239646238306334376636326162383464222C22736571223A317D00717B2268617368223A2231633634316534643234383836346164383332623138626136306232356363306436346561393164393466386436343165646232336537646639636638376633222C226D617463685F6964223A2231333135323835373735303661333935222C22736571223A317D00717B2268617368223A2265363265353736303536376361313532396162313033666362333735623230343235326538643039306664636437633361386337306631336639353636383665222C226D617463685F6964223A2231663837626339623165313236396461222C22736571223A317D00727B2268617368223A2266656566366330383639653639646535303839396537386230393332343864333131656636656432386261353166316538353537373435353237613234663363222C226D617463685F6964223A2231663837626339623165313236396461222C22736571223A31317D00717B2268617368223A2239323364653234323461666563383435396562613864646437363063353066386536643663376532356562633331386462633235306434636138363136383138222C226D617463685F6964223A2230313062336633346239633738396534222C22736571223A317D00727B2268617368223A2263633838633662653333616530396430313737316363306135653934363536333764313566373831663364346564333361663937363531353065383435396362222C226D617463685F6964223A2230313062336633346239633738396534222C22736571223A31317D00717B2268617368223A2262313731363437323633353432326533623639666236636634383437616630353431623037343439646132333436646364633061616633666539636133353331222C226D617463685F6964223A2261396133353766363030376464363630222C22736571223A317D00717B2268617368223A2262343364663931313036333233643531636437303433356333303765613038623862333838346563633331383532336566643435636661336632316661353265222C226D617463685F6964223A2234366231393862396664656363303262222C22736571223A317D00717B2268617368223A2237306137623766646132633233633438633431663139383837626432636461626466386266303738326361643662656265666564326636653731376437373265222C226D617463685F6964223A2233333837343933313261613337643865222C22736571223A317D00717B2268617368223A2233323538326131653931373366366134386433393865303737306366313662373266663031373263303563353932353063363061623938393066623137316233222C226D617463685F6964223A2262353630393762663439636635343661222C22736571223A317D00717B2268617368223A2231346637373835636366353564646632643935396265383934306363303839656139356261343031623938343265333862633863376638313636373133666464222C226D617463685F6964223A2262353630393762663439636635343661222C22736571223A397D00717B2268617368223A2264383164663431613064376635363561616663343666626331313133653961313635333433383933396235646630363431386465346562373663343030343730222C226D617463685F6964223A2239376261363736663633376462363262222C22736571223A317D00717B2268617368223A2232613135643835666635633636306536306661363930353265336566376636323332636563616161363430663536376464386432623133653435336465633736222C226D617463685F6964223A2239376261363736663633376462363262222C22736571223A397D00717B2268617368223A2263346634343561633336323061393433316436633436636135623632306536633731666535303631666364313233656439653433653963323663373766626439222C226D617463685F6964223A2235326562653863656533623663303262222C22736571223A317D00717B2268617368223A2233616464363566663665303230373165333037303233633235356635343030366539346336353335373135336139643061336638346238336666343833636339222C226D617463685F6964223A2265396531663635396232346564313039222C22736571223A317D00727B2268617368223A2262653437316366306662373966663234383065356532336161356166383533326333336332313634343261396233333531653761343263643564316364363832222C226D617463685F6964223A2265396531663635396232346564313039222C22736571223A31307D');
CREATE TABLE ledgers (
	number INTEGER NOT NULL, 
	origin TEXT NOT NULL, 
	start TEXT NOT NULL, 
	head TEXT NOT NULL, 
	checkpoint TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "ledgers" VALUES(1,'rummy-ledger/f3e1c7754858f534','{"origin":"rummy-ledger/f3e1c7754858f534","at":"2026-12-31T08:47:08.226Z","reason":"first","previous_origin":null,"previous_size":null,"previous_root":null,"key_id":"3c44a6e6cfce363e","signature":"7fd094d0420c0ea71ebfeb2d4e3feb40b179790a1497382002bdc9684919366c075f4ff5b8927b610c1a895b6202937e35512be897fcab9d52b5f85d91b62a0a"}','{"number":1,"origin":"rummy-ledger/f3e1c7754858f534","at":"2026-12-31T08:47:08.226Z","size":23,"root":"162eb61726fe9fd30c277ff5622919bf5eb19c246074c693917f2e030e399d05","index_root":"216a8bdc52237ce76449bc32fe5c9ce6b04a78c40b4c8b27935d95293a97eb62","commands":2,"commands_hash":"64ca8807c8032c6153f40e86f2b3c5e547a81766eb4903c85fff23b6ce6fda6d","signers":["3c44a6e6cfce363e"],"idle_seconds":86400,"solo_idle_seconds":2592000,"room_seconds":86400,"key_id":"3c44a6e6cfce363e","signature":"136206bff637d1574c103f4a2de843569204ce9d5ff33476271b104c07655b357ffba56e279e4af4053726d3010a532bc462e11fabe4a2631cb7c112e125a908"}','rummy-ledger/f3e1c7754858f534
23
Fi62Fyb+n9MMJ3/1YikZv16xnCRgdMaTkX8uAw45nQU=

— rummy-ledger/f3e1c7754858f534 Yq2admDruWN4Aoax7qzGDTLS1oLxXWFXCumq/JZ2uyNCQ6MBnzk30UZjZ9eGfraaL/Zleju5C+PE0/hVS6eihCuVGQA=
');
CREATE TABLE link_codes (
	player_id TEXT NOT NULL, 
	hash BLOB NOT NULL, 
	token_hash BLOB NOT NULL, 
	expires_at BIGINT NOT NULL, tag TEXT, used_with TEXT, device TEXT, 
	PRIMARY KEY (player_id)
);
CREATE TABLE "liveness" (
	id INTEGER NOT NULL, 
	seen_at BIGINT, nodes_down_since BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "liveness" VALUES(1,1798706831238,NULL);
CREATE TABLE lost_secrets (
	owner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL
);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	visibility TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	watch TEXT NOT NULL, 
	autostart BOOLEAN NOT NULL, 
	seed BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	status TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	bots_only BOOLEAN NOT NULL, 
	nudges TEXT NOT NULL, 
	rematch TEXT, 
	due_at BIGINT, 
	snapshot TEXT, deal_when TEXT, offered_by TEXT, creator_left BOOLEAN, clock_from BIGINT, metadata TEXT, quarantine TEXT, due_for TEXT, credited_until BIGINT, in_ledger INTEGER, protected_head TEXT CONSTRAINT protected_never_plain CHECK (protected_head IS NULL OR substr(snapshot, 1, 1) <> '{'), rated BOOLEAN, owner_kind TEXT DEFAULT '' NOT NULL, owner_id TEXT, pool TEXT DEFAULT '' NOT NULL, queue TEXT, cancelled_by TEXT, not_counted TEXT, room_seconds INTEGER, pack_from BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('32b003a67c292eb9','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A65712F57707A4B3741347939634466416572624A4673396C67434C4338572B556666693837475755736178655363534949714656504541354D636E494C304E6E455746792B58596A6C2B414D483146483463445061667264556F32476F316D5A5646442B4D582F51376650614A5652372B693364462F336151397567306357423137744C7067716D774D50356746686D625A335A4E38413D',1798706827872,'gin','finished',18,0,'{"ae0aac6f2d7b120f":["32b003a67c292eb9",18,"ended",1798706828103],"ce94590155669ac9":["32b003a67c292eb9",18,"ended",1798706828103],"changed":["32b003a67c292eb9",18,"changed",1798706828103,["ae0aac6f2d7b120f","ce94590155669ac9"]]}',NULL,NULL,'2b03a876:vb09fLQ1fKjFUeJJDS/EfEsa6gRtjtF4tqqZ8BjmSmX53UDoC3WA29Q2tU3AUe2D6TVH6NFWHq3+Hx4u9Q9daGDSFEgzFu+qvqxj3n/OGkr/Uolzty+iohrgAzJKoeghOCPRTk7puKzCKSYGJZDyjjU7Gkg9zkw1M0+gXEuUHpGeTJ4elL88v0iqu304Z/roH2gNSw==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'2b03a876:+EUOWes/sWQ0zHcz31+qG3A1GaFYBa0R/b6zoSU3lGDbtsVWHLdBmbqXMB40MgltMRjuDOdBJABN1lUel5XrluN97kjSaIVBU/i7Nhcb2jjwg4jz5yMA',0,'player','ae0aac6f2d7b120f','',NULL,NULL,NULL,NULL,1798706948103);
INSERT INTO "matches" VALUES('46e4e242df9e296c','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A6372513667324143564D5441586377316F6246764E675077332F4F5A474C466C6152594453614D56505A306253753264465164504568313169454E3533646E3751423654354B34416F44574C31386C6B4A46546E416255552B3751734E6855384D724277583731426935416F34305573472F42644D4149704A46594D3962336E6C6A49474B6C464B5341324F483573647A5575455268733D',1798706828319,'gin','finished',72,0,'{"c4b9aa12bd448be6":["46e4e242df9e296c",72,"ended",1798706829426],"d6377eca3b77b41e":["46e4e242df9e296c",72,"ended",1798706829426],"changed":["46e4e242df9e296c",72,"changed",1798706829426,["c4b9aa12bd448be6","d6377eca3b77b41e"]]}',NULL,NULL,'2b03a876:kKZJhEW46qQib5/gFun2Dao2MtbpEdKVgbhyaH/H1aFly2d6OQ5sSEX+NRj6RWbNGE0ebpsNj8s8e1M9TRRC85lqgjKEkTMVc9LmR61uYGDC8It5DB/mF6fxLIRym2A6eTA6EW9AunGR0cgnrT75DOuvdJA2AN2WiKN5Fn4w77d6OcSavyZrj1jZmmmyy1B2H5MqswGkwnAO5Nrg/6w2rQaFmCVs05HneX/oyDQzrrEZIIPww3kxUrGXs8T2ZB3uEEJ2mApEnX6Z/6benvuKMTm1/xwANcHwhFO0tLrbJTW36DceSg0T294UFQvPzVJB8Ghhq/UAoJfA8MCR5ON9E9hG+NZSrdacikvpOk8mrDLl9zXYculjL/+qeh2E/PUrpEBn302CF71gsR0UneT1ydz8CmiSzdu3',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'2b03a876:jP3pxqAHguTzsvZqBGT+SBWNCJKG7uuo55xSMwexKBKzjHZAWC+TK4q6dMYBiK6jGi9nJJqClZB3xMtZBNAH9n7ayODbvn6ZL30hidi5zCmNLbN/a5nC',0,'player','d6377eca3b77b41e','',NULL,NULL,NULL,NULL,1798706829426);
INSERT INTO "matches" VALUES('0d2d7a490738431e','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A447447656235746D44777579504455427133446A326141444648707078725A5A73736B436A5A614856766739686A567A6A3835467778564A3766724E684830766637737335765A77696B6C6346797743633932793754734A7869365A57696D6E7A2F51346F7539434B375354716C6B4738386631387632776E6867766F505158457A2B41545931413250463638714135416B71712F46513D',1798706829504,'rummy','finished',48,0,'{"e223faf468d0eb0d":["0d2d7a490738431e",48,"ended",1798706829890],"changed":["0d2d7a490738431e",48,"changed",1798706829890,["e223faf468d0eb0d"]]}',NULL,NULL,'2b03a876:R+KltYtpvu7XjoUGvpr2AveDB43QlIHMaJk1jlS4hXU2zrGhdntdiybgbyAYKoIwDd2RanMyk8vs7fPFZkUENdwJyOKG+LoYpqkRC+kD2z03tVt9ToKHaF/b2HKw+g2Ek6xSrdUlkOVwb+iiO3PvXJ4csRy8jOBx14sE8Oqz+MDwGiYD3FbfiRXzsDhGi/xXb/i/EFqKI7xjpaNl/k/ZOqLcjN7fMsQ8nr336JlUMX29Fk5+cAiqWHGLWLheOuPHdALtdfEvbRTxI8ShWjs1QySeBq24FIn+GUGeFi973PlYDA/ZYvntjJpoNvL6sHGjY6+q65Decb/r0sRcnIa4pT+TuLuqc0bvHWuuomsgL4oXdHwj2pbD0She7WU3pdDawa0vmPPtdBOej64xAdwo3KLgIFOCtuCnSy3I1ywJ6qdwQolt/wRxbfmuWVRiGhQnkI4E5Fqru0H+EBlcMcDaynpqhi+/NJ0hrNh99TYRJShvxG4sZ1EXpkGqiI7PbZvAdvUXMiZb08kL2zJ4DxDPjv4u7fe6ClEvkVw2yANq2BCMpdruHK1AW77Ijb5rzi21JWL1hSaJAIR6yxUiWlHK1voayc30g9xxxKO0h6ISXFlFKgfCkrG4BtJk1dufQ1v4fG8=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'2b03a876:RnnKOIMxwlZHRGaX83O2T/1D9yfUJ56RvCnSYsjg7eteVFMfe4pfrhytUMpnkqe9tH02ATtdMHGad0KWovcZPKutYAjia2eX2AIpwN99R+WEj1hHA1ci',0,'player','e223faf468d0eb0d','',NULL,NULL,NULL,NULL,1798706829890);
INSERT INTO "matches" VALUES('dcaabf7807152628','private','ENCRYPTED','ENCRYPTED',0,X'32623033613837363A624F77434966614450447675684E4E794C65465A5658494D552B4F6378356E6D59746539637A7764644F76755333524A674736387175756C387737597251714A4F7647547043515433546B74496B6E776866347373637668666D33704568726536326A683631397255726F4E56677172536150525A3141422B547172767777587267333979596759656A50697432545343586B4C655A6B3D',1798706829972,'gin','playing',9,0,'{"65623437e144c1ee":["dcaabf7807152628",7,"turn",1798706830059],"d0bff386d634dc20":["dcaabf7807152628",9,"turn",1798706830091],"changed":["dcaabf7807152628",9,"changed",1798706830091,["65623437e144c1ee","d0bff386d634dc20"]]}',NULL,1798793229972,'2b03a876:D7I8U8Y8NU3/ME5ogbG2hPpUBZGkscmsgCIwHsxNnYFZ09xujxm3yPoCAhws01aqJwYv/QQGdD9Ku9fG+AuiFgGqJDFeTIKSuKP0fk4tTPJDGnBR1UNh7WgL1P4CX121aLCbuZcBWfQz1amvXShtRv8tXI40cMRlzn5buMLAGRDctquc8sHglEBAuwofkq5PfB10wBaGpLZmtcM2cxaPmwIrvIEfgzLF915bouSxaLmgW04v0WPXr7/UQboCcn0I2rZRYcHCokCxsj0DpV3KUUBbw8P4w2BZMnjzt1dm95eGwlv1oP6q4jbIYnJ9dfD1kv9yQSLPn1XtpDlP0xSmQRxFUfSZMKB1eUNbB7NvqVyeGDiByRUxkEncyWl0YoSa8LPpN41zW9YDHENHnJUKhpm1rP/2olvIg6RBNU4zOk6t1p2zdZZsRRNnwaqwMZE/ulYS9BrD2D5wTGkvS+Qlw0wqEycdncsKILPdRdhO93KGiZuj7AofZyuUZ26aNweUUYvdaKMJz8NVlPKiCxc8c7TotLJqOgUc6uKLH3Y3S7bHcnFU/cBhWh9Nn/MZi57ObMGNkrfvLxg5uUo7cxulO3/KvgwlrBECCCFxqIPEGPKxpYCIRaDjQU3yESQBzWqNKFPFM7ANfiY6d9pWUsn9H9cZGfREVPdjo0PNJaAgfFeOABB5VGQ8jwzEI7sBhxgOy2dI5/i8PrsPmfQPlGyth+7IfY+LpXXoLTo7CSFY53LM7v6NeRb1LQzCJ/Rh8gdTiwNb+hcqHjLS5FEb/X+vSXwe4V7z59ntUg7dW17326Tt4atzivnPryK3DgEiNguBY8An/UQkJ/7wXHQstUJRLKjiwB9xuwgpvMbtWqFWK7ydhM1F9Em+mwUdp5hgJO7c81ngvl+I0+ejPEXlovNKWm+QusxXxcCQjxS5d7Wf4owAGmTmnEMyG5aHkPW2N6nxuowsHPiW9zFqTkHH+SoU7np2YmgtDFaoXoPwZxDtIjEqdHJsetYizVu+l/Gw/m/79aWeBfW24b18C76xK9QkgYTdC9x2bU55BIoQ6HurXKFa0NGplwV0DrGhkletvCA1JRF7XH4JDtLBS6kFy3XvMnIvTNdMwtZWl1F3s+cgyJkpeGWxtma8g2DyXoAGzYxG1PG/59uXAYa/NT5+dSkxMbNIIwfT/INd+9eGMNLqrh7pR61ZczkQCRbqLkot2VMcpQ5uMarewBBBZ3brc9Y+GCorETEr//RD58GNCyDGk5VOftRuix0Xttc30pAkOlklK2lMTYIUySEfcMRbilHol8BHhgLwBlUeaBOH190qi2EshBrQSj5qoxkZesKEAWeX/Nk0L+ZzUZRIBjxP1yDOBbL+zT6htHFHkeYBx5zf2UQ=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'2b03a876:FoJdj4xiI7stD2saJs+8iBVKNgshGXHQwVZXAyrYifHLatLy6lE7+OZEDnhnse/GRJHmXRETSi6XBztN2uJlhE2PyJ0ZO9sPtTC7qnSPpPYxSlSSdtXh',0,'player','65623437e144c1ee','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9db80c47f62ab84d','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A3666443845556C6C2F677476656A72496157436C54306755544E5456626650564466616D66593156366F5153334370715269784F76733072786A6C756943446E70354C52795073466D36646672593534735A4E4D634F6464574C5330445563514946796E554472567A787738394D546F52707564564744715339736E734E494B574867696C5669616C54584177465463665964496E536B3D',1798706830163,'rummy','playing',26,0,'{"3a808dd5ee6891b7":["9db80c47f62ab84d",23,"turn",1798706830481],"15eaaf4e79799921":["9db80c47f62ab84d",5,"started",1798706830193],"6a45dbd20c661f18":["9db80c47f62ab84d",25,"turn",1798706830530],"changed":["9db80c47f62ab84d",26,"changed",1798706830542,["15eaaf4e79799921","3a808dd5ee6891b7","6a45dbd20c661f18"]]}',NULL,1798793230481,'2b03a876:g3UXRO1Flp6cYHOP36LHmDc9xh1hVgI0136bCd3GBnwOx3U1vb7ylyL01PROQKImsFs0qgvZIUzDYGQdttCaY2WgNKxMwB/98OaUAHbIneIjHTGRrpVUt9q0bmU2fW1Nne/pTg+I5UcnyjTrwZwRF/gORERpRlzc3zoe//kyHBeTX5wWtnfpXOo+5/BJeDta/7SEiiQwcbua9FYgAZoNqOB8m62VkELLRKoLlr/KDLxG6GvIWQpaoQB09UpileBBDCjRg4Yk4Texp0cX+hphAn3dgMMz2SwEFHWOpPutRSYNoIyd32vWOFovrOX29Q12JVIQXziw68vcgqUq9IYozXqdCvp7Nn4YtpJBSkAL/+kwM3r1I3wWHqLRfPPotxNy9oIamN8sPbBJRiQsX0fvA7LyvFoDX7I8TmvNmtDXm/fslKDIylsN2IcJy0xvQMw78Cybo4Pt3///iRNuexihPkNBYg4/ts9H6NDnEZdobyuE3/p3qEkP6ekapUk1beqtwTHF8Z8egHU3QfSvbRodO1YpGCzTgV1hqKQWG9ahcgoLICuGfYemqcIajLRXCsDbe76DuueZ0jsGNr1476PHDQ3psgXiiJaiMvgqjRSf9lkOByD/Qsuf1PzpH5O9Xsg8AWbhtSKcOlPiDHrr6W7kxxNZ47k9UG4uAOv39jAOmavTRY1cMXnDE6zqK+3DSdkWFmaBHnRijnBfKnXGpm1lUEcTKr+KKTRtqrBA0tnm5uCNZLqDEvLFkvuC3Nsi5ZGBkV35GiSDUQV3hGWCgf0cmIFSdg1a9084/HbVhIYXQ0VFuNL6iJkUyw2j/Tgw0SysIQ0xS4B2CbWjB5OwWWfuKRVE3yw2UaFWmkpyvo5bspIC1uXbIRkcMU+KY67TdkpV6Owpmg1J4/VldFnYlvzxJgNeZgcVlIF90jL4klyg1/1WJbDt/YaW8es9XBY8+gzswciE2+cIMKruZ8tzvLBKDHYasQOw/5OlIfPfoIqqxG9LxhmTSw3Yg4nJxZo8SnamGECCYcOcrRuwGUk50TW0EzhfnpF3FSy+qp76LndrvYwNA/JFSIzhGxKkhHnSHKEj3ki67asIsCI6c1Wow/AmP886KSNqXjMyK1qjIfLPvLImN/9f1tmYCDPTH5kAQh3Vfu+jNgDOTdkUsxmgmDMS+mhFLZ7t1pCK0FWmJprt4GW6p6oeH6xQRrVFpOwUy0FVP7zYhq4/pmAnfWK8z1ZoyYKuwPZs/aUEiLFHvYtHvkeSKA8OoPdqF6ZHpBsDLYCaSvOhOAS7L+u9VxvB1HHKvEDSsW9vsNBi50LbZCZmDxCNLI9VlWaupHH6CffyA2ZUvT0fCqXXn5nqGcnonP7xqiv8XCxGxjXmz/mxmyz1QqU2eyKQTaSzWC5G/eqLETZVc7R2nAmlSi9FmhAF+m4larHUQgy5q95zFJkhS9VekRsbXon7WWkXQ9m/q5/zDzj8kfovOxo7bnMK9rUHLKEK7otfUa1XyhISVUSQ38kJ+//+9Noe3jm3U6rWNJKheqrNQJjQ8RwGcQiG+htxnjSnNoHZgJ3FkLvDBX8Og5TRLdVG1n3T5CbjgZSqhyRfTRJqhTeO6ZRmVpMc88ei8fZ4HGnYkneLFGRKUqHo1sCS6SVmhvZFYqaSS9iYw5gvbS/PTLWrjXVGJgrdtxlGvTXy5i56Gkw8ZzkN6JP1APkeMwoR/Y+amBbqBSRc9CJv6HxQ19UF17aQf++2c9Cyh3GuD47HHlGBV85mph0MppExXTwmMs0hsJ5zM67BLZJhy6g8vYKXE9TNIORAHV26LrQrwhIGSiUn/YGb6Im/0I/9mW2Uod1OFzr4Y13obhMlWX/5lD99z0JwnKx4k1GTbIYVvwcfirA1nbH1ApGTCwCLueEioK+uFJHXGOGWzxlaugE/AYpV/suETYM697OBIoPZvPnyZhzHyhAuP3nOEtZ4/5BeAMS6RvDykesXsqNQPLPJEF5FUUb09FQYjgRoZuHM5UifkSvH3enDeLcbe3rIjvKqDutJ5RhBINWM1SYLE0mv0fWSD1uQaMUDNOD/l9CqUg==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'2b03a876:PQSoy+kATjZGtG2ALX6l+kixYzDWUB+PUSTl5nHS3szqsh1iAFBvuWaFGdkZWVidvUvcmUUy2ej+esJnPJgpjTdyOW7m26Njzr0qsK35CK/j507V1LM8',0,'player','3a808dd5ee6891b7','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('131528577506a395','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A546E4E304C4E7279655375506451426250795A7A426C3661347450746B43354572654B5938645448776E6B374F4D4D57433830624D3137505163652B386B39734C5A6B71517A5252474355454F3233676D59414E4B2F3252356A334442366259776C5372355953724D55424C6F4A44346D642B575648486875434A45635339416F41704831473275776F5276395731615A2F59496B646F3D',1798706830596,'gin','playing',13,0,'{"9081d4b751d39228":["131528577506a395",10,"turn",1798706830661],"086f7742b06148fd":["131528577506a395",12,"turn",1798706830672],"changed":["131528577506a395",13,"changed",1798706830678,["086f7742b06148fd","9081d4b751d39228"]]}',NULL,1798793230596,'2b03a876:omSDWAMZgD3N7v5FPEl+Wm0HOtlt9belCQBZlciFwfB0tUhHBQliINnfW7u1rttCcvBGLopU4Tw/Knb38A0AdAHiaZfMgUrh2Yxkv8l8UgkD8ijpeFOkfFqBop8rq4qm+8bQ5Y9p/lqaqgOwMsAxZCNkWDqpiRLwM2iCDfyV43aUyRIPff0wyf2SoZ02NXtWXMFHWEKGCr27H/2a6lt1XMnhIFpayLVLOL/D5hSBqwD7T5FlK6uWDmTvDlCfSEohlKJBWhPGPE3xkGaO39sSlkqUSn0cb4kAXt8eXQXwpnrNzZyL1WmDF7drhQLo423LmyXFBb38Mc1plco9VrFQanABE3lCjmoLj3nFc6QdNGt2hxpI3880DMT1NTnNz29vFGqn0gSWHxAdNsaHLRKD1Bh+/8mHtS+pcYFIKdkyG4D1Nbqgnzyi6dHXZ8m51+0jk3sffDHZGzylvjn90VW7VKt1ol8+1THfEPFZkugNEQslI6gCKrU01j7fYF94F7lVo2f1DbW8uPcKqIRYGwV68zl4DOvJI9Wh+/mvqjR3ukEw2eSzvHepWnmudeB4eQKtnW8nXVElQu1yurFKTGltXzOOyY3XdaJGmUaD6Qr5gGdEP6hOcwwJkqo1+rMtOyekx1OOctqX2Id1TNrjxaLqNiyeM5OIAJCyRGe0oHnWqc2B2IUsbc0mF36uqZw8QW15554vBUK2UB2ve6bl4THGq4wq2+QZ6OVkOAreuOHxckckmWXh2RXGsJS8P7po5rOUug3MHsIpUjv+TPSSbcIX2tbZ5AZ7P5IGIwYjGyDrR/UHqO/MQVCb3QYvJrH8+jjGffoQ7aYzzJrQ2GQXmCff/KLJgBZjwKTl2WeyHnNznUJoKHB78sVq4anmubAQLUVXXWhjhPIB6a2Xwwd/+Si8tCGW5T+Xf5nD1aaosTUQQ0u+EZg1laMng69XDrykwKt+AEPoZMlaPOYR3sZoI9qaXNnF9LJDJCDXnQEczsnWoEVAHdNRJOpo0JrF6veVyNfgp/RLoO6hUsGeFNEzSKxEQOuHgfdQfCnzpYqjmKEkfEOnciB1Mj++6AX25DEdnuXM00q1re6EeVpzYDNAwJlNOxE0Z5j/YXe9LHu/gP8MjfBZxxSXE7kx8tr7QfJ9vjYtOVVbJJ/PWijhKktj/nM96VK9H/bTaha7vFI1+J7Czlu90tMOv8wcdegOXFAUGcw77JsbwpqN8eJTLSFivvOoYVFlEPwurvM9POMDliE6JDQKlJ8rjjeexLAA1b6tnWksHzS12TRRlPKTvdO2Z02XeOGhinY6IRIaWxJdggSWkYSfw/LfAUnCEUldbcpoYUxu2Fu0cRwt1Q32bT9DuN2Ge8Tdd0wleZ5Bh0Bwfr2BpXlQgAq/Y/I6Pz/ZfN6zxQydgxR7nbFV49w9b7iKZwfJLfLnIVnMJrPjlwNiQXRRdU8ZfNNBcbUCTDjbnSOqUxp6rbzX/k3Xx7GYO7V9altx1jjuVUXFu6IUK7GxTmhkJTylEJe05CSBFaIdFMJWFKVCrHIwqn8qUaSJM3Xfu7Vrv8FL9GkoopASNBBTY/1Q/WbvubG16UR9Ooow3W4K+H26QbnhGXmNrXY79w6qgq0fu7X3oUYYbVUEqKfo65TvGc6sMiT+7A3ivnUtA/e9vAbEjefzHk303GwKnypk+n2du3ScOhQ1t1ZMAZB4QCBC4VajQgmmP/6vY16jJrUav3qt',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'2b03a876:5rou5QpxxCfsmtx2CQ5fOdsXYKHdtEGi1fN8XV2uV69udZdiZMD5EaScmT0burs83cits+KutrT7uxQRrkF8PBVbBWYVLwx3aIXUeZMY5ki6QEDORiqw',0,'player','086f7742b06148fd','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('1f87bc9b1e1269da','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A49366970764F61554732326E7178534769514879426F567659596273455272544C6369436A3562734263626D74757A4E6244512B5155422B566C39494774564B4F58476A73496434513139694A674D4B784E6A7964446E43614133567132435830516B6D2B6644496E6A52327A544B366A515A436335364676797837616E465157386F57572F682B44504D6648514C485A5947714C6A633D',1798706830708,'gin','finished',11,0,'{"df73e636e67d0de8":["1f87bc9b1e1269da",11,"ended",1798706830752],"0a2a7db9d1125ab7":["1f87bc9b1e1269da",11,"ended",1798706830752],"59bc79f2f21247ba":["1f87bc9b1e1269da",11,"ended",1798706830752],"changed":["1f87bc9b1e1269da",11,"changed",1798706830752,["0a2a7db9d1125ab7","59bc79f2f21247ba","df73e636e67d0de8"]]}',NULL,NULL,'2b03a876:9VwEfXl8HmMFo4c/kGtn4orbKNP6PS9mqHXfdYtW6l1U9R5/viqz55hSBgUb6B+rDvBPJKIzqgMjEWDuoFu+VqYqPvvn5EbJbkJT1AnnwIG/WJZnGA34AmlXx49+ryTbv+r1jTfQFnsGQjInlkTC6weiWnv8b1wdSgcxIAMwVJSjf9i2ZBS704snLQhQbVVxdqGKn6VAOcTCcCyfaSN0TkJ/RkVGdc4Gc/dHMOmBAjUQ0mX5OZ9SslPB51s6I2fqCWPaeVpbRypfIoREE8OPu7pU10C/B+5DFVeqj27BRnGi1s7kJvmpd8E0H9Ih/IwZZHmqnX2PeYuw9bDN9Tro+jRZVzg+Q1nD4urvI1QV1a//9eD8hS1+mw80i/FzPdokXPeam64vIxLxB5LWjpunurdMuxqzCZ+m+B045Enp8lfTANhcxXB2PENG6Byz',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'2b03a876:BpOc63GKRt6GmwzUR14ldi7NJrbhg3A5xHErEmmjox+K74NXytKpKNbkox+niIDV/YtpnglzftjzwwC/VNYG1+OBlsZGb0HzC1ojVlIgM5XCCYiIGaaS',1,'app','59bc79f2f21247ba','59bc79f2f21247ba',NULL,NULL,NULL,NULL,1798706830752);
INSERT INTO "matches" VALUES('010b3f34b9c789e4','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A61327230367159426E6E7177615937566F723747574F4E6563426B44686468697332754435436865446B5A6944417A4D6A4B7039372B534566795179614F4B5A39435747706B30716C6B7950384449715761417946447262346C4858705146712F3059416E71314161693374594875714F62474B4D344A4F454649343033372F4D45575A554957477A394D4C362F704639616E5A4B39493D',1798706830888,'gin','finished',11,0,'{"45b784c9d77e6e45":["010b3f34b9c789e4",11,"ended",1798706830916],"abb457baf27e677f":["010b3f34b9c789e4",11,"ended",1798706830916],"59bc79f2f21247ba":["010b3f34b9c789e4",11,"ended",1798706830916],"changed":["010b3f34b9c789e4",11,"changed",1798706830916,["45b784c9d77e6e45","59bc79f2f21247ba","abb457baf27e677f"]]}',NULL,NULL,'2b03a876:R+gIVjWC4h75p/DOd/cGew/fXTULnWWHMgrjwvQDlkUMLeoMqhd/u8SeMx1vfTuvc5h/fCC++SONyUW76x2ONwE2vf2yXILBy/ZM9YszuspZNb20uZG0qkZxqVExvxkJZEoL40YSuHwB+FYjtuFYxU9ENYvJA0LzKE9snRsLBfA3DmONoh6W9opBpvXTa4F/6Cac7Iz4ywfC/b//1qunIg4TJzlFPqqofxEjM5f3/Yq9xwNsh9Up2ssBy6bpbG/WqCAlBiFwljLAMFMWN+yCKn6q2jqtUUrA5WHS9VYWFKMbCuvEhr6NlH8sE0MFVvVNTnTavnwCfk5cZGKjcY/1H2BVfvx83FMj+D8RvWn2OlRSejWosUfxbOZpqR7G9+xNt7hf+65RWM7jRiXA0nLB+odHWP8EMCriWsgtrlzkIiwx2HI1bJ1ca4w=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'2b03a876:562T5R4+U7wHAg/vv9O0VJnwARFz9/puJ1fNfGEtCMytM0duxO5C1FyanO1wW1wvCnczsNrr7kyr25q6HQTI48sxQZ9rul7w1lvIUPljD/fft/Ccr/jg',1,'app','59bc79f2f21247ba','59bc79f2f21247ba',NULL,NULL,'voided',NULL,1798706830916);
INSERT INTO "matches" VALUES('a9a357f6007dd660','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A74694A7A323853474B675A386F4635643653557A61692B41384B5638794271685173676A64314768424935776C79523873504444747A6C6366505658584A695431485A47657A65766F4C77526B375542387838563737424A6C426D4A3851754A7A6A50715347486C3159516547525967664947787552676D4A6168764E7171426B74416779657747755238584D456636455631396B4D673D',1798706830970,'gin','playing',13,0,'{"e223faf468d0eb0d":["a9a357f6007dd660",12,"turn",1798706831003],"changed":["a9a357f6007dd660",13,"changed",1798706831009,["e223faf468d0eb0d"]]}',NULL,1801298831003,'2b03a876:qS16ELMXiSuu2Lv8O4AUhcI3RQTNvXo6nZMPgVqDAjH53yV7791+LCT+Y9YcHJN+3zDXvdnV4Uj2rZGNqdzuiTuivkhvTKOTj7GjpEP2g4ApsmHnl4Cnu3kOTswc8MqiFBECSYWamI2myvh7dIHySEUYGeN9518DXE49itLOI9Buw3gnjo5K/wABtKeYav96ailCMMLAtJ78wcgu0RF9LaXcKH+xaNPv7XMPed7EkWyg+iO5tWoZ31rtrletyHDINhSCBx1+WWcIBQFy77HQAvYt3ajaoHmd7Km3qMFknGsSd2qluUT85MOlHUd3u4Fu79zjPp9MZ62sfkHVSfEP3OKpLlBsRp/+8VPNbC3WcUNnvHi7cBwm8jL5+3Qx/BUvBLOQcc0GrBLCkFs7LKCsqEFu77yIE5kMgquZe45uAggc+iliYd+gzYBU+DzmPmYvycacITaZImrQ59Ux4X5Kh24fyz2n5GQHFS+UWCg5lOBG6gxFI9Nzdhkd2QxADg5ULnVEpMKTle+HdqTUlRZNPxNmjGrcjlQrN+DzNCIPR0fTEbY1bPlmEu7NGZzq93BoUDmWyxeDd+wRCgJgmVydWRH/ofdq0E4Yl1ANhRGuUJR7pUszx4AEiSGDW9FZb5qXGRcO8XmChnY8bWTej6Q7PhUVvOgKnjr6x3L7sMrkgXHNaXVLHyyGa7M8ObWy+cp+3soyOUBZElxRj3T5GoK3odgByyoa117gRwENAIgLVM5fIV+ttNN2S+4wLB4PAo3A6TJz0cyuIv7wBNCYNH6jLJEUtJxh14qMLIMjhaGWqy+cBciWAwP7Q7h4S3xlnjPp2+SlcdwT36kpcGWaDYPdyb7Aecn077pz8gQBQfUhp95rPKDYCJvX/0+rIf1CctiIwlYhAuPxvNuhkk+sMVifC2YAftlGRWA1Bg42QBWZFJC9o6G6HLqNgxntrmcgMUxA6By2RFQk1EzvgoIJ5ICCDRj5+zBn5QgfNoDMnZafP+rdiXF3Qf6wa/NfeMwXgKUJvmynvJ66oGwbHhmGcCWyeFqgrG5lcqwDR1GLYcSxWpbZ/Iu4WuQYL3DdSw/ql62Dycpr6L1mwEAFvuLY6rHGddNWpF0LUc5W8z7Rv1MEpDss8t+ulU4QexxUZpXjmAQTgRD/SUWSHObUDKHnsL6aBIZcJSRQlZckdIoA2LQHOM7VmntH4U23a1pBCVwNYU5LgQFF7+wvPOdVaXTfJYhlUpWo+psQ04z8jO4q12kzOOiM/HOuMezlYJTSn6SJEd+NsCIoLtBxRtsYLKPWFcED++VP0VdzSksy+r/u9lMzhfsxlJO+6j7yzLxBgLzD2WHjKrtwMoIQNTzw0ExYx6mSwfvakGkE9Kpyrt+mlvqv3Dw=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'2b03a876:Z6tHX9+jgOX4Fbhjo6rmzKNY4F+HT15IPman/hVL+LBVWmWFrlUHhrcscHXVSas8eMWTy22zYc7u5UXghYyeEK2dVJb34sAvnWMuRtcwsFJ7cR/jh8oH',0,'player','e223faf468d0eb0d','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('46b198b9fdecc02b','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A4473776368336B7950346F473948612B662F323168526657563235594F6751574B7277754136307A58324548384C6E4D72306A4F504737664338754E774C6D6D4C482B6C68596B72696D763246765A4467627850346C6F4D394F5839486653326C30414F4C61496E63705964556B66733835455930764541634C4334312B75685746635A7A6C4D68597A45535054377361693451314A673D',1798706831030,'rummy','playing',14,0,'{"e223faf468d0eb0d":["46b198b9fdecc02b",14,"turn",1798706831054],"changed":["46b198b9fdecc02b",14,"changed",1798706831054,["e223faf468d0eb0d"]]}',NULL,1801298831054,'2b03a876:ozgyndU3hIRQGwRg0Bt3Oz0OC3NOVp/h4+bh8eZagXeSiLWj6v+64krMM8OxYU5bo5CqNMCcbRiEiCRzBxMWdRBbGd/SQutiVqet7wbNqw3zyai+Sspfg4qr1hPQbymRl/VHXvdr75mnWqAw/iY0NxYPz/A82bj/KpGr3Vb0dasarWJ44tmgKFREfztq2tjO38ByXxDhQBrI12mBK+PX6iwx+Cs0aSxAaSpisabYXo40J3+TCVbBwz4BBjZiZSgW3W7rLhkIq1OCoYz8sNqJFzcXQi2EoBTmLMgKyQJJxi8WF1pdN9gf988cqIa3P/YjODRl9n+EjuYxFqGBNvNNrzlGZiFxWyNu6+lEm8+clDkPIIWLygaYPhxZIw72CeChCqkfezFwP65wMIAhv9LojCtnmwv9oXMExW5aNxZzvG7/CY1SKIgbqUa5+xW2OMdper42RhcVZzBdftQ2Nldv+QJdruAE2HICW+VHutFBl2zwGxtJapti4BovsjIthyaV4b9Ddepx08+VFfPGKR8A8SzyIoruXJrfgqU+BGLA3PGGYrgUlqQScD0XtjvcDBmIqEgPBfChmyG/Emrr46VAkUX3B94iVr6ow0R8PAJQ+pYgHmJN/WIIvSoEsO6CsjeOLsuQe98davuI+1Kcj6pcprLUXVo46hNOyp3TeDqZ0eToMckETqOZPFv8MwmDXXiY3w4IQ8bdrY0ir8oaBiV9z+ZTSMPRX6jHQY7FRO6yBKrX+WDLagY5wHY7Gg0jVMSgFRoQ0MdzpJrcUJthcocqpJywr6wq4tKqmaQCHV9LODk+5kU4oc3BwfMnkA6xdcPJNIhl/PCTBDyxdYO/LCiljXRrQZ3joLzvgOMzlJhjN6L8S2XfbYz6ivkOhQs6ftX4dpPcYRYlI4P/N1MRGZm2P5abNPkz+x5ynF7jC8a2Zyjs6fZrgBlzy/x78J9TeOl8zmZVLP5fgXmFveFb0L9E5NCkMLO5d/h+TxgwFcS+HqEQZDGBKbDoFBuaoeJ3YB9byEzdPI0Q18BPwkY7Le6xp6AzddTIUzGj72pe14sdCQBSIcsi6oOivjgJWTQYggIhAxinXGeTLcLRa1Un04+vXAbpfTNxAJtXi7gPPNXNXWXGLbbpRrrTrEiSz5cgC9l3Lvqr3ARMS11xQaeKdlYbC050jeYaTM4L05Zr3iZf9JWxgNEVUg2b7xYN0OxfHG4qNALNSm4THfqxpRIfZa5rv23CPiFUfQerLWkdXPiglLhQlvktBiKg8rz6oA/FFzmSju4YvFbtNe4GDJF9s+qTAZ1f0hG3kEUdrghi7kCi9UwmoI/YZyor7bI1AtjImGvqNxe37O+7qEgrz/qGJndfGukUbhPiVGBSrdKnJIMrs/B4NHJ5X0+BnGYMZmOfwZVCXrM49WgiU5uynIe536vQt5bm7YdCEwW8e4e47ie/kcNDKKLxsfnhVNw5XBKEmmgGtshzXAi9Kkk5FbSeC6rfrRGPV7WydAtmM/6UOW2aOW9pJa/ngGkz1uwl303r4dHKO32p2FPW4aFUzy/5jzjktYLEea6mfOK3L3em/T/8w9y3uXHQW4fSZ5hTCPHrpE+xJH74iKVzYxuqXRzs9x8oetXvt2VTonLw5uEHBIclgsvkOg/+URjG6KXIpL7s9cAub2VyA+LvF6380xjr7a1E+oK2jcvOINcs9H6P3aRKduc4JqK0auIl9FgfaIadks3awqRVsU3HJZ6VIiaYFp4oxvQvvkCDJHF3PbsqF1GKTnt81+qo8DklZNUKTMWQoHx6TqZxGyOv2e67F26IEMOPSr7/mR8o1JHNPaCom88H++AP4tMyeUhJruPPDH2ibkg2vY9MsF8fT7dGzKOj7B8fBrBTXTUc6Wrp8h18jnRXYj4khcZ0lyUpJN9kz84DNoNZ7WtpOueoT+eqhMmqc3jWu+p/aCOaH8ZdY8UsahY/1fKjnWXsn0KscY5wMMvdpWXjwzaZJ52TdrHUoVHEUJwAe/P56Kaho0KV1AuIBLjwkfE2IFYRREZxqTiIsDmQDnusd+PbZyJcUjvU/MY/ApdkTXk8MKY4J2C0nhRqJo8OagOZxZ9dibT2opweEGrV9wbajJCFJi0Drs95QHVBq4YoFRqWx7wnm+udFU0b0sXqU5CAvPMOJro5GTNwzJsmIuQm/LXJLAjp+HOlIRFoppXy3JEi05cWhMpU81+C4T4mE71ibt3ttc1z0cwifpb9uxLHULnRsMnF8O3jmA5f1qMg1+fVJYq+MNJn1ee/YmGCskhqOFHxej+gyzSpukazwpoTjJ1Ml5zeF2SAyNyVCzXf5itmop3qroJ3Q/hsZw5RkKUsAngbTuRUH0nyN2yGcVq9aaFydphKwijZW2oqX1f7X4LWS5pWwHVZ/qy65zJeifZJcm4yvBTo87pBcdx0WH6zmsdxFHR2XcEUkOEGTZgjMgvOSohjZltfp3MxQ7VeV3BvLFMvuJ4o2SElh4LlBWMJm72DhDNAaR8yMlD+C5SmoLCF9dZuu3F3puQ0DE6Dpmcvd3nJNwMV3KXwCG+xKN8Pny3+cbNrFKQZnVnDVtv9b9CqLqzPJl4GHN6Wb7q3Xk/deOuELFY03ad9Vk814VFrQr52uVg7kBbk1Kt74+INWO5p4MkLSwfbX9FJ4InkfProGI2B3Bx/A9Y0R8h+dXEm8QUP2TrWUKwIpFoWfIrZF3XcWdpD912hnNpwb3AorznWGkBtMHkCFsVH4UoOh4Sm',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'2b03a876:QXvc+Iw6oIBPzfZnw4fq4L9IgpRE7G1l5Y+Iz1sbCHSUDYBIOMYRR2zyQgtarbKWlC3G7KucsxhgqAljOyHyyL5lbr/a51lJYF3ndPfSaNgwLDOUDMJb',0,'player','e223faf468d0eb0d','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('338749312aa37d8e','public','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A57543370326444567A4E646E4354614F70303242717979547A656B354E544A577967344667754D6B513839456F56644E5477757839422B2B4B2B7A2F4E6F6B654B61624D67447938575236785246614D484D4B424B4E694A39566E2B4B306179574952705658784375755752714F766256454B4844662B2F51505274502F734C5A4E5945657152744171764B544D3546375357645A62343D',1798706831067,'gin','waiting',2,0,'{"changed":["338749312aa37d8e",2,"changed",1798706831067,["e223faf468d0eb0d"]]}',NULL,1798793231067,'2b03a876:jBjGnKYeis0eTzCN+LH4zAquqs6RBuYr04ebif+xyHbUXPxQTbkjQmOzY10mH4xQaQPC8ZYhM/BgnPoa1vEGvt0Qg4hgggKz9Jr/b5KI78Yb1xccqsinBZzsJAwX3VgOj5+mSp7rlfC0vgdNiqMOA1nHT/jvZfax7u+8l+rKzf7aN+fkcNn3zl+bUmRtSJ8Sq3HjkhCiOzcFp5+HX+nnVrPt+nY1NVbAa42VhqpnzPSc1ArLNIMZVwDJlw1to55E9LYZN4O2bUfDVKPYMomF1F8JgT9bLpEeKyVcBgWTuIcTEKS4+9YpRzvehfZoelAZPxTerPSuQMuRpjitZvpszyWRLBJeuFFd7AP3i8Xgh4H4fNGiuTnbiQeABkfgD22cPgthpnOHH/37owhkcVngr0g2j8sbLBLfh5nJQ6uxuPEXqiJhqcam1doL3CCsbsAnR1O2X4erzvBbiOdO0vtBXYQG3WimiQ2KqoThhrk/98+St6snI3UoBTSEpkGf7KLG9WLkwyouztdUd4l3R4pKse77rcySHTW8KytOgoYbRAVDWrNZbzkTaGBL0TJo/oyKLf/epLn0L2etjQtiMG3//hBqvBSSfF82uqSzHWeRhmrUg6hmntNoDeeKLg6UDWpOf8h83/LG34ILOWoHtgY/w5LFoyqXAtCCvbs23UYVovo9qPn7JnRroXANb92RasckPfiPql8Q8A/b2+S5NSS1zamg+gEIbPSulIqIOOL7lkWiW97K+Kb9rEwiuc5hcy2SelXwIH49U/clQBksAqK2d6cezFm9l4+/bqPtgS9aIBrA04CCmimzAqk+6zLVBFmUuOSxnB1NBSyj6ufli485aGHFuoB2w557m4dTGXdGWaCcgk7xhcArJ58/WAXvTzkt6I61dZzI9Aecsj+0m6IxR5mkMCz6Kfu4cirV76DwWM+tdRs3WOlrK2Rr7l51rnvqs/6TDq9gBg83qye9WP6Z1js19hTC/gIyKpkna+te+TJyLYhDSLo4i2brOiNmTf42rc3EqKbc8MsWbgh/LCZ0dQ==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'2b03a876:MJxN4Tz2Uk+gOlJXhnKlvJHOrXDdqwCbMx73FywrisN+1/KV3HFP46xQFqI9kpvhJlsc22/NC4j1fL1mC3IRQzWbqEED3Umrcu3v3SCD5VKmR9oeK5cKNA5SG4gY+IGkMXnEal0xJrq1MSHm2+HrYVmlAysKNQi7',0,'player','e223faf468d0eb0d','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('b56097bf49cf546a','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A4179555144454C5167302F31764C4B634C7651582B3333636D654B665A78644679674762416C51652F6A392F30467839505175756264366950697A634557534E466E744B4E324F342F6A7A4373506E3178546E59386A74344B695855784864334D5853615070502B713434786A43654744392B476B3669632B4E313768686866684A6C7A56504F7134745958646F6B716D734F317559513D',1798706831161,'gin','finished',9,0,'{"73ce38957bbbf732":["b56097bf49cf546a",9,"ended",1798706831221],"267a18120b4062e5":["b56097bf49cf546a",9,"ended",1798706831221],"changed":["b56097bf49cf546a",9,"changed",1798706831221,["267a18120b4062e5","73ce38957bbbf732"]]}',NULL,NULL,'2b03a876:AoUahrK9edBaezWfycdQL1KYbEmbmGV6wrw1p944LQVrld0DRidcUAa8Ae9NzVTXGnkOUYWmA+qeRnvUj3X1Vau6PLe9dPEHoG88sWHmqoYJY+EfkveVQ5s500N2X8jZ+u1mfJPPJIYII0guD6MToAm2Y/P4g8XmuIGGKhGckpM/SdSDGwRbxunNdT0/FETl2BUSQCpDTobNbFfi9CniwNdzteby1u8My9z1dPuYDqPA0s75XP86HRmjFx0YwCoLjIBaVRzG8/DnHxuQklc8GjBsg5BCZBVRxlfPFnek8/CwR9w+zMrFVSF4POuD1HsKg4DcEw0vvyGdkGxMzpd+Tk7qA/LwOMDjxMMFrq+87Dc+3ufIKaHB+6wKj4iGFBX/eQYL//JFmYh4EQWVOU1MLiOtoRyRV8j/KQfNjvnMcWpLqeqg/kU2WkKBsfd9',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'2b03a876:y+a52vmDpVgZ2dxOY5LGYNYfuv3dl11mI03yQ5tUZPhjka0RkWf6hVfEUhgJtnNCXkGiYWA9nEF69rwdtHbr9rmwl79flaKOgmfE6WbhDn2Nsb+Rzf7H',0,'tournament','e9e1f659b24ed109','',NULL,NULL,NULL,120,1798706831221);
INSERT INTO "matches" VALUES('97ba676f637db62b','private','ENCRYPTED','ENCRYPTED',1,X'32623033613837363A4B364256457079526E63476F5A4D345973303639687A67645546653648516D6C6A6D454145536B55795166374967374A757734664A47334E63694372516F3275734546435130706F33486A357336512F7647703331597A5757435433356939756C6D376F516D4A4D787A444D57714F59526F6A34656E344E4A4643684455517464714A70554854476271465454664F677A6636387265733D',1798706831276,'gin','finished',9,0,'{"267a18120b4062e5":["97ba676f637db62b",9,"ended",1798706831340],"3141812c8d2bd30b":["97ba676f637db62b",9,"ended",1798706831340],"changed":["97ba676f637db62b",9,"changed",1798706831340,["267a18120b4062e5","3141812c8d2bd30b"]]}',NULL,NULL,'2b03a876:Zx3/pp7ppGQ+l+nMwggXTIBXOpId+DePTNCS8ymqTd+m064PlH7+Y8qz6cnUwP8l1zkM3HTt1ZLooJr10Gx0N9i6Rghw01jM+5tp79lg/jdbQR7/N8zAt5QMzLXKM0xRKuH8W8I+l+zAzZdvvE3+K7Vt505RO3YCZovQG5ol/yyZU8Z4cLum4hKZ6VkrBWt/H5DGwGVRa8jEo4CLcnfY9H7pDAcmP/gcg21xeUfFtIOefY+qOhuZ0irly2D43PB0GhWluqgFDuh7oJcJD90Rh0uENKCmtYVoogE9Ahm7sfDIOUz4SC8NgnTWl8JdrcAce84J1Iv0LP6Y3ymemdtzLS2rb4jLnZjcGT5EQ3mHnLWVlMs9/pZvTR8pn0vFukcMCB5addRemsEtShBEAKRfY/n5tq+AQCuuH9yp0Mc7WH1tuKkeOQUlcw==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'2b03a876:8FiEVJbqkUbl4hdXewvyiCr/QbYGMkAbJRmV1S7xGY4e5Gy7cGqZACd+QKgFKaLiWRgY7hWbHw0oIroDxAhRbX31W28/QL/qe+qaqkGg3CWI/D5ZRuCB',0,'tournament','e9e1f659b24ed109','',NULL,NULL,NULL,120,1798706831340);
CREATE TABLE members (
	created_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, is_offer BOOLEAN, 
	PRIMARY KEY (match_id, player_id)
);
INSERT INTO "members" VALUES(1798706827872,1798706828103,'32b003a67c292eb9','ae0aac6f2d7b120f',NULL);
INSERT INTO "members" VALUES(1798706827872,1798706828103,'32b003a67c292eb9','ce94590155669ac9',NULL);
INSERT INTO "members" VALUES(1798706828319,1798706829426,'46e4e242df9e296c','d6377eca3b77b41e',NULL);
INSERT INTO "members" VALUES(1798706828319,1798706829426,'46e4e242df9e296c','c4b9aa12bd448be6',NULL);
INSERT INTO "members" VALUES(1798706829504,1798706829890,'0d2d7a490738431e','e223faf468d0eb0d',NULL);
INSERT INTO "members" VALUES(1798706829972,4611686018427387904,'dcaabf7807152628','65623437e144c1ee',NULL);
INSERT INTO "members" VALUES(1798706829972,4611686018427387904,'dcaabf7807152628','d0bff386d634dc20',NULL);
INSERT INTO "members" VALUES(1798706830163,4611686018427387904,'9db80c47f62ab84d','3a808dd5ee6891b7',NULL);
INSERT INTO "members" VALUES(1798706830163,4611686018427387904,'9db80c47f62ab84d','6a45dbd20c661f18',NULL);
INSERT INTO "members" VALUES(1798706830163,4611686018427387904,'9db80c47f62ab84d','15eaaf4e79799921',NULL);
INSERT INTO "members" VALUES(1798706830596,4611686018427387904,'131528577506a395','086f7742b06148fd',NULL);
INSERT INTO "members" VALUES(1798706830596,4611686018427387904,'131528577506a395','9081d4b751d39228',NULL);
INSERT INTO "members" VALUES(1798706830708,1798706830752,'1f87bc9b1e1269da','df73e636e67d0de8',NULL);
INSERT INTO "members" VALUES(1798706830708,1798706830752,'1f87bc9b1e1269da','0a2a7db9d1125ab7',NULL);
INSERT INTO "members" VALUES(1798706830708,1798706830752,'1f87bc9b1e1269da','59bc79f2f21247ba',NULL);
INSERT INTO "members" VALUES(1798706830888,1798706830916,'010b3f34b9c789e4','45b784c9d77e6e45',NULL);
INSERT INTO "members" VALUES(1798706830888,1798706830916,'010b3f34b9c789e4','abb457baf27e677f',NULL);
INSERT INTO "members" VALUES(1798706830888,1798706830916,'010b3f34b9c789e4','59bc79f2f21247ba',NULL);
INSERT INTO "members" VALUES(1798706830970,4611686018427387904,'a9a357f6007dd660','e223faf468d0eb0d',NULL);
INSERT INTO "members" VALUES(1798706831030,4611686018427387904,'46b198b9fdecc02b','e223faf468d0eb0d',NULL);
INSERT INTO "members" VALUES(1798706831067,4611686018427387904,'338749312aa37d8e','e223faf468d0eb0d',NULL);
INSERT INTO "members" VALUES(1798706831161,1798706831221,'b56097bf49cf546a','267a18120b4062e5',0);
INSERT INTO "members" VALUES(1798706831161,1798706831221,'b56097bf49cf546a','73ce38957bbbf732',0);
INSERT INTO "members" VALUES(1798706831276,1798706831340,'97ba676f637db62b','3141812c8d2bd30b',0);
INSERT INTO "members" VALUES(1798706831276,1798706831340,'97ba676f637db62b','267a18120b4062e5',0);
CREATE TABLE operator_log (
	seq INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "operator_log" VALUES(1,'{"arguments":["Studio","--webhook","--json"],"at":"2026-12-31T08:47:07.820Z","by":"root@vm","command":"apps issue","failed":false,"reason":null,"seq":1}','176223f85ce395152778296d80b9edff22823317b50ec28179d627965104400d');
INSERT INTO "operator_log" VALUES(2,'{"arguments":["010b3f34b9c789e4"],"at":"2026-12-31T08:47:10.934Z","by":"app 59bc79f2f21247ba","command":"matches void","failed":false,"reason":"A test match","seq":2}','64ca8807c8032c6153f40e86f2b3c5e547a81766eb4903c85fff23b6ce6fda6d');
CREATE TABLE outages (
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (ended_at)
);
CREATE TABLE outbox (
	match_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	run_at BIGINT NOT NULL, 
	attempts INTEGER NOT NULL, payload TEXT, 
	PRIMARY KEY (match_id, seq, topic)
);
CREATE TABLE packs (
	first_seq INTEGER NOT NULL, 
	last_seq INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	match_id TEXT NOT NULL, 
	hash BLOB NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (match_id, first_seq)
);
INSERT INTO "packs" VALUES(1,18,1,'32b003a67c292eb9',X'390EC8EA826189D3FB6671B76FE8DE1DAA7A7165B9BA0D4536DE185A6475D272',X'78F9FD5B058FBC953B0EC3200C40EF9239836D8291F74EB943074361CD92DEBF43172299E6435431FB879E9F8FE2EB280238E5904828473985F377B42DCF8E01EEE65933A8262EF40A1109CAD08CC22A2A6599BC007ACF2C9AE42AEBF3E314EDFA5E9716945770DFC96B21DAB35577B78FFF69FFF72FF5CBC6CE6B78C02CD2EB053E2E06ACC40023B22587A13E9C8DF71C3F42D4A8A6C14A3A4ADE1E4A3A4A21CE4A3A4A161E4A3A4A962E4A3A4A261E4AB13A00BAEADC0860100602602FC40A4E607DC5100884FB2FC19113CF38DA12F6FB6DCBE3906329FB7244C63273D13DA25B85F4510E46C5F29014189C5177299435761FD226FD6EFDEA24A414C420E6490F69756C042010C340B017E20B2CBF1FD9C5500ABD933143CC36B16FE29E769C9D6E27C1DA04ABD0A08D0A252A540C29640635415C7CFFFFE7B89F01000B26AB06');
CREATE TABLE players (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, app_id TEXT, external_id TEXT, revoked_at BIGINT, tag TEXT, erased_at BIGINT, program BOOLEAN, banned_by TEXT, ban_reason TEXT, ban_hash TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('ae0aac6f2d7b120f',1798706827843,'Guest AE0A',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('ce94590155669ac9',1798706827854,'Guest CE94',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('d6377eca3b77b41e',1798706828299,'Guest D637',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('c4b9aa12bd448be6',1798706828304,'Guest C4B9',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('e223faf468d0eb0d',1798706829494,'Zoë',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('65623437e144c1ee',1798706829954,'Guest 6562',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('d0bff386d634dc20',1798706829964,'Guest D0BF',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('3a808dd5ee6891b7',1798706830134,'Guest 3A80',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('6a45dbd20c661f18',1798706830143,'Guest 6A45',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('15eaaf4e79799921',1798706830150,'Guest 15EA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('086f7742b06148fd',1798706830584,'Guest 086F',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('9081d4b751d39228',1798706830588,'Guest 9081',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('df73e636e67d0de8',1798706830701,'Player DF73','59bc79f2f21247ba','north',NULL,'2b03a876:6zQIlRz6+uM8H+zJSovObe6VCA==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('0a2a7db9d1125ab7',1798706830705,'Player 0A2A','59bc79f2f21247ba','south',NULL,'2b03a876:Vl1YMyktqou4z/P/mZQKta4utg==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('abb457baf27e677f',1798706830864,'Player ABB4','59bc79f2f21247ba','east',NULL,'2b03a876:8ihtxtqpUEmrtuzw67bmPy8uBA==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('45b784c9d77e6e45',1798706830873,'Player 45B7','59bc79f2f21247ba','west',NULL,'2b03a876:bSsKha38bBU6n8/OTB4qdwXnDQ==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('267a18120b4062e5',1798706831080,'Guest 267A',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('73ce38957bbbf732',1798706831089,'Guest 73CE',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('3141812c8d2bd30b',1798706831093,'Guest 3141',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('252f5ae26f1f9d63',1798706831585,'Player 252F','59bc79f2f21247ba','cheat',1798706831600,'2b03a876:JlKL9wMR6IVt5673lcTGEC4QBQ==',NULL,NULL,'app','Saw the stock',NULL);
INSERT INTO "players" VALUES('491048eb0ec5f530',1798706831685,'Guest 4910',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE queues (
	pool TEXT NOT NULL, 
	name TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	PRIMARY KEY (pool, name)
);
INSERT INTO "queues" VALUES('59bc79f2f21247ba','friday','{"entry":"player","game":"gin","metadata":{"stake":"5"},"name":"friday","options":{"assist":true,"target":null,"turn_seconds":null},"pool":"59bc79f2f21247ba","rated":false,"seats":2}');
CREATE TABLE rating_changes (
	player_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	match_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	model INTEGER NOT NULL, 
	rating INTEGER NOT NULL, 
	deviation INTEGER NOT NULL, 
	weight INTEGER NOT NULL, 
	entrants TEXT NOT NULL, unproven INTEGER DEFAULT '0' NOT NULL, from_newcomers INTEGER DEFAULT '0' NOT NULL, voids INTEGER DEFAULT '0' NOT NULL, kind TEXT DEFAULT 'match' NOT NULL, reduced_by TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (player_id, pool, game, number)
);
INSERT INTO "rating_changes" VALUES('df73e636e67d0de8','59bc79f2f21247ba','gin',1,'1f87bc9b1e1269da',1798706830752,2,1507484,199449,200,'[["df73e636e67d0de8",0,1500000,200000,0,0,0,0,1000],["0a2a7db9d1125ab7",2,1500000,200000,0,0,0,0,200]]',1,7484,0,'match','short_match');
INSERT INTO "rating_changes" VALUES('0a2a7db9d1125ab7','59bc79f2f21247ba','gin',1,'1f87bc9b1e1269da',1798706830752,2,1462581,196632,1000,'[["df73e636e67d0de8",0,1500000,200000,0,0,0,0,1000],["0a2a7db9d1125ab7",2,1500000,200000,0,0,0,0,200]]',1,0,0,'match','');
INSERT INTO "rating_changes" VALUES('abb457baf27e677f','59bc79f2f21247ba','gin',1,'010b3f34b9c789e4',1798706830916,2,1507484,199449,200,'[["abb457baf27e677f",0,1500000,200000,0,0,0,0,1000],["45b784c9d77e6e45",2,1500000,200000,0,0,0,0,200]]',1,7484,0,'match','short_match');
INSERT INTO "rating_changes" VALUES('45b784c9d77e6e45','59bc79f2f21247ba','gin',1,'010b3f34b9c789e4',1798706830916,2,1462581,196632,1000,'[["abb457baf27e677f",0,1500000,200000,0,0,0,0,1000],["45b784c9d77e6e45",2,1500000,200000,0,0,0,0,200]]',1,0,0,'match','');
INSERT INTO "rating_changes" VALUES('45b784c9d77e6e45','59bc79f2f21247ba','gin',2,'010b3f34b9c789e4',1798706830944,2,1500000,200000,1000,'[["abb457baf27e677f",0,1500000,200000,0,0,0,0,1000],["45b784c9d77e6e45",2,1462581,196632,1,1,0,0,200]]',0,0,1,'void','');
INSERT INTO "rating_changes" VALUES('abb457baf27e677f','59bc79f2f21247ba','gin',2,'010b3f34b9c789e4',1798706830944,2,1500000,200000,200,'[["abb457baf27e677f",0,1507484,199449,1,1,7484,0,1000],["45b784c9d77e6e45",2,1500000,200000,0,0,0,0,200]]',0,0,1,'void','short_match');
CREATE TABLE rating_counts (
	pool TEXT NOT NULL, 
	game TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (pool, game, points)
);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	game TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	deviation INTEGER NOT NULL, 
	matches INTEGER NOT NULL, 
	played_at BIGINT NOT NULL, 
	points INTEGER, unproven INTEGER DEFAULT '0' NOT NULL, from_newcomers INTEGER DEFAULT '0' NOT NULL, voids INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (player_id, pool, game)
);
INSERT INTO "ratings" VALUES('0a2a7db9d1125ab7','59bc79f2f21247ba','gin',1462581,196632,1,1798706830752,NULL,1,0,0);
INSERT INTO "ratings" VALUES('df73e636e67d0de8','59bc79f2f21247ba','gin',1507484,199449,1,1798706830752,NULL,1,7484,0);
INSERT INTO "ratings" VALUES('45b784c9d77e6e45','59bc79f2f21247ba','gin',1500000,200000,0,1798706830916,NULL,0,0,1);
INSERT INTO "ratings" VALUES('abb457baf27e677f','59bc79f2f21247ba','gin',1500000,200000,0,1798706830916,NULL,0,0,1);
CREATE TABLE records (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	against TEXT NOT NULL, 
	played BIGINT NOT NULL, 
	won BIGINT NOT NULL, 
	resigned BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	hands_won BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	gins BIGINT NOT NULL, 
	undercuts BIGINT NOT NULL, 
	PRIMARY KEY (player_id, game, against)
);
INSERT INTO "records" VALUES('ae0aac6f2d7b120f','gin','people',1,0,0,1,0,0,0,0);
INSERT INTO "records" VALUES('ce94590155669ac9','gin','people',1,1,0,1,1,16,0,0);
INSERT INTO "records" VALUES('c4b9aa12bd448be6','gin','people',1,0,0,2,1,4,0,0);
INSERT INTO "records" VALUES('d6377eca3b77b41e','gin','people',1,1,0,2,1,75,1,0);
INSERT INTO "records" VALUES('e223faf468d0eb0d','rummy','bots',1,1,0,1,1,68,0,0);
INSERT INTO "records" VALUES('0a2a7db9d1125ab7','gin','people',1,0,1,0,0,0,0,0);
INSERT INTO "records" VALUES('df73e636e67d0de8','gin','people',1,1,0,0,0,0,0,0);
INSERT INTO "records" VALUES('45b784c9d77e6e45','gin','people',0,0,0,0,0,0,0,0);
INSERT INTO "records" VALUES('abb457baf27e677f','gin','people',0,0,0,0,0,0,0,0);
INSERT INTO "records" VALUES('267a18120b4062e5','gin','people',2,2,0,0,0,0,0,0);
INSERT INTO "records" VALUES('73ce38957bbbf732','gin','people',1,0,1,0,0,0,0,0);
INSERT INTO "records" VALUES('3141812c8d2bd30b','gin','people',1,0,1,0,0,0,0,0);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash BLOB NOT NULL, 
	tag TEXT, 
	PRIMARY KEY (player_id)
);
INSERT INTO "recovery_codes" VALUES('491048eb0ec5f530',X'9169F5A6A0DD77577C784311EC4CF155CA64F5C8CEAE3790BBB71798852EFA6A','2b03a876:1zIviyOlaKcsq13hENghwkKYng==');
CREATE TABLE results (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	player_id TEXT, 
	bot TEXT, 
	score INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	resigned_by TEXT, 
	reason TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, voided BOOLEAN, 
	PRIMARY KEY (match_id, seat)
);
INSERT INTO "results" VALUES('32b003a67c292eb9',0,'gin','ae0aac6f2d7b120f',NULL,0,0,NULL,'won',1798706828103,NULL);
INSERT INTO "results" VALUES('32b003a67c292eb9',1,'gin','ce94590155669ac9',NULL,16,1,NULL,'won',1798706828103,NULL);
INSERT INTO "results" VALUES('46e4e242df9e296c',0,'gin','d6377eca3b77b41e',NULL,75,1,NULL,'won',1798706829426,NULL);
INSERT INTO "results" VALUES('46e4e242df9e296c',1,'gin','c4b9aa12bd448be6',NULL,4,0,NULL,'won',1798706829426,NULL);
INSERT INTO "results" VALUES('0d2d7a490738431e',0,'rummy','e223faf468d0eb0d',NULL,68,1,NULL,'won',1798706829890,NULL);
INSERT INTO "results" VALUES('0d2d7a490738431e',1,'rummy',NULL,'medium',0,0,NULL,'won',1798706829890,NULL);
INSERT INTO "results" VALUES('1f87bc9b1e1269da',0,'gin','df73e636e67d0de8',NULL,0,1,NULL,'resigned',1798706830752,NULL);
INSERT INTO "results" VALUES('1f87bc9b1e1269da',1,'gin','0a2a7db9d1125ab7',NULL,0,0,'player','resigned',1798706830752,NULL);
INSERT INTO "results" VALUES('010b3f34b9c789e4',0,'gin','abb457baf27e677f',NULL,0,1,NULL,'resigned',1798706830916,1);
INSERT INTO "results" VALUES('010b3f34b9c789e4',1,'gin','45b784c9d77e6e45',NULL,0,0,'player','resigned',1798706830916,1);
INSERT INTO "results" VALUES('b56097bf49cf546a',0,'gin','73ce38957bbbf732',NULL,0,0,'player','resigned',1798706831221,NULL);
INSERT INTO "results" VALUES('b56097bf49cf546a',1,'gin','267a18120b4062e5',NULL,0,1,NULL,'resigned',1798706831221,NULL);
INSERT INTO "results" VALUES('97ba676f637db62b',0,'gin','267a18120b4062e5',NULL,0,1,NULL,'resigned',1798706831340,NULL);
INSERT INTO "results" VALUES('97ba676f637db62b',1,'gin','3141812c8d2bd30b',NULL,0,0,'player','resigned',1798706831340,NULL);
CREATE TABLE schema_level (
	level INTEGER NOT NULL, 
	oldest_served INTEGER NOT NULL, 
	PRIMARY KEY (level)
);
INSERT INTO "schema_level" VALUES(18,18);
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kept_for TEXT, 
	declined_by TEXT, 
	removed TEXT, 
	seen_at BIGINT, 
	resigned_by TEXT, 
	PRIMARY KEY (match_id, seat)
);
INSERT INTO "seats" VALUES('9db80c47f62ab84d',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9db80c47f62ab84d',1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9db80c47f62ab84d',2,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('1f87bc9b1e1269da',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('1f87bc9b1e1269da',1,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('010b3f34b9c789e4',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('010b3f34b9c789e4',1,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('b56097bf49cf546a',0,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('b56097bf49cf546a',1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('97ba676f637db62b',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('97ba676f637db62b',1,NULL,NULL,NULL,NULL,'player');
CREATE TABLE signing_keys (
	id TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, revoked_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "signing_keys" VALUES('3c44a6e6cfce363e','cb6bf3ada178c32764179f89e2d46aa1a2c80f671f008a4be18cf592b810c368',1798706827870,NULL);
CREATE TABLE subscriptions (
	"key" TEXT NOT NULL, 
	listener INTEGER NOT NULL, 
	PRIMARY KEY ("key", listener)
);
CREATE TABLE tickets (
	player_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	request TEXT NOT NULL, 
	queue TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	held_until BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	due_at BIGINT, 
	rivals TEXT NOT NULL, 
	match_id TEXT, 
	abandoned BOOLEAN, 
	closed_at BIGINT, held_by TEXT, told BOOLEAN, 
	PRIMARY KEY (player_id, id)
);
INSERT INTO "tickets" VALUES('df73e636e67d0de8','d2b84c9b10b0e139','cancelled','{"bot":null,"edition":null,"game":"gin","options":{"assist":true,"target":null,"turn_seconds":null},"pool":"59bc79f2f21247ba","queue":null,"rated":false,"seats":2}','fa2d47765a91e52f69cdb571e3f93445',1507,1798706831524,0,1798706831524,NULL,'',NULL,NULL,1798706831565,NULL,NULL);
CREATE TABLE "tokens" (
	hash BLOB NOT NULL, 
	holder TEXT NOT NULL, 
	role TEXT NOT NULL, 
	fresh BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	label TEXT, 
	device TEXT NOT NULL, 
	tag TEXT, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES(X'E8F936CA9EA9057224CABA2D2132776C642BFC193B98BA65C63C89DFEE6E2291','59bc79f2f21247ba','app',0,1798706827826,NULL,'9d478f1e9bc57baf','2b03a876:t/57YFOTRErKTABTTn29Vbs5eA==');
INSERT INTO "tokens" VALUES(X'D0A494872A877DB7990703BCEE37632C542020B20959FCFC80BAAB74B1DFD3A4','ae0aac6f2d7b120f','player',0,1798706827846,NULL,'c4a96c873ecc64f3','2b03a876:hEXHCl+hBJzxy5Dj7eclt2zm8Q==');
INSERT INTO "tokens" VALUES(X'29C1AFD7D7E0B19C6DD729D31D8A19D25ECDD3ACCA677041B04A09D2E424ABFD','ce94590155669ac9','player',0,1798706827859,NULL,'3c16d7e3ad5d7d3c','2b03a876:ZeIEIovKxCMdwuSeLaEWvwk+Rg==');
INSERT INTO "tokens" VALUES(X'EFF8381F3B7B919EE602A989D93474E1B1731E8F087EC6BEC5F3D98B41A861B1','d6377eca3b77b41e','player',0,1798706828301,NULL,'419e7cebd7f6da7b','2b03a876:7xdGfvCHPPAf7NxTbYSq4O0t5g==');
INSERT INTO "tokens" VALUES(X'2341605DFC498F457AB9111D3844AD7F29D4E1E84DB3DF67F1DF9A4D4DE2A3F3','c4b9aa12bd448be6','player',0,1798706828305,NULL,'737008571674f6a0','2b03a876:v87GM7V1LTU373QyymbNlAfjBQ==');
INSERT INTO "tokens" VALUES(X'A96DAD36458831067F8FAF2FCFF0419B361569F4030D4EECB1ED61CA11133639','e223faf468d0eb0d','player',0,1798706829500,NULL,'fce558dcb21dfb2a','2b03a876:CZqW7ruFqmEKPeMCo5LXs0Sg9g==');
INSERT INTO "tokens" VALUES(X'8DA65980D95DCF9AD4549F2DFBC7DA975EDACF680E2F9ADF46D9491D6FEB02D4','65623437e144c1ee','player',0,1798706829960,NULL,'66aaf30f509a0230','2b03a876:DWPhvNoNCsR8vOPZVGqk5stVqA==');
INSERT INTO "tokens" VALUES(X'BE74BAA01AA1F241AE416BF20E9D6C34A41F540C3D5EE2DD8D73E76D93BCED81','d0bff386d634dc20','player',0,1798706829964,NULL,'1e3af5e8cc288a7f','2b03a876:YatTR9c3UXR5OsuueVIUt3R6Lg==');
INSERT INTO "tokens" VALUES(X'14135703CEA56EF8B9B40E6F638A243B2CE05ACDD26175F09B87004A69CC67A9','3a808dd5ee6891b7','player',0,1798706830139,NULL,'84086c0ef79fe78f','2b03a876:I8H7X2JNLVCHTMYmZzhBopC7tA==');
INSERT INTO "tokens" VALUES(X'9D36F09E1AA944EF54EE6B1A089DE7C19FE637A7F89765668712A5AB04D7713F','6a45dbd20c661f18','player',0,1798706830144,NULL,'5cd7b48bf61f1f39','2b03a876:opKoxOI8hOeDelk2lwuUjDfwKA==');
INSERT INTO "tokens" VALUES(X'79F59D214CE2E0C6D19F60C2B6B373C8B807BCCC59667C416FAD6271A86C6EB6','15eaaf4e79799921','player',0,1798706830151,NULL,'df3d7dda907dc1fa','2b03a876:/S+1X4WmN0Qb5tlqTgG/HjyjSw==');
INSERT INTO "tokens" VALUES(X'EF1B23FB7987A621FB1FD8B6F4725101ED35E4A940632E55868EF7DEC9EA665C','086f7742b06148fd','player',0,1798706830585,NULL,'899fffe7e81f50f7','2b03a876:q9UJ2YIwPRMRA9weJyRDEORMyg==');
INSERT INTO "tokens" VALUES(X'00D207EA6CDF61B07B81D1C66074C40E8405637EFD20A9F8628580826C563845','9081d4b751d39228','player',0,1798706830589,NULL,'83ac11efde7fa225','2b03a876:jtxhCHIG+rIWqGZk7oR89gT7rg==');
INSERT INTO "tokens" VALUES(X'A5E2386E9B9CD29E684A97901F5182FEC00A33881220876A8AF3EC5AA919DA17','df73e636e67d0de8','player',0,1798706830701,NULL,'986360144e423b31','2b03a876:woxUrLXE99POFQSJBxvjkCt3jg==');
INSERT INTO "tokens" VALUES(X'9AAD0241800EF7C3626E11A9A3424D9DDB954D9B2AA4D24A67FB949D33F8FF62','0a2a7db9d1125ab7','player',0,1798706830705,NULL,'f594378bc68a430e','2b03a876:O4HXzJlqH3xQGvjgtIHKx1ja0Q==');
INSERT INTO "tokens" VALUES(X'64F524F31D30A440435A7BBC1FF7047FC9237FC36B1FC445C9C342DB2AFDAA9C','abb457baf27e677f','player',0,1798706830864,NULL,'6f960fdfec95d8eb','2b03a876:ruv15dDTCeAnjQW17UCwIxkW1Q==');
INSERT INTO "tokens" VALUES(X'3F59C395E2D3982E391B3D8AA9CB4CEC696398EDDA10E54665893A5079E382F6','45b784c9d77e6e45','player',0,1798706830873,NULL,'822b40d5f0f96afa','2b03a876:2hHw9M4ObCgBcij5WnGvMYIUMA==');
INSERT INTO "tokens" VALUES(X'230381B81C6DAEBF14391A2A9CEBAB6CBDBBBC573DA226EB1F7DC65D3C82C9C0','267a18120b4062e5','player',0,1798706831081,NULL,'246e1056c77112b7','2b03a876:ExTP8KgLl73TjGL2CcMPqhxYOg==');
INSERT INTO "tokens" VALUES(X'A992CE0C842F5DFFB8F76C80F09DA127E7DD1E4069CB28F80181FCAF8C4DE051','73ce38957bbbf732','player',0,1798706831090,NULL,'88bed832af6a357c','2b03a876:inh2tZdQc+2bOlFjKw72IMCQjQ==');
INSERT INTO "tokens" VALUES(X'5825F67624EEC10485F91D107EF6B5857CE70B7B7E9B484966C3C664A0972F9C','3141812c8d2bd30b','player',0,1798706831094,NULL,'2830e0399a1507be','2b03a876:j5tx7bHxkZfn5+Pibaf8opqjWg==');
INSERT INTO "tokens" VALUES(X'5E153A44FAC578D8B80DCE44BEB336590917C1568F9B501FBACCCCCE69DC2335','df73e636e67d0de8','player',0,1798706831483,'Phone','5e476bb92b21c27d','2b03a876:nNTPHUdR+vil1IrwqLcmbX64Ng==');
INSERT INTO "tokens" VALUES(X'37D584889510D960AA2D73BD0A93805D6D75E58F98F3FED662EC4DCE5798FF8B','0a2a7db9d1125ab7','player',0,1798706831489,NULL,'46cb7cb8e6387cc9','2b03a876:cBqV5uM7u8w/Qfes1/RAIdPUwA==');
INSERT INTO "tokens" VALUES(X'3B161D0E194F8379F1907196E2D737C856C474B48A21134095CFD76ED59650F5','491048eb0ec5f530','player',0,1798706831686,NULL,'7546d0c810aa287e','2b03a876:gnCe1+1dwv3KdhZ3OmUaVfgiaw==');
CREATE TABLE tournament_events (
	tournament_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, seq)
);
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',1,'{"seq":1,"at":"2026-12-31T08:47:11.102Z","type":"tournament_created","data":{"tournament_id":"e9e1f659b24ed109","game":"gin","format":"swiss","options":{"target":null,"turn_seconds":60,"assist":false},"rounds":null,"max_players":1024,"show_up_seconds":120,"rated":false,"starts_at":null,"commitment":"adc116ccb74817c744ae4c5b9b2a82f27d356f842b63f9743ee202cc9320051c"},"hash":"3add65ff6e02071e307023c255f54006e94c65357153a9d0a3f84b83ff483cc9"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',2,'{"seq":2,"at":"2026-12-31T08:47:11.121Z","type":"player_entered","data":{"player":"267a18120b4062e5","entropy":"267a18120b4062e5"},"hash":"5970e2326a7128f1a90844fdc9fbadfe45a6a9e51fe26ad296f54dcd11aa49b3"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',3,'{"seq":3,"at":"2026-12-31T08:47:11.132Z","type":"player_entered","data":{"player":"73ce38957bbbf732","entropy":"73ce38957bbbf732"},"hash":"b1e348d411e8db90336e2261b608c27a2ef93d468222ea1a35516800950baad8"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',4,'{"seq":4,"at":"2026-12-31T08:47:11.144Z","type":"player_entered","data":{"player":"3141812c8d2bd30b","entropy":"3141812c8d2bd30b"},"hash":"00e5973a86c62d7175fd019a57912f49f335937b170312ab923b7a70af96cb95"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',5,'{"seq":5,"at":"2026-12-31T08:47:11.154Z","type":"tournament_started","data":{"secret":"47e64d02ffefba7ae941d40db844232b09f68cfb52fd9052ea8bcc3e4bc2f5c5"},"hash":"8a732cdbbba7b83e51a46dfff64d1abec021143cc6d77b60bd3a1db0323eea01"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',6,'{"seq":6,"at":"2026-12-31T08:47:11.158Z","type":"round_paired","data":{"round":1,"tables":[["73ce38957bbbf732","267a18120b4062e5"],["3141812c8d2bd30b"]]},"hash":"7f0ebced98da41b7dd212981dc0e67a78f26c25cef10d7863e69e59b255f628a"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',7,'{"seq":7,"at":"2026-12-31T08:47:11.266Z","type":"table_ended","data":{"table":0,"result":"played","winner":"267a18120b4062e5","absent":[],"hash":"14f7785ccf55ddf2d959be8940cc089ea95ba401b9842e38bc8c7f8166713fdd","cancelled_by":null,"declined_by":null,"match_id":"b56097bf49cf546a"},"hash":"947337bbe38c71268a48d37f524d5ccd1d233d69f71947c498db963508f28182"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',8,'{"seq":8,"at":"2026-12-31T08:47:11.273Z","type":"round_paired","data":{"round":2,"tables":[["267a18120b4062e5","3141812c8d2bd30b"],["73ce38957bbbf732"]]},"hash":"19e62f744737d5d453161e31e210f88febb3bb86557099596d37b64e244466d8"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',9,'{"seq":9,"at":"2026-12-31T08:47:11.371Z","type":"table_ended","data":{"table":0,"result":"played","winner":"267a18120b4062e5","absent":[],"hash":"2a15d85ff5c660e60fa69052e3ef7f6232cecaaa640f567dd8d2b13e453dec76","cancelled_by":null,"declined_by":null,"match_id":"97ba676f637db62b"},"hash":"e4a44117f87eaefe6f02b57c67121302afc5b607429d997f6b3857a83cc57234"}');
INSERT INTO "tournament_events" VALUES('e9e1f659b24ed109',10,'{"seq":10,"at":"2026-12-31T08:47:11.375Z","type":"tournament_ended","data":{"status":"finished","cancelled_by":null,"standings":[{"rank":1,"player":"267a18120b4062e5","wins":2,"losses":0,"byes":0,"buchholz":2,"sonneborn_berger":2,"withdrawn":false},{"rank":2,"player":"73ce38957bbbf732","wins":1,"losses":1,"byes":1,"buchholz":2,"sonneborn_berger":0,"withdrawn":false},{"rank":2,"player":"3141812c8d2bd30b","wins":1,"losses":1,"byes":1,"buchholz":2,"sonneborn_berger":0,"withdrawn":false}]},"hash":"be471cf0fb79ff2480e5e23aa5af8532c33c216442a9b3351e7a42cd5d1cd682"}');
INSERT INTO "tournament_events" VALUES('52ebe8cee3b6c02b',1,'{"seq":1,"at":"2026-12-31T08:47:11.396Z","type":"tournament_created","data":{"tournament_id":"52ebe8cee3b6c02b","game":"gin","format":"knockout","options":{"target":null,"turn_seconds":60,"assist":false},"rounds":null,"max_players":1024,"show_up_seconds":120,"rated":false,"starts_at":null,"commitment":"f7ae0e2675f56d259c5cb6ff23f0bdd2d8f9f55d99cbcae99e1e2f2131e9225b"},"hash":"c4f445ac3620a9431d6c46ca5b620e6c71fe5061fcd123ed9e43e9c26c77fbd9"}');
INSERT INTO "tournament_events" VALUES('52ebe8cee3b6c02b',2,'{"seq":2,"at":"2026-12-31T08:47:11.406Z","type":"player_entered","data":{"player":"267a18120b4062e5","entropy":"267a18120b4062e5"},"hash":"3d1662254b32864658613346bebb586e9423bf0d2fca10e4004fc8529c2ca3f7"}');
INSERT INTO "tournament_events" VALUES('52ebe8cee3b6c02b',3,'{"seq":3,"at":"2026-12-31T08:47:11.416Z","type":"player_entered","data":{"player":"73ce38957bbbf732","entropy":"73ce38957bbbf732"},"hash":"37102aad497c4c9f53594866af7f94338243a3ca1818e53b53371f7bf801cc5b"}');
INSERT INTO "tournament_events" VALUES('52ebe8cee3b6c02b',4,'{"seq":4,"at":"2026-12-31T08:47:11.426Z","type":"player_entered","data":{"player":"3141812c8d2bd30b","entropy":"3141812c8d2bd30b"},"hash":"06955ca7164a1708aabdf91922e6437d7a7f16c7df3994b57440447dd7f0a0b7"}');
CREATE TABLE tournament_members (
	player_id TEXT NOT NULL, 
	tournament_id TEXT NOT NULL, 
	has_withdrawn BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, tournament_id)
);
INSERT INTO "tournament_members" VALUES('267a18120b4062e5','e9e1f659b24ed109',0);
INSERT INTO "tournament_members" VALUES('73ce38957bbbf732','e9e1f659b24ed109',0);
INSERT INTO "tournament_members" VALUES('3141812c8d2bd30b','e9e1f659b24ed109',0);
INSERT INTO "tournament_members" VALUES('267a18120b4062e5','52ebe8cee3b6c02b',0);
INSERT INTO "tournament_members" VALUES('73ce38957bbbf732','52ebe8cee3b6c02b',0);
INSERT INTO "tournament_members" VALUES('3141812c8d2bd30b','52ebe8cee3b6c02b',0);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	owner_kind TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	visibility TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	metadata TEXT, 
	protected TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	due_at BIGINT, 
	rounds_seated INTEGER NOT NULL, 
	for_ledger INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('e9e1f659b24ed109','player','267a18120b4062e5','','private',1798706831102,'Friday',NULL,'2b03a876:1rfGx1/1Nfc6JPfC1ZxiZbj/Eqn9je8FM9kfAXU82WQCoBK3LNPQNEmVqO9mY/AkyKJbyC5BmjJ8nrB2Uo+c//bgywBHKdhCf5oS4POmdbLm9FK4aNoSoNk9bet9PPbSZmrGjvIAX3dExkGa+VeUXAn1sXHKbE5ttPl5CfEDTAwJzl7ga64Hv5CptJd1QAqGMPxh26xJr7r+jHRQRfoQIB1HXsUS4iUoEK5Z5JLl+VA9QKr4mjLcIcQw',10,'finished',NULL,2,0);
INSERT INTO "tournaments" VALUES('52ebe8cee3b6c02b','player','267a18120b4062e5','','private',1798706831396,'Friday',NULL,'2b03a876:kS1751yjDQwhyKQ2fsX+Fw7lyU2L4bipUmO3p0WQ7UuLw16xu7TaRTSypc7aTZfwYarIqxwzDMSxaoHcC066rWGaZpUK8YWpP4SUE5v6PWFScV7pYaIAPz7fOtZR3Kip13pU37K4gmuoJ6x9MjbvJibqiIIU9s1eJKVlUvBeMyeV0Al6Gvy0hd9Aq9ljGLaV2EeZ+6UTkURdBKr0QCjmefcBt4KhYOCcE46CdGaIoMDvkhFUj81h/g8h',4,'open',1799311631396,0,0);
CREATE TABLE webhook_secrets (
	app_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (app_id, id)
);
INSERT INTO "webhook_secrets" VALUES('59bc79f2f21247ba','446e30128bc56491','2b03a876:gRcLfVumxlFTHMT4yqgPjZ44kDTcVti0qg3L56fEqZKVnCEBe5Usn7SspI8wSN2E',NULL);
CREATE TABLE webhook_urls (
	app_id TEXT NOT NULL, 
	url TEXT NOT NULL, encrypted TEXT, paused_until BIGINT, is_gone BOOLEAN, 
	PRIMARY KEY (app_id)
);
INSERT INTO "webhook_urls" VALUES('59bc79f2f21247ba','http://127.0.0.1:9/',NULL,NULL,NULL);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
CREATE INDEX matches_by_age ON matches (created_at, id);
CREATE INDEX matches_due ON matches (bots_only, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX members_by_age ON members (player_id, created_at, match_id);
CREATE INDEX members_by_end ON members (player_id, ended_at);
CREATE TRIGGER events_no_update BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_no_replace BEFORE INSERT ON events WHEN EXISTS (SELECT 1 FROM events WHERE match_id = NEW.match_id AND seq = NEW.seq) BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE INDEX outbox_due ON outbox (run_at);
CREATE INDEX results_by_player ON results (player_id, game, ended_at);
CREATE UNIQUE INDEX players_by_external_id ON players (app_id, external_id) WHERE app_id IS NOT NULL;
CREATE UNIQUE INDEX link_codes_by_hash ON link_codes (hash);
CREATE INDEX matches_quarantined ON matches (id) WHERE quarantine IS NOT NULL;
CREATE INDEX matches_not_in_ledger ON matches (created_at) WHERE in_ledger IS NULL;
CREATE INDEX matches_ending_not_in_ledger ON matches (created_at) WHERE status = 'finished' AND in_ledger = 1;
CREATE INDEX outbox_by_topic ON outbox (topic, run_at);
CREATE UNIQUE INDEX feed_items_by_id ON feed_items (app_id, id);
CREATE INDEX deliveries_due ON deliveries (app_id, run_at);
CREATE UNIQUE INDEX tickets_open ON tickets (player_id) WHERE closed_at IS NULL;
CREATE INDEX tickets_by_rating ON tickets (queue, rating, created_at) WHERE status = 'waiting';
CREATE INDEX tickets_due ON tickets (due_at) WHERE closed_at IS NULL;
CREATE INDEX tickets_by_seen ON tickets (seen_at) WHERE status = 'waiting';
CREATE INDEX tickets_by_age ON tickets (created_at);
CREATE INDEX leaderboard ON ratings (pool, game, points, player_id) WHERE points IS NOT NULL;
CREATE INDEX leaderboard_by_activity ON ratings (played_at) WHERE points IS NOT NULL;
CREATE INDEX matches_by_pool ON matches (pool, created_at, id);
CREATE INDEX lobby ON matches (pool, created_at, id) WHERE visibility = 'public';
CREATE INDEX lobby_by_status ON matches (pool, status, created_at, id) WHERE visibility = 'public';
CREATE INDEX tokens_by_holder ON tokens (holder);
CREATE INDEX players_by_ban ON players (ban_hash) WHERE ban_hash IS NOT NULL;
CREATE UNIQUE INDEX recovery_codes_by_hash ON recovery_codes (hash);
CREATE INDEX tickets_by_id ON tickets (id);
CREATE UNIQUE INDEX rating_changes_by_match ON rating_changes (player_id, match_id, kind);
CREATE INDEX emotes_by_age ON emotes (latest);
CREATE INDEX tournaments_by_pool ON tournaments (pool, created_at, id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_for_ledger ON tournaments (id) WHERE for_ledger > 0;
CREATE INDEX matches_to_pack ON matches (pack_from) WHERE pack_from IS NOT NULL;
CREATE TRIGGER events_no_delete BEFORE DELETE ON events WHEN NOT EXISTS (SELECT 1 FROM packs WHERE match_id = OLD.match_id AND OLD.seq BETWEEN first_seq AND last_seq) BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER packs_no_update BEFORE UPDATE ON packs BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER packs_no_delete BEFORE DELETE ON packs BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER packs_no_replace BEFORE INSERT ON packs WHEN EXISTS (SELECT 1 FROM packs WHERE match_id = NEW.match_id AND first_seq = NEW.first_seq) BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
COMMIT;
