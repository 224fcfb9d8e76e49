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
INSERT INTO "accounts" VALUES(2792474061231228,'Sam','sam','$argon2id$v=19$m=32768,t=3,p=1$ky5l47zECQ/IsvS1YjotMg$Vgt9KNW2OCQEEQ0dQ9PEXWTGPNbf+gpsaTO6Mxukl/o','$argon2id$v=19$m=32768,t=3,p=1$5aprNjhebaZv1sR6Q0gqxg$hUVpgud1n6UHeburDrwg01jW/Br0zwpRzTN3B3yNQ6E',1798557754,0);
INSERT INTO "accounts" VALUES(7780595247149092,'Mo','mo','$argon2id$v=19$m=32768,t=3,p=1$ltvhdXs33GBwB1oKr+xO3w$rRs5FIbRGTNm/kpNx1KCWGo7sQ9+T8/xkiCf+mhPSt8','$argon2id$v=19$m=32768,t=3,p=1$ueJPOu+JuTNnSvglSRdc+Q$2WQpkojTCAnm7/qYyZpYQ6dnEjUbb5J9yXh1nwcrRek',1798557754,0);
INSERT INTO "accounts" VALUES(358434525410198,'لیلا','لیلا','$argon2id$v=19$m=32768,t=3,p=1$z/8SC8CgGuaTv6dDbG41KA$+6yjMwyNDb50vJ/PCdo7veTwipqR+rQHxC17DkxcKQI','$argon2id$v=19$m=32768,t=3,p=1$VMNyiJ+qzq4mNMhKLVtw+Q$LkIy7WDklCYS8p5QTUnb5Mahxz1JRXE/N84KlefDqAw',1798557755,0);
INSERT INTO "accounts" VALUES(591861381864618,'Rex','rex','$argon2id$v=19$m=32768,t=3,p=1$s2qoW0xAa5SjvnXwjKUudA$VhGrtqLIC4aJXxrEWQbPXqhUVyrl0T6K1o5MnCJuFjM','$argon2id$v=19$m=32768,t=3,p=1$Yd3VdYo8spAF6lSE1VqH1A$43vxt7epzK/5yp4iBVILxRUenFUe3wPshjvmjEev3V8',1798557755,1);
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
INSERT INTO "bonds" VALUES(2792474061231228,7780595247149092,0);
INSERT INTO "bonds" VALUES(7780595247149092,2792474061231228,0);
INSERT INTO "bonds" VALUES(358434525410198,2792474061231228,0);
INSERT INTO "bonds" VALUES(2792474061231228,591861381864618,1);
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
INSERT INTO "matches" VALUES('22427059ef6f3b009fe61f7dfeb7cd3a','line',1798557755);
INSERT INTO "matches" VALUES('a838454c14f26e063fe013ce98d9fff7','line',1798557757);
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
INSERT INTO "parts" VALUES(2792474061231228,1,'22427059ef6f3b009fe61f7dfeb7cd3a',0,1,0,1069,69,'20261229-152235-0146529393','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:22:35+00:00", "seat": 0}
{"deal": [["1/4", "1/3", "2/2"], ["2/6", "1/1", "0/5"]], "pile": ["1/2", "2/5", "6/6", "0/6", "5/5", "2/3", "4/4", "1/5", "3/5", "0/2", "0/4", "0/1", "0/0", "2/4", "0/3", "4/5", "5/6", "4/6", "3/6", "3/4", "1/6", "3/3"]}
{"seat": 0, "play": "3/1"}
{"seat": 1, "play": "1/1", "side": "right"}
{"seat": 0, "play": "1/4", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "2/3", "side": "left"}
{"seat": 1, "play": "1/2", "side": "left"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "4/4", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "1/5", "side": "left"}
{"seat": 0, "play": "2/5", "side": "left"}
{"seat": 1, "play": "2/6", "side": "left"}
{"seat": 0, "play": "0/6", "side": "left"}
{"seat": 1, "play": "0/5", "side": "left"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "3/5", "side": "left"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "0/4", "side": "right"}
{"seat": 1, "play": "0/2", "side": "right"}
{"seat": 0, "play": "2/2", "side": "right"}
');
INSERT INTO "parts" VALUES(7780595247149092,1,'22427059ef6f3b009fe61f7dfeb7cd3a',1,0,0,963,-37,'20261229-152235-0752109550','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:22:35+00:00", "seat": 1}
{"deal": [["1/4", "1/3", "2/2"], ["2/6", "1/1", "0/5"]], "pile": ["1/2", "2/5", "6/6", "0/6", "5/5", "2/3", "4/4", "1/5", "3/5", "0/2", "0/4", "0/1", "0/0", "2/4", "0/3", "4/5", "5/6", "4/6", "3/6", "3/4", "1/6", "3/3"]}
{"seat": 0, "play": "3/1"}
{"seat": 1, "play": "1/1", "side": "right"}
{"seat": 0, "play": "1/4", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "2/3", "side": "left"}
{"seat": 1, "play": "1/2", "side": "left"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "4/4", "side": "right"}
{"seat": 1, "draw": true}
{"seat": 1, "play": "1/5", "side": "left"}
{"seat": 0, "play": "2/5", "side": "left"}
{"seat": 1, "play": "2/6", "side": "left"}
{"seat": 0, "play": "0/6", "side": "left"}
{"seat": 1, "play": "0/5", "side": "left"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "3/5", "side": "left"}
{"seat": 1, "draw": true}
{"seat": 0, "draw": true}
{"seat": 0, "play": "0/4", "side": "right"}
{"seat": 1, "play": "0/2", "side": "right"}
{"seat": 0, "play": "2/2", "side": "right"}
');
INSERT INTO "parts" VALUES(2792474061231228,2,'a838454c14f26e063fe013ce98d9fff7',0,0,0,1022,-47,'20261229-152236-2137830735','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:22:36+00:00", "seat": 0}
{"deal": [["3/3", "2/3", "4/4"], ["3/5", "1/2", "1/1"]], "pile": ["1/4", "6/6", "4/6", "0/3", "0/1", "4/5", "2/5", "0/0", "1/5", "0/6", "0/2", "2/4", "0/4", "3/6", "1/3", "2/2", "3/4", "1/6", "5/6", "0/5", "2/6", "5/5"]}
{"seat": 0, "play": "3/2"}
{"seat": 1, "play": "1/2", "side": "right"}
{"seat": 0, "play": "3/3", "side": "left"}
{"seat": 1, "play": "1/1", "side": "right"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "1/4", "side": "right"}
{"seat": 1, "play": "3/5", "side": "left"}
');
INSERT INTO "parts" VALUES(7780595247149092,2,'a838454c14f26e063fe013ce98d9fff7',1,1,0,1039,76,'20261229-152236-4075849132','{"pipspeak": 1, "rules": {"limit": 1, "hand": 3}, "players": [{"name": "Sam"}, {"name": "Mo"}], "started": "2026-12-29T15:22:36+00:00", "seat": 1}
{"deal": [["3/3", "2/3", "4/4"], ["3/5", "1/2", "1/1"]], "pile": ["1/4", "6/6", "4/6", "0/3", "0/1", "4/5", "2/5", "0/0", "1/5", "0/6", "0/2", "2/4", "0/4", "3/6", "1/3", "2/2", "3/4", "1/6", "5/6", "0/5", "2/6", "5/5"]}
{"seat": 0, "play": "3/2"}
{"seat": 1, "play": "1/2", "side": "right"}
{"seat": 0, "play": "3/3", "side": "left"}
{"seat": 1, "play": "1/1", "side": "right"}
{"seat": 0, "draw": true}
{"seat": 0, "play": "1/4", "side": "right"}
{"seat": 1, "play": "3/5", "side": "left"}
');
CREATE TABLE presence (
	server TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	account BIGINT NOT NULL, 
	PRIMARY KEY (server, digest)
);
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
INSERT INTO "ratings" VALUES(2792474061231228,'line',2.45886908073676266903e+01,7.82288719288111,1022,2,1);
INSERT INTO "ratings" VALUES(7780595247149092,'line',2.54113091926323733096e+01,7.82288719288111,1039,2,1);
CREATE TABLE rungs (
	game TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (game, rating)
);
INSERT INTO "rungs" VALUES('line',1069,0);
INSERT INTO "rungs" VALUES('line',963,0);
INSERT INTO "rungs" VALUES('line',1022,1);
INSERT INTO "rungs" VALUES('line',1039,1);
CREATE TABLE seats (
	code TEXT NOT NULL, 
	account BIGINT NOT NULL, 
	PRIMARY KEY (code, account), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('871-260-822-216-051',2792474061231228);
INSERT INTO "seats" VALUES('871-260-822-216-051',7780595247149092);
INSERT INTO "seats" VALUES('243-683-624-068-762',2792474061231228);
INSERT INTO "seats" VALUES('243-683-624-068-762',7780595247149092);
INSERT INTO "seats" VALUES('538-302-600-810-636',2792474061231228);
INSERT INTO "seats" VALUES('538-302-600-810-636',7780595247149092);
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
INSERT INTO "tables" VALUES('871-260-822-216-051','served',0,'{"code":"871-260-822-216-051","master":"Sam","guest":false,"rules":{"limit":1,"hand":3},"seats":2,"free":0,"lang":"en","playing":false,"seeded":false}',2792474061231228);
INSERT INTO "tables" VALUES('243-683-624-068-762','served',0,'{"code":"243-683-624-068-762","master":"Sam","guest":false,"rules":{"limit":1,"hand":3},"seats":2,"free":0,"lang":"en","playing":false,"seeded":false}',2792474061231228);
INSERT INTO "tables" VALUES('538-302-600-810-636','served',0,'{"code":"538-302-600-810-636","master":"Sam","guest":false,"rules":{"limit":1,"hand":3},"seats":2,"free":0,"lang":"en","playing":true,"seeded":false}',2792474061231228);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	account BIGINT NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('24834b905da10d8746780e5e8b1c81765be6f59bf95ce0580062e2658f770f10',2792474061231228,1806333754);
INSERT INTO "tokens" VALUES('a56e6f72b9cb64b6fa5b689e9b242ef72652db3de1afe2ffd283703699920833',7780595247149092,1806333754);
INSERT INTO "tokens" VALUES('0c1b083519f14132c3dafc2b224d113c511c758da024e5b286e366cd7f7a16cc',358434525410198,1806333755);
INSERT INTO "tokens" VALUES('4bd5c5c7519d8a4bbfc84140429af1c67d2613e5be912e2fee53aadb0859206f',591861381864618,1806333755);
INSERT INTO "tokens" VALUES('2e1ab87381eb9516e24330621b4e7d31422b60056072e287eda65aaca4125a48',2792474061231228,1806333758);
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
