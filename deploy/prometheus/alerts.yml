groups:
  - name: rummy-availability
    rules:
      - alert: RummyDown
        expr: up{job="rummy"} == 0 or absent(up{job="rummy"})
        for: 2m
        labels: {severity: page}
        annotations:
          summary: A machine does not answer its scrape, or none is being scraped.
          action: Read its log. A fault at start-up is the last line.

      - alert: RummyUnavailable
        expr: >-
          sum by (job) (rate(rummy_requests_total{status="503"}[5m]))
          / sum by (job) (rate(rummy_requests_total[5m])) > 0.05
        for: 5m
        labels: {severity: page}
        annotations:
          summary: More than 5% of answers are 503.
          action: Look at the database's locks and connections.

      - alert: RummyDatabaseUnwritable
        # An average, because a disk that is all but full takes a write now and then.
        expr: avg_over_time(rummy_database_writable[2m]) < 0.7
        for: 1m
        labels: {severity: page}
        annotations:
          summary: The database is away, read-only, full, or waiting for a synchronous standby.
          action: The log's line "write probe is waiting for the database" has the cause.

      - alert: RummyDatabaseNodeDown
        expr: max by (job) (rummy_database_nodes_down) > 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: A worker node of the sharded database is down. Its matches wait, and none starts.
          action: The log's line "database node ... is down" names it.

      - alert: RummyInternalErrors
        # A counter appears with its first count, which increase() alone would miss.
        expr: >-
          sum by (job, route) (
            increase(rummy_requests_total{status="500"}[15m]) > 0
            or (rummy_requests_total{status="500"} unless rummy_requests_total offset 15m)
          )
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.route }} has answered 500."
          action: The log has the error's type and frames, under the request's id.

  - name: rummy-matches
    rules:
      - alert: RummyClocksLate
        expr: rummy_sweep_lag_seconds{lane="people"} > 5
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Clocks and bots at people's tables are more than 5 s late.
          action: If the workers' CPU is spent, add workers. Otherwise look at the database.

      - alert: RummySweepFailing
        expr: rummy_sweep_failing{lane="people"} == 1
        for: 2m
        labels: {severity: page}
        annotations:
          summary: The sweep fails or has stalled, so this machine moves no clock.
          action: The log has the cause.

      - alert: RummyMatchLocked
        expr: sum by (job) (rate(rummy_locked_matches_skipped_total[2m])) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A database session has held a due match's lock for 5 minutes.
          action: Find it in pg_stat_activity, idle in a transaction, and end it.

      - alert: RummyMatchQuarantined
        # Only a rise, since a match of which there is no backup stays in quarantine for good.
        expr: >-
          max by (job) (rummy_matches_quarantined) > (
            max by (job) (rummy_matches_quarantined offset 1h)
            or 0 * max by (job) (rummy_matches_quarantined)
          )
        labels: {severity: ticket}
        annotations:
          summary: "Damaged matches have been set aside: {{ $value }}."
          action: Run `rummy matches quarantined`, restore what it names, then `rummy matches rebuild`.

      - alert: RummyJobsLate
        expr: max by (job) (rummy_jobs_lag_seconds) > 300
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: What follows from matches is more than 5 minutes late.
          action: If rummy_jobs_failed_total is rising, read the log. Otherwise add a `rummy worker`.

      - alert: RummyLedgerLate
        expr: max by (job) (rummy_ledger_lag_seconds) > 60
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Matches wait more than a minute to enter the ledger.
          action: The log has the cause. Until a match is entered, only receipts protect it.

      - alert: RummyLedgerAlarm
        expr: >-
          increase(rummy_ledger_alarms_total[1h]) > 0
          or (rummy_ledger_alarms_total unless rummy_ledger_alarms_total offset 1h)
        labels: {severity: page}
        annotations:
          summary: A log contradicts the ledger, or a new ledger has been started.
          action: Unless you have just restored a backup, treat it as tampering. Run `rummy audit`.

      - alert: RummyClockSetBack
        expr: increase(rummy_clock_set_back_total[1h]) > 0
        labels: {severity: ticket}
        annotations:
          summary: The database's clock has gone back. Deadlines have been set right.
          action: Check that machine's time service.

      - alert: RummyWebhooksFailing
        expr: max by (job) (rummy_webhooks_failing) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "Apps whose webhooks keep failing: {{ $value }}."
          action: Run `rummy webhooks failures`, and tell the app's owner.

      - alert: RummyTicketsWaiting
        # A lone player in a quiet queue may wait, and that is no fault.
        expr: >-
          max by (job) (rummy_ticket_wait_seconds) > 300
          and max by (job) (rummy_tickets_waiting) > 20
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: More than 20 tickets are waiting, and one has for over 5 minutes.
          action: If the log shows no failed pairing, the players are spread over too many queues.

      - alert: RummyLiveMatchesFell
        expr: >-
          max by (job) (rummy_live_matches{status="playing"})
          < 0.1 * max by (job) (rummy_live_matches{status="playing"} offset 1h > 100)
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Under a tenth as many matches are in play as an hour ago.
          action: Check that players can reach the service, sign in and be paired.

      - alert: RummyBotTablesBehind
        expr: rummy_sweep_lag_seconds{lane="bots"} > 300
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Tables of bots alone wait more than 5 minutes for a turn.
          action: Add workers, or lower the cap on a player's live matches.

  - name: rummy-capacity
    rules:
      - alert: RummyMovesSlow
        expr: >-
          histogram_quantile(0.99, sum by (job, le) (
            rate(rummy_request_seconds_bucket{method="POST", route=~".*/moves"}[5m])
          )) > 2.5
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: More than 1% of moves take over 2.5 s.
          action: Compare the workers' CPU with the pool's use, to see which to add to.

      - alert: RummyPoolExhausted
        expr: avg_over_time(rummy_pool_in_use[5m]) / rummy_pool_size > 0.9
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Nearly every database connection is in use.
          action: If the database is not slow, raise RUMMY_POOL_SIZE.

      - alert: RummyStreamsNearLimit
        expr: rummy_open_streams / rummy_workers > 8000
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Workers are near the 10,000 connections at which new ones wait.
          action: Add workers.

      - alert: RummyManyRefusals
        expr: sum by (job, route) (rate(rummy_requests_total{status="429"}[5m])) > 1
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "Limits refuse more than one request a second on {{ $labels.route }}."
          action: The log has the address. If it is your proxy's, raise RUMMY_PROXIES.
