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
INSERT INTO "apps" VALUES('5cd915b02b0cb6bb','Studio',1798706799064,NULL,NULL,'1777c9f1522b0b9976545dc4eaa253a3');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, blocked_id)
);
INSERT INTO "blocks" VALUES('8c56f506a2fb536d','077c3f08f6e261d6',1798706807932);
CREATE TABLE data_protection (
	id INTEGER NOT NULL, 
	salt TEXT NOT NULL, 
	key_ids TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	complete BOOLEAN NOT NULL, 
	tag TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "data_protection" VALUES(1,'7a5a7b96a1a4398abb0fbfaf69086eb0','52ac5f09',1798706798624,1,'52ac5f09:3VlbNh7v+/NExwgPVuD78dCltA==');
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
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',1,1798706805801,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',2,1798706805801,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',3,1798706805801,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',4,1798706805801,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',5,1798706805801,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',6,1798706806456,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',7,1798706806456,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',8,1798706806456,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',9,1798706806456,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',10,1798706806456,0,NULL,NULL,NULL);
INSERT INTO "deliveries" VALUES('5cd915b02b0cb6bb',11,1798706806465,0,NULL,NULL,NULL);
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
INSERT INTO "events" VALUES(1798706800073,1,'f4eb676fedca7726','match_created','{"match_id":"f4eb676fedca7726","game":"gin","seats":2,"options":{"target":50,"turn_seconds":3600,"assist":true},"rules":1,"commitment":"e7583f9bbe15c1dc3db741c4e7241be7f4416912ebf22e333f38f356915d9c71"}',X'06B272955D62C8E4EA00A6091303FC5032760085752163EA3F403D27127A7C69');
INSERT INTO "events" VALUES(1798706800073,2,'f4eb676fedca7726','seat_taken','{"seat":0,"player":"ca52bb8704766f00"}',X'58E0697700D48C07B71577A4426EBADA38C28C6DE4826A1DC9D1FB2A1D51E8FB');
INSERT INTO "events" VALUES(1798706800093,3,'f4eb676fedca7726','seat_taken','{"seat":1,"player":"c6e2dc8b30cac249"}',X'988C3AC12BC954EA31E76EE549298665A4308C76CF8937F19D9500FF97303E34');
INSERT INTO "events" VALUES(1798706800093,4,'f4eb676fedca7726','hand_dealt','{"hand":1,"first_seat":1,"upcard":"QS"}',X'6E2B1C6191B64C521279A88CF8F0DBD519A3522C32FAE03217D9E115C64FCDF5');
INSERT INTO "events" VALUES(1798706800132,5,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'849470B490EC44459B9C0F76CA54689FF5F66D4C45CD7A8F4925101DEDCFC46D');
INSERT INTO "events" VALUES(1798706800155,6,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":1}',X'62915A52EFF7F93E0B19752778A1E5DBD0561717739AFBB55816179F15EF19E7');
INSERT INTO "events" VALUES(1798706800175,7,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'325D0CB852E2DA03CB1B0FB2B9B9DF8396FF10EEFA49D57B8D9BE7B9F10E04CB');
INSERT INTO "events" VALUES(1798706800194,8,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5S"},"bot_version":1}',X'16DF06F170D288B39745BD92B1071D6B5230E0803F150BB78840DDBA1E5904B9');
INSERT INTO "events" VALUES(1798706800217,9,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'DCFD2DEEC4F224901FD0FB1EE7FE9A4AB14091A12988C38901E6BC13C6E456E6');
INSERT INTO "events" VALUES(1798706800242,10,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"JS"},"bot_version":1}',X'2786A5831C9710551E1F465D2E26B8598D0032F594FDC4D93D270C881E6F87E0');
INSERT INTO "events" VALUES(1798706800265,11,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'1E119A6E817C1D0853B02F61188762775784E88419020DD1B9B6666CA9F42F50');
INSERT INTO "events" VALUES(1798706800290,12,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JD"},"bot_version":1}',X'CB04E36AE2ED3E0CD07F1266A44A17F5ADFF835A692E909783F8871066EAD634');
INSERT INTO "events" VALUES(1798706800311,13,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'063947927DEA60322C49D58F15C43097E6B059664855144D6373ED817A06A11A');
INSERT INTO "events" VALUES(1798706800328,14,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"5H"},"bot_version":1}',X'FAD1F9B1A2B24FBD50D4D05DE4E1489423EB6622E223A89A37DBF15373E567FB');
INSERT INTO "events" VALUES(1798706800347,15,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'273B33E6F6E43F640A2D6DFD13484BCCB09DD98804FD1868330062519EB68148');
INSERT INTO "events" VALUES(1798706800382,16,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"KC"},"bot_version":1}',X'E658BBB0B2DFFB511CB3F276904DDF01EDDE3B240EE66A95240C7139DD2E7D3B');
INSERT INTO "events" VALUES(1798706800408,17,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'5C00910551054D88353BF649425E9C6FB6F146B4264FADAD1FBADD1E04CBC2D5');
INSERT INTO "events" VALUES(1798706800424,18,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":1}',X'4FCC6E594FF9DF6B8594CC10F4AA0746CF27F2CB293F509D9854A8DCD40409E3');
INSERT INTO "events" VALUES(1798706800443,19,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'3A083AA57994C9625A71AF65E1FB525A7BD648D00ED2B47CFDEDC6CDD44F890B');
INSERT INTO "events" VALUES(1798706800467,20,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"5D"},"bot_version":1}',X'6661ED546EA6A68BC55E3E30BBD7534E832B274D78015EDBE449A9AB9306BCEA');
INSERT INTO "events" VALUES(1798706800488,21,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'A9411252AB05731E28299BACB571022B40AE79CCD905393298DE0F6EECF4B739');
INSERT INTO "events" VALUES(1798706800503,22,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"TC"},"bot_version":1}',X'A338A1D8C92F50CA08930268629F700DB910BA4706239DC9B50EF3BCBA249C65');
INSERT INTO "events" VALUES(1798706800519,23,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'C793C6A792891C5CBE5919615BBE34D15304D580E2C52824E50F3ADF43D180F7');
INSERT INTO "events" VALUES(1798706800536,24,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TS"},"bot_version":1}',X'60C593509F56EC4CD0A4B7C36E69F3B8AD8B8193E19BBE948CDC1399EDE4DE8A');
INSERT INTO "events" VALUES(1798706800546,25,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'5758E76601D5BEDDF26F7EC1FC7437467D75818FA13A496E8C681C63C353A6A4');
INSERT INTO "events" VALUES(1798706800568,26,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8H"},"bot_version":1}',X'FD2866CE4A8118AF2AEF5CCF6E7DB25D3DD3647348E84577D82CA74FC5881F3B');
INSERT INTO "events" VALUES(1798706800578,27,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E8B1E910339228234C7D5EC4ED66B7D5E8263B6C40C015B18E163DAEB94E359F');
INSERT INTO "events" VALUES(1798706800605,28,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JH"},"bot_version":1}',X'9FECCBE75555910BE47A1CBBF45F3CF7214A897B07173137649DE7AEC652A33F');
INSERT INTO "events" VALUES(1798706800617,29,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'F59D9205985B8501FDB1EB518D3EF04D606274DBABC85027B6F76AC49CDC2EFB');
INSERT INTO "events" VALUES(1798706800629,30,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":1}',X'D9EEEF6CDA48060A8F8CE84AE0E729FC9FA486F3C41386D77B2285751F36071D');
INSERT INTO "events" VALUES(1798706800637,31,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'1ED94061429216B9E5F1EBFCB5020607B8F3BEDAB22D1887C68145A5544E3218');
INSERT INTO "events" VALUES(1798706800655,32,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8S"},"bot_version":1}',X'15BCF4B6B62FCA946163A655BA41D02211A5497CF0C4CB2C2B636B51A7423173');
INSERT INTO "events" VALUES(1798706800670,33,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'0D459FFED4F9B33F89D39C795588CE56123053F09DA3A53B4B9BA1FF8B39E49F');
INSERT INTO "events" VALUES(1798706800688,34,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":1}',X'8EEEB5DAC8EA05D4264A8DC0A360FC7D1F5DBC7D73D96D6526DBE23D93FC25C2');
INSERT INTO "events" VALUES(1798706800702,35,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'06328DE922919CCD99E96A5681FA58832BCEBCD69DF4EE3E6CB258E48F0ED3D2');
INSERT INTO "events" VALUES(1798706800723,36,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TH"},"bot_version":1}',X'3C54670281E67514D568AA410F0F40D453FD5C6B72158F6D0FCC409FA328DCF8');
INSERT INTO "events" VALUES(1798706800741,37,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'86761089E045519351149789A7CEFC6D7C68FB6B0F7DAE364B89158D54661A45');
INSERT INTO "events" VALUES(1798706800765,38,'f4eb676fedca7726','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"JC"},"bot_version":1}',X'5260C30989D379771BA58051C1CB22BC75A90F115682BA612BFC11896BDCCB8F');
INSERT INTO "events" VALUES(1798706800781,39,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'3BA1472840B31E9CBCE4DFC82DEC892CBC79AAAB781726E6A6736BE04AC18A9F');
INSERT INTO "events" VALUES(1798706800804,40,'f4eb676fedca7726','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"knock","card":"4C"},"bot_version":1}',X'D65772A04FDF4DE27C03AB8AC6A8147C5954E010211B8A2BB31CEEE6C651862C');
INSERT INTO "events" VALUES(1798706800804,41,'f4eb676fedca7726','hand_ended','{"hand":1,"outcome":"knock","winner":0,"points":10,"secret":"06e5a75b5ba81ce8797408f382197dddb7161c075e18627fbc418ddd61d3f57f"}',X'94B7F22D7D828C363E0005B552A25F7116F0564B115412C848725CF0687F455F');
INSERT INTO "events" VALUES(1798706800804,42,'f4eb676fedca7726','hand_dealt','{"hand":2,"first_seat":0,"upcard":"TD"}',X'F48AAE5F97E7DAA9DBDE524391026187BB759BFAF2A36E742C97D5275B9C476D');
INSERT INTO "events" VALUES(1798706800823,43,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'CB58A123C9B82BCB114EC2A5FB1709B419D37463C7E30CC73146B4BADBE4AA10');
INSERT INTO "events" VALUES(1798706800845,44,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"4D"},"bot_version":1}',X'6EF4CAA9CEB20469D52B737BBEE11AE080F97CF18BD06373B769BA4259ADBC4F');
INSERT INTO "events" VALUES(1798706800858,45,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'B3B0644805384AFDF186A2A925090D4CF7241AFB6DBA51ACC594EA36B3016956');
INSERT INTO "events" VALUES(1798706800875,46,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":1}',X'02EAD83CA2772F7AFB6FC94082D21E2A8C89F6F7F0E6BD3E812811843AF58449');
INSERT INTO "events" VALUES(1798706800885,47,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'090194DA1FA84062783BEC14F7809F423E9A7B4D22072E4C67A04479B30553DC');
INSERT INTO "events" VALUES(1798706800898,48,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"2D"},"bot_version":1}',X'4F9D200875D7CF401B59E085561B47130CD1DD9A644D8E86F8C03F90816AC28D');
INSERT INTO "events" VALUES(1798706800923,49,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'CC8135B294EC8B24A14E00AAEEA44D586559B270DF7413C458E940C99F945A2F');
INSERT INTO "events" VALUES(1798706800940,50,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"8H"},"bot_version":1}',X'C409D015B35C232C358A33C0D09770C737571AB2877B04D0288EEC25B58A5E9F');
INSERT INTO "events" VALUES(1798706800953,51,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'3EDCD67ABD193DE31C96EBDC6AF965BA23D33ECC5357BF739126DBB78C8709BF');
INSERT INTO "events" VALUES(1798706800971,52,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"KC"},"bot_version":1}',X'808F4DEEABBFCE7003BA376041C4B8D1DFF3143522534FBCB40151EE54BB3277');
INSERT INTO "events" VALUES(1798706800981,53,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'577374833E218CC736F65FA0DC6A886C3EAED3E6EBD871D93E590963D9E94CA0');
INSERT INTO "events" VALUES(1798706800994,54,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}',X'C1BDAF333E4251CDEAD22F5A8FD6EC638ADD0FC70BF815DB32298E03FDE057FE');
INSERT INTO "events" VALUES(1798706801010,55,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'A1707E4F469D53E53085AA7855420E5B4E1A99F895F6B7374F08D27EDD17732C');
INSERT INTO "events" VALUES(1798706801038,56,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":1}',X'C7AD6F6E213EC4A2CB12E6674D67C009DD15DA73A79B565BBF710F7A990E5F2E');
INSERT INTO "events" VALUES(1798706801061,57,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'6279AEA0F9E0AC72FA308E5565592800B119C43078CE65DA0EBBA5CBFC8EDBAF');
INSERT INTO "events" VALUES(1798706801080,58,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"7H"},"bot_version":1}',X'955DD5F342F488F34C1A1E58B3BDD3750EFAF604144A034A5AC04643AFA73D21');
INSERT INTO "events" VALUES(1798706801099,59,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'186378B2286B2B4A6FFA741DE4E71AC665DA6C1AC63DC11ADD4266883B1084E9');
INSERT INTO "events" VALUES(1798706801127,60,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"9S"},"bot_version":1}',X'86F19604B2A55249C9AF812EC5E834B100F8D4820E3FEA3DC4F8F1F5E5514B5F');
INSERT INTO "events" VALUES(1798706801148,61,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'7AE12A87AAB6B938A2FDB82F79A642FFC7F4DB121FC117A13EB4D161C53A6BE3');
INSERT INTO "events" VALUES(1798706801169,62,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"KH"},"bot_version":1}',X'D3B78A3C739D59858AFDA02A5D65DF1F66CB7EFF689ABA68DCFDBAC10AC0B631');
INSERT INTO "events" VALUES(1798706801192,63,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'FC67BBB234B436AD90757A03C25FF6D3BD9727C33110482624839BBAF351860D');
INSERT INTO "events" VALUES(1798706801214,64,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"8D"},"bot_version":1}',X'FE4F41C88E15D0FE75914132F4617B439764C88BCCA4BBDB8E50AE813D19410B');
INSERT INTO "events" VALUES(1798706801236,65,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'F72425778B093BC7D318B70946EED2D21C9E7DC84B67127CC38017E9FD864A82');
INSERT INTO "events" VALUES(1798706801261,66,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":1}',X'1845A63E90971D5F7036C155387345ECC329C219898AF7E552649270AD44F3F0');
INSERT INTO "events" VALUES(1798706801279,67,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'078A6A036F02B95118C38B7947A6048261312B28338F63FBA4623E1439DBD380');
INSERT INTO "events" VALUES(1798706801301,68,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"7S"},"bot_version":1}',X'2A9168C023F2F131D3A10CEEF1EC0F49559A7470106FA7B07AAFCEBAF1FB8D2B');
INSERT INTO "events" VALUES(1798706801314,69,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'C6F6D9FFB5456A96B7450C82976B5B635E20E3AAE8A3BE98119B2A115A75F612');
INSERT INTO "events" VALUES(1798706801338,70,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"JH"},"bot_version":1}',X'52FF6015BEEEC0C11CB54463AE8E7CD4D008EBFE92859BD7781028A4D4666B5B');
INSERT INTO "events" VALUES(1798706801360,71,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'692899AD85778F00E90E56EC746A60325852C771B4392D4A8349DC6D9D9D142D');
INSERT INTO "events" VALUES(1798706801381,72,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"JS"},"bot_version":1}',X'40BCBFD3E122491F849554CFE0B07783FD3594FB55081FC84B29931B391251C1');
INSERT INTO "events" VALUES(1798706801395,73,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'4DB5FDBFAE4B095896AA8E9A4523C2A6F5A71AB51EA0F770FFC95E399F809224');
INSERT INTO "events" VALUES(1798706801414,74,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"JD"},"bot_version":1}',X'06091D0ED9BBD54BE61C0F76C5BBA2C0C291B0CADCC78058A144D3390000B5F1');
INSERT INTO "events" VALUES(1798706801433,75,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'FE52E520B459B5821FDA7B5F5F88265B986D741814DF6852C33E6F52F7BDBAD1');
INSERT INTO "events" VALUES(1798706801449,76,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"6C"},"bot_version":1}',X'FE0BC3BB0EDD43E7932FD9F570CC472DE8BFD664FF73C225A05DA592011D560B');
INSERT INTO "events" VALUES(1798706801473,77,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'4BA83D35ED5479B41177569126609262707DA370E3F751A5DEAE6D8AFABEC25F');
INSERT INTO "events" VALUES(1798706801488,78,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":1}',X'56155E2CEAE65EDC44BBC300C3A17C70619B63E67331994E7AFE440E97C06F8D');
INSERT INTO "events" VALUES(1798706801504,79,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'3883D4BC7ACA59969237A70E418D95F5C68C7F063D279662A15CF6C53460CB22');
INSERT INTO "events" VALUES(1798706801525,80,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"QC"},"bot_version":1}',X'15B15EA89308E4D1E1FDDF65159859E533A94F01082EFCF9E3791DFD044BBDC3');
INSERT INTO "events" VALUES(1798706801544,81,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'7C54978DF4B40005971EA416A5E6D85D20D3A0981D93C57A3012639588A114E0');
INSERT INTO "events" VALUES(1798706801567,82,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"4C"},"bot_version":1}',X'563E91504FA4E2448E85A7A1A88E1F28BEDCF2D292325D460130718E73F0FAA2');
INSERT INTO "events" VALUES(1798706801581,83,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'69908A0F829D03BEC28642EE2944EF68527F27F7A18A050FAE4640413B6B4CE6');
INSERT INTO "events" VALUES(1798706801605,84,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"7D"},"bot_version":1}',X'6FB2186D41A97EF13CD2D15FBA1E56C091BFDAB6D8C972F0D736E627F897F00B');
INSERT INTO "events" VALUES(1798706801624,85,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'0E998FDAE8EF5F53D9CBF2B1F07A73453BCF2184D2A1B1AB72DEF1055CB817C8');
INSERT INTO "events" VALUES(1798706801644,86,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"QS"},"bot_version":1}',X'B548C87BBD5869316F7EF5CB2B86D6C2234E6524CBD5C59459A6AED4F63124E9');
INSERT INTO "events" VALUES(1798706801663,87,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'9098E84A1B05F904E8469FE1C68DA6110F0269BC2858D33E365753711F7C6BBA');
INSERT INTO "events" VALUES(1798706801688,88,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":1}',X'C7099D6ABEA881A167BC93AA3E3F93DA55D5BC74F48B2E2D790A915B820B4A37');
INSERT INTO "events" VALUES(1798706801708,89,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'4C72D34C10B0F255A8193CB3F4F52CB2E15230C472B2F89CBEEAE19E71F9AE7C');
INSERT INTO "events" VALUES(1798706801729,90,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"9D"},"bot_version":1}',X'C3E5B96F5F6123EC6B5920738AAB166CCC489448CA89FA55FD0CC4E24F77DB96');
INSERT INTO "events" VALUES(1798706801742,91,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'6A3CEADE6D479E0B42ADA1A680FDCF06D9DCA73E45459CE69A691F43626EF023');
INSERT INTO "events" VALUES(1798706801767,92,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"TH"},"bot_version":1}',X'E041C7DDF2BBC60F4FAB172C6AE748C07F7ABCF48FBCB3671A6A1DF5E15E6216');
INSERT INTO "events" VALUES(1798706801796,93,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E36B0389F85582BBD7066E0CAC1D2005A33AA61D0637D70503083612134D6E3B');
INSERT INTO "events" VALUES(1798706801817,94,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"4H"},"bot_version":1}',X'14DB9A2340DA74C84209F4549FC94A9766700C6C002FA286A1BA192C41178DB1');
INSERT INTO "events" VALUES(1798706801840,95,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'2B672C193A4CC4E4E5A9967FA4A51A4E091A97482414B2FD1928A222965DD30E');
INSERT INTO "events" VALUES(1798706801861,96,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"4S"},"bot_version":1}',X'692310F725F042086FDF01D094494BD2A5F75353172B65C8DA0E11FC64916998');
INSERT INTO "events" VALUES(1798706801884,97,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'680E1CF75A6C11C45FE279475FF5ABB7939A32C63363DA1A8BC14E76832E1293');
INSERT INTO "events" VALUES(1798706801909,98,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"3D"},"bot_version":1}',X'FE17124187C5E7751CD623B7C82EA753A02EA04F500603B6EE0CEBF387983FF5');
INSERT INTO "events" VALUES(1798706801932,99,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'0DEBF7629073B55706A94E2E7241D56F329AF41F51D8710BBA7D996F9DBFA9A4');
INSERT INTO "events" VALUES(1798706801954,100,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"JC"},"bot_version":1}',X'756D68F0301C68501B60C576C3F271FC344155C00359A88E409953663DDEB7EA');
INSERT INTO "events" VALUES(1798706801975,101,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'06B30AA7E087743E870E0EEF5B62A552E8A16B064FED2F4646E11563674AC012');
INSERT INTO "events" VALUES(1798706801993,102,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"2C"},"bot_version":1}',X'1660DAE20CEF5CFB31C31D4D47C93E7CDEF4E7C2C2C409D4B1A8B0068DD64F75');
INSERT INTO "events" VALUES(1798706802013,103,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'2C962D5FA17EFE257745459FE0FDCC6CDFF1985BA58AC83E6CBFBA17489570A0');
INSERT INTO "events" VALUES(1798706802038,104,'f4eb676fedca7726','move_made','{"hand":2,"seat":0,"by":"auto","move":{"type":"discard","card":"8S"},"bot_version":1}',X'F034FA6A64B170123F195877A6CEE49072535F4F27E11552F24E35C02695D7BA');
INSERT INTO "events" VALUES(1798706802064,105,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'1571739E0E8138572C56044B25B0DE747BFDF773121C0EF2654B2E297C4D46EC');
INSERT INTO "events" VALUES(1798706802085,106,'f4eb676fedca7726','move_made','{"hand":2,"seat":1,"by":"auto","move":{"type":"discard","card":"5D"},"bot_version":1}',X'F34D13500FAF01835DDC4E8B3C2037DE158345A53805E287DD01F5B7446F37F8');
INSERT INTO "events" VALUES(1798706802085,107,'f4eb676fedca7726','hand_ended','{"hand":2,"outcome":"dead","winner":null,"points":0,"secret":"3eae7a8e5962d4233f0b45b9f8f1d79e971a0f9edb80906b64cea55ab07171a1"}',X'4118F6342D915E1FC8BA762FCF47E217B3D1309E105F132DA9E7E3D71D87F489');
INSERT INTO "events" VALUES(1798706802085,108,'f4eb676fedca7726','hand_dealt','{"hand":3,"first_seat":1,"upcard":"AS"}',X'3BA51761388CF1230EFA17F4995A22D456CE73DC7B8CB280C5EA09B694698A6D');
INSERT INTO "events" VALUES(1798706802109,109,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'29D694B20E21D3952997DF74BAA7CCB30A4B7E1AC14FBD173EA2DF8391408000');
INSERT INTO "events" VALUES(1798706802127,110,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":1}',X'3659C4D1D99CC311A46C440ADABDC5C3DBFC768341ED8A242C7BBEDE5931487E');
INSERT INTO "events" VALUES(1798706802140,111,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'B665DAD030FBD7D6D3065FF23726B6B25DA983EFE6D79599369238A4929FF2E2');
INSERT INTO "events" VALUES(1798706802150,112,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":1}',X'0AFC47E1EA3B13D56BEE44C32B388CCEC1DACE92BD2300522DA2393BFE8A48DF');
INSERT INTO "events" VALUES(1798706802161,113,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'44B6D870A725A171D15A2B78AF83DC2B679F564264257DA96F0FB2B73EDAEB63');
INSERT INTO "events" VALUES(1798706802175,114,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"9C"},"bot_version":1}',X'E6854D7F32A7C0D4F494283F1CE30730C3F5A097441ABCDA35B0DB9504AA1E0A');
INSERT INTO "events" VALUES(1798706802185,115,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'324DB345AF163ABD443A4A9079423D41D8D57F5BADD20B2691870CF015E4EB30');
INSERT INTO "events" VALUES(1798706802198,116,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"QC"},"bot_version":1}',X'B630642CFCEB8BA58CD144E061FEB3FEAA714A8BF5853C897957AD5E3EDB4911');
INSERT INTO "events" VALUES(1798706802214,117,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'84AFF4C23F9BE4CF7A3B79E0F01C78F9440ACEE0A27AC9F32E0F34DF90B869ED');
INSERT INTO "events" VALUES(1798706802227,118,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}',X'84E83AF985B9CE833C5868ACF5A366F989914572EFB2BB8A711F29A222F4E60C');
INSERT INTO "events" VALUES(1798706802233,119,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'2F9BA4D293E62F66324E7F74372910DF22FA252A7D578D9F17667C8A407B27CB');
INSERT INTO "events" VALUES(1798706802242,120,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":1}',X'1D26042725AB96DEA0FDF91FFBBF356DFC38E04261E64343E643D61AD81BFD95');
INSERT INTO "events" VALUES(1798706802258,121,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'CC354749BA111DD797BF8E5D5ED411A039938897C463AE16246B0C2F8163F087');
INSERT INTO "events" VALUES(1798706802270,122,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"4S"},"bot_version":1}',X'4C41B6C6D56D6F3A971BFF3AD4F66A912C4E3822947C0372FC3616A5E2306314');
INSERT INTO "events" VALUES(1798706802282,123,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'639D1B71B57C8B1880EE08BE587C80620FA149478917BF44AC95804C94CCCFFB');
INSERT INTO "events" VALUES(1798706802302,124,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"TD"},"bot_version":1}',X'A06A6309FFF177254396CCD064A04FC89E8ED93FAAB4326014B7E8883DC9E479');
INSERT INTO "events" VALUES(1798706802318,125,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'38724DDB94B9C1CEC80EC437FEDDF6534DB01B762FD9004545C60152678E7DEA');
INSERT INTO "events" VALUES(1798706802330,126,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"TH"},"bot_version":1}',X'7E0436DD3569565C4B8FEFF4E09ABD9DC7A8FE835D4C314A4839E3EB1CB6E3EF');
INSERT INTO "events" VALUES(1798706802341,127,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'1D744D51D67591D7B2C6497076D080A7A4F9CC132F0A9115C895C1961CF54CCB');
INSERT INTO "events" VALUES(1798706802356,128,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"TS"},"bot_version":1}',X'5A3462363781A5B2D18E10F99764A9E3D40BB5A30D0E3BE7255883394952A6DF');
INSERT INTO "events" VALUES(1798706802371,129,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'ED45BF19D63E082F937463993342B7F7A8F9A77F631F97742A82023544C3072C');
INSERT INTO "events" VALUES(1798706802388,130,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"JD"},"bot_version":1}',X'0C1998CB5965238CF8407C96DCA2088AB9D4D84443D3D26EA16CC511950BD97F');
INSERT INTO "events" VALUES(1798706802404,131,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'035679103413C0809721E63A4DC9BD18F7436E7951B41F7B0DDFE859E8AB2ADE');
INSERT INTO "events" VALUES(1798706802421,132,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"JH"},"bot_version":1}',X'E6B087A202AA6658D98DED93AF4255CC59D1F886FB188C2A839B107EE305110D');
INSERT INTO "events" VALUES(1798706802429,133,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'6B0F55D7ABD6331A61084931CA837F7D3EE77499A5FA0AE6AEFD3F4673320E58');
INSERT INTO "events" VALUES(1798706802454,134,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"JS"},"bot_version":1}',X'FFB47CC3550AA670F1076DBC7042980FB59BE0C3EBD5A46A889D21700C97FAC4');
INSERT INTO "events" VALUES(1798706802476,135,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'3D6A69A3CD572CD2FF3AE18716F98648016BADD04866909CE034ED0D5EB7667B');
INSERT INTO "events" VALUES(1798706802498,136,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"JC"},"bot_version":1}',X'175D76534726C6385B066FA618B4E3C82DB128DF4A227E2E0BA6D6D9786EFF85');
INSERT INTO "events" VALUES(1798706802520,137,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'202E1ED8C790CEF9A83533C7E9239AAEEE0E792F831BA711433FB9F007D492B9');
INSERT INTO "events" VALUES(1798706802546,138,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"8D"},"bot_version":1}',X'3FB98C59F8C96D0C79592BF1B40939708E38BF4A46CA06A045155DC70E931971');
INSERT INTO "events" VALUES(1798706802569,139,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'0A596E08EC2327D5E3CAA1F309C7C80B9CEDDDD8049215BF030EA3812E9FD120');
INSERT INTO "events" VALUES(1798706802590,140,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":1}',X'8F531943347733F4FF8DA20BDFD9059780E1937520427E59AC40C8430B725CDB');
INSERT INTO "events" VALUES(1798706802616,141,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'CC47D0516891D3F2FBA94365A89B7C92FADFD92498914E06D51D0E5306012171');
INSERT INTO "events" VALUES(1798706802641,142,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"8S"},"bot_version":1}',X'01FD8180B6F348F03B44AF8904A2680151D3ED8C3BB9D2E6A9A116960D69E9C0');
INSERT INTO "events" VALUES(1798706802665,143,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'7DE9E553FBD6125A83D137FD7D581AE277632195E6168B032BB3E03B3BE72FCC');
INSERT INTO "events" VALUES(1798706802690,144,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"9S"},"bot_version":1}',X'4356A12E6E0F966A2F465F77577E77C72C4ACD5D52E264A32A7D3E64FFD25C29');
INSERT INTO "events" VALUES(1798706802712,145,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'EB06AA7194B0D1919D66867C0660C7E9113D4F02DAEB5612207E74E53D51C2B4');
INSERT INTO "events" VALUES(1798706802738,146,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"KC"},"bot_version":1}',X'C5016180F1632B318EEC3BE017C770DDF07DD342193358777DCEEF5BE967A83F');
INSERT INTO "events" VALUES(1798706802762,147,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'0EAF6F7E4F0FE96033F23D167C1A36C4D36BE400ACCA5F51691C519336B5D811');
INSERT INTO "events" VALUES(1798706802785,148,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":1}',X'04F0D459E8469BE6118258835EC38F6A07AF81305F6580798C18FF8263DA7560');
INSERT INTO "events" VALUES(1798706802798,149,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'B606AB59322611D48D03F49D0FEEAF1EF8659233E8A8FF0DD352F18A7CBE5FBF');
INSERT INTO "events" VALUES(1798706802830,150,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"6S"},"bot_version":1}',X'3C5B40102141B008D1099469CCE7FF664EC101942E58D560F78718D44F4E487B');
INSERT INTO "events" VALUES(1798706802850,151,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'F0FFF9B772A804663ED9E30D3615487B14126A6577C7F1444554C341E44A92EE');
INSERT INTO "events" VALUES(1798706802876,152,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"8H"},"bot_version":1}',X'8670836FE710EB7BE716AB1794ED489B81F5299335A12FF0835408DE8F4A9BA5');
INSERT INTO "events" VALUES(1798706802890,153,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'C4DFF95B00D14B2C690AC1B1D2AC55F552FFA39D231C93647BB0D887BDA0DED7');
INSERT INTO "events" VALUES(1798706802911,154,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"QS"},"bot_version":1}',X'5B4381561EB63ADE5AEBA4772CD59DDBB181BB2E7F6B7535767A578953ED653B');
INSERT INTO "events" VALUES(1798706802921,155,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'F14FFDF6D206C37D2B482FC18A0DCF39A5F496C111BAFA8BC24CE23E73D5EEEA');
INSERT INTO "events" VALUES(1798706802945,156,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"6C"},"bot_version":1}',X'037036720E39C7806735BEB54872CB05DD126FC212497B59464D8A4D3C01ED47');
INSERT INTO "events" VALUES(1798706802960,157,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'C569EF68D3D9D5BCB7713D56D783139A885EC2FF9FB9F9670A91B5C5EA2D9D9E');
INSERT INTO "events" VALUES(1798706802978,158,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"6H"},"bot_version":1}',X'256EDEEE67BA91DC8A77C643C5961AB9EC96C18DC1897855F662E382A53C113F');
INSERT INTO "events" VALUES(1798706802995,159,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'7F4B1A3EF03A4F66FB5A0D2D9D5FB382009390A41AD0094D45689DAC704F1FE1');
INSERT INTO "events" VALUES(1798706803007,160,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"KH"},"bot_version":1}',X'82BB7E14D03D271F7139DF7BF7316567E03F4CA98C8B61C49BF7DA61EE04C047');
INSERT INTO "events" VALUES(1798706803027,161,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'C288A292C3DD2D88EEF514AA7C76B27EDE5B48C68B30E17793576DAE7B41F13D');
INSERT INTO "events" VALUES(1798706803049,162,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"discard","card":"9D"},"bot_version":1}',X'3E6CAF6C8C37DEF30E700F3E1D7EBB05C267BB3AFF9EDB959A79E3566F4A56D2');
INSERT INTO "events" VALUES(1798706803068,163,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'64AF869B715B5B06C0AD6687407627738F5232A36B1202B72B2DB88EDE70B4C1');
INSERT INTO "events" VALUES(1798706803094,164,'f4eb676fedca7726','move_made','{"hand":3,"seat":0,"by":"auto","move":{"type":"discard","card":"7C"},"bot_version":1}',X'236A7938DFDC44C103F0B9AB1DD8996BB4776FB2CEB7A664EFB4C013CC10615F');
INSERT INTO "events" VALUES(1798706803117,165,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'3CD55A2CCC8B11CE053506BF48B462FEB7C1A28BA07E5E0F0005A0293BC6C21E');
INSERT INTO "events" VALUES(1798706803140,166,'f4eb676fedca7726','move_made','{"hand":3,"seat":1,"by":"auto","move":{"type":"knock","card":"5H"},"bot_version":1}',X'1B5A89CD01E03855AA0A3D19C7BA678D5CC6041528E1E6CE85DED243FF9A5E27');
INSERT INTO "events" VALUES(1798706803140,167,'f4eb676fedca7726','hand_ended','{"hand":3,"outcome":"gin","winner":1,"points":49,"secret":"02072664a27d9a11c96b311c13f1a9bf1ae838a95f3799b9ff464194ae6c006f"}',X'ABD1AA6FB38E55AC6B5631914F944B0A0012530ED6416B28E29DCD7ADC372009');
INSERT INTO "events" VALUES(1798706803140,168,'f4eb676fedca7726','hand_dealt','{"hand":4,"first_seat":0,"upcard":"2D"}',X'2A171BF3AB30B99EB572629D30EEFC42E7DA9E5A479E484552B9F43B111C303D');
INSERT INTO "events" VALUES(1798706803162,169,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'AB4D29FCD9D0B851E3DDEE0D72895DE6B232F4CE2C65B4DC6F4B0738F38141E8');
INSERT INTO "events" VALUES(1798706803187,170,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"discard","card":"6C"},"bot_version":1}',X'AD7CA643983CDC90171D58991F59EA3CD540863D2B42E887A5D043005598F672');
INSERT INTO "events" VALUES(1798706803207,171,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'CC26867629FC4D49C64C8D041FA4570D27D84B52DB735E63EDDA26197D81D1E8');
INSERT INTO "events" VALUES(1798706803228,172,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"discard","card":"7H"},"bot_version":1}',X'32348B7DCAD0D178B6CBAFBB045CF146B7177B6F44C606CCA17143631158993A');
INSERT INTO "events" VALUES(1798706803242,173,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'26038E1A3E9C236C5F3E7BB6866734C92C5B3EFC306A49A401978C69D6EF3973');
INSERT INTO "events" VALUES(1798706803261,174,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"discard","card":"9D"},"bot_version":1}',X'E4200C9C9A1CBCB2700BA26A6A16D4BC2F9E5419F03628A203D4B9449CCA9157');
INSERT INTO "events" VALUES(1798706803278,175,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'15AE86D7ACAE8CB6EE502B718B61FD8A8B5C5BF79639BD1447FC5C2D8F31340A');
INSERT INTO "events" VALUES(1798706803299,176,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":1}',X'44E2131297F1422ECAD5D96AC06654CF7BFE9ECB3FDFCC48AA92C95675F3606D');
INSERT INTO "events" VALUES(1798706803316,177,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'FEB92D556FC46AFC611B5617CC9072F7B413E2975075FE2CA7493196A0B2E161');
INSERT INTO "events" VALUES(1798706803334,178,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"discard","card":"KD"},"bot_version":1}',X'AF5F18851EC035FDA6D1145BF6C5554F06F0E1018C7FCDD611607C2E5539BBD8');
INSERT INTO "events" VALUES(1798706803347,179,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'A876827B697AB1EE2EDD6141ED6937E58A0E5815B669E4F0B2282CCC60E072EC');
INSERT INTO "events" VALUES(1798706803365,180,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"discard","card":"7D"},"bot_version":1}',X'7B14C5444D04693DDC182EA915346A1E794FDAB923C51FD09305918E6BE96681');
INSERT INTO "events" VALUES(1798706803377,181,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'8589A6B2517E809024C8030AD5B10B8FC2BF2766CD3C570AF9FC9A5D92104E3F');
INSERT INTO "events" VALUES(1798706803400,182,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"discard","card":"JH"},"bot_version":1}',X'A3524C49A8D704F1F615E0634F826F8C0BEFD6B41743C20258142B31E3E88835');
INSERT INTO "events" VALUES(1798706803414,183,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'142F60C5AF8C993BAFE8FF9C23F67D7622ACB63FE27217E13977EBE080BF019B');
INSERT INTO "events" VALUES(1798706803436,184,'f4eb676fedca7726','move_made','{"hand":4,"seat":1,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":1}',X'1B2202A88D7C5E6F1FB27599621E2F40997668F09B17D6E41268599872F0CB4E');
INSERT INTO "events" VALUES(1798706803446,185,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E0AF52B4B802F68B0941F1AC9E24878BEC61FBFC0E5AAE9D0FFAC35EE7650DAE');
INSERT INTO "events" VALUES(1798706803468,186,'f4eb676fedca7726','move_made','{"hand":4,"seat":0,"by":"auto","move":{"type":"knock","card":"JS"},"bot_version":1}',X'88C6D7254FBA1480679609485252151818A5424E91AF5B30B36FC83BED00D432');
INSERT INTO "events" VALUES(1798706803468,187,'f4eb676fedca7726','hand_ended','{"hand":4,"outcome":"knock","winner":0,"points":16,"secret":"168558960d0726b5687eeeb4f40479352762c92adbad7bcf061c03a92a399426"}',X'BA705FFC0C41437FE077655897B2AA9723D542EDE66971CE4DA74A2F7700C987');
INSERT INTO "events" VALUES(1798706803468,188,'f4eb676fedca7726','hand_dealt','{"hand":5,"first_seat":1,"upcard":"6C"}',X'1592636BF8BFC21A90ED55A0BF2FFA091CE2BD3F14AAC23CA3856893C559B1F9');
INSERT INTO "events" VALUES(1798706803482,189,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'25B39D7A2582AC6CCAC92908787F2589247669DCB6F0EEF5CFCE99516026155E');
INSERT INTO "events" VALUES(1798706803493,190,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"TD"},"bot_version":1}',X'EDFA1C4B1F1A2231C0B259E557E869736A06D2A07999D5D1104F684DB9154292');
INSERT INTO "events" VALUES(1798706803510,191,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'2CAE89CA945E659EF0980EBFDE9603D3FE77DEBF85B1AC79F4A5152E48F84E32');
INSERT INTO "events" VALUES(1798706803534,192,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"TC"},"bot_version":1}',X'ED622D22531C4F3A91BE52E3BC9E11890C5272966645BBEF0CB764B5648F81A0');
INSERT INTO "events" VALUES(1798706803556,193,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'10EB031C27EC9C8918A8F7A92DCE5FCBF289DECBBE9144D285EA3337134A3E9F');
INSERT INTO "events" VALUES(1798706803571,194,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"KS"},"bot_version":1}',X'053D493439F8ED6E78A51815E932C2E1EC6A902BF3E8C0203D0F95D87A791E4F');
INSERT INTO "events" VALUES(1798706803587,195,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'DAAAFB1C45B02777B37F594829086724910300316353DB8162C1F7C2248F7DF5');
INSERT INTO "events" VALUES(1798706803599,196,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"5S"},"bot_version":1}',X'F253EF045E47D485A141031263B47DB5A7453F5BBF756089D70D910DED087A27');
INSERT INTO "events" VALUES(1798706803614,197,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'2AF6266FFBEC92F2335ECA1713BC770242B9341DABC0F8906629574CCAB72C93');
INSERT INTO "events" VALUES(1798706803640,198,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"JC"},"bot_version":1}',X'7A206F354C63BA745C3B2A6EAA8258CC238AFF1D972828D40E433182B0E34A5B');
INSERT INTO "events" VALUES(1798706803652,199,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'5DDF1A4CB3BA54ED489A61BBD38B04FD088AC9FF362132A1D20E74D90F282757');
INSERT INTO "events" VALUES(1798706803666,200,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":1}',X'FBD984850885378D4A4B6FCD91FB9367F317D3BD2224AF171FA2D048882572EC');
INSERT INTO "events" VALUES(1798706803681,201,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'FDD645BE550A637196AC27C355C67613B451418EFAB1325FCFD6358552C8DE21');
INSERT INTO "events" VALUES(1798706803704,202,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"JH"},"bot_version":1}',X'84E532C92A6886EF6CD5226169E3D5258C04CE63095E7BE18DF745E00C3419FB');
INSERT INTO "events" VALUES(1798706803714,203,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'ED4897BFC68BDE74F2C52AD8157E6D2BE6F9F39230BD3E13E0BC78614D7A7890');
INSERT INTO "events" VALUES(1798706803739,204,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"8C"},"bot_version":1}',X'CD8742076E3B1E25824C7415F49236E616A6296CF3118808C05CADEF61BFA3CD');
INSERT INTO "events" VALUES(1798706803756,205,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'4A25325B85950A5706D93255D96FB08843F515D1AC9008FFC6DC25EADFCD7686');
INSERT INTO "events" VALUES(1798706803771,206,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"QS"},"bot_version":1}',X'96B25D604FA56791616349052ACC90F7CB22ED5ACCED0AD275BD92A0155F6885');
INSERT INTO "events" VALUES(1798706803784,207,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'75871266111CF621B9ECF3C1A1B07DAC7279F7EAF70E80F75F1FEA419E189ED4');
INSERT INTO "events" VALUES(1798706803794,208,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"5C"},"bot_version":1}',X'62B76F8D230AFE240064F8157CE5F84BBA961EE1356156DF0F72B3904CAAD6F9');
INSERT INTO "events" VALUES(1798706803813,209,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'13BEDAAA20714FA8CE5C726036C21B6CCBDA787E61B0A5A00F5D5CEC828C332E');
INSERT INTO "events" VALUES(1798706803836,210,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"JD"},"bot_version":1}',X'518AFCE23BD2C2ADD755E184A3F8EA4E9B6CC895EF4FC4F2E2C132C965B1F7F4');
INSERT INTO "events" VALUES(1798706803858,211,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'D31E6D91F74E7F1956D03D73F93FEAFEFC5AA25DEEE9C2C9D509C645FB66853B');
INSERT INTO "events" VALUES(1798706803882,212,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"4C"},"bot_version":1}',X'44828B9917C54F59CCA026EE7ED0447971856019FC0CD27EF09D55A01CAF08A4');
INSERT INTO "events" VALUES(1798706803899,213,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'A73490E83CBAB71D58F53CF39E7C24BDAB2B1E360818CA1D88D4E3E166DDD3FE');
INSERT INTO "events" VALUES(1798706803919,214,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"7H"},"bot_version":1}',X'E4C297D57E180EBE0345A7EF9B4F5E7D6D6D5AAECE7A1941E3991E7EF8F89289');
INSERT INTO "events" VALUES(1798706803935,215,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'925A98C353F27B1222A929EF22AB9078F037C9BF721E7E03DD6102DD95BBE2FB');
INSERT INTO "events" VALUES(1798706803951,216,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"QH"},"bot_version":1}',X'47170C77E04DBFD3612B89307F0ECDEF14DD0D80D9DC52E6E2CA2A959D455F28');
INSERT INTO "events" VALUES(1798706803966,217,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'ADB6ED5C070C5EF586D2A374E99C1399ACF7045125F85E5686522278ADEB14D4');
INSERT INTO "events" VALUES(1798706803978,218,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"TH"},"bot_version":1}',X'860413817271A756449AAB119706B8C645634A5433E71779779661A230630F0C');
INSERT INTO "events" VALUES(1798706803993,219,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'6D9B7E4C9DAA06A357C60DA93FFD6DEA5D382A5E21E32801F07CE8D91E67B4AD');
INSERT INTO "events" VALUES(1798706804015,220,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}',X'054386453A39E88C6C85AC6991000052BE0815A98E758580573CE20DD97C5C40');
INSERT INTO "events" VALUES(1798706804032,221,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'6AC12866CCC41B4D433BEAE3D26A94CB4E65F0A71E13A4C84B0E5A5A39A52C0B');
INSERT INTO "events" VALUES(1798706804043,222,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"5H"},"bot_version":1}',X'BAA0BB398E3DC64175F0EC10843FE91A4D2C1BEF561617838EADE3C6E8BD642E');
INSERT INTO "events" VALUES(1798706804060,223,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'78EE24E504AB207B5794A522317EDF40E587A71EB598C825BF4411B83E4B1A11');
INSERT INTO "events" VALUES(1798706804074,224,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"9S"},"bot_version":1}',X'6A6E006286488AA0A3BCF04DF9AEDD2B583532F237EFDEAB67CC4E66E059A911');
INSERT INTO "events" VALUES(1798706804090,225,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'54B4C3EEE3CE3440F69D6086904D50282205FD5EE8E74BFEBBA4CF7AB064CC43');
INSERT INTO "events" VALUES(1798706804112,226,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"4H"},"bot_version":1}',X'7534BBAC64913DB8C5480463AD7A4F8B14887711E1D08367E62FEA8590FFED72');
INSERT INTO "events" VALUES(1798706804127,227,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'F5B2C1776435FF438963938832FF9A70142123E04A98E4AB50B765B0E2119CE4');
INSERT INTO "events" VALUES(1798706804148,228,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"9C"},"bot_version":1}',X'FCA03D330CE88C274EE601A40D2F027F011E3F2C9F9E61F6DAD48BDE21136119');
INSERT INTO "events" VALUES(1798706804158,229,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E5E03AEB5A70C00CF8B474BC3EACA9EF2325940A85D548B2B2FFE01C63408443');
INSERT INTO "events" VALUES(1798706804181,230,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"JS"},"bot_version":1}',X'4FAA24B2FD1AFBACB3853CEF5A8E794F6AF3801470D875B90233B01560B662E5');
INSERT INTO "events" VALUES(1798706804205,231,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'E706FF084E50607B652D64B8CF5E7A77EB5B8ABE7E86FC43CC3B106798896F82');
INSERT INTO "events" VALUES(1798706804230,232,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"4S"},"bot_version":1}',X'29A68468282FF82AB73CFABBCDEF232DF63DAEB438AA20F8F2D42E918EDD9B98');
INSERT INTO "events" VALUES(1798706804247,233,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'57C99CE4CE4C71EA8D480A5F7EE957170DFBEAC19718E70CF29DEB9DC6F9D616');
INSERT INTO "events" VALUES(1798706804269,234,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"discard","card":"KH"},"bot_version":1}',X'1B7EFE12C8A9C90C9BBC43EA073495485A612557720D903421B20A3A17B26979');
INSERT INTO "events" VALUES(1798706804283,235,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'6077CF0459AAC7369200AB7A595F9A1E411883CC1651233E8CC667E96A2438A3');
INSERT INTO "events" VALUES(1798706804305,236,'f4eb676fedca7726','move_made','{"hand":5,"seat":0,"by":"auto","move":{"type":"discard","card":"2H"},"bot_version":1}',X'E2ADEC82827073B781536B6116305CDFD41FE86CD882EBA176E58A21C4D6CD6F');
INSERT INTO "events" VALUES(1798706804328,237,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'4AAE9A83EAD569B16912FE451BDDCC84F574C790004143529E0805058A9D8834');
INSERT INTO "events" VALUES(1798706804348,238,'f4eb676fedca7726','move_made','{"hand":5,"seat":1,"by":"auto","move":{"type":"knock","card":"2S"},"bot_version":1}',X'BFB4769EF8977F4716E5AD0055A9597808F7EEFE5B1D28076332BDD8D881DD17');
INSERT INTO "events" VALUES(1798706804348,239,'f4eb676fedca7726','hand_ended','{"hand":5,"outcome":"gin","winner":1,"points":40,"secret":"600d07043193263df3184a260a81b8ac4ee769bf80b3d4f43191efb3cfeee8e4"}',X'9C2E9B9D624A6AA8A2D87AD7D9A542F2A8B437D39EBE78A0C2B0313946F87059');
INSERT INTO "events" VALUES(1798706804348,240,'f4eb676fedca7726','match_ended','{"winner":1,"scores":[26,89],"reason":"won"}',X'347F7EFB2AE53511230CA413D8E5947EAC6E8664F0D714C2E335FBF69052FD08');
INSERT INTO "events" VALUES(1798706804458,1,'46abe4d4d6324cda','match_created','{"match_id":"46abe4d4d6324cda","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":1,"commitment":"bc75393f6b77357f39b7ecd5e3e683d581da1623c6582a5c7f3b5db20b84b53c"}',X'11AB516AC3F9DEB47A00A235335A489563CE109323FA3F1BD18F476F7AF9FC52');
INSERT INTO "events" VALUES(1798706804458,2,'46abe4d4d6324cda','seat_taken','{"seat":0,"player":"dbdea67ea884c0f5"}',X'AD49DF99FD44369490949E600B188DE101643BC945D5D0DF5ED32E395B6A6E63');
INSERT INTO "events" VALUES(1798706804458,3,'46abe4d4d6324cda','seat_taken','{"seat":1,"bot":"medium"}',X'05850C92CAF7A4FE5592329C74840A43C9F32F508098F7DDBFED647D1F429D35');
INSERT INTO "events" VALUES(1798706804458,4,'46abe4d4d6324cda','hand_dealt','{"hand":1,"first_seat":1,"upcard":"QS"}',X'C35AD5687DCCF8BE7D951AD2580C908C625303D05A63A6B128C8C7B1A4CDAFDA');
INSERT INTO "events" VALUES(1798706804476,5,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"},"bot_version":1}',X'8DFCF9B9791FB0B934AC528E3D120339954E0E94FC6BDBA411588947F21F63C0');
INSERT INTO "events" VALUES(1798706804476,6,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["QC","KC","AC"],["JS","QS","KS"]]},"bot_version":1}',X'6A12E0D0FE2DE6661ABC95441C62F4CBC4E415673CB274FCA86BD5D89252915C');
INSERT INTO "events" VALUES(1798706804476,7,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"KD"},"bot_version":1}',X'1230119655C1BE601E16A660690696322ECCB224C623017EA1B1AC7BFD277C74');
INSERT INTO "events" VALUES(1798706804489,8,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'C827E7681FC32AECF214A2581329CEDAD55EF89DA68A0FD733C811F9C17345C7');
INSERT INTO "events" VALUES(1798706804509,9,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":2}',X'5E301C0E39025926DBEFD3DCDD374EC315998A1875AD8EC9887BC3D2ED73DCEB');
INSERT INTO "events" VALUES(1798706804513,10,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'6ABE4059B1F9E0C89D37AF37BDD6C57EF2E53B4038603B5F8AC2E575E795D994');
INSERT INTO "events" VALUES(1798706804513,11,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"meld","cards":["3D","4D","JK"]},"bot_version":1}',X'ADA7BD81A893CB49316482B5F070B20DEF448AC69A7D30C138DA469D5B3A482C');
INSERT INTO "events" VALUES(1798706804513,12,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"7D"},"bot_version":1}',X'826D26A6A16027A86DC1EB3D7045A7AD6BCA681DA552822E07A50A5FC0F276A8');
INSERT INTO "events" VALUES(1798706804530,13,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'9AC481273D4B3F70E01E96829AFCD24C705DB4A7C27AEF1C37B3FE70DC6A17F8');
INSERT INTO "events" VALUES(1798706804571,14,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"AC"},"bot_version":2}',X'A98B950845E047E4392966FADDB8A7DC8D042A5DA5442A93D4C85209AA77A26E');
INSERT INTO "events" VALUES(1798706804576,15,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'B5F6D094936E3FDACAAFB480A7CB6B5DDCC8B03156049F824A40B880C68E7E27');
INSERT INTO "events" VALUES(1798706804576,16,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"TH"},"bot_version":1}',X'4ADD0711E0B4A8FE410739F7040D79D0449D5A27CD79C85D979095895E05874F');
INSERT INTO "events" VALUES(1798706804608,17,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'1D6006921B828891A11EFFD3F774A4EC039937376E4E8DC4C61B5D8DF712B774');
INSERT INTO "events" VALUES(1798706804641,18,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":2}',X'F4D17A2BA0831DFBC029AE2098B8411A2EB6CB4BC7A87AA04A884E172FC21708');
INSERT INTO "events" VALUES(1798706804650,19,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'A14E7FF381250148500412D5F7B6E8FA9F1DF8E426265542ACFF5FE8CEF25A5F');
INSERT INTO "events" VALUES(1798706804650,20,'46abe4d4d6324cda','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"6S"},"bot_version":1}',X'1E2ED89225BF672673B86CDACE40DF03C5EB622F01FCACF92E6C762A24B32BC9');
INSERT INTO "events" VALUES(1798706804668,21,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":2}',X'BF0FBC811291F6DE68B3DE36A509FAAB66A8697DC8813B5A09F70B487D29D226');
INSERT INTO "events" VALUES(1798706804682,22,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"open","melds":[["6D","7D","JK"],["2S","3S","4S"],["4S","5S","6S"],["QC","QD","QH"]]},"bot_version":2}',X'0BF0D0329ADD645B21482C4DDB0C86BD7BD7AFED155771E6FAF150B0D1355E4C');
INSERT INTO "events" VALUES(1798706804697,23,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":2,"card":"6D","end":"high"},"bot_version":2}',X'D7FAF45A28275F75B8E604593542843E334FD97F9805FF2B12B0430546D12B57');
INSERT INTO "events" VALUES(1798706804716,24,'46abe4d4d6324cda','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"lay_off","meld":1,"card":"TS","end":"low"},"bot_version":2}',X'D89036CB238050B864F2CF3B6BA999CE43EC94BE64FDAFAF2F132F99F636BD62');
INSERT INTO "events" VALUES(1798706804716,25,'46abe4d4d6324cda','hand_ended','{"hand":1,"outcome":"hand_rummy","winner":0,"points":22,"secret":"903c0ed28fe84032ecb43bbee66864d4bfa9ba4d49bf2aaa33edc0ee03ed5385"}',X'C4A4E0F02C3F72E95CBF66D67845B243B6C4ADF388D0E326EE0848A327431363');
INSERT INTO "events" VALUES(1798706804716,26,'46abe4d4d6324cda','match_ended','{"winner":0,"scores":[22,0],"reason":"won"}',X'5593F8FAE34B22BD46F478F34311EF95637ADBE1AABB9F9E3F47CD10D830551D');
INSERT INTO "events" VALUES(1798706804796,1,'4b8415d06bc5a6d9','match_created','{"match_id":"4b8415d06bc5a6d9","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"708770c0e494398afccc3b9c2c1d0d2225a7621a3204bb921ecb87d1aa81e6e5"}',X'94E06429010C6855A1C48AB3D64D14EC17C055040752E54772D9CE00AE9652C9');
INSERT INTO "events" VALUES(1798706804796,2,'4b8415d06bc5a6d9','seat_taken','{"seat":0,"player":"d19650cbb7083b0b"}',X'45093124FBB10299E29255E9BC98564DA60B29177E88F60A3E5A8742A110BF49');
INSERT INTO "events" VALUES(1798706804812,3,'4b8415d06bc5a6d9','seat_taken','{"seat":1,"player":"1a41a81bc440ab53"}',X'9AC8AA02C3E53189E3FC9A52F9DD59519CAD468DFF5F1A20C3F1015581C417FC');
INSERT INTO "events" VALUES(1798706804828,4,'4b8415d06bc5a6d9','entropy_added','{"seat":1,"entropy":"cut"}',X'4C9BDA3C09A28534864A67CAE9DB02853D2A47366C4999551AC756EAB994AE90');
INSERT INTO "events" VALUES(1798706804839,5,'4b8415d06bc5a6d9','hand_dealt','{"hand":1,"first_seat":0,"upcard":"4C"}',X'4FE2C43C9E5E79490E2366BEF04A4EC29F9654864D6A2DD7DE2972CCA53B54FA');
INSERT INTO "events" VALUES(1798706804863,6,'4b8415d06bc5a6d9','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'8DAC2CE6FEECA7F6996C6557663DE54DD5AC9D5641346FCBEE48527004F4AEAA');
INSERT INTO "events" VALUES(1798706804882,7,'4b8415d06bc5a6d9','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"8D"},"bot_version":1}',X'19BD5D3E66A08EAD8072536D12AA163FB4CB2181949E1523BD9D712BFC61AAA6');
INSERT INTO "events" VALUES(1798706804905,8,'4b8415d06bc5a6d9','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'0D70F8CB8CE3470B05DD998B309D8ED40EECDFAFC186F13660F81B206C02F35D');
INSERT INTO "events" VALUES(1798706804929,9,'4b8415d06bc5a6d9','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"5C"},"bot_version":1}',X'611B9DA233942FC745C06778A8DA6173104A76074E431A27079C6F6876A6A4F3');
INSERT INTO "events" VALUES(1798706804987,1,'cd1ff3a69dda7d7c','match_created','{"match_id":"cd1ff3a69dda7d7c","game":"rummy","seats":3,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":40},"rules":1,"commitment":"80e0b7a7f9fd87b635dbbbe5d5c46e3b241bc5e6169ce6cde2b9d324bfbf53f1"}',X'63428E7E258F48E8918ABA0CDB5BA971D5E34CC0AEE3FB537813FE382976F28F');
INSERT INTO "events" VALUES(1798706804987,2,'cd1ff3a69dda7d7c','seat_taken','{"seat":0,"player":"ee623535ef1f463d"}',X'2FA7B020EF4C2DC70A66695433DE744AF2B7CEC4203EC482945C5F1D3DA6B172');
INSERT INTO "events" VALUES(1798706804999,3,'cd1ff3a69dda7d7c','seat_taken','{"seat":1,"player":"362231e0f3c850de"}',X'9128A1BF945462FADF2ED0427CFFA3DA38F14675010A23CF0EC687216BA203D3');
INSERT INTO "events" VALUES(1798706805017,4,'cd1ff3a69dda7d7c','seat_taken','{"seat":2,"player":"d05db7018afe96f1"}',X'92C4951D4D1EB001B97C2EC1ACC1286AEA59BD890C56B5E06DB9BC8D1425C783');
INSERT INTO "events" VALUES(1798706805017,5,'cd1ff3a69dda7d7c','hand_dealt','{"hand":1,"first_seat":2,"upcard":"4D"}',X'5F5F5D13F4FAAC76AB9332ED8FEF1C4CBEA7EB25D66339EC279968A2C5D188A5');
INSERT INTO "events" VALUES(1798706805042,6,'cd1ff3a69dda7d7c','seat_resigned','{"seat":2,"by":"player","bot":"medium"}',X'CF85CF058B001E45AC25413F340D60488CA380B3272779435D25061CD48925E1');
INSERT INTO "events" VALUES(1798706805054,7,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'80ED3A8A7D0EB480A4F618B383C431CACE3D239B60C2E6D690CD393CD95B3D53');
INSERT INTO "events" VALUES(1798706805054,8,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"4H"},"bot_version":1}',X'7AF034D33186D98C20975620F255629C7BD28096BE64C7281A9129FA9075F74B');
INSERT INTO "events" VALUES(1798706805075,9,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'18E86058466E7C92A328C89F1637FFA26FC6996A1AF5DC78EB5A936AC698222F');
INSERT INTO "events" VALUES(1798706805097,10,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"JC"},"bot_version":2}',X'0A589DFA2FF85FEC726985CDF860ED391EF6A97750411955A33290C72733BB9A');
INSERT INTO "events" VALUES(1798706805119,11,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'026A476742A482059D3B7730C3B4CA3986CAF1504FE2D0DCE4E89A583BE2E95D');
INSERT INTO "events" VALUES(1798706805142,12,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"7H"},"bot_version":2}',X'3DC26BEAE6280C28EBE058DEEDC745FA96E55B32A23D4CAAAB9D5ACEAB0AA16D');
INSERT INTO "events" VALUES(1798706805155,13,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'247D6B7D0058089E4C3C534DBA6FB3C6C1992DA8E1FAB4718A5E6AB0545E30F0');
INSERT INTO "events" VALUES(1798706805155,14,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"7S"},"bot_version":1}',X'DE8EEAF65A6D5C6884292213BEC799B300482B1B3E2471BDBB37335F605F5B55');
INSERT INTO "events" VALUES(1798706805166,15,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'F4D7BAF2A3C1C191EB4144704FC18E595E8D33F0CCF66DC41A3AB6FDB9AAFD9D');
INSERT INTO "events" VALUES(1798706805184,16,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"4C"},"bot_version":2}',X'D6A7235F818FC17EE68DD47DFC192170983B835758EC6E41ACB41A8C1A472E77');
INSERT INTO "events" VALUES(1798706805197,17,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'65CDD388812C731892302E6E3ADB57919F5B2A285268D101D9406B44599D52D5');
INSERT INTO "events" VALUES(1798706805215,18,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"6C"},"bot_version":2}',X'2534C3516D099C2EA2BDF1A4D9FF4ED1FDB904E71E0C6E59697595735893AC17');
INSERT INTO "events" VALUES(1798706805225,19,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'4E59FE18B92EED0619461713CFDC1FE6B9E8FC9F2EE77DE242352FB46EB281AA');
INSERT INTO "events" VALUES(1798706805225,20,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"8H"},"bot_version":1}',X'48F300EDC501E799E85E9F05C9659B4F5BA518A8FD481E0AEBBF6BF1461BAEA1');
INSERT INTO "events" VALUES(1798706805236,21,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'61385D99EBAE6B9D1D30BE1EFB28B172879B8051971C04F75E0408BD4307660D');
INSERT INTO "events" VALUES(1798706805261,22,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":2}',X'968B0FB14D67CFC383513820FFF1C567343DA12D6850B3CF02E4D8CA9E884DC8');
INSERT INTO "events" VALUES(1798706805281,23,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'F8354464375AEB7F701639E1CBE6902AA025338FE8109B21EBE91088CA729D88');
INSERT INTO "events" VALUES(1798706805298,24,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"9D"},"bot_version":2}',X'8ED9071822EAB68102C9A9B99F5F227AABF9B446A9B3AFE79FE1753A859B1C8C');
INSERT INTO "events" VALUES(1798706805305,25,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'CC9C0B8750FFE7E570F94D6CBC0EB1AF91FA12981C06A65AC6BB432A89B90886');
INSERT INTO "events" VALUES(1798706805305,26,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":2,"by":"bot","move":{"type":"discard","card":"7S"},"bot_version":1}',X'9B56384B9BFF6E5F8D9AEFDB85556DDB93B92166C79F4A2617AD2E8605B020E4');
INSERT INTO "events" VALUES(1798706805315,27,'cd1ff3a69dda7d7c','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'901FEFFEEBE47326157C715493AB605B34E90775D53BC7ECFBA30A9E03CDA84F');
INSERT INTO "events" VALUES(1798706805391,1,'a50637d0b63bda25','match_created','{"match_id":"a50637d0b63bda25","game":"gin","seats":2,"options":{"target":50,"turn_seconds":null,"assist":true,"upcard_offer":true,"oklahoma":true,"big_gin_bonus":31,"box_bonus":25},"rules":2,"commitment":"cf90a3d58ada317456864a4cad6d72e2c820eb346e0bc7f9d354794d99277486"}',X'7F560580ED7CBA99AF64444FF0EF59E01CBBF0E60F108F021B1BB8B7B3F03318');
INSERT INTO "events" VALUES(1798706805391,2,'a50637d0b63bda25','seat_taken','{"seat":0,"player":"6604e9d44bb9feb1"}',X'C2E9069ADD2021B17C7FF2D27DD5F910A04C9B36A2A069E2542516ABB61423BE');
INSERT INTO "events" VALUES(1798706805408,3,'a50637d0b63bda25','seat_taken','{"seat":1,"player":"5dd74e670d2cd0c1"}',X'93014C2304E896C3729A75B73035CAD8B75244F30D9174122B514B82B29D4F89');
INSERT INTO "events" VALUES(1798706805408,4,'a50637d0b63bda25','hand_dealt','{"hand":1,"first_seat":1,"upcard":"AD"}',X'1E483028E9127771BABB6A23355D68596A2CDD78D1DE3BDF572619E61E117A05');
INSERT INTO "events" VALUES(1798706805437,5,'a50637d0b63bda25','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'7F2ACDF6966A08F89DAACA1442F3C601C49AC0D2A23903B555E0A8394AE76A67');
INSERT INTO "events" VALUES(1798706805456,6,'a50637d0b63bda25','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"2H"},"bot_version":1}',X'0C9BCC4CE933A0F77119B72C8494760A771EFC80CFA4389056941B30EC0ADBC6');
INSERT INTO "events" VALUES(1798706805481,7,'a50637d0b63bda25','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'D475B3D7EA4B36761B7E79F62F0DEE106B8820D1981FDDE7D985056C7A72EB6D');
INSERT INTO "events" VALUES(1798706805505,8,'a50637d0b63bda25','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":1}',X'2C4B52888AF90B760833F8DE2AA6523F57FD28F66586B6BB494B054F652853FE');
INSERT INTO "events" VALUES(1798706805528,9,'a50637d0b63bda25','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"take"},"bot_version":1}',X'87ADD31E0AA45CE84991610BF03097AA4CE5B5AB80C7F77B4506C1FDA38C8F2D');
INSERT INTO "events" VALUES(1798706805547,10,'a50637d0b63bda25','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"discard","card":"AD"},"bot_version":1}',X'9DAED6DE541C739D0A4E74E420D0FFC75160F0C8E21CC04A5DF97FFA9011973C');
INSERT INTO "events" VALUES(1798706805556,11,'a50637d0b63bda25','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'31186C2530172EC4B3EED980AA38F9FF98E04D6BA2868CB882318E4B15E5EB85');
INSERT INTO "events" VALUES(1798706805567,12,'a50637d0b63bda25','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"TC"},"bot_version":1}',X'6A5FD4A42F63EA594E540AD5DEF0FE4ACF732E23944AD96B77FED1E520960203');
INSERT INTO "events" VALUES(1798706805577,13,'a50637d0b63bda25','move_made','{"hand":1,"seat":1,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'57A02FC8D93632A799377E7DCD45030E0159F34A0F5D3D6763041AA1EB94B8D8');
INSERT INTO "events" VALUES(1798706805674,1,'4ac03ad44d3d33a4','match_created','{"match_id":"4ac03ad44d3d33a4","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"7d9d5bdc89a70ae4c2c99e3657c1ef4637b07b3a1f8d881df93bba66c15a3bb2","rated":true,"pool":"5cd915b02b0cb6bb"}',X'835014AB20636AAB2A2F687FF089D7E5DD8844817C29B3E743CDD7CDB76CD2E1');
INSERT INTO "events" VALUES(1798706805674,2,'4ac03ad44d3d33a4','seat_taken','{"seat":0,"player":"8c56f506a2fb536d"}',X'E183912C4FFD6776A6D587411D890EC0A2C07CC4E67DEDA6E8E0CB24483D837B');
INSERT INTO "events" VALUES(1798706805674,3,'4ac03ad44d3d33a4','seat_taken','{"seat":1,"player":"077c3f08f6e261d6"}',X'4DB41FF33264FC82FCD20C49250A8F16473F79B6065BF8D7FDF122E3E7FF1CDF');
INSERT INTO "events" VALUES(1798706805674,4,'4ac03ad44d3d33a4','hand_dealt','{"hand":1,"first_seat":0,"upcard":"7H"}',X'8B5A2BCF422021D4D22B124B62169320DE9149C274B44065BBA822E99269BDAA');
INSERT INTO "events" VALUES(1798706805705,5,'4ac03ad44d3d33a4','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"draw"}}',X'AAD28FC612EA8356C911D7DFE8D4D2000A99803042209B307A4BE8781A5C3585');
INSERT INTO "events" VALUES(1798706805716,6,'4ac03ad44d3d33a4','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"discard","card":"4D"}}',X'CA626F243C225CAEE3D2D5E3CE14727562EF59F47DF0BD27B37D19CD88864A59');
INSERT INTO "events" VALUES(1798706805737,7,'4ac03ad44d3d33a4','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"draw"}}',X'1F8FE382C81C1FFD42404D2E9BE670DA441A5FD71D0BD409B1154A174243EDF8');
INSERT INTO "events" VALUES(1798706805748,8,'4ac03ad44d3d33a4','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"discard","card":"2H"}}',X'33425CE592921FC2829ECEF5B531E0D8076316CD9884943D228A94205EDF7008');
INSERT INTO "events" VALUES(1798706805764,9,'4ac03ad44d3d33a4','seat_resigned','{"seat":1,"by":"player","bot":null}',X'BCFEE3865AB3BF9956D26F8A5B688A84FAF4EA73588C7384A38FF19DCCD7D435');
INSERT INTO "events" VALUES(1798706805764,10,'4ac03ad44d3d33a4','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"bd58fb817695b4c9b649f4f7449a092fe9320e8eb260745b9df63003fc73d0bd"}',X'0D7E182DB6B8AC8235477DAD38245994F9AFC27345CE3543565ABB3C6491A8A1');
INSERT INTO "events" VALUES(1798706805764,11,'4ac03ad44d3d33a4','match_ended','{"winner":0,"scores":[0,0],"reason":"resigned"}',X'E59181A577A46E0E08748F4450F5DC30071014E6846EAEC6CD512970E06A4030');
INSERT INTO "events" VALUES(1798706805934,1,'9094b05171f91ba2','match_created','{"match_id":"9094b05171f91ba2","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"0348c45ff9c4530bdb4c1ebd97e6b7aa8df2e75676badd321e8b025bb1ae5cae","rated":true,"pool":"5cd915b02b0cb6bb"}',X'12B62C38EF49F77D420484FA355F89CFBF2DB2DE198A0445F1D38F17514E34E0');
INSERT INTO "events" VALUES(1798706805934,2,'9094b05171f91ba2','seat_taken','{"seat":0,"player":"e1b8ee8cfc791934"}',X'44D7A971EB0CB0CCDA67CC854F1D32DD9640738AF245F4C2BECA89228460988F');
INSERT INTO "events" VALUES(1798706805934,3,'9094b05171f91ba2','seat_taken','{"seat":1,"player":"ef6fae3859d4c115"}',X'9083F872DA3DB3444C1A679065179BCE0FF3CF41E39BEA7692F165FC7981F40C');
INSERT INTO "events" VALUES(1798706805934,4,'9094b05171f91ba2','hand_dealt','{"hand":1,"first_seat":1,"upcard":"3D"}',X'75C4A0DE114D930694464815BBA60373A22BE86AC0283BCD8C2B59AC2D34DAFC');
INSERT INTO "events" VALUES(1798706806284,5,'9094b05171f91ba2','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"draw"}}',X'0FC931CA97620F7642C5A4EEF1019812C99D7965FFF3A4BAFB3E2A155ABB57EA');
INSERT INTO "events" VALUES(1798706806296,6,'9094b05171f91ba2','move_made','{"hand":1,"seat":1,"by":"player","move":{"type":"discard","card":"JD"}}',X'6EFC6327C0AADE44C69D351F6A7C481D7DE55D04BC9F838611A29E5CBEF2BCA6');
INSERT INTO "events" VALUES(1798706806313,7,'9094b05171f91ba2','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"draw"}}',X'EE85D692427C75FB85349046FA7CE2F7E9CB01EAEC8F9E37C66E249CA0155B62');
INSERT INTO "events" VALUES(1798706806326,8,'9094b05171f91ba2','move_made','{"hand":1,"seat":0,"by":"player","move":{"type":"discard","card":"QD"}}',X'EEFE352C01B2E293F3CA442ACF816141BE0B39384E86F92D4FAF5C6C3DCCF551');
INSERT INTO "events" VALUES(1798706806340,9,'9094b05171f91ba2','seat_resigned','{"seat":1,"by":"player","bot":null}',X'1A82039DFDC02FA8E9156A8DC8471DAEBC7DEF4DC07E486CD2E0A93A27F26FE3');
INSERT INTO "events" VALUES(1798706806340,10,'9094b05171f91ba2','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"369a1e5328a5b6e8533a1906aa208fad2b72756c45b53446175852c84070154d"}',X'0B4E773DCF3121D7A38FBCFC3F4F58A0E54C0EED9394006075667DDE41E6EE86');
INSERT INTO "events" VALUES(1798706806340,11,'9094b05171f91ba2','match_ended','{"winner":0,"scores":[0,0],"reason":"resigned"}',X'AB869C385750B697FC8D24207F6A85A5523C49FDDB002DF265682A7A85964F88');
INSERT INTO "events" VALUES(1798706806528,1,'0662375e608aa110','match_created','{"match_id":"0662375e608aa110","game":"gin","seats":2,"options":{"target":50,"turn_seconds":null,"assist":true},"rules":3,"commitment":"94178d941f3dd775d63633b0cf8c54b06fceebe7e70876e7719ab31a9d328888","deal":"seeded"}',X'87821E3BAD7715E5D5B0CAA3F51C589067EBB25DEA69279919529C6181023483');
INSERT INTO "events" VALUES(1798706806528,2,'0662375e608aa110','seat_taken','{"seat":0,"player":"dbdea67ea884c0f5"}',X'409898979E1602DDA725AD259591296EB2DC90BCC6224DEAA408372CF6C698BD');
INSERT INTO "events" VALUES(1798706806528,3,'0662375e608aa110','seat_taken','{"seat":1,"bot":"hard"}',X'9059628E9243C1E5D5BA60AEDB6E7301F9F256DB356E787A6DFDC6FC8FF9FFD2');
INSERT INTO "events" VALUES(1798706806528,4,'0662375e608aa110','hand_dealt','{"hand":1,"first_seat":0,"upcard":"AH"}',X'E90AADC1498821C2498DB1D75893ACEA49190F25B57E8B07F44D177AD982DBF5');
INSERT INTO "events" VALUES(1798706806558,5,'0662375e608aa110','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"take"},"bot_version":1}',X'6698F8654FF517D688EE694E0491820BE88BB896E4A65527B4C1357015689CA5');
INSERT INTO "events" VALUES(1798706806581,6,'0662375e608aa110','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"2S"},"bot_version":1}',X'1D7451A2895C34D417D6CAB445829A7FE6E293893B0379EBFCB447028E670B34');
INSERT INTO "events" VALUES(1798706806588,7,'0662375e608aa110','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'CFBE2BB2FFF33BBA4645B30457A42867A2F44D1EB701BFDBDB9EF86EA996F90E');
INSERT INTO "events" VALUES(1798706806588,8,'0662375e608aa110','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QD"},"bot_version":1}',X'43582D4531DEB6AF81A8E44B501B0A6F41535D9F9F4241BE17A083978A3E5905');
INSERT INTO "events" VALUES(1798706806597,9,'0662375e608aa110','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'80375C06222038B07028BEE05E0F0C4F141D7CB80BB3CC6F47E15CE66F87E172');
INSERT INTO "events" VALUES(1798706806621,10,'0662375e608aa110','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"9H"},"bot_version":1}',X'3FB35B36E34423B20316E50DABD3AF74B2296CDEE914AC19593B00991936B039');
INSERT INTO "events" VALUES(1798706806637,11,'0662375e608aa110','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"},"bot_version":1}',X'2CB76F5DA3F97C38453669C81328D377E1C3B30F41FCFAF03A24DE7F6711C4D1');
INSERT INTO "events" VALUES(1798706806637,12,'0662375e608aa110','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"QS"},"bot_version":1}',X'9393D69C6460897B4415C1E18F415131C242A79BF7B3B6F2046C6C13708C974B');
INSERT INTO "events" VALUES(1798706806654,13,'0662375e608aa110','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":1}',X'3AEEC028B75193B3E705E17C9CCF691244ECD2DD572D5511CFEE4D782EC4B8F2');
INSERT INTO "events" VALUES(1798706806719,1,'6181d00aa82c4f9d','match_created','{"match_id":"6181d00aa82c4f9d","game":"rummy","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true,"opening":30},"rules":3,"commitment":"1ab20bc0fead217081afeccee72b7f18ffd69e1723341ecde59d1cd326c2e518","deal":{"hands":[["AC","6D","6D","2S","QH","9H","4S","QD","4S","5S","TS","3S","QD"],["JS","JK","KC","KS","AC","KD","4D","3H","QC","2C","7D","6S","4D"]],"upcard":"QS","stock":["7D","3D","JK","TH","QC","2H","6H","9D","5S","3D","9D","AS","7S","3H","8C","JD","TS","4C","4H","JK","9C","4H","8H","TC","AH","7S","9H","TD","8H","9C","KC","2D","JH","5D","8C","8S","JK","7C","2S","TC","2D","7H","KH","KS","TH","JH","6S","5H","AH","5C","JD","KH","6H","6C","8D","6C","2C","5H","3C","QH","KD","5D","QS","TD","4C","8D","JC","JS","8S","AD","5C","9S","9S","JC","3C","7H","AS","3S","7C","AD","2H"],"first_seat":1}}',X'57C36354EBE9C77EF1812F700FE14A5C239F64C8C4CCEACADA123556196C2E26');
INSERT INTO "events" VALUES(1798706806719,2,'6181d00aa82c4f9d','seat_taken','{"seat":0,"player":"dbdea67ea884c0f5"}',X'D92B1AF9A1CC8DA738A08F12A7CC092C2BE9F30540FDE25AEB57353C7C1C53F1');
INSERT INTO "events" VALUES(1798706806719,3,'6181d00aa82c4f9d','seat_taken','{"seat":1,"bot":"easy"}',X'ABFBE03B71A0F3B4E38559CAB2A80FFEA5869E17A6FA03E7A2156B8B15AF2975');
INSERT INTO "events" VALUES(1798706806719,4,'6181d00aa82c4f9d','hand_dealt','{"hand":1,"first_seat":1,"upcard":"QS"}',X'9A248784360CDAE0E0EE2EC4FEE711F6D2ADC5A53FFF6758710C08BB0AA9CB3A');
INSERT INTO "events" VALUES(1798706806725,5,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"take"},"bot_version":1}',X'B70F461D15A5A8DAF1FCE31C5635AAF85B6EAB2C9B3F88E4BF91F72873B7E285');
INSERT INTO "events" VALUES(1798706806725,6,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"open","melds":[["QC","KC","AC"],["JS","QS","KS"]]},"bot_version":1}',X'ED804D030E1A7A32B9CAD8BD831033576560350FBAD6F73D7424852C7063914B');
INSERT INTO "events" VALUES(1798706806725,7,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"lay_off","meld":0,"card":"JK","end":"low"},"bot_version":1}',X'F6E6D635EEEEA850D46469AD50E090E214E7E4EB2B8EF036E4763D7B863EBF61');
INSERT INTO "events" VALUES(1798706806725,8,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"KD"},"bot_version":1}',X'97504B1E59817D2A19D6A54B34E920BBA7E78A3E08ADF9A943FFECA7B9864A72');
INSERT INTO "events" VALUES(1798706806742,9,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'0C5E0448F8241A5B1EA3C375F6DEDCCBEF8C304C232BA3E0176317A7DCC53348');
INSERT INTO "events" VALUES(1798706806764,10,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"discard","card":"QD"},"bot_version":2}',X'D1A81047C8476636031CCA1153D6C440372AF50E4E1670BB83C7C75128DAB325');
INSERT INTO "events" VALUES(1798706806774,11,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"draw"},"bot_version":1}',X'00D9ECDBE4C675AFCB304E0AA0A5C2C861CA5652FABDE0E602C70EEBD419A55B');
INSERT INTO "events" VALUES(1798706806774,12,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":1,"by":"bot","move":{"type":"discard","card":"7D"},"bot_version":1}',X'2FF0B53B0781CA047B9274732D5E3FB422ECF2901047AB44B01A6272932DFDF6');
INSERT INTO "events" VALUES(1798706806790,13,'6181d00aa82c4f9d','move_made','{"hand":1,"seat":0,"by":"auto","move":{"type":"draw"},"bot_version":2}',X'C1EA69FD36BD85FB2F464CAE3AA5836FB4D4AC13E073FC73D746E93C24D5A06F');
INSERT INTO "events" VALUES(1798706806846,1,'215961650d10ef59','match_created','{"match_id":"215961650d10ef59","game":"gin","seats":2,"options":{"target":null,"turn_seconds":null,"assist":true},"rules":1,"commitment":"9d3b1c85785952c758991e77b73d6c809117e2e64e692e3e0f1e2dc18e1f5031"}',X'4DD6DC837C5403E9F6115A5B9515E186019DB206D4B74AE6CA03F1D6BC5D86A7');
INSERT INTO "events" VALUES(1798706806846,2,'215961650d10ef59','seat_taken','{"seat":0,"player":"dbdea67ea884c0f5"}',X'9B56E7A9E85438487246D8CBB509E6E492F8C2DB06B14E7F35956864A9136246');
INSERT INTO "events" VALUES(1798706807451,1,'7a153c23147bdd30','match_created','{"match_id":"7a153c23147bdd30","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"9c4ca23b54538340792e4bd353d783a2a2c3c0c57a2fba33a3d48afd99113f98"}',X'8BA7AFDA68FE5513BC3EA2351783DD580E3206DFDA8096698FCB97469D2F4315');
INSERT INTO "events" VALUES(1798706807510,2,'7a153c23147bdd30','seat_taken','{"seat":0,"player":"c29857be4094d508"}',X'5ED5770D69866BB5F904A6CC4D76C37F5AC42535A76C1614C9388B4ED8A8BBF9');
INSERT INTO "events" VALUES(1798706807510,3,'7a153c23147bdd30','entropy_added','{"seat":0,"entropy":"c29857be4094d508"}',X'7FC8E3CC5E40B2803B11324A646791F84A7A0E958979091595A02C321B552416');
INSERT INTO "events" VALUES(1798706807524,4,'7a153c23147bdd30','seat_taken','{"seat":1,"player":"a6f27534db1d3bde"}',X'6906B2CD54629DA669303F3AFFF0CB42A0432016213DAE239FA65ADC9F2E5C2F');
INSERT INTO "events" VALUES(1798706807524,5,'7a153c23147bdd30','entropy_added','{"seat":1,"entropy":"a6f27534db1d3bde"}',X'1B388FC8F40262C086C9F27E924E36CEF5375F56CD9DAF7A461EB7E89DA0E96E');
INSERT INTO "events" VALUES(1798706807524,6,'7a153c23147bdd30','hand_dealt','{"hand":1,"first_seat":0,"upcard":"9S"}',X'B24733A243BFD774A1801F6BEE4D482F968E8FEA1A7613580486392E5030220F');
INSERT INTO "events" VALUES(1798706807542,7,'7a153c23147bdd30','seat_resigned','{"seat":0,"by":"player","bot":null}',X'0C14A64312DD5F0970685B11395EFA8648EFA662BCEC7333262E25F1761FD972');
INSERT INTO "events" VALUES(1798706807542,8,'7a153c23147bdd30','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"86fe6d92eaa50350f9b8575a980f9c0da165e7e4871945903ef15011480fd1b6"}',X'EB23E55051A00207B1AD27FC11E8E3C36F67E7DB8B75F8E0D6ADBB8711ADA789');
INSERT INTO "events" VALUES(1798706807542,9,'7a153c23147bdd30','match_ended','{"winner":1,"scores":[0,0],"reason":"resigned"}',X'EE9396C46BF92E077E0DBFF9E65B6278DF7D4F15D616AA5E79B53100C1323495');
INSERT INTO "events" VALUES(1798706807627,1,'66e4c99f966d2762','match_created','{"match_id":"66e4c99f966d2762","game":"gin","seats":2,"options":{"target":null,"turn_seconds":60,"assist":false},"rules":1,"commitment":"45213b4c7262ed292e48032d25df7160174a98c6eeaaa97ebbc848449b1141f7"}',X'5D3F7BDA2A3AF6D760F3BE6E386B4CE05BA811099FB5AD770A1ED538AE7CFD71');
INSERT INTO "events" VALUES(1798706807681,2,'66e4c99f966d2762','seat_taken','{"seat":0,"player":"a6f27534db1d3bde"}',X'374AC959201B3972C98F5815A63A2A3A17CA2EECFF3776DF8A25F45A1527361D');
INSERT INTO "events" VALUES(1798706807681,3,'66e4c99f966d2762','entropy_added','{"seat":0,"entropy":"a6f27534db1d3bde"}',X'A8021202F7B2B2E7A72C17E63B95075E8192C61E4BCE209ED5E4ED106960A4B2');
INSERT INTO "events" VALUES(1798706807696,4,'66e4c99f966d2762','seat_taken','{"seat":1,"player":"b52cc3a25c778ac5"}',X'46D803C7AAD0BBED56626299BFCE4D3518B53C029D404D1259A232190B5415C7');
INSERT INTO "events" VALUES(1798706807696,5,'66e4c99f966d2762','entropy_added','{"seat":1,"entropy":"b52cc3a25c778ac5"}',X'D4F34F8F63F4CF79D54D2379A605D134FDAF8581C555B1B50D4A7D9BA03B7165');
INSERT INTO "events" VALUES(1798706807696,6,'66e4c99f966d2762','hand_dealt','{"hand":1,"first_seat":0,"upcard":"4C"}',X'10A4EEFE90DB4A22AC98411D62BC6EA0D481B7B450546EB7A6F9E0FADBB0764E');
INSERT INTO "events" VALUES(1798706807713,7,'66e4c99f966d2762','seat_resigned','{"seat":1,"by":"player","bot":null}',X'BB67B40493DC1885E4199B8AE42A130BDEF26941ADD2321CCAF7CFC57C8CF9A1');
INSERT INTO "events" VALUES(1798706807713,8,'66e4c99f966d2762','hand_ended','{"hand":1,"outcome":"abandoned","winner":null,"points":0,"secret":"f076544a105be746ca4264035f7d3b9de54d884842df7023b977bcaf8ccca498"}',X'0155BFA67A8E38C21AE26329F5B35A3DF2F776948061A02CBF75ADB2E299C94F');
INSERT INTO "events" VALUES(1798706807713,9,'66e4c99f966d2762','match_ended','{"winner":0,"scores":[0,0],"reason":"resigned"}',X'75B1FDE6E6E86FDD3EACA6393A22BD0DB5D4FE6352C377105B2E1812D853ED69');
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
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',1,'93064b83762bd97059c8fb391a0edcdb','4ac03ad44d3d33a4','match.started',1798706805674,'{"seq":4,"players":[{"id":"8c56f506a2fb536d","seat":0},{"id":"077c3f08f6e261d6","seat":1}]}',1798706805800);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',2,'6e6cb3f2f9fca7441efeaba08c50d7d4','4ac03ad44d3d33a4','match.turn',1798706805674,'{"seq":4,"players":[{"id":"8c56f506a2fb536d","seat":0}],"deadline":"2026-12-31T08:47:45.674Z"}',1798706805800);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',3,'2c475e0840b24e300787dfe5f95c9f84','4ac03ad44d3d33a4','match.turn',1798706805716,'{"seq":6,"players":[{"id":"077c3f08f6e261d6","seat":1}],"deadline":"2026-12-31T08:47:45.716Z"}',1798706805800);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',4,'19992f2ebe7d83ba00e5217c524d991b','4ac03ad44d3d33a4','match.turn',1798706805748,'{"seq":8,"players":[{"id":"8c56f506a2fb536d","seat":0}],"deadline":"2026-12-31T08:47:45.748Z"}',1798706805800);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',5,'fd11965ea32a5dc7b842bc30c8b4b1c8','4ac03ad44d3d33a4','match.ended',1798706805764,'{"seq":11,"players":[{"id":"8c56f506a2fb536d","seat":0,"resigned_by":null,"moved":true},{"id":"077c3f08f6e261d6","seat":1,"resigned_by":"player","moved":true}],"winner":0,"reason":"resigned","scores":[0,0],"totals":null,"counted":true,"queue":null,"tournament_id":null,"cancelled_by":null}',1798706805800);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',6,'1deeaf4b862953a3fa597a0fbf62d19b','9094b05171f91ba2','match.started',1798706805934,'{"seq":4,"players":[{"id":"e1b8ee8cfc791934","seat":0},{"id":"ef6fae3859d4c115","seat":1}]}',1798706806455);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',7,'3e52b5b3b649904cf1aa555049517c64','9094b05171f91ba2','match.turn',1798706805934,'{"seq":4,"players":[{"id":"ef6fae3859d4c115","seat":1}],"deadline":"2026-12-31T08:47:45.934Z"}',1798706806455);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',8,'18a44ac37b7dd8ea9429893664056590','9094b05171f91ba2','match.turn',1798706806296,'{"seq":6,"players":[{"id":"e1b8ee8cfc791934","seat":0}],"deadline":"2026-12-31T08:47:46.296Z"}',1798706806455);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',9,'6dd95b829db8bbfbc28b3e0430884253','9094b05171f91ba2','match.turn',1798706806326,'{"seq":8,"players":[{"id":"ef6fae3859d4c115","seat":1}],"deadline":"2026-12-31T08:47:46.326Z"}',1798706806455);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',10,'2a908eefb9eeb7b52aeea0d8eb58c5fd','9094b05171f91ba2','match.ended',1798706806340,'{"seq":11,"players":[{"id":"e1b8ee8cfc791934","seat":0,"resigned_by":null,"moved":true},{"id":"ef6fae3859d4c115","seat":1,"resigned_by":"player","moved":true}],"winner":0,"reason":"resigned","scores":[0,0],"totals":null,"counted":true,"queue":null,"tournament_id":null,"cancelled_by":null}',1798706806455);
INSERT INTO "feed_items" VALUES('5cd915b02b0cb6bb',11,'9757cff0d99ba16b6d1339649ec94d96','9094b05171f91ba2','match.voided',1798706806463,'{"seq":11,"players":[{"id":"e1b8ee8cfc791934","seat":0},{"id":"ef6fae3859d4c115","seat":1}]}',1798706806464);
CREATE TABLE feeds (
	app_id TEXT NOT NULL, 
	head BIGINT NOT NULL, restore_id TEXT, 
	PRIMARY KEY (app_id)
);
INSERT INTO "feeds" VALUES('5cd915b02b0cb6bb',11,NULL);
CREATE TABLE home (
	id INTEGER NOT NULL, 
	marks TEXT, 
	timeline TEXT, 
	synchronous BOOLEAN, 
	probed_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "home" VALUES(1,'{"folder":"eec283af0282d1451d12ae5e00b8c3f3","journal":"wal"}',NULL,0,NULL);
CREATE TABLE idempotency_keys (
	created_at BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint BLOB NOT NULL, 
	match_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, "key")
);
INSERT INTO "idempotency_keys" VALUES(1798706804929,9,'1a41a81bc440ab53','gin-playing',X'8312983B0C13D5BB158AE3648128FA19','4b8415d06bc5a6d9');
INSERT INTO "idempotency_keys" VALUES(1798706805315,27,'ee623535ef1f463d','rummy-playing',X'14FB55DE6E910C639BA8AE7E7E553B1B','cd1ff3a69dda7d7c');
INSERT INTO "idempotency_keys" VALUES(1798706805577,13,'5dd74e670d2cd0c1','house-rules',X'0EADE73F9D149105ED72E48262DA7928','a50637d0b63bda25');
INSERT INTO "idempotency_keys" VALUES(1798706806654,13,'dbdea67ea884c0f5','seeded',X'F9C675845D3C3ABFBFF05D1D8D500727','0662375e608aa110');
INSERT INTO "idempotency_keys" VALUES(1798706806790,13,'dbdea67ea884c0f5','stated',X'B68EC4CE5EAD9F0D1B27E20D17911164','6181d00aa82c4f9d');
CREATE TABLE ledger_index (
	node INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (node)
);
INSERT INTO "ledger_index" VALUES(0,X'7801636018BEA096FBD51231A50942C159A51F5B64BE30B63207340F76DFEE6ABFBD8ED5F5A9E3B774F9FC8DEE3DE7451FEEFA3BD8DD8CCD7D567EDF65FB577FB696F6383F47F2B0C3F4A9FDA9ABB0A9A38798AB82E08AC88213A2F5DBF2A31B5BFFD74E5DF28B971EF60E763B44A25F98359E51B81971AA23B96449E9FB529FF6C0C1EEE68172DF31D938D7E967423EE7275E5B6F79B4F1A06DCEFB29D4764B9890E60D9BDD1D9A2F943CA7AF8E64D81AAF9E3CE8CB2B6A87C17031EFDBFD55AB3FDD586677F539D351ED48BD9E130FE5380693DF9636DD2F5933E7F5DF93BB56CC506870E8E771F2EE1B4CEE1B75CB68089012025BA6B02E5DB9DBFFC8F1EBAD0BF563CC5F54FA44BFFCF7E9A785BC45DA81CBD60BFFAA3E9821E876F7930829660E66B5F34DD36F4676F1583D7CDEE51B25B25BCF27F789F06076EF48745B7740F832A7895AAB7964F99537DEF5303461E09321361C6A63253689A64FDEB35A74114B156F4AEC94632F3589D55B19ADD6313971E2A1E58AED2FF6BFEACE1314167E4CACDE5175A321301A02A321301A022323040081D89140');
INSERT INTO "ledger_index" VALUES(12,X'780163601805A321301A02A321301A02A32130B443E05C9752D7F294EC15B7CEBFB089AA8A4939C316B96E68FB68D4F5A321301A02A321301A02A321301A02A321301A02A321301A02A32140BD10000085370A5D');
INSERT INTO "ledger_index" VALUES(21,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02E82150BCF58EC5EA5B5153370B781F9A5D5627F5E15F922FBA9AA1C007001B650AC7');
INSERT INTO "ledger_index" VALUES(31,X'780163601805A321301A02A321301A02F40C8165B126A21607CB1E587FF579B0EEE3E193938CF6AFA6A7FDA3768D86C068088C86C068088C86C068088C86C068088C86C068088C86C068088CAC100000091B0B51');
INSERT INTO "ledger_index" VALUES(38,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321803B04FE1CF6BF34EDD5CBF57171D6CD1D9E7A1BD9D5AC6D70AB1E95190D81D110180D81D110186C210000524309C7');
INSERT INTO "ledger_index" VALUES(52,X'7801E3BCCB17D995C1BB77A31CEB829BF7F5AD4BD4F785318C82D110180D81D110180D81D110180D81D110180D81D110180D81D110180D81D110180D81D110180D81D110180D8161110200E33B084F');
INSERT INTO "ledger_index" VALUES(67,X'780163601805A321301A02A321301A022335048AFDC4DB337717B3679BD6F93C58E4ABBADFF534E7480D8B517F8F86C068088C86C068088C86C068088C86C068088C86C068088C86C0700D010073AD0834');
INSERT INTO "ledger_index" VALUES(72,X'780163601805A321301A022331042C3EAF3F1C63EF70F2EA83E44D572C441904A564634662388CFA793404464360340446436034044643603404464360340446436034044643603404867B080000FD8E08D1');
INSERT INTO "ledger_index" VALUES(95,X'780163601805A321301A02A32130FC4360CB77A14DBBF6C537465CD03FE2F4F195DD6E951EEFE1EFEB511F8E86C068088C86C068088C86C068088C86C068088C86C068088C86C068088C8600030300D4760AF4');
INSERT INTO "ledger_index" VALUES(103,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A486403D3B6B80EB8FFB9237D92EBF30CC915D537C54EA10A9668CAA1F0D81D110180D017A840000913B0925');
INSERT INTO "ledger_index" VALUES(139,X'780163601805A321301A02A321301A02A32130384360F1692FA747867BE77B654BA52C16637DE25C7DAD6970BA74D455A321301A02A321301A02A321301A02A321301A02A321301A02A321307843000063370955');
INSERT INTO "ledger_index" VALUES(140,X'780163601805A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02A321301A02233504EC8F3F4834DE6DFAD1B3D6D5AE302AD6CFD869C1AB911A16A3FE1E0D81E11A02004C04091A');
INSERT INTO "ledger_index" VALUES(151,X'780163601805A321301A02A321301A02A32130F021C0A77E8063A21AEB974B6572FCEEDCAF8B0F711FBC3FF0AE1A75C168088C86C068088C86C068088C86C068088C86C068088C86C068080CFD1000008E7C0840');
INSERT INTO "ledger_index" VALUES(172,X'780163601805A321301A02A321301A02A321301A02A321301A02C32104BEFA1C7654E3FE11DA72F343B49283ED65A9837FA48783BF46FD301A02A321301A02A321301A02A321301A02A32140590800005CDF09D0');
INSERT INTO "ledger_index" VALUES(175,X'780163601805A321301A02A321301A02A321301A02A321301A02A321307C43E07FE40116B6C797581E6FBD2CF2ED06AF06BBB869D5F0F5EDA8CF464360340446436034044643603404464300330400DB1E092B');
INSERT INTO "ledger_index" VALUES(178,X'780163601805C325045A18CF983C0FDA38A5F9E4D482ACAEFC8B9F1542560E17BF8DFA6334044643603404464360340446436034044643603404464360340446436034044643603404464380BC1000008EAA0A99');
INSERT INTO "ledger_index" VALUES(3160,X'9F26AD098A29002F91710BDB00000000010000000000000004E0062E54F26248D30C76CBD44C7105E29F26AD098A29002F91710BDB01000000010000000000000005755F4B50EDE266DAADE500932536B578');
INSERT INTO "ledger_index" VALUES(5623,X'8DD583AAC609C6F865C3A55F0000000001000000000000000622E7E0509D0372F34EECA634C5B7FE3C');
INSERT INTO "ledger_index" VALUES(8007,X'613CB6624A3B03A45A61FEDD00000000010000000000000009EF1CB00CF98D2C55C2829CE9DF5C0A97613CB6624A3B03A45A61FEDD0100000001000000000000000AEA2F584A0C3BB7C87228661BA1572AF8');
INSERT INTO "ledger_index" VALUES(9911,X'90BA7CE6C6FBB22B0E10FE8D00000000010000000000000014A6B889990B7ADB3072635E888737459A');
INSERT INTO "ledger_index" VALUES(13313,X'7B4206C8FA4B7C01C94D03B600000000010000000000000000D36CCD65F93AA35C4E5DC3840F342BFD7B4206C8FA4B7C01C94D03B601000000010000000000000001288525AEC23A6129B671205B067D0843');
INSERT INTO "ledger_index" VALUES(17230,X'57561144B8F69897A0CFDB230000000001000000000000000F8945F010470758119468D37195EC127F');
INSERT INTO "ledger_index" VALUES(18484,X'FDC90CA3911322E6B3151C890000000001000000000000000DFF71EA77CBD13D98D9C0D6D38B70CECF');
INSERT INTO "ledger_index" VALUES(24384,X'8315570F7ABE24AEF072102E00000000010000000000000012A1472E6F0A47155EE6F8EC78B8B520DC8315570F7ABE24AEF072102E01000000010000000000000013D70EE5706CE16C47FA15282E8277C01B');
INSERT INTO "ledger_index" VALUES(26565,X'6BFFE7227D4B1D75BD93F1F6000000000100000000000000081CA0B09C4F980EFA6E78F675E5C11B17');
INSERT INTO "ledger_index" VALUES(35670,X'D1CC72DA501F06A1A62A2CB9000000000100000000000000026963E0B06F50CF4517929C4A3DFDD902D1CC72DA501F06A1A62A2CB901000000010000000000000003934C0E94E6F94839846D7825E6938C49');
INSERT INTO "ledger_index" VALUES(36047,X'5E02477FACE07D4C52C833A10000000001000000000000000BCC3197AD6F2C115348BBA53AEA0998F55E02477FACE07D4C52C833A10100000001000000000000000C6E7A25AF864A2FA543B303A6BB1EDC0F');
INSERT INTO "ledger_index" VALUES(38741,X'F60FDF8F47DC242331D9819D00000000010000000000000015C4366F5B3A99F31FAE47D68455776741F60FDF8F47DC242331D9819D01000000010000000000000016C51CD6D40CA62272D0C7C57CD1CF1DDA');
INSERT INTO "ledger_index" VALUES(44159,X'1FBC1DB58726DD399E1226D300000000010000000000000007D80358F58F9AC4D5BBC91181050028BD');
INSERT INTO "ledger_index" VALUES(44941,X'DD5FA1809DA6AECBCD53C68A0000000001000000000000001098A6B8C6EAA08F70CAF29735F035D256DD5FA1809DA6AECBCD53C68A01000000010000000000000011404433AB96B9672B4017910B5EC5DD2B');
INSERT INTO "ledger_index" VALUES(45592,X'5BD3C730F65503647A9BDCD60000000001000000000000000E4627D9B8AB4BC0261F2AC51234F72B74');
CREATE TABLE ledger_tiles (
	ledger INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (ledger, level, number)
);
INSERT INTO "ledger_tiles" VALUES(1,0,0,X'D36CCD65F93AA35C4E5DC3840F342BFD094BA7F504E96697F39F822D878F0440288525AEC23A6129B671205B067D08435CFE59353EEAE94EFCE40A1902490DDE6963E0B06F50CF4517929C4A3DFDD9028AB34F6A438C808F5BA4CDFAE9ACB3A9934C0E94E6F94839846D7825E6938C498288E81B3976C976CCA577A0B842878EE0062E54F26248D30C76CBD44C7105E29E7C3B3BF9368813D09F98BDAA060C65755F4B50EDE266DAADE500932536B578649EECB89263A26B8C616D092735ED4922E7E0509D0372F34EECA634C5B7FE3CC217300436FAF63AD8E919159650C653D80358F58F9AC4D5BBC91181050028BD9AC8C7A0142BA20A53CD5FA5FCF01EBC1CA0B09C4F980EFA6E78F675E5C11B17D750EAF612473D5581CE75B8E13B0178EF1CB00CF98D2C55C2829CE9DF5C0A97695973373168E345C0B8576CB1107DD8EA2F584A0C3BB7C87228661BA1572AF845639E34BB9DB30C6D37F80B9C1277AECC3197AD6F2C115348BBA53AEA0998F5C4D6070B870165FA2AADB22EE9A5A7E96E7A25AF864A2FA543B303A6BB1EDC0F4191F6EB5145A95658DF7702343AA5A8FF71EA77CBD13D98D9C0D6D38B70CECF951418D510684FD783DA3EDFE8999A234627D9B8AB4BC0261F2AC51234F72B742708456AD5D129E3F6D01C564570FB0F8945F010470758119468D37195EC127F8A47AA7B36753A2EE18B88AA8355674998A6B8C6EAA08F70CAF29735F035D256D62E81E8CA2EA1114EB30FA85957C1B7404433AB96B9672B4017910B5EC5DD2BBE275A7FE02AD4466A02B7AE27F00604A1472E6F0A47155EE6F8EC78B8B520DC6BF7B28F4E3B0E1EE6E74B685A9EFEB7D70EE5706CE16C47FA15282E8277C01BD08D7AEF08614FC4BA0FE151A5FF41CAA6B889990B7ADB3072635E888737459AC1833C59440B440EE664C2E7C2D84C79C4366F5B3A99F31FAE47D68455776741E4A3A5E9C28D55A638C868BA9DDAC0B4C51CD6D40CA62272D0C7C57CD1CF1DDACCABE827E6344CCD175D63A3687643BC');
INSERT INTO "ledger_tiles" VALUES(1,-1,0,X'00717B2268617368223A2266323230643665653865656566363838303362353361393233356638343066656666356237313565376231633362323865303638353264303534383463646166222C226D617463685F6964223A2237663064633033313737396264663465222C22736571223A317D00727B2268617368223A2265323063353837353862363037373839306564613164323262303639383062363361313637333564393563376663303432333165613730353663313363646463222C226D617463685F6964223A2237663064633033313737396264663465222C22736571223A32347D00717B2268617368223A2230366232373239353564363263386534656130306136303931333033666335303332373630303835373532313633656133663430336432373132376137633639222C226D617463685F6964223A2266346562363736666564636137373236222C22736571223A317D00737B2268617368223A2233343766376566623261653533353131323330636134313364386535393437656163366538363634663064373134633265333335666266363930353266643038222C226D617463685F6964223A2266346562363736666564636137373236222C22736571223A3234307D00717B2268617368223A2231316162353136616333663964656234376130306132333533333561343839353633636531303933323366613366316264313866343736663761663966633532222C226D617463685F6964223A2234366162653464346436333234636461222C22736571223A317D00727B2268617368223A2235353933663866616533346232326264343666343738663334333131656639353633376164626531616162623966396533663437636431306438333035353164222C226D617463685F6964223A2234366162653464346436333234636461222C22736571223A32367D00717B2268617368223A2239346530363432393031306336383535613163343861623364363464313465633137633035353034303735326535343737326439636530306165393635326339222C226D617463685F6964223A2234623834313564303662633561366439222C22736571223A317D00717B2268617368223A2236333432386537653235386634386538393138616261306364623562613937316435653334636330616565336662353337383133666533383239373666323866222C226D617463685F6964223A2263643166663361363964646137643763222C22736571223A317D00717B2268617368223A2237663536303538306564376362613939616636343434346666306566353965303163626266306536306631303866303231623162623862376233663033333138222C226D617463685F6964223A2261353036333764306236336264613235222C22736571223A317D00717B2268617368223A2238333530313461623230363336616162326132663638376666303839643765356464383834343831376332396233653734336364643763646237366364326531222C226D617463685F6964223A2234616330336164343464336433336134222C22736571223A317D00727B2268617368223A2265353931383161353737613436653065303837343866343435306635646333303037313031346536383436656165633663643531323937306530366134303330222C226D617463685F6964223A2234616330336164343464336433336134222C22736571223A31317D00717B2268617368223A2231326236326333386566343966373764343230343834666133353566383963666266326462326465313938613034343566316433386631373531346533346530222C226D617463685F6964223A2239303934623035313731663931626132222C22736571223A317D00727B2268617368223A2261623836396333383537353062363937666338643234323037663661383561353532336334396664646230303264663236353638326137613835393634663838222C226D617463685F6964223A2239303934623035313731663931626132222C22736571223A31317D00717B2268617368223A2238373832316533626164373731356535643562306361613366353163353839303637656262323564656136393237393931393532396336313831303233343833222C226D617463685F6964223A2230363632333735653630386161313130222C22736571223A317D00717B2268617368223A2235376333363335346562653963373765663138313266373030666531346135633233396636346338633463636561636164613132333535363139366332653236222C226D617463685F6964223A2236313831643030616138326334663964222C22736571223A317D00717B2268617368223A2234646436646338333763353430336539663631313561356239353135653138363031396462323036643462373461653663613033663164366263356438366137222C226D617463685F6964223A2232313539363136353064313065663539222C22736571223A317D00717B2268617368223A2238626137616664613638666535353133626333656132333531373833646435383065333230366466646138303936363938666362393734363964326634333135222C226D617463685F6964223A2237613135336332333134376264643330222C22736571223A317D00717B2268617368223A2265653933393663343662663932653037376530646266663965363562363237386466376434663135643631366161356537396235333130306331333233343935222C226D617463685F6964223A2237613135336332333134376264643330222C22736571223A397D00717B2268617368223A2235643366376264613261336166366437363066336265366533383662346365303562613831313039396662356164373730613165643533386165376366643731222C226D617463685F6964223A2236366534633939663936366432373632222C22736571223A317D00717B2268617368223A2237356231666465366536653836666464336561636136333933613232626430646235643466653633353263333737313035623265313831326438353365643639222C226D617463685F6964223A2236366534633939663936366432373632222C22736571223A397D00717B2268617368223A2231363636306232643262373764383736363866373031383365643239323638316536633261393564633934653664353961613133393536646530396131656130222C226D617463685F6964223A2239643731393062363732653237653537222C22736571223A317D00717B2268617368223A2265306633366232346565656430653466613536343338383863356433313334303262366436306336613161616233303236363335363164663832383934663639222C226D617463685F6964223A2266633139333230393231663535636339222C22736571223A317D00727B2268617368223A2234303239663134633635633963643032376634613763643537653538643361323138633764396336356461333531373439343263323630633334666235343131222C226D617463685F6964223A2266633139333230393231663535636339222C22736571223A31307D');
CREATE TABLE ledgers (
	number INTEGER NOT NULL, 
	origin TEXT NOT NULL, 
	start TEXT NOT NULL, 
	head TEXT NOT NULL, 
	checkpoint TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "ledgers" VALUES(1,'rummy-ledger/70cee1eb42c6ab3f','{"origin":"rummy-ledger/70cee1eb42c6ab3f","at":"2026-12-31T08:46:39.889Z","reason":"first","previous_origin":null,"previous_size":null,"previous_root":null,"key_id":"ad938656f2b2899c","signature":"40ed7798659a7224de580654dfb1f9ea7aa66b8977ef10e4a4d8990b96329730236cb5ea8387b4ac05e0330aa28d185ce5b560f2050b624842ab3a59c5c40d00"}','{"number":1,"origin":"rummy-ledger/70cee1eb42c6ab3f","at":"2026-12-31T08:46:39.889Z","size":23,"root":"ba38feb6dc150894daeed3968f051509b05b6767efc198709e0efc721c91cde2","index_root":"718be2b8f0d05e6f8fd88bfa8ba1fcafbf0d7e428cb2b0747260bc944c1710d3","commands":2,"commands_hash":"5104278070f694a0e6873102247a4edf89246e84c6691f88e1242c1d227a9d23","signers":["ad938656f2b2899c"],"idle_seconds":86400,"solo_idle_seconds":2592000,"room_seconds":86400,"key_id":"ad938656f2b2899c","signature":"455f6c0c24fe8c721b3b13979ff5930871401aa64c10b91b4c8c417d8f44e878f454272b4687fa646e9c88a6f564d35365f6290a65eed576392f7a69e5a0e80a"}','rummy-ledger/70cee1eb42c6ab3f
23
ujj+ttwVCJTa7tOWjwUVCbBbZ2fvwZhwng78chyRzeI=

— rummy-ledger/70cee1eb42c6ab3f Y9U1ocjtaYGVCPedfkMbE4op7D0nxNmDuKCJwzD6prIaRDunQoJUeF8of0fpBFJifHsxxpAJ/4PTlYNf0S8tqUMwFg8=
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
INSERT INTO "liveness" VALUES(1,1798706807566,NULL);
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
INSERT INTO "matches" VALUES('7f0dc031779bdf4e','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A2F632B44616F45766B6C55317961676B616A674D73596E797A33764D51416E547436376858682B6149522F72467A717A5044324A347A424F42487978374F5838784E774B34516256544B714B62777559376233612F7A666E4C744B694455353849674C53714A767A73646B736F34544F4D3265444241574E4B6C3850676F6C6F33746A34316E764876506A73446E6A5945755141756A383D',1798706799160,'gin','finished',24,0,'{"3773613bf137a4b1":["7f0dc031779bdf4e",24,"ended",1798706799680],"67663d2852aee087":["7f0dc031779bdf4e",24,"ended",1798706799680],"changed":["7f0dc031779bdf4e",24,"changed",1798706799680,["3773613bf137a4b1","67663d2852aee087"]]}',NULL,NULL,'52ac5f09:kEV+U6xh1GZq45QMY16j8bqEn3EHjhmoQN1MNxMxq6pHxR9IKupeFCWodBQQciqmEYuyZTb/FDVkxY6MQLM64JBVUnPS94b7o9CqpfuWpTneskn7UHTsv6SD8qDzr2xJIde7OVJZe5r7DKAP8ZI3creAS3YhNzDVFiUTJ2XtRGOEcK/X3FeG+MneKYR6Yz/9Yw==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'52ac5f09:kQ+UN0fDIXvlNabAIPf+46XUpdgu2rXM98blmRg41+lyJg1l3pvSmKCLtTN7Qc4S5ZiWf/fIYkW2WKNzgcF+wx/0/TIFGypAOBA2PvT+b8dzpd6Ab2y5',0,'player','67663d2852aee087','',NULL,NULL,NULL,NULL,1798706919680);
INSERT INTO "matches" VALUES('f4eb676fedca7726','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A68486845644B65577755446E7A35756E79354339426D6D69784A5A4161344B7571655864743672783337773048644870626C435955336B41427675336B5A4758376B494D444F2B52775830612F647A45326A687A4A713354584D3062416C47626446355A7838434A5A4D5A4A726A57794B2B326E636D7779466F3632563330785A5A48724F61754547636C6C64797032426148416D74413D',1798706800073,'gin','finished',240,0,'{"ca52bb8704766f00":["f4eb676fedca7726",240,"ended",1798706804348],"c6e2dc8b30cac249":["f4eb676fedca7726",240,"ended",1798706804348],"changed":["f4eb676fedca7726",240,"changed",1798706804348,["c6e2dc8b30cac249","ca52bb8704766f00"]]}',NULL,NULL,'52ac5f09:zonw5m1Jsc+wuGCobYYkDKnREuBoh82Z+k66kLMl26hi0MwJnQwMn9EsiBHAGq+XhFe8BTMi6NN5/JUS9OQgBTssn6O4wKFjl7tKPpsI0HvyT3ViczYy/F2hZYZD0a2urSD9rF3sGa+DKamA8JJZtPlJBqkAO/7vurr/kghVkAeqgQn4v2TYhvA36LDVHXUVx+RNgWLnCV/Alioqog2FosYNljCSr0jc604tfVRlaOsgEaDwBnEmrVMdWyAQFdEhWw/cl+I2gugT5txa4KcALZ0pdIsK+X8ex7b9O/nds//ppluvuQLJr6NJ3GuqVAYihJs4kl+8Alh41LbN8JdJ7lRwYSzMNdpgtqRPGXxMEO/NdNp4Issl/xOtQjGLi0PTQ67iDOaMeEMNxyLq8DJwZ9YV+5mP4ovhkLZ98A+zsRsuOHx3juKG',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'52ac5f09:b3/6XV1cK506+nJZ4mKQTlRr82MSJk/VqOOBNJNJekG+Ce9LbYOLDnFZ4UeKwc2WxK/adx0M85bKGjPnjjmHYuX542e0gymUdxTZRsa+ytkLJq4g/t4x',0,'player','ca52bb8704766f00','',NULL,NULL,NULL,NULL,1798706804348);
INSERT INTO "matches" VALUES('46abe4d4d6324cda','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A5075554F3748424738596E4D697A4C354C433342394E2F68354D516E4E4A4C434646485349544C584E4231684D5758305A375178383434377A66616538624273466F743056614E485566774478524F2B347048487950677365592B4F475A686B547469616D427350352B6D4944704662464A4471414348626744415A325A5A714376316A7054443352744958676F58544C7153655235673D',1798706804458,'rummy','finished',26,0,'{"dbdea67ea884c0f5":["46abe4d4d6324cda",26,"ended",1798706804716],"changed":["46abe4d4d6324cda",26,"changed",1798706804716,["dbdea67ea884c0f5"]]}',NULL,NULL,'52ac5f09:In9r6VMcL2XdfRMtSqangXmEqAeABn0b3K1aZ2mqV6HBJbfxq+FULDjsOFMrdGtkuKWzfdSh8mGbhjMZqByPio27lcg+cZ2l05Dr0dCpHK1siN++QMkwOMObUpIQutBo52wrYoGVyfxn1aHH99UDSlI+IoorTo//riWuKy9Xb5NzKyosp3PoyqZ6o+ZGFB9Mihoy4qTL+miuDWC5W667NgIIY6vEmoTEGczEwR7izxNt8U/5mkTnc7RoYQr74Yb/LUhxUEswdY9FZAIKau82x0GHiSuwSxmkv56zeensWXQltdMnf7WeH1JZcEyStqnYujAycCO5M9jnrgaCg22vKd3dCAvOv9k/g9Ywc1zVjPhIWNz3cC/EFM20u+xmNq4PsbBcLub1WBAwZqGuRm1jA6h6SJ3ZPkcOGAk9ExVW3n894+rED08WDpJGq2qv44Yfq+Q5PdXPjS897lQf2U8PP4k8bNGDBHNOvg4v7N4P2tAPaYrmVHJDtzCHrHlDhaCvvcF4NEOLl4/5Z+Z1eX3Wd297rOOXwu/rDaSr4JDfMFLAsLRe3gsXuw+t9xSq7U+NO4vLH9OyNVG/mbvs1ts79tVS7aJtsP5+eVU4taMn2R+Pb+I4ot6C1iI71rV8fajptB3Wt2u9Eis91oH4FEclz3ujU4Myr/Oo',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'52ac5f09:pp1S1uF6Z1VMlpgGDUhRNn1CfQKvrZwtGx/9Frycg6rrhQR5fhnP0tz6jQxy+5P6XBx7k++91PIpOZ0U48wCAEUZNNU73AjiY1mps2tu0JZGSm+6H4hZ',0,'player','dbdea67ea884c0f5','',NULL,NULL,NULL,NULL,1798706804716);
INSERT INTO "matches" VALUES('4b8415d06bc5a6d9','private','ENCRYPTED','ENCRYPTED',0,X'35326163356630393A4E327A30426C644435464A696652736F72314639414F6279454E4358687535424A474170565455657152557770654A664432584D674F503277544946506C5147784C5931714B51764C77535364486472502F4B62337A6C646F543051664C6F6A767958586C674174307A39587A70703235593873705552376469677667334A512B7A48714878586D38437535523456436A6F4F345832453D',1798706804796,'gin','playing',9,0,'{"d19650cbb7083b0b":["4b8415d06bc5a6d9",9,"turn",1798706804929],"1a41a81bc440ab53":["4b8415d06bc5a6d9",7,"turn",1798706804882],"changed":["4b8415d06bc5a6d9",9,"changed",1798706804929,["1a41a81bc440ab53","d19650cbb7083b0b"]]}',NULL,1798793204796,'52ac5f09:WpgCK955tpsKzDSnPvfaZAcKibf8tjxWh6TT1xWvgDg5T67yYHn3eCiiBgIEMH49INcRxCJC45obXpHmLlSGV8cLYnGcQ7RpiFakEriRbK61EpteD5wHbZvfj0+wyzG2/kEX6++WeUUem7IuHALcM4n2Yd/txF0zoiC21fOGMrwNQKF3Dp94ONIwgzwSB0rEH9MDNn8fxgRCVMYvkd3YDPMCkEnzc5NERbju1Q/9zzFb714OvTpJNYXbUYKspl5urixFpVeFv6WdLTVpP1RudjQyBWkMvdr89IxZVOhZ1yrZ3IOzmeUi8+UuLiAFuhzOT6/kJTY2nSTFNIEPXZXNxrDX+NJyZFpvXCz2601xrnq1drTC/FxLzxQZUE2YI7yE96n9zfN1Ve6GwoRtnf+apRnsRXUsSSTt6P38Av1fi2jhKuuxO1fSyFwqgourF+pbA5cHliPlkVFkMXgjXRsoH/BlC5eRv+OfF1AiHzjhjOBz+zP4Ks+j3u3i0pr+xfhQx6Mepui+pO/RK42NQYp8bVih9RA6INrOEZV3usXRsR9VKKWfei2WWi3kQli9VZVREGi/MUniui/yXy4vIGFvQn7zoQlTb6EZNIhJVdNb5Cs9aZS5ko0QWja6rP85kXr7Fjp/vfwvfopoxiJv1pMOh5Oahudm8JPluFgyowhMDC8o+2Dmgp9hsVADXhecUz0No9DB0yEZEF3GATJ+JAedrmXBcOLCp+VhK4QdCeS8tIdysluH+v7i+cxhzP+PEonGoKiArpxo+grUmdzoFml5hXb4VsF9kYENh6xqZRgA9t7KiDL3F71WStvn/gLGHTAZXOeVD5GatsCfZ5pmvSehFoKii+HSPg0V8zlC9sovHSYKdOZryeX22rpEhadyDO+uM2rRVlJ7AEe52XEEHo8G6ZVXZHBud8NYFpIOMNarHzIhnKlpt6pPpUAMmmvK+99urHpbv6puk/C1YZZ7nGRiSPzqjKscE9KsYKv/bS/aNTRgeN50Mm1ajYBvVDRCKgx70ogXobaCClbH8hbG0fnN6elzae2M18A5+q5tdNd404z5Uh2S7z1ye+6sUV4yOJrdBTY9sHhwfvjsQBToGq1ybwfQ0wjT/GZHrzprUEPoxrr1T7v9MfxCEiUUnNlSoh4Te4yIJGPvwOMuz1ZwXVzj1nhUnNcCBmF2BLdSivyJd/fnpsiYJhA2a92PY/05c4ChS6enj39TQZPN/Rhhkm9gy304vUxeFpPY7cQIGaLSBvvp6QU6M7pHlXkd5h5ZXVDLrCgPTSVtdNX1CCKitncbRGAOQc556k1W8ZfuEQ1k4KI+GF0ZkUJs6D5m3NMRXOmQqqMq3Y+Dlr0FXMMm8eUgu8hrBHPuZ6MG0c2kVGrLLog=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'52ac5f09:b49iIQ4r6CyapVcyETOAHsgUXY93lwyKWyqrVzgos9qydG4DiyhDv/Y8iPXLvxP7tsDWvpGP+WblqaNjNgZULJ6pefYz2FF9HyTgDpyXfU2r7zBOL5TK',0,'player','d19650cbb7083b0b','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cd1ff3a69dda7d7c','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A63727831584D41786B6E3861695A78487A4C5A30517A303174514B5464703335546A5470412B34514E764B3634367048756D72486C7342365772597A726A4E54586D627A374C54595269754D4A527939704C4372364C3443554E4859496C64625942356B722F6A647756574333312F51443858327848744D6271585934636D683253713565637A4D6D7164765066717130425935474E593D',1798706804987,'rummy','playing',27,0,'{"362231e0f3c850de":["cd1ff3a69dda7d7c",22,"turn",1798706805261],"d05db7018afe96f1":["cd1ff3a69dda7d7c",5,"started",1798706805017],"ee623535ef1f463d":["cd1ff3a69dda7d7c",26,"turn",1798706805305],"changed":["cd1ff3a69dda7d7c",27,"changed",1798706805315,["362231e0f3c850de","d05db7018afe96f1","ee623535ef1f463d"]]}',NULL,1798793205305,'52ac5f09:LnL5IcPIFybs/SP9VPUH/JAB6vAeAawL+S3BFIldAm4e2Euq6WVotg7ImiKTu32C0xwWZ6ltn+BQmNu3Sbbfcs+nOjhZmaLrMbvGIhpRSyv4kLd3X2awk3haQ8PWT9rdrpUJVpezUFtv9ELRQO/sHt9jb49qoAhKFZEFUb1aWQ3Of2bSGFPtYItpajLXgNldOr5yIQWsj4KTn00egYRbXkH2Ol0thu8biq20xHT0czJ1Iqs+mpiwDocBhAeDL2dU6gqVhzOvNqtluhu0WCj8c9bPjXwDvVGfzdZkf+hcmX/Rt2IB2OnMsFX9G5QLW7q1YjibQX6vngUsueIulJ2tZsBpuQgyxvTHnovLC7aSKFCU2dwtWScYrbRn7qvOjBFs9MoOsJjUz/DZfyApPQkB2nv/Shd2FTi5LNDz+Yq/LZmxgS3fIvh+P6oOz+AGIzmMAANWobgavxcq3kN47n5EZEaPWb3tESrBNUiPWqX3bkJXb11f0Rmg1y91u3jBmY+qg4sLa+K1AOxQ2n/8ow3u22qASPHYCumvBhbP5ca15XIoR5ritSIEuSU7t9NIqlCLFJ74Pp24FlWj884jSzHwN9fDhO8yzdgASFmgp0EPPNGWGVs7spCgTzJxPD6A5Q2I5aUBiMwyEayrUQemQqeAQkNeWiyb7jeR37F/VLkVXlzYu6IRKu/cfmJRESAHkSe5gc74G/dMMhW9z0JbomWHt115CHbKOhCrNct8/njH6nqOKz6/+BP5hNYC+WXyVqXWk7dyxXbf6+sEIuETJ2rJJdphOjtUQrdFJRrwBcW6GMM+hjqJRTCHgdPaVHZuTSZ5DYVU3v+bsCVAM/NrYiJWQP9no4CW/8AqjAXodx3R9M2SwCy95b9ihyZGu/NuZ+2aTZv4Wpmsil+ReHulOzepy1jYFz56oPX34pv7lU2TlX8og/jMhq+FA4NjU1lJmtg7VQPdWNuenRya/hPmx1eDUCfPOFE0zZnVkSFQwl5E8Ow+A3ll+2cvklF71Ah/1U0pvqpKf9YM1PrdeIMOcp7C0O7M1v6kmgkj0wAJDHfAQd4srGkEZSgpN0bSsUjJcpm0mdElHcXbhB9TeMPPNtacV50qNIxWi/IYAIwgcw4BxHbs5jO32jQ+PKjTFZq8iGqzKYQDxFwWtB2Pj2edebqh4KKDFVJlROIJJ9Dp8ACndzZlcz/2yms71+abnfGy8aiA1/FHnJms6lwKsio0M5LuFUaIiC90FzA4SVaMDV3gzHJj/m4fsFX6T62gPG8mz10ZQBgQpzFm+S7qjhMvUomyRDQMj0nik2NjWMT8vnp4G3Ezm0dTOX1l6QDfdDAfZ0n9Ut6jJuzUNFOYIL+H0+QX5g6NXeGQjf0ZUui7e6ZaAF7Q0Hgn3dAmYRpoBZHNIxmasfJgeg2rDAJtAI4McKwq40x5gFTEfZLscGGb1Z4OL2rebV+7xlM8+Vk/Ee4Hl+Lglt7pvxGyIqj3J/GBOdbzlB2t1e2RkbKP7mHhDe/hAYDw5aZZDEIowjWmuGhcvsz6te0oTk+s9/zff5lakCM9PEhTVoIdtH82FFmbNl2ag5Pss4z575B5XxQxJ8Zw2U6Og71l1zgA7rOoabWUa/OtSzM2SGF4x+dPHzrhn8rjGMlC6hw2otlujmhq9pgnXWMlIphrEImabgHnpD8fVOfXop1u+Z/7ZIRitaOqHmdBZjEIaa8uWeiIrWit2IFri8jgHIJYsnc0/jz4QfkCCsnj98HJYOGtcnohdA9LoxNqUpVLSSei1VNosU6frwjer1yA8LLyn91Pmq308kDx23hyrAm3yPuybxzw3YyQt7wJUCpDIJI9Ulc63hAt5r53zhKT7d1td3qKsEDnjeloWt1qBTJzzBbh5xsjRTQlcUB5/lNA3O76tmIaMAHWMWcj29+dBDEiMvJI5dOUfKAg0vtUuZ4s6bygSPjVeGBT4usbI24XkQ2rlccpARPYDPDL7N9qz0emkTl6ke2CvQ6gE5RAg11Y4W9Z71JRP3osk2LwwItfGeUPX9+1wxJd+Bo3GmONzqX0xKXhMlYmcpjFeMPX3Q==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'52ac5f09:mS1GpxA0GkG7/0jAG1KWl0gzOM1XMPZ0BNXgt2e6tw1pzmWREsbea+TRaaxL2Pu6gpdfyndwUEEh7/huX/ZaBXZostOz4gAxLLJ5zfZ84wLHUgoheBfO',0,'player','ee623535ef1f463d','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('a50637d0b63bda25','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A514133513839644E4E30475478302F4B6449705A424B537250446C716F4F5A4C6E456D65473346737278556C4C764B35783530792F344237637972692F585763386B753076745358474E48532B32525665434C38655A73647A7A51424B7777306C2B6E55734D3457657254772F7A4A6D7648776B4D48434F566A42674A476D6F663750414B7073766D4B6D3366316333686C30393168733D',1798706805391,'gin','playing',13,0,'{"6604e9d44bb9feb1":["a50637d0b63bda25",10,"turn",1798706805547],"5dd74e670d2cd0c1":["a50637d0b63bda25",12,"turn",1798706805567],"changed":["a50637d0b63bda25",13,"changed",1798706805577,["5dd74e670d2cd0c1","6604e9d44bb9feb1"]]}',NULL,1798793205391,'52ac5f09:ZfMFQcjuYqSPatbl3Z0OJR6zKTpebH6HyGwt1ZUhS9to8RimOMvhE5WZwAV84SIv0URTC5v6NCL5RMU5ansev37F+D226cRfy3QsXdtZDRhfYb9qjz6GehPD8nEje7XytjU7fRiQPrmY4rvGydFw1xatvRImZjibQmKi/w6BcXg1C9NzpN20r6E8yuFXhI0X1A3g815/RVP8ghzuGHoUGSmS97DILsxCdHE3KyeIMRxbfSHPLFd71dv3CREf8qoAhoUP3Bwa467e8exXDQ+FfLk1aty3uSZ8rmn6TQnED44M42a6EbGa3hj9NKyVzjndmSBtP2hmF9wPDxhjV/KET00V5eiL3n8p6Qz5nk0aBKKy6udln6gNjxRwIRY86Ig/vSs6vyJm4vyKIdpbMkcNzCpTXwU0wRMx+Tl7TSiOTsgQW/dGx5WXlec+z5y+Xpdann/OVuXjBmIn74mXJsDnujG9GxFHjIetnQAlp4l0I9toPREU64YuRD/VI/du3snxmzGxiSqMqHTKGkjEuW1KKL6SbXRHbqhE8I2zWp7532QIBXbJw3qNvb84J2sM497riejdKPxd3lhI8YT5+TfV7fnxbrVuSdUteYnFiPvDFcYzfPXMFJy2P5ur1XIUpmPWezecFSAFjgAR870dSlBoCL0KIrE4R+hAfXkGnb6wmx0Ve4mSpZcIcRbrp6nZMgkBZjztDxjhoq+CEUfBs5M0ngEC52GB/akNJb4mbg/LuJQVhoM4WIHr+msRKH3wSyXqFMUHdPyWEt+pqKejhCmdwk4AjeS/1FoT/zLbOqqevbAKC3eI2kOHVT9i1YWvdOHujUWKEjI9XTb06XqtvmAdniRjukfGzVKqnUBgjcIPlc0PhrD5PwDMIOrqNqCjxd7p2Qih4mM6LLqBH3PoAfw36cBCVnCzuNc9lcuGaL6ELfHA5KL2bDSDvOa0wHZpjnujtepe8HbsQcEZcIACAgXwUwwkXLHolb+wWZ+bkkX1LLDrolWcI7a5OJMeMehma3PCmURVcebkC1hoNO+a10G1pv7LwQGdU7ZIuWqGq6ehxBvazxZ50c840WqIm2FBgRAmKfKs4yt8tkWa1weoDikiLP0gxB4SCnmXuxXmZIYcfOMP3HEdG1amsnhN2jCsSgYntsH69MfpXDRbtBsx16KCLlE96+DisK/S2SzgxkBE0EgHEC9K796KyhQ8pFZ7RM42liDA4u6uFTCFPH+gYd45RvKYtWpB1ZirlRtHVjLohmz80SJOhCKD/Cs/ZsAOWhw5toOg5tBv1sX4wr3BPsZdkCItOCU7zqbLu5Z0toASqZSe0Pjj0p3FWHoz8ta2fmAiDfArcIOQkQaV75uRj/90DNmuPn9/qGzrr4N6RK80HOkgZCqMFJrorZ3AVXMDp/1Nqmk0Bys9iLJ6VbAdCKL47FPpB5x/VjqvvGW0xgETbfBtRbsz9RkHzHpeeG3n93GxNuRbOxE0GHjNi0H5lqxmaLMQ5V4YsmV6/s/FbU8aEH12JjE3QwcBBG7F1fMbCJkpIWsYAJBmTt4O1Cq9kvE0iyz5yjJD+6N1j6xCVDYQ1tA6RSuX0d/YFCdbkuQFUCbPC+E8Ylrr/IDjf2BElrm6yxbPY+nes7UYHqDgTsGg1hqAl3cYCsa7KfAen6OIraTKITpnfZRJsQjeTLdVsMznC6ad0DPsc9wKx3zb8QKIidFr+fRu0BzTr5nWrcQzvTYr',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'52ac5f09:XhtlXlI9SDLtn1VS5ln30AmJMi9lJd0jKNTYF59V7cLdPrVjH4Yr5h3ozU046S77uVUyY2U9qsj7nOQXbNeJKbBqqrYczZLCEknglaKc5nYlFBK6ymXc',0,'player','6604e9d44bb9feb1','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('4ac03ad44d3d33a4','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A4735677150664F5131574C7530543438756A506F4A304E757A3457612F6F6137444C745377744D6B464D476971455069796771774E5A5A584F59496A4A5567617434614E7151775155575A736D63454762544979327A515168687A6E413668756F4C52524B61367757786C576B6C36305778533272785737553238413942685A577A366E395143465A566773536966763342683044386F3D',1798706805674,'gin','finished',11,0,'{"5cd915b02b0cb6bb":["4ac03ad44d3d33a4",11,"ended",1798706805764],"077c3f08f6e261d6":["4ac03ad44d3d33a4",11,"ended",1798706805764],"8c56f506a2fb536d":["4ac03ad44d3d33a4",11,"ended",1798706805764],"changed":["4ac03ad44d3d33a4",11,"changed",1798706805764,["077c3f08f6e261d6","5cd915b02b0cb6bb","8c56f506a2fb536d"]]}',NULL,NULL,'52ac5f09:MFNXOtsmyKwRaxueYj+qOFi6+s2iKdHlr1aj//qlsBsi/voVkbYlWWbZs4YAxDmVPQkZcluw4lvlt+lD2A1U71oZ/C6yogLvwiPndd6TCoCV13IWf8+Sm5iWjjBal822UcJPAUWuIJ9u2vYOgheddMeFcoG8AMmgPWx2ZGetrsh0JgrqXjGpbS4i3mmOZln9uTlUQYpEKhPO0eszKPaSz9KiG05b998CsXFmQph40qVmlKjeSqXpWvRrWV7su9ig3/zLu+a131TbTOe2dy7Hu10OpT4KppKGUTfmL+ljjfq0Kg0vAFHHjqezfsB5P5VfW1lMZlgXIvsQY1fw5praXTLeOCP3CxnpZ3YIdQGZBsdMkj19maqgFqlk78dHZFWqckPhrH66UzSX3VwCj44O6Tc1UZ/chioYBq3gF6CLbSGEniP2o1ilIWsMOw==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'52ac5f09:5q19nNmAU2GIxUFendBKRXLWwQ2otEcOwaWqLaeFeVPmrAal5ZENU9Jn59+H82OHzAryulvzYIHjsxfu6huMa/ujRX55sumWme7h+DdsN+aORztb+mzS',1,'app','5cd915b02b0cb6bb','5cd915b02b0cb6bb',NULL,NULL,NULL,NULL,1798706805764);
INSERT INTO "matches" VALUES('9094b05171f91ba2','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A595545494E347968646C36516253305A4433656C5461746A7678416B78504478302B715339792F647744576335326575316B3152795242386F765A63776E54737730516E322B46465044645A725A377879724968474F4D63655A704F6569517952766F52644A475770467756527273527A627256747933786B61453151754C51697247462B326A6541723846486E79482F7138657373453D',1798706805934,'gin','finished',11,0,'{"5cd915b02b0cb6bb":["9094b05171f91ba2",11,"ended",1798706806340],"ef6fae3859d4c115":["9094b05171f91ba2",11,"ended",1798706806340],"e1b8ee8cfc791934":["9094b05171f91ba2",11,"ended",1798706806340],"changed":["9094b05171f91ba2",11,"changed",1798706806340,["5cd915b02b0cb6bb","e1b8ee8cfc791934","ef6fae3859d4c115"]]}',NULL,NULL,'52ac5f09:tYJfm79JL5Jc45068SSCOLDXeDUitaZY5bpZdqLTp7LLTmpjIZDFumLWQTJAtJ8bF+xTD3OhBTMK+Y0/677AsYT8EIcPazO+EL41CDImGmeBDplL1COhGSH4j8VZeoH0Tz4mbogmd19Gx6DBMzlhwsKwSxnoBQjRVTc8CnOmOMBiNcB1SAusheIE7eWn7rnxzZyPswessAwdUY2xeN65W1Ka2ZoJ5RemPFA/AXshtBStmdNxOWw2dEFwpA9V6hIb/NeaXwBkVeEQ1RIxtxh6zWr4rx41Ia/+t7xiiKD+COmCyOD906zs6V3GArxNCLv+jCYl1dHlxF7dNAsvTY/NntZFVEi3nmC/AEcHhsvd5gchrRXTA1dTE2nXPrwBD7M9rqOdDDeH6lIkdqpEkulHQK/hxNryTLlwcYhYQaBjCCsptfQGO/xHpIkt',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'52ac5f09:THfRwGeRGYlaUOuviVqLZPjb3q9rL6vKXpsO7ENsurmAlcMs9qPlaZapHiEQU3PIG6kAAqar69L6VV1tBqBTZIqdwP6fcHAhJ4biRu3KSuML2KybMq7e',1,'app','5cd915b02b0cb6bb','5cd915b02b0cb6bb',NULL,NULL,'voided',NULL,1798706806340);
INSERT INTO "matches" VALUES('0662375e608aa110','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A4A6A764F626D6E2B674C77336D6165777959456338566E37715A626F464D572F3030642F62327A35427947712F383757345644432F6A533131477A4573374B334762476D35636E77384C6246654B6C646A7044637456774C4B39376D4D4836613370473568794D5568694C626C4B30527232753767664373506B442B447236685967522B41446D777763706C4D6A6B65476B6A727547593D',1798706806528,'gin','playing',13,0,'{"dbdea67ea884c0f5":["0662375e608aa110",12,"turn",1798706806637],"changed":["0662375e608aa110",13,"changed",1798706806654,["dbdea67ea884c0f5"]]}',NULL,1801298806637,'52ac5f09:NmbpFieLEFctZBlNZW+AuPJaEmzEWRSKSWWLIbfPf26FWYOlMFbTUAuz7+kV9ipBJPCs3xl6TbwOqVdS2xXqF/+OfBVp9IhmAyA/o3u4QVfANpplFVxOq/gxjrvcLDhdrcnx5WqQz/L9W7desgbVQ8Q4LKjDqMqzEuC9z/03Djj7yfG/Cxiw9NuLNmUMD660RHaTHL5q5931NExS+y2cKwNUy8nyT7UFf6/7NfTHdgf/4FAGFzO26AIASrhkY24CT2Hu0PMytF6CaAUzSh4JewG5ZpOeyH7C9w+NWOq8EA3u4iHYbak+kmB3G5LwrdB8+kAJFDGQXCW10Hq1AmubvAoCUjjQhZV7fwwpKxAscUC45LcUZsH31rw1rB6FSmqyU5n0aT8TYS+uue6pI9oIFKa1KCan9qxWmCtGJt8he0xbnpoSr7IF/fSzRjUwVxGeVIDn6TccRQzpP1tpm4TP1Y62jdIxjVDlwmmG+wMFA6jifzhgoifOajW5XsH1nOc3365rsxDUQenQzLCStYZQZM1Yp/9SiJ8wNBoFTeltDB2P/HW5836dyfx2dE0Bp8qn5+McuoaSH4hF32b0c7Tz4BCDcROBdYAXls9lFH5MzZ8E3uZdkBmEmAI7sSAU/Rq3pDlma63+pUefYR6Yv6p4cRE8DkGW8cn0ZWD0FavW+Uiayrg4UYWrcPkA2zNlcFso5w+JaVuYxXGM2VZSzZu8A4jcJzpbstfor/4lOsmIBM6h4F621K2Fqzj/GmyQSdFE2EMZreogQnkZMNxGjcTn9lCrM5+tmwSuBasoyaG9W1gpEPNw7KwkLbCrJMdpGkWniRb/+3DBvqDB9IvUcIyEQtgtUGtp60OuKhM1u0Q7RWhfY2G5/kozHLw9AVvbIYe+I8CuYyieSvkkc8BsgkLV6ypOo69ubb/MHuO+xSjBNICM8in3QNalrWHzP9lJO1zyoBT9FvpRhzkN6d4Ja74or/9pjKlAbn9xbVFEn7O/AfuX6zRjUcFZBhps79YFHYvKPscR2Tud771gc9beUHz0inC6QWFEd9WApoN71RJB9RUShJQtKGbhWM2fc5+BNUaz145KDr79CiphIccVBAchOXgb+2zXnJwzX9Ex0lc3YzhhY2csjNCGwn2eNPN21u3snhv3NdzvONI7m+GPdSndGWCzRoJ7uhMKDpzsOtRPHjfVnCd9DTfyvmRqlQT2yGFMbTLueH3eFOny/8fJfNgW05dBeXWkXRSJFDocFlU6Nlzl4KxCVDbnuQgSXx0lC5PaarVI7BkkVcTNe14YSdPWuGBBfxLG7miR6n4Z6IS2MA9K+Q3fdEQQstv5vzIAMyeWIaPEWddXNFp1eYFzd4bWxRyf629yrzOnRM4f9JW/rs0=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'52ac5f09:m47X0GKzFFGjGi20Z0PW3bwdm/KX8/8UeQm8pa4GqBygZ/Z9d0n5qy2/utTEVEjbi59iLxBVuVcN1EeD16dbzWUC28P5FEfAtz5w7NbNGvhKtY6ezqVw',0,'player','dbdea67ea884c0f5','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6181d00aa82c4f9d','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A37496B51346D302F446F726762364A2B7077517133494D376F775270672B34414833615355327876537A3438776F30644C58314E68484933355763346E674C7A315552435478754E50434D5532305A5750387255356C75556B2B77322F63786F31416B675276664D464D52594C47355539635A76306756423457636A4D6566696F4A6758555645757662705A7267535646574B455055513D',1798706806719,'rummy','playing',13,0,'{"dbdea67ea884c0f5":["6181d00aa82c4f9d",12,"turn",1798706806774],"changed":["6181d00aa82c4f9d",13,"changed",1798706806790,["dbdea67ea884c0f5"]]}',NULL,1801298806774,'52ac5f09:PSIcW+oPrVQpUTpOWba0imfE2Z71qh7bU4dNDAFkyx8s8L1bqcrpQI9v0Vdgo6t4sUhFRuuAFeV0ATzvlG7jnAjgKfkWFeYo6AkOvPN5sN7iU7j8hkRDqSCWDIxvi1gkuFonuHk16b9ppmRKu3gMXM897cbYEy58pdwxaTcp+x/aJsdRMyy0QNG+o6wDqch4Los2fxHiQ6vYjCNVFSswsqzGZaVejNzME3+MZYhmyA8Hy+KPvAGjxQTWuZz7sfmfpJu2AHwM7CfltAFNQ5LXv6MaKu/0Dxcgtupn1LWPmv2d7Jw3Zh61nVzDBa+ElBrWxuVRQ95Dd6q3L0eS9HWLbOKOitwaZ5Ao7/G5eQXr/WP3x6to73JbtOEIQbGbK1JGBcSnQyhL0tmmXtoez6HL/WDB1D1Vc52kqFu7u6PJvG8F4+/ckE7xlcYfNHIgI0pcScBZ7zx1F79AMULpVYJaBnkFqY7uUtp5dT81m/cHngB8QFAkVxuW6abhbck53WDCca/VWaNJY8dI8FwZ+OlEoFJhraPqf3RVeFbLGh3OUhB1iejdw2wm3masRH52dnnsxFnVtypX8F9bwmHAiGQ+UNwcI0NifytKLtaIhJfzHIIRoQItJq1alPxeLygdl+NkKIkapWqcnw7U9wDNZRqNGojfrgrMTIG+W8ikfHOBCrnFRlZFYqzCKoe1liv/KQKP1iNcdiumXmR5iXt/N13MOwxGldAMQGfRk03cytSBBf969twevzbCouhkQxuCcAx2HPS4Do/sIjV9k7hk5e7SMaZFfSS8lJx8GXWZmAwHKYfKOHlpv9WulDhZ3C4uQ1cN3y9nWGMTzW+WRFlYdtddwK8vYl+r5BrXMX6ZRsYDycaM3uAwhuzbLX11LrgYfNN4Nffk2XboiTF3KFl4mCN+vy29bigL2dT9laI56jwKv+DwLDY1fPB+sDYgsus9pljF49/tATlkulynrTRcPDc/KPGkzfI82v2mAH+T2kBh0pUlMznGe26VNKWp+UnpHsChloBuXwNUnK/LzvmpBJGdrtN4ksKoWjNcDjW7xpWUq3Egz4lHuLSMZBaKVTwtUye0MEN15u7nn5vIaTyjwbE990IgxLWokymE3PiKh+csBKiHnln7QczJOS97k5E9E1EMkoRW4DoNxbUfIj+hChUzs31tVmQS+uuxauAwwEfWzuG4Hap/+duEguYJ8UEGpWVF+FNric6LbRAilPOmFlRfYdXR6w9TaJZX/iwY9IB6kaV/EDPxWlLPYKhuRt6ORnnUtRiqzTc2VzW5MF5ASr4K/6umHh+SFlAh1/pkQvO2e55XcvTXYaRx5c7k3jHcnhby3ffW7zo4O61TEIzX0W1UqV2alKvk3cTUdczXCZfD5voY84RtnxRQ3cR80Ft3e8u/tTbtTeZd7jnfNyiLmSq8EU8FP0J5yuawLv/9yYSSbR3cF5T/QLBYVW+TYtqTOSTxZ8Tq1K1lq+lIG/icgRjMaIDjZ4ux0ZRiiRzKRPYk6srEIceA7k0kYuHcwoN/+t28tL6ybWgqDWpf3d7vlMdzStg0lAYmyC5QUWLvCDbuExYDaNwS6ZX4oRM7j9IyW2sBHPAEeNS8wPG+syet/kHtzsX391zwBZqsvOgOkjEBOGTp+wa5JJ6cWVerq+oOv7+8f9cbk92ZiUai/kSjOiBGKWtXH16+/aI2PSQ9UEI9n2+g0EGqca56elEqRfB7dshnC/hr1J+hxSdALs9RT33f573KLzwN9DhWqaskLCPDpdmBmbUe5hF5PHCirDvNNk5CP/okkD5PcEeDkBw+VkKqseBtH4jJS/3DCL/OinfcXT/sckXcm+feXbuWD78VsWMlH4zXk/yTvlZ5aQFfZogI/Rq7t9UvPwM+5Z7O4rm6vOwdx6rRN1d3K2+vE4CJVZGnZYe7MDBJzdMBlRB7YZ0x9Vcp1Jc9OOYiiotKExHhY096GaX8hmARNiingMW2wLu3pytkRL8eRPG68hQ/5Yx/HwiDuQa0uEyw5JEKdEOuCoyy1Ya/YvQjdMSdl10nkH5jr4WU8hsmYR3IBKyGFyylvzpStAOvtnekubNCAPPgLgs4VnLzoVI9/pjHVbzFiihqVUWIbtI8nbn1rHL+MS0UZMYuHkxyooJcELgbgEWfjZYSG3AlUKNVveYKXr3USeCwWdLtYp1rWfhGJEzAmv9ugfMMjP93tCEjuuC/HIBBsb+FFEj/eKI4/AXkFok+1YrR97CxVtFa5b5qCdntbzcb8LMl7NefEejGLb60GyoJP6XB4JPfPe8pTzF7rbtmoq2dwsvqlusaY0DySYJ7DYzPnGKqbOexMjhfgnO+vbHeSEPS0vHbjizjW9nMWSvgYU7ewcfsTTzHOfMhiRcNOL7rMzEF5zkl50jOEtueHbEeoFLxnAE4WCzkOiHcGwbrq+HmWiBqnN9GopvIYMbDeCV0IS0x6P5OegLnluCp8bkdZyMNI4KicAvE3zoAx7sXlBvFWpBVUC/bxb2K/cP2vL7ULBukB0/k4tPVxPBLnvS+QQu1vDWuHYAYsRuwroU+uSJzjL3imzKf4ZzABJJfc0WYTcTprqLs9M95gamjWQKCCPSJnJGCpXBxRyZIvDQYoBFm3MB5rjLYMcHjnDSKU2DsBtsBUDXSHSQjpWm34LPIoEBTk3KYEo76MhfV/aAzvpXyVjiv/Jn7x0RgW8gHjslfJ/lXkIdGS11/cFCGctDd5ukoEzI0K24t2kMS0AbX784h',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'52ac5f09:QTf/Dm9K57VWJurdBjtm8YZ5d7YcxoxFwQe6B1NDnoz3eHzItTsGSw2RZNIBFrM3fZaTzz2bvspN/FVEXZaeXVKIXlnPfWWsor02TNVG5sGlwrzStNzB',0,'player','dbdea67ea884c0f5','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('215961650d10ef59','public','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A6C2F3463493235416D626B56624334526B72573377366D2B2B7A394E665070382B415A61534F32554E783141745356725947653033416D55534A5945383234313635705666724356723846434D4A553864633873366D7246537043596D546A724B74336561446763366F44476E3039384A383446394568394E4E544A3353776C6139772F4A6F482B4A466549677A6D6F722B336F6469413D',1798706806846,'gin','waiting',2,0,'{"changed":["215961650d10ef59",2,"changed",1798706806846,["dbdea67ea884c0f5"]]}',NULL,1798793206846,'52ac5f09:cfiYiQLZY7pIEbdw0/cvG6if8FduyxJYNIfR6pO8ryZwGXK1nZEsRFW0cf+5mnUtfweGnqgXMnt4JWWAeFKoyuUXEQCQB4vX9Ot79eSAovSKmq/Dlb8OPXMGcaaSZVfYPbX5pZqbLopfoIRoonWK+eKoLJLucZfhGKpUglig7PkqKjfBZTYK0pnMNv5huGq1X5TD4DTepqcwUxjEzeak61nn+1bN7JT6nDJFUg8z7Oq8Lz7G64nKBcnhPOnpWJoUpcGtMdckskPBeaq0acbNz88PebE9uM16aGEpIo4pziliAgxMN2Q+yJlbtgOXstOIOQCkk632vpa04UQHr8blrt42RjubQ/2kjXmA8nLhaaub4VlLv3HIFoFxbBPgQiSew4/DwUvUvz1fm827lcKhu7xtY89GV7Zrr5jib4Fs196oYBBYNpbO98nfHDGVcWSBBCXneEPa2/DYfWLrsgumdsxx9RFWcgw/PKjvcHx2lfm/Lr/NAJVoMZ91PL99lXS1XO8uJzhk8TuoDTw724YBTrUIGbGm0MuBJRJwey925wQtXTdNJUJB5UCJd3qnWokl/j0H9srM7SrvH4Y1FTEyM8BK3kAMgwjlu8ssqoP/EJhnBag/5kf6Jzi/TctxKiqmqcpej39ibiKLvy8ozeGieYdCZS0Of1AqPZbRY4QwbYaQufUbN7MNeixhxrX65tXEebHRWQlGt9zolvddQg1WnHU92l8A4tvIq694OlsU3UvnyVsfG6X6OP17ytczyUi3aYLCYv03m8/FmJ2SM/3/i7oOCkQdu1/GS/6GPZ0kxtaIKfAK/3Snhz2wfEs+LJXrUByPvpkuRBiPv+VNzBLNpttfBCfbQ6+yIQGsDuyBXLMHS9PXRBPauMk2fA/ndlDZQcuq3INZehFAb9eBPOnEOgOjPyDQubueU1RWXcEuInLjm0833Qlhgwka8S/27u0B/mOM34ZXd9BVsCJgF2IsJyksJE62Lf2F2BuLqEYle2B8sKlsgPGmhEwBSeq1zrPY81ec9v1B85fL9o+OJpdXRQ==',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'52ac5f09:9JiyDfR1TA8NXUiAhtrXZzKaAk2jpt1aJCIfGg/i6RtMSx8mfeh+ZRwEn9mnERe44qOpO3QAscH/+B6hCbjSz31f9A1oi5o7ibD+oCOIHSLafZ3Xp4lP8aBbOpZhRdzNU6lOn4OcJ2m1/WuTRD/Mfn/wFX1i6yw5',0,'player','dbdea67ea884c0f5','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7a153c23147bdd30','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A396448415333514D514E71643447684F426D68456D57785539524947525A476E4C4E36416437306866792F4E6F6E4C7A625475616E7954517A4B73696C30742F666867784252484E4832384B6F592B384768705055614D6A387932446A703070367A4D357A51584B543763546145645739363947326B69464A6D7952393444707A5137772F744A4B39427673685A475054754C396D6A343D',1798706807451,'gin','finished',9,0,'{"c29857be4094d508":["7a153c23147bdd30",9,"ended",1798706807542],"a6f27534db1d3bde":["7a153c23147bdd30",9,"ended",1798706807542],"changed":["7a153c23147bdd30",9,"changed",1798706807542,["a6f27534db1d3bde","c29857be4094d508"]]}',NULL,NULL,'52ac5f09:KIR67w3HWKxdL9ZWc5Xb1OSHXrWW3qWb5LNG7jMOZ8CpdppuGl5SyvRVNWPBlLdUlh7TG5uWGefZguLDhfSuxtRaE0CSNnm80+y7ZTI8gTTzRCDuIRhICFKXQ/asnWPYZIN+jSkQWlKR0b9YPAmHa0zt8Jg7BHun+B+6ViFw+Y+IKjmpMllHmLTZqlIc7kL5NFKdKUpdzu65LCGo2nkO6ENAYveOsc0FTDFdREOAylKtyI9Rd9SZJFB6p6saySRXhMrPdtI8vZic2u/i9Ff98J5OtcqQNFX6HpZnTgRtN4k8242tZ8CuD6ghHbne70n1EWLUEA9y8dgQyrwb391Y3wbC/bsiNWVqDYlGn9pcQcYvCRphblv+SvLBUn+R6F33rHdlP9wE8+pud2jZ05iHcG3ddxPXjkdiS+27aJNgzBMtFiIT0m61SNz9JMs=',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'52ac5f09:vVLLf6jUQrK/o+myDEtBNaoDaGXLvXV6nBd3yNpVWOipF/vSeYIIkPT5ByBguTrBu5XWr+KZRT/PXpl+rPUCsvD6t/te35qiQ896awPl4suHSn78n6Dj',0,'tournament','fc19320921f55cc9','',NULL,NULL,NULL,120,1798706807542);
INSERT INTO "matches" VALUES('66e4c99f966d2762','private','ENCRYPTED','ENCRYPTED',1,X'35326163356630393A6D41735863364D416265315145374C3176533037554531444F5A59494D66415943355146346374525976614F4834583365566849356535543771564A5A5A466E63536E54326C70306A70354E62317235742F5A49374E50316D723235317239667559676D317130467758444C5838433533656478376135556C37756374393476674948464359387366716B62396D74616259626A356B383D',1798706807627,'gin','finished',9,0,'{"a6f27534db1d3bde":["66e4c99f966d2762",9,"ended",1798706807713],"b52cc3a25c778ac5":["66e4c99f966d2762",9,"ended",1798706807713],"changed":["66e4c99f966d2762",9,"changed",1798706807713,["a6f27534db1d3bde","b52cc3a25c778ac5"]]}',NULL,NULL,'52ac5f09:akimwP84/36RhEmiWbw20WXNrIiWxxLvOLF6Xk/ToFKPIhXHrUfsXEhfGIGNQx0mtnYCsupH1XYHwRntYtllFiw6cOABkiO1g/mrQrQGFNLytgSbS89RGelLornAZIfutwlSvmm0AqZCPBm9t6tbbGp6E5oClKlljSltvtiyXskIah4bgMs9GKy20M32VFZvpnrJQy4lUKjUC5H/NskvzFNINEhhmBe2JVDm1LS+OawBSqh6KgfGVlsDwSQ+QcgKnbE8k6PhD2hF+WYNdOHpsWShdTMTut2ch8hs6hOX8F36M0FHvfohWr9eEUnoRYdJzbPzLLteQfotqAedePgwSXwaNyxF7zBwN/pRt4Aei4zva8Dpf9Zq/Lk4mT0RB8yo55iaM3JTi+C3B5rZxbysPKq2smgHGvEHVbK9tILqShRyQnZnrE9XJ2yA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,'52ac5f09:gFI+aoOmIVafaY+OKO4Z4gsy2qPfSi9pngyrqqUg4Tbz2XOmj3yRJhM04YQC37EW4hVMIop1IdCfu41lSQg/v1gDQeb5XZX/kul5+khJOPQnhY0KULbG',0,'tournament','fc19320921f55cc9','',NULL,NULL,NULL,120,1798706807713);
CREATE TABLE members (
	created_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, is_offer BOOLEAN, 
	PRIMARY KEY (match_id, player_id)
);
INSERT INTO "members" VALUES(1798706799160,1798706799680,'7f0dc031779bdf4e','67663d2852aee087',NULL);
INSERT INTO "members" VALUES(1798706799160,1798706799680,'7f0dc031779bdf4e','3773613bf137a4b1',NULL);
INSERT INTO "members" VALUES(1798706800073,1798706804348,'f4eb676fedca7726','ca52bb8704766f00',NULL);
INSERT INTO "members" VALUES(1798706800073,1798706804348,'f4eb676fedca7726','c6e2dc8b30cac249',NULL);
INSERT INTO "members" VALUES(1798706804458,1798706804716,'46abe4d4d6324cda','dbdea67ea884c0f5',NULL);
INSERT INTO "members" VALUES(1798706804796,4611686018427387904,'4b8415d06bc5a6d9','d19650cbb7083b0b',NULL);
INSERT INTO "members" VALUES(1798706804796,4611686018427387904,'4b8415d06bc5a6d9','1a41a81bc440ab53',NULL);
INSERT INTO "members" VALUES(1798706804987,4611686018427387904,'cd1ff3a69dda7d7c','ee623535ef1f463d',NULL);
INSERT INTO "members" VALUES(1798706804987,4611686018427387904,'cd1ff3a69dda7d7c','362231e0f3c850de',NULL);
INSERT INTO "members" VALUES(1798706804987,4611686018427387904,'cd1ff3a69dda7d7c','d05db7018afe96f1',NULL);
INSERT INTO "members" VALUES(1798706805391,4611686018427387904,'a50637d0b63bda25','6604e9d44bb9feb1',NULL);
INSERT INTO "members" VALUES(1798706805391,4611686018427387904,'a50637d0b63bda25','5dd74e670d2cd0c1',NULL);
INSERT INTO "members" VALUES(1798706805674,1798706805764,'4ac03ad44d3d33a4','5cd915b02b0cb6bb',NULL);
INSERT INTO "members" VALUES(1798706805674,1798706805764,'4ac03ad44d3d33a4','077c3f08f6e261d6',NULL);
INSERT INTO "members" VALUES(1798706805674,1798706805764,'4ac03ad44d3d33a4','8c56f506a2fb536d',NULL);
INSERT INTO "members" VALUES(1798706805934,1798706806340,'9094b05171f91ba2','5cd915b02b0cb6bb',NULL);
INSERT INTO "members" VALUES(1798706805934,1798706806340,'9094b05171f91ba2','ef6fae3859d4c115',NULL);
INSERT INTO "members" VALUES(1798706805934,1798706806340,'9094b05171f91ba2','e1b8ee8cfc791934',NULL);
INSERT INTO "members" VALUES(1798706806528,4611686018427387904,'0662375e608aa110','dbdea67ea884c0f5',NULL);
INSERT INTO "members" VALUES(1798706806719,4611686018427387904,'6181d00aa82c4f9d','dbdea67ea884c0f5',NULL);
INSERT INTO "members" VALUES(1798706806846,4611686018427387904,'215961650d10ef59','dbdea67ea884c0f5',NULL);
INSERT INTO "members" VALUES(1798706807451,1798706807542,'7a153c23147bdd30','a6f27534db1d3bde',0);
INSERT INTO "members" VALUES(1798706807451,1798706807542,'7a153c23147bdd30','c29857be4094d508',0);
INSERT INTO "members" VALUES(1798706807627,1798706807713,'66e4c99f966d2762','a6f27534db1d3bde',0);
INSERT INTO "members" VALUES(1798706807627,1798706807713,'66e4c99f966d2762','b52cc3a25c778ac5',0);
CREATE TABLE operator_log (
	seq INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "operator_log" VALUES(1,'{"arguments":["Studio","--webhook","--json"],"at":"2026-12-31T08:46:39.060Z","by":"root@vm","command":"apps issue","failed":false,"reason":null,"seq":1}','21f98b684b15076fef6031740761fb163a980f59b8f7e705aafcd9baa5ae4c07');
INSERT INTO "operator_log" VALUES(2,'{"arguments":["9094b05171f91ba2"],"at":"2026-12-31T08:46:46.399Z","by":"app 5cd915b02b0cb6bb","command":"matches void","failed":false,"reason":"A test match","seq":2}','5104278070f694a0e6873102247a4edf89246e84c6691f88e1242c1d227a9d23');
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
INSERT INTO "packs" VALUES(1,24,1,'7f0dc031779bdf4e',X'E20C58758B6077890EDA1D22B06980B63A16735D95C7FC04231EA7056C13CDDC',X'78F9FD5B058FBC95BD1240300C80DFC56C4884A4DEC04B185A6D570BEF6F30E0AEA870AE73FE7A5FBEE4E22B11FC008422ADF3B10E8F705E473BF24C0CF035CF2CCCE42BD354360430529C46E12E8A4488915C44125B3BD4B24EDD23DAED3C8D67506A70BFC99B42F4CD567DDD3EFED3FEF52FE965739D37E18164118D1760F382D179C194905243B13F9B19AF2F17A2EAD00600100680E02EAF5FD3A0411050A458F65F03C92D71FFD63D90482406B23AB212391DA9899486CCE4FAE8AA73238041180060BB50BBC0801F864961FCEC3F42BA14DCA5D208BA236E3DC5546C8F72F638B190720E1D4B2CB9D84F504C2923E7354F9415F5702747CE53A8ED81DFC66FF5730376407CE025B58E8D0004622006F642ACE07CEFB771319442EF64CC10A32656AFF43D67AB7A264A8816A24C163144128D8D174EBC7060138D3716364E9C782374F11D877F1DF733006454B83A');
CREATE TABLE players (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	name TEXT, app_id TEXT, external_id TEXT, revoked_at BIGINT, tag TEXT, erased_at BIGINT, program BOOLEAN, banned_by TEXT, ban_reason TEXT, ban_hash TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('67663d2852aee087',1798706799087,'Guest 6766',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('3773613bf137a4b1',1798706799130,'Guest 3773',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('ca52bb8704766f00',1798706800046,'Guest CA52',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('c6e2dc8b30cac249',1798706800059,'Guest C6E2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('dbdea67ea884c0f5',1798706804448,'Zoë',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('d19650cbb7083b0b',1798706804777,'Guest D196',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('1a41a81bc440ab53',1798706804786,'Guest 1A41',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('ee623535ef1f463d',1798706804968,'Guest EE62',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('362231e0f3c850de',1798706804973,'Guest 3622',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('d05db7018afe96f1',1798706804981,'Guest D05D',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('6604e9d44bb9feb1',1798706805369,'Guest 6604',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('5dd74e670d2cd0c1',1798706805382,'Guest 5DD7',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('8c56f506a2fb536d',1798706805642,'Player 8C56','5cd915b02b0cb6bb','north',NULL,'52ac5f09:3JFQCQ6tWPvKDVO8TaUWi4i7oQ==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('077c3f08f6e261d6',1798706805662,'Player 077C','5cd915b02b0cb6bb','south',NULL,'52ac5f09:M+QvT4b+zI9bgIx+gTG/4Ka/Cg==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('e1b8ee8cfc791934',1798706805906,'Player E1B8','5cd915b02b0cb6bb','east',NULL,'52ac5f09:34H90t/SzFWZHao5WRjWEpulhg==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('ef6fae3859d4c115',1798706805921,'Player EF6F','5cd915b02b0cb6bb','west',NULL,'52ac5f09:rRIb6JMgmcKAVz3eLbW5rP20xg==',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('c29857be4094d508',1798706806897,'Guest C298',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('a6f27534db1d3bde',1798706806913,'Guest A6F2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('b52cc3a25c778ac5',1798706806932,'Guest B52C',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES('ee660fb2551f8f61',1798706808028,'Player EE66','5cd915b02b0cb6bb','cheat',1798706808043,'52ac5f09:qAoXHhmqTxPFKuxOz0BU9mAdZA==',NULL,NULL,'app','Saw the stock',NULL);
INSERT INTO "players" VALUES('35e85a5b5e290cd1',1798706808179,'Guest 35E8',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE queues (
	pool TEXT NOT NULL, 
	name TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	PRIMARY KEY (pool, name)
);
INSERT INTO "queues" VALUES('5cd915b02b0cb6bb','friday','{"entry":"player","game":"gin","metadata":{"stake":"5"},"name":"friday","options":{"assist":true,"target":null,"turn_seconds":null},"pool":"5cd915b02b0cb6bb","rated":false,"seats":2}');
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
INSERT INTO "rating_changes" VALUES('8c56f506a2fb536d','5cd915b02b0cb6bb','gin',1,'4ac03ad44d3d33a4',1798706805764,2,1507484,199449,200,'[["8c56f506a2fb536d",0,1500000,200000,0,0,0,0,1000],["077c3f08f6e261d6",2,1500000,200000,0,0,0,0,200]]',1,7484,0,'match','short_match');
INSERT INTO "rating_changes" VALUES('077c3f08f6e261d6','5cd915b02b0cb6bb','gin',1,'4ac03ad44d3d33a4',1798706805764,2,1462581,196632,1000,'[["8c56f506a2fb536d",0,1500000,200000,0,0,0,0,1000],["077c3f08f6e261d6",2,1500000,200000,0,0,0,0,200]]',1,0,0,'match','');
INSERT INTO "rating_changes" VALUES('e1b8ee8cfc791934','5cd915b02b0cb6bb','gin',1,'9094b05171f91ba2',1798706806340,2,1507484,199449,200,'[["e1b8ee8cfc791934",0,1500000,200000,0,0,0,0,1000],["ef6fae3859d4c115",2,1500000,200000,0,0,0,0,200]]',1,7484,0,'match','short_match');
INSERT INTO "rating_changes" VALUES('ef6fae3859d4c115','5cd915b02b0cb6bb','gin',1,'9094b05171f91ba2',1798706806340,2,1462581,196632,1000,'[["e1b8ee8cfc791934",0,1500000,200000,0,0,0,0,1000],["ef6fae3859d4c115",2,1500000,200000,0,0,0,0,200]]',1,0,0,'match','');
INSERT INTO "rating_changes" VALUES('e1b8ee8cfc791934','5cd915b02b0cb6bb','gin',2,'9094b05171f91ba2',1798706806441,2,1500000,200000,200,'[["e1b8ee8cfc791934",0,1507484,199449,1,1,7484,0,1000],["ef6fae3859d4c115",2,1500000,200000,0,0,0,0,200]]',0,0,1,'void','short_match');
INSERT INTO "rating_changes" VALUES('ef6fae3859d4c115','5cd915b02b0cb6bb','gin',2,'9094b05171f91ba2',1798706806441,2,1500000,200000,1000,'[["e1b8ee8cfc791934",0,1500000,200000,0,0,0,0,1000],["ef6fae3859d4c115",2,1462581,196632,1,1,0,0,200]]',0,0,1,'void','');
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
INSERT INTO "ratings" VALUES('077c3f08f6e261d6','5cd915b02b0cb6bb','gin',1462581,196632,1,1798706805764,NULL,1,0,0);
INSERT INTO "ratings" VALUES('8c56f506a2fb536d','5cd915b02b0cb6bb','gin',1507484,199449,1,1798706805764,NULL,1,7484,0);
INSERT INTO "ratings" VALUES('e1b8ee8cfc791934','5cd915b02b0cb6bb','gin',1500000,200000,0,1798706806340,NULL,0,0,1);
INSERT INTO "ratings" VALUES('ef6fae3859d4c115','5cd915b02b0cb6bb','gin',1500000,200000,0,1798706806340,NULL,0,0,1);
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
INSERT INTO "records" VALUES('3773613bf137a4b1','gin','people',1,0,0,1,0,0,0,0);
INSERT INTO "records" VALUES('67663d2852aee087','gin','people',1,1,0,1,1,8,0,0);
INSERT INTO "records" VALUES('c6e2dc8b30cac249','gin','people',1,1,0,5,2,89,2,0);
INSERT INTO "records" VALUES('ca52bb8704766f00','gin','people',1,0,0,5,2,26,0,0);
INSERT INTO "records" VALUES('dbdea67ea884c0f5','rummy','bots',1,1,0,1,1,22,0,0);
INSERT INTO "records" VALUES('077c3f08f6e261d6','gin','people',1,0,1,0,0,0,0,0);
INSERT INTO "records" VALUES('8c56f506a2fb536d','gin','people',1,1,0,0,0,0,0,0);
INSERT INTO "records" VALUES('e1b8ee8cfc791934','gin','people',0,0,0,0,0,0,0,0);
INSERT INTO "records" VALUES('ef6fae3859d4c115','gin','people',0,0,0,0,0,0,0,0);
INSERT INTO "records" VALUES('a6f27534db1d3bde','gin','people',2,2,0,0,0,0,0,0);
INSERT INTO "records" VALUES('c29857be4094d508','gin','people',1,0,1,0,0,0,0,0);
INSERT INTO "records" VALUES('b52cc3a25c778ac5','gin','people',1,0,1,0,0,0,0,0);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash BLOB NOT NULL, 
	tag TEXT, 
	PRIMARY KEY (player_id)
);
INSERT INTO "recovery_codes" VALUES('35e85a5b5e290cd1',X'5470CBE782563BB254F4EEB9137322753DBFC928E80EA03E8DC0CF2921177E36','52ac5f09:I11f+t/D4NrkWe4dSV0E2vsNDw==');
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
INSERT INTO "results" VALUES('7f0dc031779bdf4e',0,'gin','67663d2852aee087',NULL,8,1,NULL,'won',1798706799680,NULL);
INSERT INTO "results" VALUES('7f0dc031779bdf4e',1,'gin','3773613bf137a4b1',NULL,0,0,NULL,'won',1798706799680,NULL);
INSERT INTO "results" VALUES('f4eb676fedca7726',0,'gin','ca52bb8704766f00',NULL,26,0,NULL,'won',1798706804348,NULL);
INSERT INTO "results" VALUES('f4eb676fedca7726',1,'gin','c6e2dc8b30cac249',NULL,89,1,NULL,'won',1798706804348,NULL);
INSERT INTO "results" VALUES('46abe4d4d6324cda',0,'rummy','dbdea67ea884c0f5',NULL,22,1,NULL,'won',1798706804716,NULL);
INSERT INTO "results" VALUES('46abe4d4d6324cda',1,'rummy',NULL,'medium',0,0,NULL,'won',1798706804716,NULL);
INSERT INTO "results" VALUES('4ac03ad44d3d33a4',0,'gin','8c56f506a2fb536d',NULL,0,1,NULL,'resigned',1798706805764,NULL);
INSERT INTO "results" VALUES('4ac03ad44d3d33a4',1,'gin','077c3f08f6e261d6',NULL,0,0,'player','resigned',1798706805764,NULL);
INSERT INTO "results" VALUES('9094b05171f91ba2',0,'gin','e1b8ee8cfc791934',NULL,0,1,NULL,'resigned',1798706806340,1);
INSERT INTO "results" VALUES('9094b05171f91ba2',1,'gin','ef6fae3859d4c115',NULL,0,0,'player','resigned',1798706806340,1);
INSERT INTO "results" VALUES('7a153c23147bdd30',0,'gin','c29857be4094d508',NULL,0,0,'player','resigned',1798706807542,NULL);
INSERT INTO "results" VALUES('7a153c23147bdd30',1,'gin','a6f27534db1d3bde',NULL,0,1,NULL,'resigned',1798706807542,NULL);
INSERT INTO "results" VALUES('66e4c99f966d2762',0,'gin','a6f27534db1d3bde',NULL,0,1,NULL,'resigned',1798706807713,NULL);
INSERT INTO "results" VALUES('66e4c99f966d2762',1,'gin','b52cc3a25c778ac5',NULL,0,0,'player','resigned',1798706807713,NULL);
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
INSERT INTO "seats" VALUES('cd1ff3a69dda7d7c',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('cd1ff3a69dda7d7c',1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('cd1ff3a69dda7d7c',2,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('4ac03ad44d3d33a4',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('4ac03ad44d3d33a4',1,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('9094b05171f91ba2',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9094b05171f91ba2',1,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('7a153c23147bdd30',0,NULL,NULL,NULL,NULL,'player');
INSERT INTO "seats" VALUES('7a153c23147bdd30',1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('66e4c99f966d2762',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('66e4c99f966d2762',1,NULL,NULL,NULL,NULL,'player');
CREATE TABLE signing_keys (
	id TEXT NOT NULL, 
	public_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, revoked_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "signing_keys" VALUES('ad938656f2b2899c','b40ca11d421e6f66e600434dbb41d5662b8487fca92f5f1b5bf4d403a3c92257',1798706799154,NULL);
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
INSERT INTO "tickets" VALUES('8c56f506a2fb536d','7711297041a57daf','cancelled','{"bot":null,"edition":null,"game":"gin","options":{"assist":true,"target":null,"turn_seconds":null},"pool":"5cd915b02b0cb6bb","queue":null,"rated":false,"seats":2}','791c0d376b5a1a36b0dbf84981356453',1507,1798706807949,0,1798706807949,NULL,'',NULL,NULL,1798706807996,NULL,NULL);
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
INSERT INTO "tokens" VALUES(X'0915DAE4AEA75EA415D6D8B0F612877A902E2F028C8A754D8EE649456C91B310','5cd915b02b0cb6bb','app',0,1798706799066,NULL,'e06b40ad874dd3b6','52ac5f09:lpM8gIJOWrKxBGvl6s3OcDxIGg==');
INSERT INTO "tokens" VALUES(X'5DD9E297DF21C4EEE9AF236D428C725BD66ABCF3132DA50ED90053BC9C1A322A','67663d2852aee087','player',0,1798706799094,NULL,'b2ecfec81ec09c15','52ac5f09:RE0Jxg1RIOW3AITsB3GgIulafw==');
INSERT INTO "tokens" VALUES(X'0ABD73EEFC8247703545910C9D6F923EA1A7E932EC60289EDE3329ADFF42F4C3','3773613bf137a4b1','player',0,1798706799136,NULL,'1596991f9588dc40','52ac5f09:5mw88pS575rIulmwa+W9yJMQ5A==');
INSERT INTO "tokens" VALUES(X'899EE4E814E35913C7EF52C5F14EC267BA3B4F9732EAEA60524E1604DE17A792','ca52bb8704766f00','player',0,1798706800051,NULL,'95a5303024116513','52ac5f09:ijUlDCiNJjHjP8+PGirZPRr0Gg==');
INSERT INTO "tokens" VALUES(X'DB1836B74ABA8EE23D6B958A3E5CFB93CC9A958B142B2FB20293AB755A361D9F','c6e2dc8b30cac249','player',0,1798706800061,NULL,'4c70604deb4525ee','52ac5f09:MGmRZr3herMTleFnGfKs2LyonA==');
INSERT INTO "tokens" VALUES(X'09BE6148D503998551C12582D858589182F87F0C95E659C38CA2756F9D536F31','dbdea67ea884c0f5','player',0,1798706804450,NULL,'8bb22ed99400fc11','52ac5f09:XeI8xM1avTIOQQAdMUX0W11lSQ==');
INSERT INTO "tokens" VALUES(X'A0E141F7244AC722FC9951779BB07F58559E0146EDD1ADA92E617C7D482F628D','d19650cbb7083b0b','player',0,1798706804778,NULL,'1d30c552c08a7f31','52ac5f09:5OqP2hW8utrbA/IA6w4mhAQlEg==');
INSERT INTO "tokens" VALUES(X'39669A0BE137646B45421C16DBBD1F36BCE4D1CB2B48D391840036AE3D2355F7','1a41a81bc440ab53','player',0,1798706804791,NULL,'2335a59d63197db3','52ac5f09:z79dWsC3yOJfFluhKQXTk6n1bQ==');
INSERT INTO "tokens" VALUES(X'AA3FC1D1A2E4C9760EFEADCE466D9B2856DCE9EEE527610A4892DB512C6D13CC','ee623535ef1f463d','player',0,1798706804968,NULL,'871f27e353f4ae55','52ac5f09:bZ843PWsrfwj4rD6OfRE+WAp3A==');
INSERT INTO "tokens" VALUES(X'8E8948A904D55E21BE189D9FC0293C6DC40E96EDA5C01EC03B0FF75537C955A2','362231e0f3c850de','player',0,1798706804974,NULL,'062f2d57cd42f9a9','52ac5f09:BPr3rbDggLF4xi82wa/UE4B8jw==');
INSERT INTO "tokens" VALUES(X'B67E7198C64A1C17929DF6BDF75C0E4E8BBFC7BBBFB821ACE06CFD839F46F5E7','d05db7018afe96f1','player',0,1798706804982,NULL,'fc509300c05d671f','52ac5f09:Wk6Jem5WdrVRuiBRYQDU5RV7Pw==');
INSERT INTO "tokens" VALUES(X'17A02F2E87414D6D44349EE2BC47D7ACAD996FDC2B050ECA8A32386DDB914A89','6604e9d44bb9feb1','player',0,1798706805370,NULL,'0537fd9df2312520','52ac5f09:HboDVcdKGNGmvjrGF3GeDVQZIw==');
INSERT INTO "tokens" VALUES(X'E9D8AE19D4EFE4A2C70F51B9E15D05884E4B8639C147428A029F2FFB4446ACAD','5dd74e670d2cd0c1','player',0,1798706805387,NULL,'5123451e5730f30b','52ac5f09:j6+JKyD6GcxaXJ1UPWUZ4+M3pA==');
INSERT INTO "tokens" VALUES(X'94308034F4E81E23C96B63A4559C61929C87F5DFFC1E053AD1264EBD1B8AD693','8c56f506a2fb536d','player',0,1798706805649,NULL,'a415d7b32fec9baa','52ac5f09:5hi0h1U2Xf1ABoaiXtAcu4vClQ==');
INSERT INTO "tokens" VALUES(X'EEF4C0AD6E7EDC418AC1EB7E64A3F852A1585B125D75F8A30E94B0C9A877CB2E','077c3f08f6e261d6','player',0,1798706805664,NULL,'037bd586a59c021f','52ac5f09:G4G5ilJkkJ34eAwtCPprq1jI7A==');
INSERT INTO "tokens" VALUES(X'B03F07503ADECBCA72CE4E95272E8E893C40EE7CED9551B565451C1E4566B498','e1b8ee8cfc791934','player',0,1798706805907,NULL,'a29c1ff90af6807d','52ac5f09:QvyShMW+2F6yvbuULjoAS7Ey2Q==');
INSERT INTO "tokens" VALUES(X'0C43A5F0F26109FF77E1F5B6BDA3B86B4068845EBD5AA888070A17F0A5022810','ef6fae3859d4c115','player',0,1798706805922,NULL,'f101d4505f9ed0bc','52ac5f09:+Wb/+DZY3b0eh8OVFTGuR6Wsfg==');
INSERT INTO "tokens" VALUES(X'C1EFABDD58A49350F1C6F85DC468EEA7F9229C4A2EA49922A3874A009BC4313C','c29857be4094d508','player',0,1798706806909,NULL,'0463d7c7a2230dfb','52ac5f09:J9HoaNFsi7gD4Tsxxonp8llGRw==');
INSERT INTO "tokens" VALUES(X'6DFBAA9720DF4FF0215C5E0F83039AC723F481627CF2EB19084E5A98C9CFF8F3','a6f27534db1d3bde','player',0,1798706806915,NULL,'080b817da5c94d20','52ac5f09:asEzdQbXbsBNTD1/SAbCf+4nwA==');
INSERT INTO "tokens" VALUES(X'08C9EFA7759D1C5EE1371FDA4DEF4F932E617D7CA603C6E6A07BBA421DDE0206','b52cc3a25c778ac5','player',0,1798706806933,NULL,'2f454d21e35c9916','52ac5f09:2/bT4CYZpbOKh5pRbav6WXtbbQ==');
INSERT INTO "tokens" VALUES(X'7B959E0B15AA8EC67333F5596BB2D40792A173C9EBF579EFB5D07D128960FE9A','8c56f506a2fb536d','player',0,1798706807906,'Phone','717ee3d48f0b6228','52ac5f09:pqq3hrcuMGhA46dWqAc9bkbRdA==');
INSERT INTO "tokens" VALUES(X'F7FAB228A43B1CCBD71BBD1FAE78B174F1C74637CB3602F35E7EBBF4644C64F0','077c3f08f6e261d6','player',0,1798706807916,NULL,'c254349afcdadf63','52ac5f09:ZuUXHyum7jdIPVv4+AV5Nv66dg==');
INSERT INTO "tokens" VALUES(X'811906393FE4DD5EF0F9A6080596A9C83DDE8577D5194D75D5A5114366F009BE','35e85a5b5e290cd1','player',0,1798706808180,NULL,'24d4ff549f5b2874','52ac5f09:d/WcT5rptb3SHB5HI4C8TBrqvg==');
CREATE TABLE tournament_events (
	tournament_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, seq)
);
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',1,'{"seq":1,"at":"2026-12-31T08:46:46.941Z","type":"tournament_created","data":{"tournament_id":"fc19320921f55cc9","game":"gin","format":"swiss","options":{"target":null,"turn_seconds":60,"assist":false},"rounds":null,"max_players":1024,"show_up_seconds":120,"rated":false,"starts_at":null,"commitment":"904b1ed8f946704a9b3aafaa413f6c7f0c50c194f13494f1514c0668080778b7"},"hash":"e0f36b24eeed0e4fa5643888c5d313402b6d60c6a1aab302663561df82894f69"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',2,'{"seq":2,"at":"2026-12-31T08:46:46.982Z","type":"player_entered","data":{"player":"c29857be4094d508","entropy":"c29857be4094d508"},"hash":"ffaca2947f3a2144a07fa3ce96e0365848c6e1a18d91a271dec972a314bcea88"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',3,'{"seq":3,"at":"2026-12-31T08:46:47.000Z","type":"player_entered","data":{"player":"a6f27534db1d3bde","entropy":"a6f27534db1d3bde"},"hash":"038c22fb3d8fcfe59a0952cc4358ac8e4efce7652f9c90ef15609c7e68322809"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',4,'{"seq":4,"at":"2026-12-31T08:46:47.017Z","type":"player_entered","data":{"player":"b52cc3a25c778ac5","entropy":"b52cc3a25c778ac5"},"hash":"4ca4968636f88c962c175da55b413546a418049ca932bf1c5f270bc8085c6f1d"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',5,'{"seq":5,"at":"2026-12-31T08:46:47.028Z","type":"tournament_started","data":{"secret":"1eb6d293ab931166b2e0f59bd625c017554fdb1984a6d71a162badc148530d69"},"hash":"d4f806e20c8f21e9589ac5577f04785e3bb28069328f7645c86802ca2e03545c"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',6,'{"seq":6,"at":"2026-12-31T08:46:47.441Z","type":"round_paired","data":{"round":1,"tables":[["c29857be4094d508","a6f27534db1d3bde"],["b52cc3a25c778ac5"]]},"hash":"1ae94846afc1581ce4b5151e976167e2c23df6e6c4fbb50feabd68ef7aabe7e6"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',7,'{"seq":7,"at":"2026-12-31T08:46:47.611Z","type":"table_ended","data":{"table":0,"result":"played","winner":"a6f27534db1d3bde","absent":[],"hash":"ee9396c46bf92e077e0dbff9e65b6278df7d4f15d616aa5e79b53100c1323495","cancelled_by":null,"declined_by":null,"match_id":"7a153c23147bdd30"},"hash":"79dd3fcb96568c689b6763fe73658b0beb5b60d49143bd2ba8534154fb6066d2"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',8,'{"seq":8,"at":"2026-12-31T08:46:47.623Z","type":"round_paired","data":{"round":2,"tables":[["a6f27534db1d3bde","b52cc3a25c778ac5"],["c29857be4094d508"]]},"hash":"7fe385f4fd3a398d4246753be3dc96f90c313673a8078fad8f1216dad78aa9d6"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',9,'{"seq":9,"at":"2026-12-31T08:46:47.759Z","type":"table_ended","data":{"table":0,"result":"played","winner":"a6f27534db1d3bde","absent":[],"hash":"75b1fde6e6e86fdd3eaca6393a22bd0db5d4fe6352c377105b2e1812d853ed69","cancelled_by":null,"declined_by":null,"match_id":"66e4c99f966d2762"},"hash":"4632b52a8f980343e96e06dc4bf0c7d84912c61ec1a41fb235b3e1df79a1bd33"}');
INSERT INTO "tournament_events" VALUES('fc19320921f55cc9',10,'{"seq":10,"at":"2026-12-31T08:46:47.764Z","type":"tournament_ended","data":{"status":"finished","cancelled_by":null,"standings":[{"rank":1,"player":"a6f27534db1d3bde","wins":2,"losses":0,"byes":0,"buchholz":2,"sonneborn_berger":2,"withdrawn":false},{"rank":2,"player":"c29857be4094d508","wins":1,"losses":1,"byes":1,"buchholz":2,"sonneborn_berger":0,"withdrawn":false},{"rank":2,"player":"b52cc3a25c778ac5","wins":1,"losses":1,"byes":1,"buchholz":2,"sonneborn_berger":0,"withdrawn":false}]},"hash":"4029f14c65c9cd027f4a7cd57e58d3a218c7d9c65da35174942c260c34fb5411"}');
INSERT INTO "tournament_events" VALUES('9d7190b672e27e57',1,'{"seq":1,"at":"2026-12-31T08:46:47.804Z","type":"tournament_created","data":{"tournament_id":"9d7190b672e27e57","game":"gin","format":"knockout","options":{"target":null,"turn_seconds":60,"assist":false},"rounds":null,"max_players":1024,"show_up_seconds":120,"rated":false,"starts_at":null,"commitment":"c534d13a796b72670839b962a07921735b81e09e7e75a70a150d024f8a44990d"},"hash":"16660b2d2b77d87668f70183ed292681e6c2a95dc94e6d59aa13956de09a1ea0"}');
INSERT INTO "tournament_events" VALUES('9d7190b672e27e57',2,'{"seq":2,"at":"2026-12-31T08:46:47.814Z","type":"player_entered","data":{"player":"c29857be4094d508","entropy":"c29857be4094d508"},"hash":"96bf38d7284dea6950c3dfc341dc8454e57d665a646a75186be58f20d80d6417"}');
INSERT INTO "tournament_events" VALUES('9d7190b672e27e57',3,'{"seq":3,"at":"2026-12-31T08:46:47.828Z","type":"player_entered","data":{"player":"a6f27534db1d3bde","entropy":"a6f27534db1d3bde"},"hash":"e575f09cbaf782a9fdb0334ec47bae7dccc5b9ab7823ccd9a1c36064ccc0284f"}');
INSERT INTO "tournament_events" VALUES('9d7190b672e27e57',4,'{"seq":4,"at":"2026-12-31T08:46:47.836Z","type":"player_entered","data":{"player":"b52cc3a25c778ac5","entropy":"b52cc3a25c778ac5"},"hash":"9c19d3b9d4268fea38cd93be48b5e31669b7bba78ad2800bf148cf5e95740e95"}');
CREATE TABLE tournament_members (
	player_id TEXT NOT NULL, 
	tournament_id TEXT NOT NULL, 
	has_withdrawn BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, tournament_id)
);
INSERT INTO "tournament_members" VALUES('c29857be4094d508','fc19320921f55cc9',0);
INSERT INTO "tournament_members" VALUES('a6f27534db1d3bde','fc19320921f55cc9',0);
INSERT INTO "tournament_members" VALUES('b52cc3a25c778ac5','fc19320921f55cc9',0);
INSERT INTO "tournament_members" VALUES('c29857be4094d508','9d7190b672e27e57',0);
INSERT INTO "tournament_members" VALUES('a6f27534db1d3bde','9d7190b672e27e57',0);
INSERT INTO "tournament_members" VALUES('b52cc3a25c778ac5','9d7190b672e27e57',0);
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
INSERT INTO "tournaments" VALUES('fc19320921f55cc9','player','c29857be4094d508','','private',1798706806941,'Friday',NULL,'52ac5f09:hWv6BMuyNmjy41+eAdUUw9CK/1Pf+HRbT2NagtlNqTAn0sVxJM81jjdfIhgCka3GPxwuCxcVVrrFPw2u+gWA/waeeqGfl1J4DSZ5SbKAfCAzuxN3YtnYbinEDar6mJt85xvjtVlxbR4yr5Myj3WzadXpyZpbI4+IyoCQ/j3BnV7SwczBifF7ITkP9mTzUZApg8yDVlz8DDpbK0rw1Q4tTy0/k96QLtR6THhTuYI5OLrDC9QZh2thwAQw',10,'finished',NULL,2,0);
INSERT INTO "tournaments" VALUES('9d7190b672e27e57','player','c29857be4094d508','','private',1798706807804,'Friday',NULL,'52ac5f09:LB2NP9+Y1wYdMUxZz6T3+d0D27O1SUKivqnw8lqjCXF4FfkDJf2g/sb74RrnIq0oOoFYuqPvYtGIc6rngxCnJZzc21PIGvBN8J1kWnbuKiRCpgUWe1pSlvM7wdi4MLKnuRD1BaWnEXtb39jTCHJKypX4yJ/1B6hcGk58XegklXeApThmM2rkeeDVKASu2UAzOwGShiZ+nHFMBwfHnizM8NFiXfiENo4kswG2am9/+UIINIkw6/TtyaVS',4,'open',1799311607804,0,0);
CREATE TABLE webhook_secrets (
	app_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (app_id, id)
);
INSERT INTO "webhook_secrets" VALUES('5cd915b02b0cb6bb','d1a288f7b10e8795','52ac5f09:F/cLlK5npPCqbdvQoc+DMZci9Ax3cALFP9QzrvmJNU+s2zJOZlV4TzYCJ2CkDADL',NULL);
CREATE TABLE webhook_urls (
	app_id TEXT NOT NULL, 
	url TEXT NOT NULL, encrypted TEXT, paused_until BIGINT, is_gone BOOLEAN, 
	PRIMARY KEY (app_id)
);
INSERT INTO "webhook_urls" VALUES('5cd915b02b0cb6bb','http://127.0.0.1:9/',NULL,NULL,NULL);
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
