"""How a match and its log are kept. Each statement of a change names its one match."""
