"""`python -m companion_api` is the `table-companion` command."""

from companion_api.server.command import main

main()
