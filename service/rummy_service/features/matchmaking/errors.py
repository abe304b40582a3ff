"""The error codes of tickets."""

from rummy_service.platform.errors import error_code

TICKET_NOT_FOUND = error_code(404, "ticket_not_found", "No such ticket")
HAS_A_TICKET = error_code(409, "has_a_ticket", "One ticket at a time")
TICKET_MATCHED = error_code(409, "ticket_matched", "The ticket has a match")
