"""What requests, queries and MCP calls do to the services that receive them."""
