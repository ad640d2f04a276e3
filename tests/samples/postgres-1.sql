-- A database of format 1, with a Mastermind game in play. Never write it anew.
CREATE SCHEMA missile_crisis;
CREATE TABLE formats (format integer PRIMARY KEY);
INSERT INTO formats VALUES (1);

CREATE TABLE servers (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address text NOT NULL,
    certificate bytea NOT NULL,
    pass bytea NOT NULL,
    alive_until timestamptz NOT NULL
);

CREATE TABLE rooms (
    room text COLLATE "C" PRIMARY KEY,
    owner bigint,
    epoch bigint NOT NULL DEFAULT 0,
    entries integer NOT NULL DEFAULT 0,
    finished boolean NOT NULL DEFAULT false,
    touched timestamptz NOT NULL DEFAULT now(),
    touched_since timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 50);
CREATE INDEX ON rooms (finished, touched_since);

CREATE TABLE entries (
    room text COLLATE "C",
    number integer,
    lines text NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE listings (
    room text COLLATE "C" PRIMARY KEY,
    server bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    is_full boolean NOT NULL,
    is_waiting boolean NOT NULL,
    listing text NOT NULL
);
CREATE INDEX ON listings (is_full, (-serial));
CREATE INDEX ON listings (serial) WHERE is_waiting;

CREATE TABLE matchmaker (server bigint, busy_until timestamptz NOT NULL);
INSERT INTO matchmaker VALUES (NULL, '-infinity');

INSERT INTO entries VALUES ('2KJFPG', 1, '{"format":1,"room":"2KJFPG","game":"mastermind","commitment":"9faf2c62a8c728c91e36761af40e5f0e32b639574e52841f95c973b7605327f5","terms":{"length":4,"symbols":6,"turns":10},"name":"Cy"}
!{"type":"secret","secret":"60eaae6cb5377f0e906abb7e468090d4b118847c3f92410e76374a62dacd58e2"}
!{"type":"token","seat":0,"hash":"c8fd3fdaf8e1be3ab38bc408056f294fe7f6af555c7bac2709f68948d5f6ad50"}
{"type":"guessed","turn":1,"code":[1,1,2,2],"exact":0,"misplaced":0,"seq":1,"next":{"seat":0,"action":"guess"}}
{"type":"guessed","turn":2,"code":[1,3,4,4],"exact":0,"misplaced":1,"seq":2,"next":{"seat":0,"action":"guess"}}
');
INSERT INTO rooms VALUES ('2KJFPG', NULL, 0, 1, false, '2026-12-25 06:23:05+00', '2026-12-25 06:23:05+00');
