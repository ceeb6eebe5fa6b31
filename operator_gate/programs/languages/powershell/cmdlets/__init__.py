"""What cmdlets do. A module's table `CMDLETS` has them by their full names, in lower case."""
