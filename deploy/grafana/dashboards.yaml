apiVersion: 1
providers:
  - name: rummy
    type: file
    options:
      path: /etc/grafana/dashboards
