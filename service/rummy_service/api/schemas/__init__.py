"""Marshmallow schemas. Requests are loaded through them; answers are only described by them.

Dumping every answer would cost more CPU than the rules do, so tests hold real answers to the spec.
"""
