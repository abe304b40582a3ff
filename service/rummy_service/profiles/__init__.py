"""What anybody may know of a player, gathered from every feature."""
