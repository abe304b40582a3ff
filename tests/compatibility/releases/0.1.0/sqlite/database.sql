BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	at BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	match_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	data TEXT NOT NULL, 
	hash BLOB NOT NULL, 
	PRIMARY KEY (match_id, seq)
);
INSERT INTO "events" VALUES(1798182469580,1,'8771e3fe1f8caeaa','match_created','{"match_id":"8771e3fe1f8caeaa","game":"gin","seats":2,"options":{"target":null,"turn_seconds":3600,"assist":true},"rules":1,"commitment":"0d8e433be5367dd244575c373310eca42ee1c82ff8e793d3a8ee94952e18dc6d"}',X'4BD0051867F0B8F38A31A1DE47FB1462FF570A3C78BB3526E7EFDFBDF779B9F0');
INSERT INTO "events" VALUES(1798182469580,2,'8771e3fe1f8caeaa','seat_taken','{"seat":0,"player":"507d632ae4e413a3"}',X'30CC12DA15435AC2241B5A570484D664576C8A39FC7D18F30EFC591B48B17782');
INSERT INTO "events" VALUES(1798182469807,3,'8771e3fe1f8caeaa','seat_taken','{"seat":1,"player":"ff3ae7941acb4b64"}',X'AE12C8967881FD2AC7AA51EB43E3CC457F9EC26679078C73860C84C9C580DD16');
INSERT INTO "events" VALUES(1798182469807,4,'8771e3fe1f8caeaa','hand_dealt','{"hand":1,"first_seat":1,"upcard":"5D"}',X'1C828F68BB9E2DB01A2FADF63063AA4832FA306B7D48F226E8C46C360DA9889E');
INSERT INTO "events" VALUES(1798182470156,5,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}',X'34ACD5830F8A2A3531CC8B733FC80E57D6798AC166ECD879A76B4D4E1CB35B22');
INSERT INTO "events" VALUES(1798182470445,6,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"9H"}}',X'A7E71EF0983E36083DF6FD24C6FBDD6F304A399F0E27F174E51B3C355B3B5C2F');
INSERT INTO "events" VALUES(1798182470630,7,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}',X'8C76952C1BE328F92F95D125CA25D65C7C109189883704DA2A28CF24A95DC874');
INSERT INTO "events" VALUES(1798182470805,8,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TD"}}',X'43E89854467FC2A98098CEF48186B4BB109F7E93A25BAFBA20FAF67F26D81D03');
INSERT INTO "events" VALUES(1798182470915,9,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}',X'EC0AD8FB4491F96151C0238643A1CDFB5558CCB2C59B7BE2E9D575C817A208A8');
INSERT INTO "events" VALUES(1798182471099,10,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8D"}}',X'FAD7918E223FAA8DE9D61C4A898ED1382112A06EFD93CDA24FC1462B2B00175A');
INSERT INTO "events" VALUES(1798182471257,11,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'5FEF3F4DB57C080B1E94B38217454BBD51FF4BC9131DD9A6F9879445A02F634F');
INSERT INTO "events" VALUES(1798182471408,12,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9S"}}',X'B7B58509E4674E4DD69BB21741316D56D7086A315A5E236CD7F525DBB5803083');
INSERT INTO "events" VALUES(1798182471701,13,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}',X'6801BF60743C20939FBF8FB338904FAC350057332ABAA95F11A0D75499F7DDBB');
INSERT INTO "events" VALUES(1798182471901,14,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"6D"}}',X'7BA8A09179763370756693C10228F2D6E93E8F2BDF1C28446C9A64B100477C65');
INSERT INTO "events" VALUES(1798182472017,15,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'50841C33CD71FF2B75FF10F0D01358FC40A13C658F6C53688148995DC92D79CE');
INSERT INTO "events" VALUES(1798182472350,16,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JC"}}',X'7D7368FDE38666715A006217986DDC4CCD8FD68F410E13E6449F0B2A020B8DFB');
INSERT INTO "events" VALUES(1798182472372,17,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}',X'DE5CF22F23238C6FE73E0CFB2E87585E69E7D355A3655BF76A642514832F1652');
INSERT INTO "events" VALUES(1798182472743,18,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"7H"}}',X'BD196846AB36BCEBC872ED9AD0FAB48C266AB5B56866F847CC7E7D109818845B');
INSERT INTO "events" VALUES(1798182473002,19,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}',X'687AA8E27C13C1F30C2B222E6051C22254517696EDF2901A478D54EFA5891AD3');
INSERT INTO "events" VALUES(1798182473291,20,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"6C"}}',X'EF8176D1FA1D3620F3F33BA8ECA2DBF4EE863FADFDE12CC27ECAC174FCFF3AA7');
INSERT INTO "events" VALUES(1798182473450,21,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}',X'9ECBFE8324CA2F94B193B194007485B1160CE751F663615BBD7EC763E6CE7960');
INSERT INTO "events" VALUES(1798182473723,22,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"6S"}}',X'C5D5B67C63CA19FB57FF60BA1A19E91818C31BED2F23263D18BA84CC0EC0350E');
INSERT INTO "events" VALUES(1798182473897,23,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'788A78E0C55D32046DE3B89A8B44208CAB6DBCCC7DAED193D09D6C836FCBD88F');
INSERT INTO "events" VALUES(1798182474060,24,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QS"}}',X'9D1DF7ABEA3A23C321EC6B6D981D3CDB8EE22A206A2887A2EEE653CDA263A38E');
INSERT INTO "events" VALUES(1798182474258,25,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}',X'D9C8F32C17C95B1EC758F550E098045A3AAB97AE9566FFBE3CA42078BC9C76D0');
INSERT INTO "events" VALUES(1798182474434,26,'8771e3fe1f8caeaa','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"knock","card":"4H"}}',X'225C1EAE5881F3FB77E720CB31BFAF974DD4D6E47FB3D9CE513032FFC9019BDC');
INSERT INTO "events" VALUES(1798182474434,27,'8771e3fe1f8caeaa','hand_ended','{"hand":1,"outcome":"knock","winner":1,"points":21,"secret":"a4058e6a680942ef6ffdd250b253bbac8cae2eeedeab482a780a2df6043b4f3d"}',X'B389B7442ADB7E011059D8D4FBF077510DA3C8DBB520CD56067EF439D45A6929');
INSERT INTO "events" VALUES(1798182474434,28,'8771e3fe1f8caeaa','match_ended','{"winner":1,"scores":[0,21],"reason":"won"}',X'1955CEC13952127506825A357641874782420088695A604EB29FA2424854AF41');
INSERT INTO "events" VALUES(1798182475388,1,'1725196c8760d584','match_created','{"match_id":"1725196c8760d584","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":1,"commitment":"1d6b4ccb9591d31717466ce1ed2a59b16e3aa29d3aceea1013cc224a6a90bfcd"}',X'4321E2259162A87C2657A415A139F7A64CF0B0AD495B6EF3DAC2F9A08EE59A26');
INSERT INTO "events" VALUES(1798182475388,2,'1725196c8760d584','seat_taken','{"seat":0,"player":"32e784a9f7ad8077"}',X'1854CEEB21D1899258FADBBCCAB21C6B443D6A15465B23DE50AE9D19AA5676F1');
INSERT INTO "events" VALUES(1798182475388,3,'1725196c8760d584','seat_taken','{"seat":1,"bot":"medium"}',X'9C4F14A7CD7EB0EAFD4FD6046CC6B721DB38EF86423311BBC1C67A5F094D1283');
INSERT INTO "events" VALUES(1798182475388,4,'1725196c8760d584','hand_dealt','{"hand":1,"first_seat":1,"upcard":"AS"}',X'CCEAD7070A6E24728A598A3DEF5B4E816F9F6598B709F2ADEA89C3FC60BA8999');
INSERT INTO "events" VALUES(1798182475692,5,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"}}',X'84038003793A8CE1BC7393AAE3E55414ED2804E834A8DAB3E7158851A9F5AE88');
INSERT INTO "events" VALUES(1798182475692,6,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["2C","JK","4C","5C"],["AD","AS","JK"]]}}',X'75D14C7B16492809DE3A82DC1EF111EF4AB76EA5573D1382CBBF0CC0561731F1');
INSERT INTO "events" VALUES(1798182475692,7,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"TC"}}',X'AD615937A711DB24BD97E7C875236B46C43A3F3B2F45361875BF65D205B5681E');
INSERT INTO "events" VALUES(1798182476013,8,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}',X'CDB7DB2724035BBF18164C5C09C3344F5142FBC1C2C4CFEF2726369AFFA049E8');
INSERT INTO "events" VALUES(1798182476147,9,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"open","melds":[["TC","TD","TH"]]}}',X'0CBC574E5A82FFC712E0DCC6992541B49DE8517DA55593031895A66FF0612A4E');
INSERT INTO "events" VALUES(1798182476366,10,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"swap_joker","meld":0,"card":"3C"}}',X'D906AE7DE28EA2939ABCBC7FAAA49E28E3BC12059003E8260780D94C0A946E29');
INSERT INTO "events" VALUES(1798182476524,11,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"meld","cards":["4S","JK","JK","7S"]}}',X'22A2901AF7230CD56AD168B4C97E141C9395E8430A474B66E801DEC246E4BE12');
INSERT INTO "events" VALUES(1798182476655,12,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JC"}}',X'AB75101531A6699EEFCE05F5A6703CF359CD8F3ECAD321A69A9FC4176EBA2F08');
INSERT INTO "events" VALUES(1798182476850,13,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"}}',X'50523FC1029C671E0465930785070BFA49F1B1EEF4D52C84DD0BC88BAFE56DD3');
INSERT INTO "events" VALUES(1798182476850,14,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"swap_joker","meld":3,"card":"6S"}}',X'2BA97BD9F810F2511DA61C1141CC6570C0B20F726567EF94A7BC10438ECBF51A');
INSERT INTO "events" VALUES(1798182476850,15,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["TC","JC","JK"]}}',X'3BFC130C0BA680AE1FB48CE0DFA895D4E11E28ADB390556307C3A0F38E23E5E7');
INSERT INTO "events" VALUES(1798182476850,16,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"9H"}}',X'3844B4F6A6EB8E994B22FB607DD4D4B8FA8DF5FBC7532C4A73049B2E4090950F');
INSERT INTO "events" VALUES(1798182477056,17,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'A45D9AEB63A37170A0BC2B33AB19A5063F24A1A1110293BF4F4D65F3ECD9F288');
INSERT INTO "events" VALUES(1798182477214,18,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TH"}}',X'A13057C38FA9F6D029AC9613487F47DEFBCB66FB52B4B4984FF85EE1F81E8EB3');
INSERT INTO "events" VALUES(1798182477354,19,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"}}',X'13AE86A8010E37DFC0F908AEF3CA124599C6AB655A42A5E3F8347B6B0856ABF6');
INSERT INTO "events" VALUES(1798182477354,20,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"7D"}}',X'E6E058328FC7E0B7D9978D72B96281C9256628B3DF82F4311E20998E56947751');
INSERT INTO "events" VALUES(1798182477550,21,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'2373F48B3D1103D3AFDAC410376712C5807B8199D8B19E2358419B61C43169E0');
INSERT INTO "events" VALUES(1798182477658,22,'1725196c8760d584','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"4S"}}',X'DE5712D7203B94620DBB399A3FB6BF794001768E9A3143BFF60B9A737D7BA385');
INSERT INTO "events" VALUES(1798182477735,23,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"}}',X'B4C9DC320BB4131EA470912089F64FA6B486AB3EBBFB8228DE050F8CB8DFA47C');
INSERT INTO "events" VALUES(1798182477735,24,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["4C","4D","4S"]}}',X'E700FEE7817EA642885D797B08D75EDE5308256A14BCAD0A120E5AB33CF74F23');
INSERT INTO "events" VALUES(1798182477735,25,'1725196c8760d584','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"4D"}}',X'814EBCE957945BDF78BA702A5FD4AEDE505A4BB9AB571CF2DC1FB59995CC3862');
INSERT INTO "events" VALUES(1798182477735,26,'1725196c8760d584','hand_ended','{"hand":1,"outcome":"out","winner":1,"points":53,"secret":"f47f93da0a10ee3596bc82b82e6d8775e6d24c7014096085d954d9260119b06c"}',X'C667664433B01BF43134365C1E2132FF0AB12487EA4FA7AEE59F9067FADEA53C');
INSERT INTO "events" VALUES(1798182477735,27,'1725196c8760d584','match_ended','{"winner":1,"scores":[0,53],"reason":"won"}',X'DC0A5CB1F9AC132ABFF9A594FFC49A8D599BE44E89DB7B5D0D522E93EE3C2B93');
INSERT INTO "events" VALUES(1798182478215,1,'cbb168cdff5eed46','match_created','{"match_id":"cbb168cdff5eed46","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"689256bd7965e02f2ad7e6f02f16d16f2d2f1217fb53007b738d074eb49ba18b"}',X'58AC4A8EB23688B54C7D7D310F4FADFB0122AF7BA718C98DA1FED2AB9A3701FB');
INSERT INTO "events" VALUES(1798182478215,2,'cbb168cdff5eed46','seat_taken','{"seat":0,"player":"51cbb5bf374f1677"}',X'78E6EA314ABFC0FCB3075D1025F395E82BA42882DD75A80F4C3E3842154D8FDE');
INSERT INTO "events" VALUES(1798182478275,3,'cbb168cdff5eed46','seat_taken','{"seat":1,"player":"9d88879d33df26b6"}',X'AB0F52A0684AA82D444A2F302064BE66D66700EC70ECFA2F3CA02024085A4050');
INSERT INTO "events" VALUES(1798182478384,4,'cbb168cdff5eed46','entropy_added','{"seat":1,"entropy":"cut"}',X'7B10EA1F49BB0C9651F32C885E420030E07037BD89BBA89991D98E95DF67DD75');
INSERT INTO "events" VALUES(1798182478464,5,'cbb168cdff5eed46','hand_dealt','{"hand":1,"first_seat":1,"upcard":"4D"}',X'EF8211F009E0E148322966D284E81EB54F2A4311A243B56CBFBA6230AB5AED77');
INSERT INTO "events" VALUES(1798182478587,6,'cbb168cdff5eed46','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}',X'242C941A7D570EFA9A5AB1DB072C9B9483C555F22ACDBA7F486271BCC7070CF6');
INSERT INTO "events" VALUES(1798182478767,7,'cbb168cdff5eed46','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"9S"}}',X'2E79165E51E48ED8B1263C9ABC7C9BC3FBDF5088F9F4E9243E21D3EE29CB739E');
INSERT INTO "events" VALUES(1798182478864,8,'cbb168cdff5eed46','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'50E517FB2508B9A717FDEBB70EC9DB15682DC24D16E72A4C9F32483A37B51809');
INSERT INTO "events" VALUES(1798182479028,9,'cbb168cdff5eed46','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QS"}}',X'19F5887E0125C9B50FB69F75B682E35BB531F788F304F534D78ED9C39FA229F2');
INSERT INTO "events" VALUES(1798182479588,1,'e251d9eafe0ed997','match_created','{"match_id":"e251d9eafe0ed997","game":"rummy","seats":3,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"rules":1,"commitment":"8e54d1a99a8e3e0950f9b5302f5d54cdf952c16c91b7219f743f521fdf5134b5"}',X'4DBB94DBC4DF36BB15B0D284C48249184436512FE6DFCD15F5C3B05C8411B6B5');
INSERT INTO "events" VALUES(1798182479588,2,'e251d9eafe0ed997','seat_taken','{"seat":0,"player":"b7862b533fbf6f40"}',X'CE633BDD9F2C79D8CA890A06BB48AE45DC5667843ABFE0A0DD4F774C9B9AC227');
INSERT INTO "events" VALUES(1798182479684,3,'e251d9eafe0ed997','seat_taken','{"seat":1,"player":"0ced063a037ee25c"}',X'4E1EAE5A60EF2472E368897F1DB542B5546A5595B876888F3C41DC1CC17D96D9');
INSERT INTO "events" VALUES(1798182479748,4,'e251d9eafe0ed997','seat_taken','{"seat":2,"player":"f7142180699b53cc"}',X'6A0CF69C80405A81783739D515B0C0A655072FA26716C5C874B435634E4881BB');
INSERT INTO "events" VALUES(1798182479748,5,'e251d9eafe0ed997','hand_dealt','{"hand":1,"first_seat":0,"upcard":"9C"}',X'D28EECCEBA9AF904F895160024FDC22F72C656E6F0CADFFB104495F3F2041936');
INSERT INTO "events" VALUES(1798182479974,6,'e251d9eafe0ed997','seat_resigned','{"seat":2,"by":"player","bot":"medium"}',X'2D761899B2C6565B1DF5D601CDAB82D033CDB1EFF5D9C75E335A1B003BF7DCBE');
INSERT INTO "events" VALUES(1798182480112,7,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'B68CA236091922A406724B0498F9151B9D76AE522C33CDE7A9558095D86769E4');
INSERT INTO "events" VALUES(1798182480292,8,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2S"}}',X'C0B71BF115AFBC73768DA1C6C94880AC896D19CD7289E0F1CC64B43253B74D06');
INSERT INTO "events" VALUES(1798182480513,9,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"}}',X'D127D56DDFEC251367545BBD1018897B4E78140B328F737E8C1B24FF07267BDF');
INSERT INTO "events" VALUES(1798182480763,10,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"2C"}}',X'C5C0630A578D3E929C62059B129974A54432F8AD806ABB02D1FAE1B5A63F5FF0');
INSERT INTO "events" VALUES(1798182480863,11,'e251d9eafe0ed997','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}',X'61DAC6BBC3C4541562D0A7801DB62E0AEA4D11250A037B073BC1CB99C688503E');
INSERT INTO "events" VALUES(1798182480863,12,'e251d9eafe0ed997','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"KH"}}',X'79ACA010090DCB799A1193EE13C84FFE6AA24A9D44AAD5EFD12831A64BF7CCF8');
INSERT INTO "events" VALUES(1798182481070,13,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"}}',X'A3F5F5A7062241AE198B67E4A5739C1C363B513D796206606EFCD31A957A5958');
INSERT INTO "events" VALUES(1798182481238,14,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"open","melds":[["TH","JH","QH","KH"]]}}',X'12DDC88A1F42B663DFDBFCE920F3D87F0B5B4BCAEA1CD74BFB8B3856A20BB728');
INSERT INTO "events" VALUES(1798182481391,15,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"4C"}}',X'D7313929A49C3476BFBDAEA344B1A3E69F8F09A446E0DC91AB85A06EDECC170A');
INSERT INTO "events" VALUES(1798182481755,16,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}',X'C4E7F964064A14B93733187F2D6AB5823A9A92F8D7F61E4D18D2C62DEB1ACE68');
INSERT INTO "events" VALUES(1798182481932,17,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"open","melds":[["TH","JK","QH"],["4C","4D","4H","4S"]]}}',X'A1F03CC1CF602E6A627330CB85D2F2D835B7E4B0290007B5E420F5715CF3650F');
INSERT INTO "events" VALUES(1798182482134,18,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"3C"}}',X'91D038308BEDF1EF7B0BB16E14F11EF29BA3C4D6411719D69B647271AF9993F9');
INSERT INTO "events" VALUES(1798182482200,19,'e251d9eafe0ed997','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}',X'1C23C7AAC82FD5119B86C890C0FDF01176914102F1ADAA3F91876E19104ABE1F');
INSERT INTO "events" VALUES(1798182482200,20,'e251d9eafe0ed997','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"6S"}}',X'BE69C95CDC4EC997FD50C53C3E59A683E6D2402F2A92E3806147410C96B2F807');
INSERT INTO "events" VALUES(1798182482335,21,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'65C51C14A0ACB17FFF9722B139E73CE46C82927007D7DFA8A755FF233D423F8D');
INSERT INTO "events" VALUES(1798182482517,22,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"AC"}}',X'8F8E602BC485506E0715C30B6CD6A466856058983ACFD863318672B95FD4817C');
INSERT INTO "events" VALUES(1798182482627,23,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"}}',X'CA0E14B6B7772F1232A51EFBC3E68EE6D3E16D8A0C39FC5A9279A07DC9B35D50');
INSERT INTO "events" VALUES(1798182482875,24,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"meld","cards":["AC","AD","AH"]}}',X'A308705353D58C8E5A418943300C9556BD0ADC6C68C6653E604153C969AB0A3C');
INSERT INTO "events" VALUES(1798182483010,25,'e251d9eafe0ed997','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8H"}}',X'C040901465EDC700D5FCB0745AE469835F59F7FC2DA1052ABE7B41701687394C');
INSERT INTO "events" VALUES(1798182483091,26,'e251d9eafe0ed997','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"}}',X'D26EBE46503E2B60B2CE90CCE00258D3EC22F47626368F9799EE90467BE3D10A');
INSERT INTO "events" VALUES(1798182483091,27,'e251d9eafe0ed997','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"4C"}}',X'56CA4F1844B7EA81747656C47B01FC1199A40E58B87F4B575886BB2E826CA1F7');
INSERT INTO "events" VALUES(1798182483210,28,'e251d9eafe0ed997','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"}}',X'D5BFF9A65E42DB8BFAEA9DFE271170E29129592C8CD6C3FAB7CC9A44F2667C1E');
INSERT INTO "events" VALUES(1798182483623,1,'1dbe76c8d33eb2cf','match_created','{"match_id":"1dbe76c8d33eb2cf","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"d26f7a9a87472f4ad46db9eb565093424c7bb8c104470d3e37b398fea2dc7358"}',X'6F38255BB7D8B1F9A82EDADCE32DEA4670696C46ECFC3BDEE775F25348661F2B');
INSERT INTO "events" VALUES(1798182483623,2,'1dbe76c8d33eb2cf','seat_taken','{"seat":0,"player":"32e784a9f7ad8077"}',X'C263EA49210668DEA35CB1BF25F368761867A5885F4D31C4DFF8FAEAA4FF3C76');
CREATE TABLE idempotency_keys (
	created_at BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint BLOB NOT NULL, 
	match_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key")
);
INSERT INTO "idempotency_keys" VALUES(1798182479028,9,'51cbb5bf374f1677','gin-playing',X'21A2C2997A9D45880F41E0846D589451','cbb168cdff5eed46');
INSERT INTO "idempotency_keys" VALUES(1798182483210,28,'b7862b533fbf6f40','rummy-playing',X'4A9E3F5E4BD7004A40B367FB69410582','e251d9eafe0ed997');
CREATE TABLE matches (
	id TEXT NOT NULL, 
	creator TEXT NOT NULL, 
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
	kept_seats TEXT, 
	rematch TEXT, 
	due_at BIGINT, 
	snapshot TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('8771e3fe1f8caeaa','507d632ae4e413a3','private','70dab015938d3ab9e20dadb7a239cd08','ecf9ab3a69f7723fb5f795a8ecb5bdd6',1,X'1DFA6C098E2C70BF8EEFF4451603EDC1304A8CF80FA7EC8B9A17BD2C61668C79',1798182469580,'gin','finished',28,0,'{"ff3ae7941acb4b64":["8771e3fe1f8caeaa",28,"ended",1798182474434],"507d632ae4e413a3":["8771e3fe1f8caeaa",28,"ended",1798182474434]}',NULL,NULL,NULL,'{"id":"8771e3fe1f8caeaa","game":"gin","options":{"target":null,"turn_seconds":3600,"assist":true},"commitment":"0d8e433be5367dd244575c373310eca42ee1c82ff8e793d3a8ee94952e18dc6d","rematch_of":null,"seats":[["507d632ae4e413a3",null,"",0,false,0],["ff3ae7941acb4b64",null,"",21,false,0]],"secret":"a4058e6a680942ef6ffdd250b253bbac8cae2eeedeab482a780a2df6043b4f3d","deals":[4],"first_seat":1,"hand":{"held":["3D 4D KD 5H 7H 8H 9H TH 3S KS","3C 5C TC 5D TD AH AS 4S 5S TS"],"stock":"QH QC JS 7D 2S QD 7S KH 2H 3H 4C 9C JD 6H JH 7C 8C 2C AC 2D KC AD 8S 9D","pile":"8D 9S 6D JC 6C 6S QS 4H","turn":null,"discards":11,"last_move":{"seat":1,"move":{"type":"knock","card":"4H"},"card":"4H"},"newest":null,"abandoned":false},"reshuffles":0,"scored":true,"ending":"won","winner":1,"reason":"won","seq":28,"hash":"1955cec13952127506825a357641874782420088695a604eb29fa2424854af41","at":1798182474434,"turn_began":1798182474434,"version":1}');
INSERT INTO "matches" VALUES('1725196c8760d584','32e784a9f7ad8077','private','014b385a27bc10fa4521d3d00ec0145e','4b7d748087d6534f5611bc65a1c7dd92',1,X'6D988E437B02D86774F0B587A6A16A1F118256BE53E3070C3217605C94D8BF96',1798182475388,'rummy','finished',27,0,'{"32e784a9f7ad8077":["1725196c8760d584",27,"ended",1798182477735]}',NULL,NULL,NULL,'{"id":"1725196c8760d584","game":"rummy","options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"commitment":"1d6b4ccb9591d31717466ce1ed2a59b16e3aa29d3aceea1013cc224a6a90bfcd","rematch_of":null,"seats":[["32e784a9f7ad8077",null,"",0,false,0],[null,"medium","",53,false,0]],"secret":"f47f93da0a10ee3596bc82b82e6d8775e6d24c7014096085d954d9260119b06c","deals":[4],"first_seat":1,"hand":{"key":"7967a5428f57fb100f066ecf12e7d193be31e36cb576b3a447f25b7a5c9f3152","opening":30,"held":["JC 3D JD QD QH QS",""],"stock":"7H 8S 6S KS 6H 6D 9C 9C JH 2C 9S 2S 5D 9S 5S 6C 9D KC AD 9D QC 7C 3S QD KS 6H AC 3H 6D 8H 7D 2H 5H TS AS 2D KD 3D KD 8C JK TS KH JS 8S QH 8H 8C 2S JD 5C 2D AH 7H 5D 6C KH 4H 8D 3C AC 2H QS AH JH 8D 9H TD 3S 5H 3H JS 7S 4H QC 5S KC 7C","pile":"9H TH 7D 4D","turn":null,"laid_off":["",""],"table":["2C 3C 4C 5C","AD AS JK","TC TD TH","4S JK 6S 7S","TC JC JK","4C 4D 4S"],"owners":[1,1,0,0,1,1],"reshuffles":0,"last_move":[1,{"type":"discard","card":"4D"},"4D",false],"abandoned":false,"owed":"","newest":null,"put_backs":0,"just_opened":false},"reshuffles":0,"scored":true,"ending":"won","winner":1,"reason":"won","seq":27,"hash":"dc0a5cb1f9ac132abff9a594ffc49a8d599be44e89db7b5d0d522e93ee3c2b93","at":1798182477735,"turn_began":1798182477735,"version":1}');
INSERT INTO "matches" VALUES('cbb168cdff5eed46','51cbb5bf374f1677','private','b44e931a69520d1b8793bb39c8f9aeba','6ad2bec343b58fb42cb1de0a8e18cdfb',0,X'FB178D0913843E78D2E10C381A812828BD6C42D980B5AADD837D4932B2ACC84A',1798182478215,'gin','playing',9,0,'{"51cbb5bf374f1677":["cbb168cdff5eed46",7,"turn",1798182478767],"9d88879d33df26b6":["cbb168cdff5eed46",9,"turn",1798182479028]}',NULL,NULL,1798268878215,'{"id":"cbb168cdff5eed46","game":"gin","options":{"target":null,"turn_seconds":null,"assist":true},"commitment":"689256bd7965e02f2ad7e6f02f16d16f2d2f1217fb53007b738d074eb49ba18b","rematch_of":null,"seats":[["51cbb5bf374f1677",null,"",0,false,0],["9d88879d33df26b6",null,"cut",0,false,0]],"secret":"5899a20d9e561902fe6579bcad30715844991ea093f74c9d7ace6b4066ea5420","deals":[5],"first_seat":1,"hand":{"held":["7C 2D 7D JD 3H 5H 6H JH 6S 7S","8C TC 4D 5D 6D KD 4H 8H QH 5S"],"stock":"AC AH 2C 5C 8D 4S AS 2H QD 3D QC KS JC JS 7H 8S 3C 4C KH 6C 9H 9C TH TD 2S 9D AD 3S KC TS","pile":"9S QS","turn":[1,"draw"],"discards":2,"last_move":{"seat":0,"move":{"type":"discard","card":"QS"},"card":"QS"},"newest":null,"abandoned":false},"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":9,"hash":"19f5887e0125c9b50fb69f75b682e35bb531f788f304f534d78ed9c39fa229f2","at":1798182479028,"turn_began":1798182479028,"version":1}');
INSERT INTO "matches" VALUES('e251d9eafe0ed997','b7862b533fbf6f40','private','7cf1c94f3db09aee0ed233639030b1a2','56c1054dc6fef1eb15c05aa58520498d',1,X'4E923A562671D97CC3CDC894AF874BA8D74F4244A87154C43D83E52B87974D76',1798182479588,'rummy','playing',28,0,'{"f7142180699b53cc":["e251d9eafe0ed997",5,"started",1798182479748],"b7862b533fbf6f40":["e251d9eafe0ed997",27,"turn",1798182483091],"0ced063a037ee25c":["e251d9eafe0ed997",22,"turn",1798182482517]}',NULL,NULL,1798268883091,'{"id":"e251d9eafe0ed997","game":"rummy","options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"commitment":"8e54d1a99a8e3e0950f9b5302f5d54cdf952c16c91b7219f743f521fdf5134b5","rematch_of":null,"seats":[["b7862b533fbf6f40",null,"",0,false,0],["0ced063a037ee25c",null,"",0,false,0],["f7142180699b53cc","medium","",0,true,0]],"secret":"87a39d14059e1e6e80ed3ec967ad9d8786bc73d23268d5375520f9f368e8ec80","deals":[5],"first_seat":0,"hand":{"key":"eb54ec2902a71c8cbc21d26970d741f7ef54a08df54f69ebc2bf31f626ae5c78","opening":40,"held":["JC AD 8D 8D 9D QD KD 5S JS KS","7D TD JK","TC 3D 5D 7D 2H 5H 7H AS 7S 9S TS QS QS"],"stock":"JC 5D 3C 5H 2S 9H 2H KS 5C JK JD JK 4D JD 9D 8C 6C TS 7H 3H 3S AH AS 2C 6S 7C 7C 9C 9S KD JH 3D 9H 2D QD KC TC JS 8S 6D 8H 3H 4H 8S 8C 5C 7S KH 4S 6H 6D 5S 2D 6H 6C AC QC KC QC TD 3S","pile":"9C 2S 2C 3C 6S 8H 4C","turn":[0,"play"],"laid_off":["","",""],"table":["TH JH QH KH","TH JK QH","4C 4D 4H 4S","AC AD AH"],"owners":[0,1,1,1],"reshuffles":0,"last_move":[0,{"type":"draw"},null,false],"abandoned":false,"owed":"","newest":"8D","put_backs":0,"just_opened":false},"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":28,"hash":"d5bff9a65e42db8bfaea9dfe271170e29129592c8cd6c3fab7cc9a44f2667c1e","at":1798182483210,"turn_began":1798182483091,"version":1}');
INSERT INTO "matches" VALUES('1dbe76c8d33eb2cf','32e784a9f7ad8077','public','a48ba79f3d1dae873766e6cd66423c0b','c0dd37932a0e52ad4d46bbcf123167d9',1,X'FE40CAFFEF7C4E6F0766207DB35D84863F3AFA4B36F0F01D04A0C6E5242CD997',1798182483623,'gin','waiting',2,0,'{}',NULL,NULL,1798268883623,'{"id":"1dbe76c8d33eb2cf","game":"gin","options":{"target":null,"turn_seconds":null,"assist":true},"commitment":"d26f7a9a87472f4ad46db9eb565093424c7bb8c104470d3e37b398fea2dc7358","rematch_of":null,"seats":[["32e784a9f7ad8077",null,"",0,false,0],[null,null,"",0,false,0]],"secret":"d26f7a9a87472f4ad46db9eb565093424c7bb8c104470d3e37b398fea2dc7358","deals":[],"first_seat":0,"hand":null,"reshuffles":0,"scored":false,"ending":null,"winner":null,"reason":null,"seq":2,"hash":"c263ea49210668dea35cb1bf25f368761867a5885f4d31c4dff8faeaa4ff3c76","at":1798182483623,"turn_began":0,"version":1}');
CREATE TABLE members (
	created_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (match_id, player_id)
);
INSERT INTO "members" VALUES(1798182469580,1798182474434,'8771e3fe1f8caeaa','507d632ae4e413a3');
INSERT INTO "members" VALUES(1798182469580,1798182474434,'8771e3fe1f8caeaa','ff3ae7941acb4b64');
INSERT INTO "members" VALUES(1798182475388,1798182477735,'1725196c8760d584','32e784a9f7ad8077');
INSERT INTO "members" VALUES(1798182478215,4611686018427387904,'cbb168cdff5eed46','51cbb5bf374f1677');
INSERT INTO "members" VALUES(1798182478215,4611686018427387904,'cbb168cdff5eed46','9d88879d33df26b6');
INSERT INTO "members" VALUES(1798182479588,4611686018427387904,'e251d9eafe0ed997','b7862b533fbf6f40');
INSERT INTO "members" VALUES(1798182479588,4611686018427387904,'e251d9eafe0ed997','0ced063a037ee25c');
INSERT INTO "members" VALUES(1798182479588,4611686018427387904,'e251d9eafe0ed997','f7142180699b53cc');
INSERT INTO "members" VALUES(1798182483623,4611686018427387904,'1dbe76c8d33eb2cf','32e784a9f7ad8077');
CREATE TABLE players (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('507d632ae4e413a3',1798182469206,'Guest 507D');
INSERT INTO "players" VALUES('ff3ae7941acb4b64',1798182469424,'Guest FF3A');
INSERT INTO "players" VALUES('32e784a9f7ad8077',1798182475244,'Zoë');
INSERT INTO "players" VALUES('51cbb5bf374f1677',1798182478141,'Guest 51CB');
INSERT INTO "players" VALUES('9d88879d33df26b6',1798182478155,'Guest 9D88');
INSERT INTO "players" VALUES('b7862b533fbf6f40',1798182479352,'Guest B786');
INSERT INTO "players" VALUES('0ced063a037ee25c',1798182479440,'Guest 0CED');
INSERT INTO "players" VALUES('f7142180699b53cc',1798182479551,'Guest F714');
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	excused_until BIGINT NOT NULL, 
	seen_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,0,NULL);
CREATE TABLE schema_level (
	level INTEGER NOT NULL, 
	oldest_served INTEGER NOT NULL, 
	PRIMARY KEY (level)
);
INSERT INTO "schema_level" VALUES(1,1);
CREATE TABLE signing_keys (
	id TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "signing_keys" VALUES('cf05a1bb300e3f44','92104d517fd88ce4dfb260e2e3903d9c37a8907181f8e1c997cea043b7efaa95',1798182470091);
CREATE TABLE tokens (
	hash BLOB NOT NULL, 
	holder TEXT NOT NULL, 
	role TEXT NOT NULL, 
	fresh BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	label TEXT, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES(X'DC88DA7C787BB0D8E6E10933762FFFB5A0ECCECCC18E685C6F0F4EA5BE51B22E','507d632ae4e413a3','player',0,1798182469208,NULL);
INSERT INTO "tokens" VALUES(X'F6C2BEA5A4860218CFFB4130D26FB2D9509450D43F44E88A88BCCC3F94646F82','ff3ae7941acb4b64','player',0,1798182469472,NULL);
INSERT INTO "tokens" VALUES(X'1E1B0C599E7DCE998645BAA0AA784D368272D220E6FC91BFC03852916EF00613','32e784a9f7ad8077','player',0,1798182475244,NULL);
INSERT INTO "tokens" VALUES(X'BDB0845655BB79BEEB7DD7F3FCBC3F6244DA66629EF11D1E738BB3DCF72AED2E','51cbb5bf374f1677','player',0,1798182478141,NULL);
INSERT INTO "tokens" VALUES(X'FCF25388B5E1D2F5784E8E673F4E71583C4B88B14B998A34B3B10342F4A2BF6B','9d88879d33df26b6','player',0,1798182478155,NULL);
INSERT INTO "tokens" VALUES(X'2A6C34F358885EA95C0F7712DC33FA82A3842748635F160057BB6AC1596B55B1','b7862b533fbf6f40','player',0,1798182479352,NULL);
INSERT INTO "tokens" VALUES(X'87FCFB65F88FD4310EA6195AB2CF836A5C6883E26F254F5F6784CBEE8DB292D4','0ced063a037ee25c','player',0,1798182479440,NULL);
INSERT INTO "tokens" VALUES(X'78271F1FA6A854E46AD0E58977893AFC56AA04C898AE00AF8886095A11EB6491','f7142180699b53cc','player',0,1798182479551,NULL);
CREATE INDEX tokens_by_holder ON tokens (holder);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
CREATE INDEX matches_by_age ON matches (created_at, id);
CREATE INDEX lobby ON matches (created_at, id) WHERE visibility = 'public';
CREATE INDEX lobby_by_status ON matches (status, created_at, id) WHERE visibility = 'public';
CREATE INDEX matches_due ON matches (bots_only, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX members_by_age ON members (player_id, created_at, match_id);
CREATE INDEX members_by_end ON members (player_id, ended_at);
CREATE TRIGGER events_no_update BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_no_delete BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_no_replace BEFORE INSERT ON events WHEN EXISTS (SELECT 1 FROM events WHERE match_id = NEW.match_id AND seq = NEW.seq) BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
COMMIT;
