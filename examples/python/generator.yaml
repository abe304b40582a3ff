# Settings for openapi-python-client.
literal_enums: true
# Only formatting is left out; name `ruff format .` here to read the generated code in comfort.
post_hooks: []
