BEGIN TRANSACTION;
CREATE TABLE accounts (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	sound TEXT NOT NULL, 
	password TEXT NOT NULL, 
	recovery TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "accounts" VALUES(4367435284609790,'Sam','sam','$argon2id$v=19$m=32768,t=3,p=1$iR/kjTodN4ylYVRe55sDpQ$SnbJLCrzsSvock+z+GdhulmsMi7wFxJ24E1fl5SVQb8','$argon2id$v=19$m=32768,t=3,p=1$xX9hxSrXn3Erlb9q51SJHw$hLPKH6mUXMWBAUdv+fca7hV/7ea3YswyasCLh+6M5TQ',1798558139,0);
INSERT INTO "accounts" VALUES(2013346035041442,'Mo','mo','$argon2id$v=19$m=32768,t=3,p=1$p9SiCv++BWen4C6oauvxpA$0Y112Po+PHnkY2PE8kU73yNfYieJaL5pm6jnLuDg9m4','$argon2id$v=19$m=32768,t=3,p=1$62TYRyznp5SLaVLEhNJ0wg$Hy/ct8TR6rLLvzqQ+PLyKwJtvDRRFPcNibQF4LSEc+E',1798558139,0);
INSERT INTO "accounts" VALUES(1124604756231023,'لیلا','لیلا','$argon2id$v=19$m=32768,t=3,p=1$7IEYuLJtr/kb83ZPHGcuZQ$xo9aOgGJ+hyl/wBqT0DXNdMl3I3RuXoRNEn2XYs/uj0','$argon2id$v=19$m=32768,t=3,p=1$wBsZpwiv5fFoBn12+CIkdA$wUoUP9Wp3uZrckb7CyE9X+Wt/AuPS8kMdxzsgSLuPpg',1798558139,0);
INSERT INTO "accounts" VALUES(1734050094464084,'Rex','rex','$argon2id$v=19$m=32768,t=3,p=1$akCZE48AQPh3GSv4Y4vuUg$nbFiKtYfwg02yGmUfLwHnRhBTU36RGWwkhFp7AKFBfI','$argon2id$v=19$m=32768,t=3,p=1$Kkzf+Eo+Kvz9+Rd2iL2/sw$dyJqci4IfmU8jjgbtgazfPf0jQAv5tgbFdwCwStrk+w',1798558139,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE bonds (
	account BIGINT NOT NULL, 
	other BIGINT NOT NULL, 
	blocks BOOLEAN NOT NULL, 
	PRIMARY KEY (account, other), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE, 
	FOREIGN KEY(other) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "bonds" VALUES(4367435284609790,2013346035041442,0);
INSERT INTO "bonds" VALUES(2013346035041442,4367435284609790,0);
INSERT INTO "bonds" VALUES(1124604756231023,4367435284609790,0);
INSERT INTO "bonds" VALUES(4367435284609790,1734050094464084,1);
CREATE TABLE invitations (
	account BIGINT NOT NULL, 
	sender BIGINT NOT NULL, 
	code TEXT NOT NULL, 
	sent BIGINT NOT NULL, 
	PRIMARY KEY (account, sender), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE, 
	FOREIGN KEY(sender) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	ended BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('596dbacdfbd8c3460ef2104d7786354f','line',1798558140);
INSERT INTO "matches" VALUES('abfbeda59fccb8d80812a06afd382878','line',1798558141);
CREATE TABLE parts (
	account BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	"match" TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	walked_out BOOLEAN NOT NULL, 
	rating INTEGER, 
	change INTEGER, 
	name TEXT, 
	record TEXT, 
	PRIMARY KEY (account, number), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE, 
	FOREIGN KEY("match") REFERENCES matches (id)
);
INSERT INTO "parts" VALUES(4367435284609790,1,'596dbacdfbd8c3460ef2104d7786354f',0,1,0,1069,69,'20261229-152859-2012350096','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:28:59+00:00", "seat": 0}
{"deal": [["0/1", "1/3", "2/4"], ["3/4", "2/3", "1/5"]], "pile": ["2/2", "1/1", "1/2", "5/6", "5/5", "6/6", "0/4", "0/6", "4/4", "3/5", "0/5", "4/5", "0/2", "0/3", "2/6", "1/6", "2/5", "0/0", "3/3", "3/6", "1/4", "4/6"]}
{"seat": 1, "play": "5/1"}
{"seat": 0, "play": "0/1", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "5/6", "side": "left"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "6/6", "side": "left"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "0/4", "side": "right"}
{"seat": 0, "play": "2/4", "side": "right"}
{"seat": 1, "play": "1/2", "side": "right"}
{"seat": 0, "play": "1/1", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "0/6", "side": "left"}
{"seat": 0, "play": "1/3", "side": "right"}
');
INSERT INTO "parts" VALUES(2013346035041442,1,'596dbacdfbd8c3460ef2104d7786354f',1,0,0,963,-37,'20261229-152859-1371012776','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:28:59+00:00", "seat": 1}
{"deal": [["0/1", "1/3", "2/4"], ["3/4", "2/3", "1/5"]], "pile": ["2/2", "1/1", "1/2", "5/6", "5/5", "6/6", "0/4", "0/6", "4/4", "3/5", "0/5", "4/5", "0/2", "0/3", "2/6", "1/6", "2/5", "0/0", "3/3", "3/6", "1/4", "4/6"]}
{"seat": 1, "play": "5/1"}
{"seat": 0, "play": "0/1", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "5/6", "side": "left"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "6/6", "side": "left"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "0/4", "side": "right"}
{"seat": 0, "play": "2/4", "side": "right"}
{"seat": 1, "play": "1/2", "side": "right"}
{"seat": 0, "play": "1/1", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "0/6", "side": "left"}
{"seat": 0, "play": "1/3", "side": "right"}
');
INSERT INTO "parts" VALUES(4367435284609790,2,'abfbeda59fccb8d80812a06afd382878',0,1,0,1124,55,'20261229-152901-2292565375','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:29:01+00:00", "seat": 0}
{"deal": [["3/3", "0/5", "0/4"], ["3/6", "1/2", "0/6"]], "pile": ["6/6", "0/1", "3/5", "2/4", "1/5", "4/6", "2/6", "1/6", "2/5", "0/3", "4/5", "2/2", "4/4", "5/6", "1/4", "2/3", "0/0", "1/1", "5/5", "1/3", "0/2", "3/4"]}
{"seat": 0, "play": "4/0"}
{"seat": 1, "play": "0/6", "side": "right"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "6/6", "side": "right"}
{"seat": 1, "play": "3/6", "side": "right"}
{"seat": 0, "play": "3/3", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "3/5", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "2/4", "side": "left"}
{"seat": 0, "play": "0/5", "side": "right"}
');
INSERT INTO "parts" VALUES(2013346035041442,2,'abfbeda59fccb8d80812a06afd382878',1,0,0,938,-25,'20261229-152901-3236892462','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:29:01+00:00", "seat": 1}
{"deal": [["3/3", "0/5", "0/4"], ["3/6", "1/2", "0/6"]], "pile": ["6/6", "0/1", "3/5", "2/4", "1/5", "4/6", "2/6", "1/6", "2/5", "0/3", "4/5", "2/2", "4/4", "5/6", "1/4", "2/3", "0/0", "1/1", "5/5", "1/3", "0/2", "3/4"]}
{"seat": 0, "play": "4/0"}
{"seat": 1, "play": "0/6", "side": "right"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "6/6", "side": "right"}
{"seat": 1, "play": "3/6", "side": "right"}
{"seat": 0, "play": "3/3", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "3/5", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "2/4", "side": "left"}
{"seat": 0, "play": "0/5", "side": "right"}
');
CREATE TABLE presence (
	server TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	account BIGINT NOT NULL, 
	PRIMARY KEY (server, digest)
);
INSERT INTO "presence" VALUES('served','7013cf62097e45daf28ab3e78cd81ab223161da730df32162b5e2ca81e59a4f6',4367435284609790);
CREATE TABLE ratings (
	account BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (account, game), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(4367435284609790,'line',2.96562974885261567683e+01,7.82288719288111,1124,2,2);
INSERT INTO "ratings" VALUES(2013346035041442,'line',2.03437025114738432316e+01,7.82288719288111,938,2,0);
CREATE TABLE rungs (
	game TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (game, rating)
);
INSERT INTO "rungs" VALUES('line',1069,0);
INSERT INTO "rungs" VALUES('line',963,0);
INSERT INTO "rungs" VALUES('line',1124,1);
INSERT INTO "rungs" VALUES('line',938,1);
CREATE TABLE seats (
	code TEXT NOT NULL, 
	account BIGINT NOT NULL, 
	PRIMARY KEY (code, account), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('874-327-509-385-676',2013346035041442);
INSERT INTO "seats" VALUES('874-327-509-385-676',4367435284609790);
INSERT INTO "seats" VALUES('017-954-404-796-303',2013346035041442);
INSERT INTO "seats" VALUES('017-954-404-796-303',4367435284609790);
INSERT INTO "seats" VALUES('767-620-778-016-473',2013346035041442);
INSERT INTO "seats" VALUES('767-620-778-016-473',4367435284609790);
CREATE TABLE servers (
	name TEXT NOT NULL, 
	seen BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	server TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	listing TEXT NOT NULL, 
	master BIGINT, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('874-327-509-385-676','served',0,'{"code":"874-327-509-385-676","master":"Sam","guest":false,"rules":{"limit":1,"hand":3},"seats":2,"free":0,"lang":"en","playing":false,"seeded":false}',4367435284609790);
INSERT INTO "tables" VALUES('017-954-404-796-303','served',0,'{"code":"017-954-404-796-303","master":"Sam","guest":false,"rules":{"limit":1,"hand":3},"seats":2,"free":0,"lang":"en","playing":false,"seeded":false}',4367435284609790);
INSERT INTO "tables" VALUES('767-620-778-016-473','served',0,'{"code":"767-620-778-016-473","master":"Sam","guest":false,"rules":{"limit":1,"hand":3},"seats":2,"free":0,"lang":"en","playing":true,"seeded":false}',4367435284609790);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	account BIGINT NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('937140131c68e921c31f8107653461423e6fbee98e1bd2dab755cc898f50cb22',4367435284609790,1806334139);
INSERT INTO "tokens" VALUES('ce9f21838bf0d2734abb65e213c3ddf8069f219ff1f8d22eadbe6deaf5250743',2013346035041442,1806334139);
INSERT INTO "tokens" VALUES('618705788344b5e5d900289a5754632ce6ddbd9a67c21e98563dc4d0c0fd27ac',1124604756231023,1806334139);
INSERT INTO "tokens" VALUES('63c3dab99018c07819e3dd3291359729d034f3fc263fc981a2f738e428aac682',1734050094464084,1806334139);
INSERT INTO "tokens" VALUES('7013cf62097e45daf28ab3e78cd81ab223161da730df32162b5e2ca81e59a4f6',4367435284609790,1806334200);
CREATE UNIQUE INDEX ix_accounts_sound ON accounts (sound);
CREATE INDEX ix_tokens_account ON tokens (account);
CREATE INDEX ix_tokens_expires ON tokens (expires);
CREATE INDEX ix_bonds_other ON bonds (other);
CREATE INDEX ix_invitations_sender ON invitations (sender);
CREATE INDEX ix_presence_account ON presence (account);
CREATE INDEX ix_seats_account ON seats (account);
CREATE INDEX ix_matches_ended ON matches (ended);
CREATE INDEX ix_parts_match ON parts ("match");
CREATE INDEX ix_ratings_order ON ratings (game, rating, account);
COMMIT;
