"""Optional parts. Importing this package alone changes nothing."""
