"""What `find` and `fd` would choose, worked out on the World's files."""
