"""The MCP server: a JSON-RPC loop over stdio, and a table of tools."""
