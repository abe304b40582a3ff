"""`python -m rummy_service` is the `rummy` command."""

from rummy_service.cli import main

if __name__ == "__main__":
    main(prog_name="rummy")
