"""`rummy db protect`: putting every stored secret under the first data key, while play goes on."""
