-- The two roles to grant to logins. Safe to run again. The policies are in the numbered files.

DO $$
DECLARE
    wanted text;
BEGIN
    FOREACH wanted IN ARRAY ARRAY['strata_auditor', 'strata_member'] LOOP
        IF to_regrole(wanted) IS NULL THEN
            EXECUTE format('CREATE ROLE %I NOLOGIN', wanted);
        END IF;
    END LOOP;
END $$;

GRANT USAGE ON SCHEMA strata TO strata_auditor, strata_member;
GRANT SELECT ON ALL TABLES IN SCHEMA strata TO strata_auditor, strata_member;

-- Columns that are left out are the server's to fill: numbers, the owner, the time of a push.
GRANT INSERT (name, key) ON strata.logs TO strata_member;
GRANT INSERT (log, origin) ON strata.lines TO strata_member;
GRANT INSERT (line, size, extends, root, proof, note) ON strata.checkpoints TO strata_member;
GRANT INSERT ON strata.handovers, strata.roster, strata.frames, strata.records TO strata_member;
GRANT DELETE ON strata.records TO strata_member;
