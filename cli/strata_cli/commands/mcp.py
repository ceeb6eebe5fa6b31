import click


@click.command("mcp")
def command() -> None:
    """Serve memory, precedent and causes to an agent, over MCP's stdio transport.

    A host starts this itself, and it ends when its input does. `strata init` registers it.

    \b
    Example entry for a host's settings:
      {"mcpServers": {"strata": {"command": "strata", "args": ["mcp"]}}}
    """
    from strata_cli.mcp.stdio import serve_stdio

    serve_stdio()
