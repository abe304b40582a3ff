"""The error codes of tickets and queues."""

from rummy_service.platform.errors import error_code

TICKET_NOT_FOUND = error_code(404, "ticket_not_found", "No such ticket")
HAS_A_TICKET = error_code(409, "has_a_ticket", "One ticket at a time")
TICKET_MATCHED = error_code(409, "ticket_matched", "The ticket has a match")
QUEUE_NOT_FOUND = error_code(404, "queue_not_found", "No such queue")
TOO_MANY_QUEUES = error_code(409, "too_many_queues", "Too many queues")
