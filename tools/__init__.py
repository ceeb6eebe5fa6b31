"""Scripts that keep the generated parts of the source up to date."""
