"""The page of `wordwalk serve`. Like the commands, it only parses and shows."""
