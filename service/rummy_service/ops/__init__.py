"""What an operator sees of a running service: probes and gauges."""
