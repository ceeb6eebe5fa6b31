"""The command lines of clouds, clusters, registries, hosted services and the machine itself."""
