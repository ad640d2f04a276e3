CREATE TABLE servers (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address text NOT NULL,
    certificate bytea NOT NULL,
    pass bytea NOT NULL,
    alive_until timestamptz NOT NULL
);

-- No index has a column that an action changes, so that the row is updated in place.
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
