-- Sluice's tables, format 1. Times are nanoseconds since 1970.

CREATE TABLE sluice_format (version integer NOT NULL);

-- The engines that are alive. A lease ends by the database's clock.
CREATE TABLE sluice_worker (
  id bigint PRIMARY KEY,
  lease_ends bigint NOT NULL
);

-- One row for each run. It changes when the run stops or changes hands, not at every step.
CREATE TABLE sluice_run (
  run bigint PRIMARY KEY,
  workflow text NOT NULL,
  id text NOT NULL,
  secret text NOT NULL,
  started_at bigint NOT NULL,
  status text NOT NULL,
  seq integer NOT NULL,
  changed_at bigint NOT NULL,
  owner bigint,
  wake_at bigint,
  outcome text
);
CREATE UNIQUE INDEX sluice_run_by_id ON sluice_run (workflow, id);
CREATE INDEX sluice_run_by_workflow ON sluice_run (status, workflow, run);
CREATE INDEX sluice_run_by_status ON sluice_run (status, run);
CREATE INDEX sluice_run_by_owner ON sluice_run (owner) WHERE owner IS NOT NULL;
CREATE INDEX sluice_run_by_wake ON sluice_run (wake_at, run) WHERE wake_at IS NOT NULL;

-- What each step changed. The key lets only one engine write a run's next step.
CREATE TABLE sluice_step (
  run bigint NOT NULL,
  seq integer NOT NULL,
  worker bigint NOT NULL,
  token bigint NOT NULL,
  taken_at bigint NOT NULL,
  state text NOT NULL,
  vals text NOT NULL,
  PRIMARY KEY (run, seq)
);

-- The pauses that are open.
CREATE TABLE sluice_pause (
  id text PRIMARY KEY,
  run bigint NOT NULL,
  place bigint NOT NULL,
  workflow text NOT NULL,
  node text NOT NULL,
  item text NOT NULL,
  question text NOT NULL,
  reply_schema text NOT NULL,
  expires_at bigint
);
CREATE INDEX sluice_pause_by_run ON sluice_pause (run);
CREATE INDEX sluice_pause_by_place ON sluice_pause (place, run);
CREATE INDEX sluice_pause_by_workflow ON sluice_pause (workflow, place, run);

-- Replies and cancels on their way to the engine that owns the run.
CREATE TABLE sluice_command (
  id bigint PRIMARY KEY,
  run bigint NOT NULL,
  pause_id text,
  reply text,
  verdict text,
  posted_at bigint NOT NULL
);
CREATE INDEX sluice_command_pending ON sluice_command (posted_at) WHERE verdict IS NULL;

INSERT INTO sluice_format VALUES (1);
