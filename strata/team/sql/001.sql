-- Version 1. Rows are only ever added; the one exception is a record that its log has erased.

CREATE SCHEMA IF NOT EXISTS strata;

CREATE TABLE strata.team (
    id      uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    version integer NOT NULL
);
INSERT INTO strata.team (version) VALUES (1);

CREATE TABLE strata.logs (
    log   integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    name  text NOT NULL UNIQUE CHECK (name ~ '^strata/[0-9a-f]{32}$'),
    key   bytea NOT NULL CHECK (length(key) = 32),  -- the first; handovers lead to the others
    owner name NOT NULL DEFAULT current_user
);
CREATE INDEX ON strata.logs (owner);

CREATE TABLE strata.handovers (
    log  integer REFERENCES strata.logs,
    seal bytea CHECK (length(seal) < 1000),
    PRIMARY KEY (log, seal)
);

-- A line of history, from frame 0. A log starts a new one with each restore or repair.
CREATE TABLE strata.lines (
    line   integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    log    integer NOT NULL REFERENCES strata.logs,
    origin text NOT NULL UNIQUE CHECK (origin ~ '^strata/[0-9a-f]{32}(/[0-9a-f]{16})?$')
);
CREATE INDEX ON strata.lines (log);

CREATE DOMAIN strata.micros AS bigint CHECK (VALUE BETWEEN 0 AND 253402300799999999);

-- Signed word of joining, renaming and leaving. A line's latest row counts.
CREATE TABLE strata.roster (
    line      integer REFERENCES strata.lines,
    micros    strata.micros,
    machine   text NOT NULL CHECK (length(machine) BETWEEN 1 AND 255),
    present   boolean NOT NULL,
    signature bytea NOT NULL CHECK (length(signature) = 64),
    PRIMARY KEY (line, micros)
);

-- No foreign key: it would cost a look-up for each row, and the policy already holds `line`.
CREATE TABLE strata.frames (
    seq    bigint CHECK (seq >= 0),
    line   integer,
    header bytea NOT NULL CHECK (length(header) = 96),
    PRIMARY KEY (line, seq)
);

CREATE TABLE strata.checkpoints (
    line    integer REFERENCES strata.lines,
    size    bigint,
    extends bigint NOT NULL CHECK (extends < size),  -- the size of the one before
    root    bytea NOT NULL CHECK (length(root) = 32),
    proof   bytea[] NOT NULL CHECK (cardinality(proof) <= 128),
    note    bytea NOT NULL CHECK (length(note) <= 65536),
    pushed  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (line, size),
    UNIQUE (line, extends)  -- so that of two racing successors only one commits
);

-- A shared body with its signed header. The columns after `signature` are derived from those
-- two, for searching, and readers derive them again before they believe a row.
CREATE TABLE strata.records (
    log       integer,
    line      integer NOT NULL,
    header    bytea NOT NULL CHECK (length(header) = 96),
    body      bytea NOT NULL CHECK (length(body) <= 8388608),
    signature bytea NOT NULL CHECK (length(signature) = 64),
    id        text,
    seq       bigint NOT NULL,
    micros    strata.micros NOT NULL,
    kind      text NOT NULL,
    labels    text[] NOT NULL,
    folded    text NOT NULL,
    shadowed  boolean NOT NULL,
    summary   text NOT NULL,
    rule      text,
    reason    text,
    tool      text,
    command   text,
    cwd       text,
    project   text,
    host      text,
    session   text,
    PRIMARY KEY (id, log)
);
CREATE INDEX ON strata.records (micros, kind);
CREATE INDEX ON strata.records (line, kind, micros);
CREATE INDEX ON strata.records USING gin (labels) WITH (gin_pending_list_limit = 512);

CREATE VIEW strata.decisions AS
SELECT r.id, timestamptz 'epoch' + r.micros * interval '1 microsecond' AS time,
       (SELECT machine FROM strata.roster WHERE line = r.line ORDER BY micros DESC LIMIT 1),
       g.name AS log, g.owner AS member, r.kind, r.shadowed, r.summary, r.rule, r.reason, r.tool,
       r.command, r.cwd, r.project, r.host, r.session
FROM strata.records r JOIN strata.logs g USING (log)
WHERE r.kind NOT IN ('key', 'recovery', 'forget');

-- The witness. This is the check of a consistency proof in RFC 9162, section 2.1.4.2.
CREATE FUNCTION strata.is_consistent(
    proof bytea[], old_size bigint, old_root bytea, new_size bigint, new_root bytea
) RETURNS boolean LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog AS $$
DECLARE
    old_at bigint := old_size - 1;
    new_at bigint := new_size - 1;
    old_hash bytea;
    new_hash bytea;
    sibling bytea;
BEGIN
    IF old_size & old_at = 0 THEN
        proof := old_root || proof;
    END IF;
    WHILE old_at & 1 = 1 LOOP
        old_at := old_at >> 1;
        new_at := new_at >> 1;
    END LOOP;
    old_hash := proof[1];
    new_hash := proof[1];
    FOREACH sibling IN ARRAY proof[2:] LOOP
        IF new_at = 0 THEN
            RETURN false;
        ELSIF old_at & 1 = 1 OR old_at = new_at THEN
            old_hash := sha256('\x01'::bytea || sibling || old_hash);
            new_hash := sha256('\x01'::bytea || sibling || new_hash);
            WHILE old_at & 1 = 0 AND old_at > 0 LOOP
                old_at := old_at >> 1;
                new_at := new_at >> 1;
            END LOOP;
        ELSE
            new_hash := sha256('\x01'::bytea || new_hash || sibling);
        END IF;
        old_at := old_at >> 1;
        new_at := new_at >> 1;
    END LOOP;
    RETURN (new_at = 0 AND old_hash = old_root AND new_hash = new_root) IS TRUE;
END $$;

CREATE FUNCTION strata.witness() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    last strata.checkpoints;
BEGIN
    SELECT * INTO last FROM strata.checkpoints WHERE line = NEW.line ORDER BY size DESC LIMIT 1;
    IF NEW.extends <> coalesce(last.size, 0) OR FOUND
        AND strata.is_consistent(NEW.proof, last.size, last.root, NEW.size, NEW.root) IS NOT TRUE
    THEN
        RAISE check_violation USING MESSAGE = 'the checkpoint does not extend the last one';
    END IF;
    -- Whether the frames are the right ones takes BLAKE3, and so is for `team verify` to say.
    IF NOT EXISTS (SELECT FROM strata.frames WHERE line = NEW.line AND seq = NEW.size - 1) THEN
        RAISE check_violation USING MESSAGE = 'the checkpoint covers frames that were not sent';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER witness BEFORE INSERT ON strata.checkpoints
FOR EACH ROW EXECUTE FUNCTION strata.witness();

-- Whoever is granted a table reads all of it, and adds only to the logs that it registered.
ALTER TABLE strata.logs ENABLE ROW LEVEL SECURITY;
ALTER TABLE strata.handovers ENABLE ROW LEVEL SECURITY;
ALTER TABLE strata.lines ENABLE ROW LEVEL SECURITY;
ALTER TABLE strata.roster ENABLE ROW LEVEL SECURITY;
ALTER TABLE strata.frames ENABLE ROW LEVEL SECURITY;
ALTER TABLE strata.checkpoints ENABLE ROW LEVEL SECURITY;
ALTER TABLE strata.records ENABLE ROW LEVEL SECURITY;

CREATE POLICY read_all ON strata.logs FOR SELECT USING (true);
CREATE POLICY read_all ON strata.handovers FOR SELECT USING (true);
CREATE POLICY read_all ON strata.lines FOR SELECT USING (true);
CREATE POLICY read_all ON strata.roster FOR SELECT USING (true);
CREATE POLICY read_all ON strata.frames FOR SELECT USING (true);
CREATE POLICY read_all ON strata.checkpoints FOR SELECT USING (true);
CREATE POLICY read_all ON strata.records FOR SELECT USING (true);

CREATE POLICY add_own ON strata.logs FOR INSERT WITH CHECK (owner = current_user);
CREATE POLICY add_own ON strata.handovers FOR INSERT WITH CHECK (
    log IN (SELECT log FROM strata.logs WHERE owner = current_user));
CREATE POLICY add_own ON strata.lines FOR INSERT WITH CHECK (
    (log, left(origin, 39)) IN (SELECT log, name FROM strata.logs WHERE owner = current_user));
CREATE POLICY add_own ON strata.roster FOR INSERT WITH CHECK (
    line IN (SELECT line FROM strata.lines JOIN strata.logs USING (log) WHERE owner = current_user));
CREATE POLICY add_own ON strata.frames FOR INSERT WITH CHECK (
    line IN (SELECT line FROM strata.lines JOIN strata.logs USING (log) WHERE owner = current_user));
CREATE POLICY add_own ON strata.checkpoints FOR INSERT WITH CHECK (
    line IN (SELECT line FROM strata.lines JOIN strata.logs USING (log) WHERE owner = current_user));
CREATE POLICY add_own ON strata.records FOR INSERT WITH CHECK (
    (log, line) IN (
        SELECT log, line FROM strata.lines JOIN strata.logs USING (log) WHERE owner = current_user));

CREATE POLICY erase_own ON strata.records FOR DELETE USING (
    kind IN ('stop', 'flag', 'permitted', 'mode')
    AND (log, 'erases:' || id) IN (
        SELECT forget.log, unnest(forget.labels)
        FROM strata.logs JOIN strata.lines USING (log) JOIN strata.records forget USING (line)
        WHERE owner = current_user AND forget.kind = 'forget'));
