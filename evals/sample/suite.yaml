# yaml-language-server: $schema=../../docs/schemas/suite.schema.json
# Six small tasks that need no network and no key.
schemaVersion: 1
dataset: { path: tasks }

run:
  harbor_version: 0.25.0
  environment: { harbor: docker, fallback: "flotilla_adapters.bubblewrap:BubblewrapEnvironment" }
  job_minutes: 30

tasks:
  count-errors: { agent_sec: 120, verifier_sec: 60, minutes: 0.2 }
  dedupe-emails: { agent_sec: 120, verifier_sec: 60, minutes: 0.2 }
  fix-greeting: { agent_sec: 120, verifier_sec: 60, minutes: 0.2 }
  rename-photos: { agent_sec: 120, verifier_sec: 60, minutes: 0.2 }
  sort-versions: { agent_sec: 120, verifier_sec: 60, minutes: 0.2 }
  sum-invoices: { agent_sec: 120, verifier_sec: 60, minutes: 0.2 }

splits:
  catalog: { tasks: all }
  oracle-canary: { tasks: [fix-greeting], agents: [oracle], require_mean: 1 }

models:
  # No such model exists: the price is made up, to show the cost columns.
  scripted-model: { price: { input: 3, cached: 0.3, output: 15 }, usd_per_trial: 0.04 }

agents:
  oracle: { harbor: oracle, model: null } # runs each task's reference solution
  nop: { harbor: nop, model: null } # does nothing
  scripted: # a script in place of an agent: see scripted.py
    harbor: scripted:ScriptedAgent
    model: scripted-model
    meter: { url: scripted } # a script on loopback in place of a provider, so there is no key
    host_env: { MODEL_URL: "{{meter.url}}", MODEL_KEY: "{{meter.key}}" }
    kwargs:
      skip_model_parsing: true # spares each trial Harbor's import of LiteLLM
      pass_rates: { dedupe-emails: 0.7, rename-photos: 0.5, sort-versions: 0.3, sum-invoices: 0 }
