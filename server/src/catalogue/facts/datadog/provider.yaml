sources: [datadog/datadog]
