"""One guest does the worst that the default limits allow, beside tables with clocks."""
