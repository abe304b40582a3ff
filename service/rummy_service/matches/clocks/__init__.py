"""What falls due: deadlines, bots' turns and idle seats."""
