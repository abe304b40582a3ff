global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # One target for each machine, never the load balancer. The alerts expect this job's name.
  - job_name: rummy
    authorization:
      credentials_file: /run/secrets/metrics_token # holds RUMMY_METRICS_TOKEN
    static_configs:
      - targets: ["rummy:8000"]
