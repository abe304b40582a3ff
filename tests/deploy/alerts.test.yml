# For `promtool test rules`. Each case names every alert that fires, so it also shows which do not.
rule_files: [../../deploy/prometheus/alerts.yml]
evaluation_interval: 1m

tests:
  - name: a busy, healthy service with the odd hiccup
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x70 0 1x10}
      - {series: 'rummy_requests_total{status="201"}', values: 0+3000x80}
      - {series: 'rummy_requests_total{status="429"}', values: 0+10x80}
      - {series: 'rummy_requests_total{status="500"}', values: 3x80}
      - {series: 'rummy_requests_total{status="503"}', values: 0+30x80}
      - {series: 'rummy_sweep_lag_seconds{lane="people"}', values: 0.5x71 9 0x10}
      - {series: 'rummy_sweep_lag_seconds{lane="bots"}', values: 60x80}
      - {series: rummy_database_writable, values: 1x70 0 1x10}
      - {series: 'rummy_sweep_failing{lane="people"}', values: 0x71 1 0x10}
      - {series: rummy_locked_matches_skipped_total, values: 0x68 1x12}
      - {series: rummy_matches_quarantined, values: 0x80}
      - {series: rummy_jobs_lag_seconds, values: 2x80}
      - {series: rummy_clock_set_back_total, values: 0x80}
      - {series: rummy_webhooks_failing, values: 0x60 1x20}
      - {series: rummy_tickets_waiting, values: 1x80}
      - {series: rummy_ticket_wait_seconds, values: 900x80}
      - {series: rummy_pool_in_use, values: 5x71 10 5x10}
      - {series: rummy_pool_size, values: 10x80}
      - {series: rummy_open_streams, values: 12000x80}
      - {series: rummy_workers, values: 2x80}
      - {series: 'rummy_request_seconds_bucket{method="POST", route="/moves", le="1"}', values: 0+999x80}
      - {series: 'rummy_request_seconds_bucket{method="POST", route="/moves", le="+Inf"}', values: 0+1000x80}
      - {series: 'rummy_request_seconds_bucket{method="GET", route="/events", le="30"}', values: 0+1000x80}
      - {series: 'rummy_request_seconds_bucket{method="GET", route="/events", le="+Inf"}', values: 0+1000x80}
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 36m
        exp_samples: []

  - name: nothing is scraped
    interval: 30s
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples:
          - {labels: '{alertname="RummyDown"}', value: 1}

  - name: one machine of two is down
    interval: 30s
    input_series:
      - {series: 'up{job="rummy", instance="a"}', values: 1x10}
      - {series: 'up{job="rummy", instance="b"}', values: 0x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples:
          - {labels: '{alertname="RummyDown"}', value: 1}

  - name: a read-only database
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: rummy_database_writable, values: 0x80}
      - {series: 'rummy_sweep_failing{lane="people"}', values: 1x80}
      - {series: 'rummy_sweep_lag_seconds{lane="people"}', values: 0+30x80}
      - {series: 'rummy_requests_total{status="200"}', values: 0+90x80}
      - {series: 'rummy_requests_total{status="503"}', values: 0+10x80}
    promql_expr_test:
      - expr: *firing
        eval_time: 8m
        exp_samples:
          - {labels: '{alertname="RummyClocksLate"}', value: 1}
          - {labels: '{alertname="RummyDatabaseUnwritable"}', value: 1}
          - {labels: '{alertname="RummySweepFailing"}', value: 1}
          - {labels: '{alertname="RummyUnavailable"}', value: 1}

  - name: a worker node is down
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: rummy_database_nodes_down, values: 1x80}
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples:
          - {labels: '{alertname="RummyDatabaseNodeDown"}', value: 1}

  - name: a forgotten psql session, and a damaged match whose job fails
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: rummy_locked_matches_skipped_total, values: 0+10x80}
      - {series: rummy_matches_quarantined, values: 1x80}
      - {series: rummy_jobs_lag_seconds, values: 0+30x80}
    promql_expr_test:
      - expr: *firing
        eval_time: 12m
        exp_samples:
          - {labels: '{alertname="RummyJobsLate"}', value: 1}
          - {labels: '{alertname="RummyMatchLocked"}', value: 1}
          - {labels: '{alertname="RummyMatchQuarantined"}', value: 1}

  - name: the ledger is contradicted, and falls behind
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: 'rummy_ledger_alarms_total{reason="contradiction"}', values: _x10 1x70}
      - {series: rummy_ledger_lag_seconds, values: 0+30x80}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples:
          - {labels: '{alertname="RummyLedgerAlarm"}', value: 1}
          - {labels: '{alertname="RummyLedgerLate"}', value: 1}

  - name: a route's first 500
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: 'rummy_requests_total{status="500"}', values: _x40 1x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 22m
        exp_samples:
          - {labels: '{alertname="RummyInternalErrors"}', value: 1}

  - name: a later 500
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: 'rummy_requests_total{status="500"}', values: 1x40 2x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 22m
        exp_samples:
          - {labels: '{alertname="RummyInternalErrors"}', value: 1}

  - name: a greedy guest
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: 'rummy_requests_total{status="429"}', values: 0+60x80}
      - {series: 'rummy_sweep_lag_seconds{lane="bots"}', values: 400x80}
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="RummyBotTablesBehind"}', value: 1}
          - {labels: '{alertname="RummyManyRefusals"}', value: 1}

  - name: too few workers
    interval: 30s
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: rummy_pool_in_use, values: 20x80}
      - {series: rummy_pool_size, values: 20x80}
      - {series: rummy_open_streams, values: 17000x80}
      - {series: rummy_workers, values: 2x80}
      - {series: 'rummy_request_seconds_bucket{method="POST", route="/moves", le="2.5"}', values: 0+90x80}
      - {series: 'rummy_request_seconds_bucket{method="POST", route="/moves", le="5"}', values: 0+100x80}
      - {series: 'rummy_request_seconds_bucket{method="POST", route="/moves", le="+Inf"}', values: 0+100x80}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="RummyMovesSlow"}', value: 1}
          - {labels: '{alertname="RummyPoolExhausted"}', value: 1}
          - {labels: '{alertname="RummyStreamsNearLimit"}', value: 1}

  - name: a match that stays in quarantine hides no later one
    interval: 1m
    input_series:
      - {series: 'up{job="rummy"}', values: 1x80}
      - {series: rummy_matches_quarantined, values: 1x70 2x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 65m
        exp_samples: []
      - expr: *firing
        eval_time: 75m
        exp_samples:
          - {labels: '{alertname="RummyMatchQuarantined"}', value: 1}

  - name: players pile up in the queues, and play dies away
    interval: 1m
    input_series:
      - {series: 'up{job="rummy"}', values: 1x90}
      - {series: rummy_tickets_waiting, values: 30x90}
      - {series: rummy_ticket_wait_seconds, values: 5x60 60+60x30}
      - {series: 'rummy_live_matches{status="playing"}', values: 500x60 20x30}
      - {series: 'rummy_live_matches{status="waiting"}', values: 400x90}
    promql_expr_test:
      - expr: *firing
        eval_time: 60m
        exp_samples: []
      - expr: *firing
        eval_time: 80m
        exp_samples:
          - {labels: '{alertname="RummyLiveMatchesFell"}', value: 1}
          - {labels: '{alertname="RummyTicketsWaiting"}', value: 1}

  - name: a small service empties at night
    interval: 1m
    input_series:
      - {series: 'up{job="rummy"}', values: 1x90}
      - {series: 'rummy_live_matches{status="playing"}', values: 30x60 0x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 80m
        exp_samples: []

  - name: a receiver stays down, and the clock is set back
    interval: 1m
    input_series:
      - {series: 'up{job="rummy"}', values: 1x30}
      - {series: rummy_webhooks_failing, values: 1x30}
      - {series: rummy_clock_set_back_total, values: 0x10 1x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="RummyClockSetBack"}', value: 1}
          - {labels: '{alertname="RummyWebhooksFailing"}', value: 1}
