"""A pack in compiled form, and the arithmetic on it that the compiler and the composer share."""
