models:
  - name: issue_requests
    description: One row per year that this build was asked to issue, with what stands in the way.
