sources: [grafana/grafana]
