OPEN = """
GET  /v1/messages
GET  /openapi.json
GET  /openapi-flat.json
GET  /docs
GET  /docs/{name}
GET  /problems/{code}
GET  /healthz
GET  /readyz
GET  /metrics
"""

VALUES = {"name": "swagger-ui.css", "code": "not_found"}
