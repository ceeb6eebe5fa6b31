"""What the owner has put in force, and the commands by which they change it."""
