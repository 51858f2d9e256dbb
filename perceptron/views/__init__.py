"""Functions from a result to a string."""
