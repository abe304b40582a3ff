"""The rules of a tournament. They are pure, so that play and `rummy verify` share them."""
