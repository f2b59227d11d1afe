"""The specification of `letter-boxed`."""
