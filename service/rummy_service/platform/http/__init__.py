"""What all routes share: authentication, parsing, errors, limits and the spec."""
