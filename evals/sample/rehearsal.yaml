# yaml-language-server: $schema=../../docs/schemas/suite.schema.json
# For the job `rehearsal` in ci.yml. Its agent kills the shard that runs it, once.
schemaVersion: 1
dataset: { path: tasks }

run:
  environment: { harbor: docker, fallback: "flotilla_adapters.bubblewrap:BubblewrapEnvironment" }
  job_minutes: 30

agents:
  rehearsal: { harbor: "rehearsal:RehearsalAgent", model: null }
