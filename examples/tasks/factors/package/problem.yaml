problem_format_version: 2025-09
name: Two Factors
uuid: 7c1f4e52-3b8a-4d06-9a57-0e6d2c9b41f3
limits:
  time_limit: 2
