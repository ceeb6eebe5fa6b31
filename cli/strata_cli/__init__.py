"""The commands, the MCP server and the dashboard."""
