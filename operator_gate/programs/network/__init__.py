"""Programs that reach another machine: HTTP clients, sockets and remote shells."""
