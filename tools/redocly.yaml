# Run with REDOCLY_TELEMETRY=off and REDOCLY_SUPPRESS_UPDATE_NOTICE=true to stay offline.
telemetry: "off"
apis:
  rummy:
    root: ../openapi/openapi.json
extends:
  - recommended-strict
rules:
  # The project has not chosen a licence.
  info-license: "off"
  no-invalid-media-type-examples: error
