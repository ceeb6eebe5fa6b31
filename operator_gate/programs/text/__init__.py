"""What awk, sed and the common filters print, where their input is known."""
