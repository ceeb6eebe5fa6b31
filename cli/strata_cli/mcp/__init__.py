"""The MCP server: a JSON-RPC loop over stdio, a table of tools, and threads that run them."""
