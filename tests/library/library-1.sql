-- A library of format 1. Every later release must open it, so never change this file.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE documents (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            name TEXT NOT NULL,
            origin TEXT NOT NULL,  -- the path or upload name that it came from
            format TEXT NOT NULL,
            lang TEXT NOT NULL,
            amendment INTEGER NOT NULL,  -- errata or an FAQ
            digest TEXT NOT NULL,  -- of the file
            wording TEXT NOT NULL,  -- a digest of the passages, which names them in the cache
            passages INTEGER NOT NULL,
            UNIQUE (game, name)
        );
INSERT INTO "documents" VALUES(1,'skirmish','rules.en.md','rules.en.md','markdown','en',0,'85dc718175b5d7212b0bce5fd41f1fdafa2cff9e3e492ca878c429c73712175d','006dbe8e8bfdb2dbd6edef5ee655063f',7);
INSERT INTO "documents" VALUES(2,'skirmish','rules.fr.md','rules.fr.md','markdown','fr',0,'3a139648613cbddd731b9ded2e0b30abff3413089cab5fd9ad167a39bdb8e0d3','3681bd7781e1485462527f64f46de78e',7);
INSERT INTO "documents" VALUES(3,'skirmish','errata.md','errata.md','markdown','en',1,'82f05e66fc4a68a107d16e55175b4d8926a2d4f10d90a10917bc187e2c8df34a','731d8f2ae53758a189054dd23c037cd7',2);
CREATE TABLE files (
            document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
            content BLOB NOT NULL
        );
INSERT INTO "files" VALUES(1,X'2320536B69726D6973680A0A23232031204D6F76656D656E740A0A312E3120496E66616E747279206D6F7665732073697820696E6368657320696E20746865206F70656E2E20576F6F64732068616C7665207468652064697374616E63652E0A0A312E3220436176616C7279206D6F766573207477656C766520696E636865732E204974206D6179206E6576657220656E7465722061207377616D702E20412072697665722069732063726F73736564206F6E6C79206174206120627269646765202873656520332E31292E0A0A232320322053686F6F74696E670A0A322E3120417263686572732073686F6F7420757020746F20656967687465656E20696E6368657320616E6420686974206F6E20612066697665206F72206D6F72652E0A0A322E362041206361746170756C74206E6565647320612077686F6C65207475726E20746F2072656C6F61642E0A0A322E363020412077697A617264207468726F7773206F6E65206669726562616C6C20696E206561636820626174746C65202873656520392E39292E0A0A2323203320427269646765730A0A332E3120412062726964676520636F6C6C6170736573207768656E20616E20656C657068616E74207374657073206F6E2069742E0A0A332E3220456E67696E65657273207265706169722061207275696E65642062726964676520696E2074776F207475726E732E0A');
INSERT INTO "files" VALUES(2,X'232045736361726D6F756368650A0A23232031204D6F7576656D656E740A0A312E31204C27696E66616E74657269652073652064C3A9706C6163652064652073697820706F7563657320C3A02064C3A9636F75766572742E204C657320626F69732072C3A964756973656E74206C612064697374616E6365206465206D6F697469C3A92E0A0A312E32204C6120636176616C657269652073652064C3A9706C61636520646520646F757A6520706F756365732E20456C6C65206E652070657574206A616D61697320656E747265722064616E7320756E206D61726169732E20556E652072697669C3A87265206E65207365207472617665727365207175652073757220756E20706F6E742028766F697220332E31292E0A0A23232032205469720A0A322E31204C6573206172636865727320746972656E74206A7573717527C3A0206469782D6875697420706F7563657320657420746F756368656E74207375722063696E71206F7520706C75732E0A0A322E3620556E65206361746170756C74652061206265736F696E206427756E20746F757220656E7469657220706F7572207265636861726765722E0A0A322E363020556E206D6167696369656E206C616E636520756E6520626F756C6520646520666575207061722062617461696C6C652028766F697220392E39292E0A0A2323203320506F6E74730A0A332E3120556E20706F6E742073276566666F6E647265207175616E6420756E20C3A96CC3A97068616E74206D6172636865206465737375732E0A0A332E32204C657320736170657572732072C3A9706172656E7420756E20706F6E7420656E207275696E6520656E206465757820746F7572732E0A');
INSERT INTO "files" VALUES(3,X'2320536B69726D697368206572726174610A0A52756C6520322E313A207468652072616E6765206973206E6F77207477656E747920696E636865732E0A0A513A20446F65732061206361746170756C74207265616C6C79206E65656420612077686F6C65207475726E20746F2072656C6F61643F0A413A205965732C20756E6C65737320616E20656E67696E656572207374616E6473206265736964652069742E0A');
CREATE TABLE games (id TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "games" VALUES('skirmish','skirmish');
CREATE TABLE links (
            source TEXT NOT NULL REFERENCES passages (id) ON DELETE CASCADE,
            kind TEXT NOT NULL,  -- amends or translates
            target TEXT NOT NULL REFERENCES passages (id) ON DELETE CASCADE,
            PRIMARY KEY (source, kind, target)
        ) WITHOUT ROWID;
INSERT INTO "links" VALUES('skirmish:f48afbf4','translates','skirmish:15ad1866');
INSERT INTO "links" VALUES('skirmish:423dbd56','translates','skirmish:28091ff9');
INSERT INTO "links" VALUES('skirmish:28091ff9','translates','skirmish:423dbd56');
INSERT INTO "links" VALUES('skirmish:af5e71e4','translates','skirmish:467ae9f9');
INSERT INTO "links" VALUES('skirmish:3789f3e1','amends','skirmish:4fe9d47b');
INSERT INTO "links" VALUES('skirmish:7c51bdd7','translates','skirmish:4fe9d47b');
INSERT INTO "links" VALUES('skirmish:5d28c1d0','translates','skirmish:51b75337');
INSERT INTO "links" VALUES('skirmish:51b75337','translates','skirmish:5d28c1d0');
INSERT INTO "links" VALUES('skirmish:925a6845','translates','skirmish:6b600b1b');
INSERT INTO "links" VALUES('skirmish:4fe9d47b','translates','skirmish:7c51bdd7');
INSERT INTO "links" VALUES('skirmish:6b600b1b','translates','skirmish:925a6845');
INSERT INTO "links" VALUES('skirmish:467ae9f9','translates','skirmish:af5e71e4');
INSERT INTO "links" VALUES('skirmish:f18e9f29','translates','skirmish:e9893433');
INSERT INTO "links" VALUES('skirmish:e9893433','translates','skirmish:f18e9f29');
INSERT INTO "links" VALUES('skirmish:4cdfcc1a','amends','skirmish:f48afbf4');
INSERT INTO "links" VALUES('skirmish:15ad1866','translates','skirmish:f48afbf4');
CREATE TABLE originals (
            game TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            lines TEXT NOT NULL,  -- JSON: canonical line number to verbatim text
            content BLOB NOT NULL
        );
INSERT INTO "originals" VALUES('combat-commander','original.txt','{"1": "Une ligne inventée."}',X'556E65206C69676E65');
CREATE TABLE passages (
            document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
            position INTEGER NOT NULL,
            id TEXT NOT NULL UNIQUE,
            number TEXT COLLATE NOCASE,
            text TEXT NOT NULL,
            headings TEXT NOT NULL,  -- JSON
            lines TEXT NOT NULL,  -- JSON
            page INTEGER,
            boxes TEXT NOT NULL,  -- JSON
            quote TEXT,
            PRIMARY KEY (document, position)
        );
INSERT INTO "passages" VALUES(1,0,'skirmish:5d28c1d0','1.1','1.1 Infantry moves six inches in the open. Woods halve the distance.','["Skirmish", "1 Movement"]','[5, 5]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(1,1,'skirmish:467ae9f9','1.2','1.2 Cavalry moves twelve inches. It may never enter a swamp. A river is crossed only at a bridge (see 3.1).','["Skirmish", "1 Movement"]','[7, 7]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(1,2,'skirmish:f48afbf4','2.1','2.1 Archers shoot up to eighteen inches and hit on a five or more.','["Skirmish", "2 Shooting"]','[11, 11]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(1,3,'skirmish:4fe9d47b','2.6','2.6 A catapult needs a whole turn to reload.','["Skirmish", "2 Shooting"]','[13, 13]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(1,4,'skirmish:e9893433','2.60','2.60 A wizard throws one fireball in each battle (see 9.9).','["Skirmish", "2 Shooting"]','[15, 15]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(1,5,'skirmish:6b600b1b','3.1','3.1 A bridge collapses when an elephant steps on it.','["Skirmish", "3 Bridges"]','[19, 19]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(1,6,'skirmish:423dbd56','3.2','3.2 Engineers repair a ruined bridge in two turns.','["Skirmish", "3 Bridges"]','[21, 21]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(2,0,'skirmish:51b75337','1.1','1.1 L''infanterie se déplace de six pouces à découvert. Les bois réduisent la distance de moitié.','["Escarmouche", "1 Mouvement"]','[5, 5]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(2,1,'skirmish:af5e71e4','1.2','1.2 La cavalerie se déplace de douze pouces. Elle ne peut jamais entrer dans un marais. Une rivière ne se traverse que sur un pont (voir 3.1).','["Escarmouche", "1 Mouvement"]','[7, 7]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(2,2,'skirmish:15ad1866','2.1','2.1 Les archers tirent jusqu''à dix-huit pouces et touchent sur cinq ou plus.','["Escarmouche", "2 Tir"]','[11, 11]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(2,3,'skirmish:7c51bdd7','2.6','2.6 Une catapulte a besoin d''un tour entier pour recharger.','["Escarmouche", "2 Tir"]','[13, 13]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(2,4,'skirmish:f18e9f29','2.60','2.60 Un magicien lance une boule de feu par bataille (voir 9.9).','["Escarmouche", "2 Tir"]','[15, 15]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(2,5,'skirmish:925a6845','3.1','3.1 Un pont s''effondre quand un éléphant marche dessus.','["Escarmouche", "3 Ponts"]','[19, 19]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(2,6,'skirmish:28091ff9','3.2','3.2 Les sapeurs réparent un pont en ruine en deux tours.','["Escarmouche", "3 Ponts"]','[21, 21]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(3,0,'skirmish:4cdfcc1a','2.1','Rule 2.1: the range is now twenty inches.','["Skirmish errata"]','[3, 3]',NULL,'[]',NULL);
INSERT INTO "passages" VALUES(3,1,'skirmish:3789f3e1','2.1','Q: Does a catapult really need a whole turn to reload? A: Yes, unless an engineer stands beside it.','["Skirmish errata"]','[5, 6]',NULL,'[]','Q: Does a catapult really need a whole turn to reload?
A: Yes, unless an engineer stands beside it.');
CREATE INDEX passages_by_number ON passages (number, document, position) WHERE number IS NOT NULL;
CREATE INDEX links_by_target ON links (target, kind);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('documents',3);
COMMIT;
