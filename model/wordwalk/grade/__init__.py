"""The two course specifications, as tests of other people's programs."""
